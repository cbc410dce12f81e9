"""Basque metres: syllables per line, grouped into rhyming phrases (puntus)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

MOST_LINES = 64
MOST_SYLLABLES = 24  # In a line.

_SIZES = {"txikia": "7/6a", "ertaina": "8/7a", "handia": "10/8a"}
_PUNTUS = {"lauko": 2, "seiko": 3, "zortziko": 4, "hamarreko": 5, "hamabiko": 6}
NAMED_NEURRIS = {
    f"{length}-{size}": "/".join([puntu] * count) for length, count in _PUNTUS.items() for size, puntu in _SIZES.items()
} | {"kopla-handia": "8a/8a/10/8a", "bederatzi-puntukoa": "7/6a/7/5a/7/6a/7/6a/6a/6a/6a/6a/7/5a"}


@dataclass(frozen=True)
class Neurri:
    puntus: tuple[tuple[int, ...], ...]

    @staticmethod
    def marked(counts: Sequence[int], marks: Sequence[bool]) -> Neurri:
        """From each line's syllables, and whether it ends a puntu."""
        ends = [place + 1 for place, mark in enumerate(marks[:-1]) if mark] + [len(counts)]
        return Neurri(tuple(tuple(counts[start:end]) for start, end in pairwise([0, *ends])))

    def with_lines(self, counts: Sequence[int]) -> Neurri:
        return Neurri.marked(counts, self.rhyming)

    @property
    def lines(self) -> tuple[int, ...]:
        return tuple(syllables for puntu in self.puntus for syllables in puntu)

    @property
    def rhyming(self) -> tuple[bool, ...]:
        """For each line, whether it ends a puntu."""
        return tuple(place == len(puntu) - 1 for puntu in self.puntus for place in range(len(puntu)))

    @property
    def pattern(self) -> str:
        return "/".join("/".join(map(str, puntu)) + "a" for puntu in self.puntus)

    @property
    def name(self) -> str:
        return next((name for name, pattern in NAMED_NEURRIS.items() if pattern == self.pattern), self.pattern)


def slug(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.strip().lower())


def parse_neurri(text: str) -> Neurri:
    """A name such as `zortziko txikia`, or a pattern such as `7/6/7/6` or `8a/8a/10/8a`."""
    parts = re.split(r"[\s/,-]+", NAMED_NEURRIS.get(slug(text), text).lower().strip(" /,-"))
    matches = [match for part in parts if (match := re.fullmatch(r"([0-9]{1,4})([a-z]?)", part))]
    if len(matches) < len(parts):
        raise Refusal(
            tr("“{0}” is not a neurri. Give a name such as zortziko-txikia, or syllables such as 7/6/7/6.", text[:60])
        )
    counts, marks = [int(match[1]) for match in matches], [bool(match[2]) for match in matches]
    if len(counts) > MOST_LINES or not all(1 <= count <= MOST_SYLLABLES for count in counts):
        raise Refusal(tr("A neurri has up to {0} lines of 1 to {1} syllables.", MOST_LINES, MOST_SYLLABLES))
    if not any(marks):
        bare = "/".join(map(str, counts))
        for pattern in NAMED_NEURRIS.values():
            if pattern.replace("a", "") == bare:
                return parse_neurri(pattern)
        marks = [place % 2 == 1 for place in range(len(counts))]
    return Neurri.marked(counts, marks)
