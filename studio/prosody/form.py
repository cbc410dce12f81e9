"""The form of a stanza: how long each line is and which lines rhyme."""

import re
from dataclasses import dataclass
from itertools import combinations

from studio.prosody.language import conventions
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, NAMED_NEURRIS, parse_neurri, slug
from studio.prosody.scan import Line
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

NAMED_FORMS = {
    "ballad": "8 6A 8 6A",
    "common-metre": "8A 6B 8A 6B",
    "long-metre": "8A 8B 8A 8B",
    "limerick": "8-9A 8-9A 5-6B 5-6B 8-9A",
    "copla": "8 8A 8 8A",
    "romance": "8 8A 8 8A 8 8A 8 8A",
    "redondilla": "8A 8B 8B 8A",
}
_ASSONANT = ("copla", "romance")
_BASQUE_ANSWERS = {7: 6, 10: 8}


@dataclass(frozen=True)
class FormLine:
    syllables: range | None
    rhyme: str | None

    def __str__(self) -> str:
        return describe_syllables(self.syllables) + (self.rhyme or "")


@dataclass(frozen=True)
class Form:
    slots: tuple[FormLine, ...]
    near: bool = False  # Whether it customarily takes near rhyme.

    def slot(self, line: int) -> FormLine:
        """A stanza longer than the form starts it again, with new rhymes."""
        lap, place = divmod(line, len(self.slots))
        slot = self.slots[place]
        return FormLine(slot.syllables, slot.rhyme and slot.rhyme + "'" * lap)


def exactly(syllables: int) -> range:
    return range(syllables, syllables + 1)


def describe_syllables(syllables: range | None) -> str:
    return "" if syllables is None else str(syllables[0]) + (f"-{syllables[-1]}" if len(syllables) > 1 else "")


def parse_form(text: str) -> Form:
    """A form's or a neurri's name, a pattern such as `8A 6B 8A 6B` or `7/6/7/6`, or a scheme such as `ABAB`."""
    name = slug(text).replace("meter", "metre")
    if name in NAMED_NEURRIS or re.fullmatch(r"[0-9]+a?(/[0-9]+a?)+", text.strip()):
        neurri = parse_neurri(text)
        return Form(
            tuple(
                FormLine(exactly(n), "A" if ends else None)
                for n, ends in zip(neurri.lines, neurri.rhyming, strict=True)
            )
        )
    pattern = NAMED_FORMS.get(name, text).strip()
    parts = list(pattern) if re.fullmatch("[A-H]{2,}|[a-d]{2,}", pattern) else re.split(r"[\s,/]+", pattern)
    slots = []
    for part in parts:
        match = re.fullmatch(r"(?:([0-9]{1,3})(?:[-–]([0-9]{1,3}))?)?([A-Za-z-]?)", part)
        if not match or not part:
            raise Refusal(
                tr("“{0}” is not a form. Give a name such as ballad, or a pattern such as 8A 6B 8A 6B.", text[:60])
            )
        syllables = range(int(match[1]), int(match[2] or match[1]) + 1) if match[1] else None
        if len(parts) > MOST_LINES or (
            syllables is not None and not (syllables and 1 <= syllables[0] <= syllables[-1] <= MOST_SYLLABLES)
        ):
            raise Refusal(tr("A form has up to {0} lines of 1 to {1} syllables.", MOST_LINES, MOST_SYLLABLES))
        slots.append(FormLine(syllables, match[3].upper().strip("-X") or None))
    return Form(tuple(slots), near=name in _ASSONANT)


def infer_form(stanza: list[Line | None], earlier: list[Line], language: str, length: int) -> Form:
    """The likeliest form for a stanza whose unwritten lines are None, given the stanza before it."""
    length = max(length, len(stanza), len(earlier), 1)
    known = {place: line for place, line in enumerate(stanza) if line}
    schemes = [
        [_rhyme_at(scheme, place) for place in range(length + 4)] for scheme in conventions(language).rhyme_schemes
    ]
    follows = len(earlier) > 1 and all(
        abs(line.syllables - earlier[place % len(earlier)].syllables) <= 1 for place, line in known.items()
    )
    if follows and any(line.rhyme for line in earlier):
        laps = (divmod(place, len(earlier)) for place in range(length + 4))
        schemes.insert(0, [(rhyme := earlier[place].rhyme) and rhyme + "'" * lap for lap, place in laps])

    def misfit(scheme: list[str | None]) -> int:
        return sum(
            (scheme[a] is not None and scheme[a] == scheme[b])
            != (known[a].rhyme is not None and known[a].rhyme == known[b].rhyme)
            for a, b in combinations(sorted(known)[-8:], 2)
        )

    scheme = min(schemes, key=misfit)
    counts = {place: line.syllables for place, line in known.items()}
    for place in range(len(scheme)):
        if place not in counts and (
            guess := _likely_count(place, counts, scheme, language, earlier if follows else [])
        ):
            counts[place] = guess
    usable = {place: exactly(count) for place, count in counts.items() if 2 <= count <= MOST_SYLLABLES}
    return Form(tuple(FormLine(usable.get(place), rhyme) for place, rhyme in enumerate(scheme)))


def _rhyme_at(scheme: str, place: int) -> str | None:
    lap, place = divmod(place, len(scheme))
    return {"-": None, "x": "A"}.get(scheme[place], scheme[place] + "'" * lap)


def _likely_count(
    place: int, counts: dict[int, int], scheme: list[str | None], language: str, earlier: list[Line]
) -> int | None:
    """As in the stanza before, or the line that it rhymes with, or the last line but one."""
    if earlier:
        return earlier[place % len(earlier)].syllables
    nearest = sorted(counts, key=lambda other: abs(other - place))
    partners = [other for other in nearest if scheme[place] and scheme[other] == scheme[place]]
    for other in partners + [other for other in nearest if (other - place) % 2 == 0]:
        return counts[other]
    if not nearest:
        return None
    count = counts[nearest[0]]
    if language == "eu":  # Long and short lines alternate.
        return (_BASQUE_ANSWERS if place % 2 else {6: 7, 8: 10}).get(count, count)
    return count
