"""Marking the lines that a form asks to rhyme together."""

from dataclasses import dataclass
from itertools import combinations

from studio.prosody.language import RULES
from studio.prosody.marking.marks import Fault, Remark
from studio.prosody.rhyme_kind import RhymeKind, rhyme_kind
from studio.prosody.scan import Line
from studio.runtime.i18n import tr

_FEWEST_FOR_A_PATTERN = 3


@dataclass(frozen=True)
class RhymeMark:
    rhymes: bool  # With the stanza's rhyme.
    remark: Remark | None = None


def rhyme_marks(lines: list[Line], language: str, *, takes_assonance: bool) -> list[RhymeMark]:
    """One for each line. The rhyme is that of the most lines, and of the earliest where as many have another."""
    words = [line.words[-1] for line in lines]
    good, poor = _links(words, language, takes_assonance=takes_assonance)
    rhyming = _largest_group([one | other for one, other in zip(good, poor, strict=True)])
    marks = []
    for place, word in enumerate(words):
        others = [other for other in sorted(rhyming) if other != place]
        if place not in rhyming:
            text = tr("“{0}” does not rhyme with “{1}”.", word, words[others[0]])
            marks.append(RhymeMark(rhymes=False, remark=Remark(tr("no rhyme"), text, Fault.RHYME)))
        elif _is_poto(lines, place, language):
            text = tr("Poto: “{0}” has already been a rhyme word. It stands only if it means something else.", word)
            marks.append(RhymeMark(rhymes=True, remark=Remark(tr("poto"), text, Fault.POTO)))
        elif others and not good[place] and _is_the_weaker(place, others, good):
            text = tr("“{0}” is a poor rhyme for “{1}”.", word, words[min(poor[place])])
            marks.append(RhymeMark(rhymes=True, remark=Remark(tr("poor rhyme"), text)))
        else:
            marks.append(RhymeMark(rhymes=True))
    return marks


def shared_suffix(lines: list[Line], language: str) -> Remark | None:
    """Rhymes that are all one grammatical ending are allowed, but thought poor."""
    for suffix in RULES[language].CONVENTIONS.easy_rhymes if len(lines) >= _FEWEST_FOR_A_PATTERN else ():
        if all(line.words[-1].endswith(suffix) for line in lines):
            text = tr("Every rhyme is the same suffix, -{0}. Words of different kinds would be richer.", suffix)
            return Remark(tr("poor rhyme"), text)
    return None


def _links(words: list[str], language: str, *, takes_assonance: bool) -> tuple[list[set[int]], list[set[int]]]:
    """For each word, those that it rhymes with well, and those that it rhymes with poorly."""
    good: list[set[int]] = [set() for _ in words]
    poor: list[set[int]] = [set() for _ in words]
    for one, other in combinations(range(len(words)), 2):
        kind = RhymeKind.PERFECT if words[one] == words[other] else rhyme_kind(words[one], words[other], language)
        if kind is None and not RULES[language].rhymes_poorly(words[one], words[other]):
            continue
        is_good = kind is not None and (kind is not RhymeKind.ASSONANCE or takes_assonance)
        links = good if is_good else poor
        links[one].add(other)
        links[other].add(one)
    return good, poor


def _largest_group(links: list[set[int]]) -> set[int]:
    largest: set[int] = set()
    for start in range(len(links)):
        if start in largest:
            continue
        group, waiting = {start}, [start]
        while waiting:
            found = links[waiting.pop()] - group
            group |= found
            waiting += found
        largest = max(largest, group, key=len)
    return largest


def _is_poto(lines: list[Line], place: int, language: str) -> bool:
    """Outside a bertso, a whole line that comes again is a refrain."""
    words = lines[place].words
    refrains_allowed = not RULES[language].CONVENTIONS.uses_neurris
    earlier = (line.words for line in lines[:place] if not (refrains_allowed and line.words == words))
    return any(other[-1] == words[-1] for other in earlier)


def _is_the_weaker(place: int, others: list[int], good: list[set[int]]) -> bool:
    """Where no two rhyme well, the first sets the rhyme and is not to blame."""
    return place > others[0] or any(good[other] for other in others)
