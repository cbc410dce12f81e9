"""Telling an ad-lib or a backing part from a parenthesis that the lead voice sings."""

import re
from statistics import median

from studio.prosody.reader.reading import Aside, LineKind, LineReading
from studio.prosody.text import LONGEST_LINE, WORD, plain

_VOCABLE = re.compile(
    r"[aeiouhy]{2,}|(?:[wj][aeiou]+h*)+|[hm]{2,}|(?:[lndp]a+h?)+|(?:sk|[bgp]|)r{2,}[at]*h?|n+o+|uh?-?huh|wow|whoa+"
    r"|ok(?:ay|ey)?|alright|what|why|yes|yup|yep|damn|baby|babe|girl|boy|bebé?|mami|papi|come|on|let's|go|dale|sí|olé|ajá|bai|ez|aupa"
)
_SHORTEST_ECHO = 3  # Letters. Shorter words come twice in a line by chance.
_FEWEST_NEIGHBOURS = 3  # Fewer lines than this show no metre.
_CLEARLY_SHORT = 0.8  # Of the usual line, in letters.
_SLACK = 3  # Letters, which measure a line only roughly.
_GOES_ON = re.compile(r"\s*+[\w,;:.!?¿¡]")


def is_sung_parenthesis(reading: LineReading, aside: Aside, neighbours: list[LineReading]) -> bool:
    """As in `And she (poor soul) went home`: it has words of its own, and the line needs them for its metre."""
    lengths = [len(line.sung) for line in neighbours if line.kind is LineKind.SUNG and not line.asides]
    if len(lengths) < _FEWEST_NEIGHBOURS or len(reading.text) > LONGEST_LINE:
        return False
    usual, without = median(lengths), len(reading.sung)
    with_it = without + 1 + len(aside.value)
    if abs(with_it - usual) > abs(without - usual) + _SLACK:
        return False
    # At the end of a line, brackets nearly always hold a backing part.
    too_short = without < _CLEARLY_SHORT * usual and without < min(lengths)
    return (too_short or _GOES_ON.match(reading.masked, aside.end) is not None) and _has_own_words(reading, aside)


def _has_own_words(reading: LineReading, aside: Aside) -> bool:
    """Whether it is more than a cry, or an echo of the rest of the line."""
    inside = WORD.findall(plain(aside.value).lower())
    outside = set(WORD.findall(reading.sung.lower()))
    echoes = [word for word in inside if word in outside]
    if len(echoes) < len(inside) and all(len(word) < _SHORTEST_ECHO for word in echoes):
        echoes = []
    cries = [word for word in inside if _VOCABLE.fullmatch(word)]
    return 2 * len(echoes) < len(inside) - len(cries)
