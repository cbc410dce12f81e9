"""Which lines of a stanza rhyme with which."""

from dataclasses import dataclass
from functools import lru_cache

from studio.prosody.language import RULES

RHYME_REACH = 4  # How many lines apart a loose rhyme is still heard.
_ALTERNATE = 2
_GAPS = (_ALTERNATE, 1, *range(3, RHYME_REACH + 1))  # Likeliest first.
_ALPHABET = 26


@dataclass(eq=False)
class _Group:
    """Lines that rhyme."""

    places: list[int]
    has_strict_rhyme: bool
    parities: set[int]  # Whether it has even lines, odd lines or both.

    @property
    def is_alone(self) -> bool:
        return len(self.places) == 1


@lru_cache(maxsize=100)  # Each keystroke asks again about every stanza in view.
def rhyme_letters(endings: tuple[str, ...], language: str) -> list[str | None]:
    """Strict rhymes pair first; a line that is left alone then joins a loose rhyme nearby."""
    rules = RULES[language]
    strict: dict[str, list[int]] = {}
    for place, word in enumerate(endings):
        strict.setdefault(rules.rhyme_key(word), []).append(place)
    groups: dict[int, _Group] = {}
    for places in strict.values():
        groups |= dict.fromkeys(places, _Group(places, len(places) > 1, {place % 2 for place in places}))

    # Two lines that are both alone suit each other best, so they are tried first.
    for may_join in (_are_both_alone, _may_join):
        for gap in _GAPS:
            for first in range(len(endings) - gap):
                one, other = groups[first], groups[first + gap]
                if one is other or not may_join(one, other, gap, language):
                    continue
                if rules.rhymes_loosely(endings[first], endings[first + gap]):
                    _join(one, other, groups)

    letters: dict[_Group, str] = {}
    in_order = (groups[place] for place in range(len(endings)))
    return [None if group.is_alone else letters.setdefault(group, rhyme_letter(len(letters))) for group in in_order]


def _are_both_alone(one: _Group, other: _Group, gap: int, language: str) -> bool:
    return one.is_alone and other.is_alone


def _may_join(one: _Group, other: _Group, gap: int, language: str) -> bool:
    conventions = RULES[language].CONVENTIONS
    if gap > _ALTERNATE:
        return False
    if one.is_alone != other.is_alone:
        return True
    # One assonance is one rhyme: vez, beber, bebé and revés are not two pairs.
    if conventions.near_rhyme_is_assonance and not one.has_strict_rhyme and not other.has_strict_rhyme:
        return True
    return conventions.carries_loose_rhyme and gap == _ALTERNATE and len(one.parities | other.parities) == 1


def _join(one: _Group, other: _Group, groups: dict[int, _Group]) -> None:
    smaller, larger = sorted((one, other), key=lambda group: len(group.places))
    larger.places += smaller.places
    larger.parities |= smaller.parities
    larger.has_strict_rhyme |= smaller.has_strict_rhyme
    groups.update(dict.fromkeys(smaller.places, larger))


def rhyme_letter(number: int) -> str:
    """A to Z, and then A2."""
    lap, place = divmod(number, _ALPHABET)
    letter = chr(ord("A") + place)
    return f"{letter}{lap + 1}" if lap else letter
