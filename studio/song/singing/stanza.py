"""A stanza and a tune, fitted to each other."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from studio.doinu import editing
from studio.doinu.tune import Doinu, ticks
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, NAMED_NEURRIS, Neurri, parse_neurri
from studio.prosody.reader import ends_stanza
from studio.prosody.scan import Line, scan
from studio.prosody.syllables import Syllable, sung_syllables
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

LONGEST_LINE = 400


@dataclass(frozen=True)
class Stanza:
    language: str
    texts: tuple[str, ...]
    first: int = 0  # The number of its first line in the whole text.

    @cached_property
    def lines(self) -> list[Line]:
        """Those that are sung."""
        return scan([text[:LONGEST_LINE] for text in self.texts], self.language)

    def neurri(self) -> Neurri:
        counts = [line.syllables for line in self.lines]
        if not counts:
            raise Refusal(tr("Put the cursor in a stanza first."))
        if len(counts) > MOST_LINES or max(counts) > MOST_SYLLABLES:
            raise Refusal(tr("A neurri has up to {0} lines of up to {1} syllables.", MOST_LINES, MOST_SYLLABLES))
        named = [each for each in map(parse_neurri, NAMED_NEURRIS) if len(each.lines) == len(counts)]
        if self.language == "eu" and named and self._strain(best := min(named, key=self._strain)) < math.inf:
            return best  # Vowels merge as the custom asks.
        marks = [bool(line.rhyme) and line.rhyme == self.lines[-1].rhyme for line in self.lines]
        carried_through = self.language == "eu" and 2 * sum(marks) >= len(marks)
        return Neurri.marked(counts, marks) if carried_through else parse_neurri("/".join(map(str, counts)))

    def _strain(self, neurri: Neurri) -> float:
        return sum(line.count.costs.get(count, math.inf) for line, count in zip(self.lines, neurri.lines, strict=True))

    def accents(self) -> tuple[int, ...]:
        """1 for a syllable that wants a strong beat, and -1 for one that shuns it. Basque verse ignores stress."""
        syllables = (s for line in self.lines for s in sung_syllables(line.text, self.language, line.syllables))
        return () if self.language == "eu" else tuple(bool(s.pieces) * (2 * s.stressed - 1) for s in syllables)

    def on(self, tune: Doinu) -> tuple[Syllable, ...]:
        """One for each note."""
        texts = [line.text for line in self.lines] + [""] * len(tune.lines)
        lines = (
            sung_syllables(text, self.language, len(notes)) for text, notes in zip(texts, tune.lines, strict=False)
        )
        return tuple(syllable for line in lines for syllable in line)

    def misfits(self, tune: Doinu) -> dict[int, int]:
        """The lines that cannot be sung on the tune's notes, with the nearest number of notes that would do."""
        return {
            place: min(line.count.costs, key=lambda count: abs(count - len(notes)))
            for place, (line, notes) in enumerate(zip(self.lines, tune.lines, strict=False))
            if len(notes) not in line.count.costs
        }


def stanza_at(lines: list[str], number: int, language: str) -> Stanza:
    """The stanza that holds that line, or else the one just above."""
    first = last = min(number, len(lines) - 1)
    if ends_stanza(lines[first]) and first > 0:
        first = last = first - 1
    while first > 0 and not ends_stanza(lines[first - 1]) and last - first < 3 * MOST_LINES:
        first -= 1
    while last + 1 < len(lines) and not ends_stanza(lines[last + 1]) and last - first < 3 * MOST_LINES:
        last += 1
    return Stanza(language, tuple(lines[first : last + 1]), first)


def form_of(tune: Doinu) -> str:
    return tune.neurri.with_lines([len(line) for line in tune.lines]).name.replace("-", " ")


def mended(tune: Doinu, counts: dict[int, int]) -> Doinu:
    """Splits long notes or joins short ones until each of those lines has its count."""
    for line, count in counts.items():
        for _ in range(abs(min(count, MOST_SYLLABLES) - len(tune.lines[line]))):
            notes, first = tune.lines[line], editing.line_starts(tune)[line]
            if count > len(notes):  # A line's last note is its cadence, so it is split last.
                long = max(
                    range(len(notes)), key=lambda n: min(ticks(notes[n].length), 99 if n + 1 < len(notes) else 5)
                )
                tune = editing.split(tune, {first + long}, 3)
            else:
                short = min(
                    range(len(notes) - 1),
                    key=lambda n: notes[n + 1].end - notes[n].start + 0.1 * abs(notes[n + 1].pitch - notes[n].pitch),
                )
                tune = editing.join(tune, {first + short})
    lines = [len(tune.lines[place]) if place in counts else count for place, count in enumerate(tune.neurri.lines)]
    return replace(tune, neurri=tune.neurri.with_lines(lines))
