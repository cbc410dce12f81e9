"""The form of a stanza: how long each line is and which lines rhyme."""

import re
from dataclasses import dataclass, field
from itertools import combinations

from studio.prosody.language import conventions
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, NAMED_NEURRIS, Neurri, parse_neurri, slug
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
_SLOT = re.compile(r"(?:(?P<fewest>[0-9]{1,3})(?:[-–](?P<most>[0-9]{1,3}))?)?(?P<rhyme>[A-Za-z-]?)")
_SHORT_AFTER_LONG = {7: 6, 10: 8}  # In the commonest neurris.
_LONG_AFTER_SHORT = {short: long for long, short in _SHORT_AFTER_LONG.items()}
_LINES_AHEAD = 4  # An inferred form goes on past the stanza, so that its last lines have rhymes to prepare.
_LINES_COMPARED = 8
_FEWEST_SYLLABLES = 2

type Scheme = list[str | None]  # Each line's rhyme.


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
    name: str = field(default="", compare=False)
    neurri: Neurri | None = field(default=None, compare=False)  # If it is one.

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize() or " ".join(str(slot) or "-" for slot in self.slots)

    def slot(self, line: int) -> FormLine:
        """A stanza longer than the form starts it again, with new rhymes."""
        lap, place = divmod(line, len(self.slots))
        slot = self.slots[place]
        return FormLine(slot.syllables, _in_lap(slot.rhyme, lap))


def exactly(syllables: int) -> range:
    return range(syllables, syllables + 1)


def describe_syllables(syllables: range | None) -> str:
    if syllables is None:
        return ""
    return f"{syllables[0]}-{syllables[-1]}" if len(syllables) > 1 else str(syllables[0])


def form_of_neurri(neurri: Neurri, *, puntu_to_a_line: bool = False) -> Form:
    if puntu_to_a_line:
        slots = [FormLine(exactly(sum(puntu)), "A") for puntu in neurri.puntus]
    else:
        lines = zip(neurri.lines, neurri.rhyming, strict=True)
        slots = [FormLine(exactly(syllables), "A" if rhymes else None) for syllables, rhymes in lines]
    return Form(tuple(slots), name=neurri.name, neurri=neurri)


def parse_form(text: str) -> Form:
    """A form's or a neurri's name, a pattern such as `8A 6B 8A 6B` or `7/6/7/6`, or a scheme such as `ABAB`."""
    name = slug(text).replace("meter", "metre")
    if name in NAMED_NEURRIS or re.fullmatch(r"[0-9]+a?(/[0-9]+a?)+", text.strip()):
        return form_of_neurri(parse_neurri(text))
    pattern = NAMED_FORMS.get(name, text).strip()
    is_bare_scheme = re.fullmatch("[A-H]{2,}|[a-d]{2,}", pattern)
    parts = list(pattern) if is_bare_scheme else re.split(r"[\s,/]+", pattern)
    slots = tuple(_parse_slot(part, text) for part in parts[: MOST_LINES + 1])
    ranges = [slot.syllables for slot in slots if slot.syllables is not None]
    if len(slots) > MOST_LINES or not all(1 <= each.start < each.stop <= MOST_SYLLABLES + 1 for each in ranges):
        raise Refusal(tr("A form has up to {0} lines of 1 to {1} syllables.", MOST_LINES, MOST_SYLLABLES))
    return Form(slots, near=name in _ASSONANT, name=name if name in NAMED_FORMS else "")


def _parse_slot(part: str, form: str) -> FormLine:
    """`-` and `X` stand for no rhyme."""
    if not part or not (match := _SLOT.fullmatch(part)):
        raise Refusal(
            tr("“{0}” is not a form. Give a name such as ballad, or a pattern such as 8A 6B 8A 6B.", form[:60])
        )
    syllables = range(int(match["fewest"]), int(match["most"] or match["fewest"]) + 1) if match["fewest"] else None
    return FormLine(syllables, match["rhyme"].upper().strip("-X") or None)


def infer_form(stanza: list[Line | None], earlier: list[Line], language: str, length: int) -> Form:
    """The likeliest form for a stanza whose unwritten lines are None, given the stanza before it."""
    places = range(max(length, len(stanza), len(earlier), 1) + _LINES_AHEAD)
    known = {place: line for place, line in enumerate(stanza) if line}
    schemes = [[_rhyme_at(scheme, place) for place in places] for scheme in conventions(language).rhyme_schemes]
    follows = len(earlier) > 1 and all(
        abs(line.syllables - earlier[place % len(earlier)].syllables) <= 1 for place, line in known.items()
    )
    if follows and any(line.rhyme for line in earlier):
        schemes.insert(0, [_in_lap(earlier[place % len(earlier)].rhyme, place // len(earlier)) for place in places])
    scheme = min(schemes, key=lambda each: _disagreements(each, known))

    counts = {place: line.syllables for place, line in known.items()}
    for place in places:
        if place in counts:
            continue
        if follows:
            counts[place] = earlier[place % len(earlier)].syllables
        elif counts:
            counts[place] = _likely_count(place, counts, scheme, language)
    usable = {place: exactly(count) for place, count in counts.items() if _FEWEST_SYLLABLES <= count <= MOST_SYLLABLES}
    return Form(tuple(FormLine(usable.get(place), rhyme) for place, rhyme in enumerate(scheme)))


def _in_lap(rhyme: str | None, lap: int) -> str | None:
    return rhyme and rhyme + "'" * lap


def _rhyme_at(scheme: str, line: int) -> str | None:
    lap, place = divmod(line, len(scheme))
    return {"-": None, "x": "A"}.get(scheme[place], _in_lap(scheme[place], lap))


def _disagreements(scheme: Scheme, known: dict[int, Line]) -> int:
    """How many pairs of lines rhyme where the scheme says not, or the other way round."""
    pairs = combinations(sorted(known)[-_LINES_COMPARED:], 2)
    return sum(_same(scheme[one], scheme[other]) != _same(known[one].rhyme, known[other].rhyme) for one, other in pairs)


def _same(rhyme: str | None, other: str | None) -> bool:
    return rhyme is not None and rhyme == other


def _likely_count(place: int, counts: dict[int, int], scheme: Scheme, language: str) -> int:
    """As in the line that it rhymes with, or the last line but one, or else the nearest."""
    nearest = sorted(counts, key=lambda other: abs(other - place))
    partners = [other for other in nearest if _same(scheme[place], scheme[other])]
    alternate = [other for other in nearest if (other - place) % 2 == 0]
    if partners or alternate:
        return counts[(partners or alternate)[0]]
    count = counts[nearest[0]]
    if conventions(language).uses_neurris:
        return (_SHORT_AFTER_LONG if place % 2 else _LONG_AFTER_SHORT).get(count, count)
    return count
