"""Telling an ad-lib or a backing part from a parenthesis that the lead voice sings."""

import re
from statistics import median

from studio.prosody.reader.reading import Aside, LineKind, LineReading
from studio.prosody.text import LONGEST_LINE, WORD, plain

_VOCABLE = re.compile(
    r"[aeiouhy]{2,}|(?:[wj][aeiou]+h*)+|[hm]{2,}|(?:[lndp]a+h?)+|(?:sk|[bgp]|)r{2,}[at]*h?|n+o+|uh?-?huh|wow|whoa+"
    r"|ok(?:ay|ey)?|alright|what|why|yes|yup|yep|damn|baby|babe|girl|boy|bebé?|mami|papi|dale|sí|olé|ajá|bai|ez|aupa"
)
_SHORTEST_ECHO = 3  # Letters. Shorter words come twice in a line by chance.
_FEWEST_NEIGHBOURS = 4  # Fewer lines than this show no metre.
_CLEARLY_SHORT = 0.8  # Of the usual line, in letters.
_GOES_ON = re.compile(r"\s*+(?:[,;:.!?]|[¿¡]?\w)")


def is_sung_parenthesis(brackets: re.Match[str]) -> bool:
    """As in `And she (poor soul) went home`: it has words of its own, and the sentence goes on after it."""
    line, (start, end) = brackets.string, brackets.span()
    if len(line) > LONGEST_LINE or not (following := _GOES_ON.match(line, end)):
        return False
    # Lyrics sites start each backing part, and the words after one, with a capital.
    starts_afresh = line[start + 1].isupper() and WORD.search(line[:start]) is not None
    return not starts_afresh and not following[0][-1].isupper() and has_own_words(line, start, end)


def has_own_words(line: str, start: int, end: int) -> bool:
    """Whether that part of the line is more than a cry, or an echo of the rest."""
    inside = WORD.findall(plain(line[start:end]).lower())
    outside = WORD.findall(plain(line[:start] + " " + line[end:]).lower())
    if not outside or set(inside) <= set(outside):
        return False
    vocables = sum(_VOCABLE.fullmatch(word) is not None for word in inside)
    echoes = sum(word in outside and len(word) >= _SHORTEST_ECHO for word in inside)
    return 2 * echoes < len(inside) - vocables


def completes_the_metre(reading: LineReading, aside: Aside, neighbours: list[LineReading]) -> bool:
    """Whether the line needs these words to be as long as the even lines around it, as in metrical verse."""
    lengths = [len(line.sung) for line in neighbours if line.kind is LineKind.SUNG and not line.asides]
    if len(lengths) < _FEWEST_NEIGHBOURS or len(reading.text) > LONGEST_LINE:
        return False
    usual, without = median(lengths), len(reading.sung)
    with_it = without + 1 + len(aside.value)
    too_short = without < _CLEARLY_SHORT * usual and without < min(lengths)
    fits = abs(with_it - usual) < abs(usual - without)
    is_inside = WORD.search(reading.masked, aside.end) is not None
    return (too_short or is_inside) and fits and has_own_words(reading.text, aside.start, aside.end)
