"""Phrase rhythms, which draw a line's syllables towards them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from studio.song.composition.melody.metre import STEPS_PER_QUARTER

type Motif = frozenset[tuple[int, int]]  # A tune's note values: each note's step in its bar, and its steps to the next.

UPBEAT = STEPS_PER_QUARTER  # How early a line may start.
LAST_ROOM = 2 * STEPS_PER_QUARTER  # What the last syllable leaves of its bars: for itself, a breath and an upbeat.
IDLE_BAR = 7  # A bar's wait after a line is as bad as this many syllables too many or too few.


@dataclass(frozen=True)
class Figure:
    """A phrase rhythm, in steps from the phrase's first bar line."""

    onsets: tuple[int, ...]
    landing: int  # Where the line's last stress falls.
    bars: int

    @staticmethod
    def parse(pattern: str) -> Figure:
        """From a beat of upbeat and whole bars, such as `..x.|x...x...x.x.x...|X...`, where X is the landing."""
        marks = pattern.replace("|", "")
        onsets = tuple(index - UPBEAT for index, mark in enumerate(marks) if mark != ".")
        return Figure(onsets, marks.index("X") - UPBEAT, pattern.count("|"))

    def over(self, bars: int) -> Figure:
        """Stretched or squeezed to that many bars."""

        def moved(step: int) -> int:
            return max(-UPBEAT, step * bars // self.bars)

        return Figure(tuple(map(moved, self.onsets)), moved(self.landing), bars)

    def fitted(self, bars: int, bar: int, syllables: int) -> Figure:
        """The form of it that best suits a line and leaves the least of its bars idle. `bar` is in steps."""

        def misfit(figure: Figure) -> float:
            idle = max(0, bars - 1 - figure.landing / bar)
            return abs(len(figure.onsets) - syllables) + IDLE_BAR * idle

        return min(self._forms(bars, bar), key=misfit)

    def _forms(self, bars: int, bar: int) -> Iterator[Figure]:
        """In its own note values or longer ones, with its first bar played again as often as there is room."""
        yield self.over(bars)
        for figure in (self.over(length) for length in (self.bars, 2 * self.bars) if length <= bars):
            opening = [step for step in figure.onsets if 0 <= step < bar]
            onsets, landing = figure.onsets, figure.landing
            while landing <= bars * bar - LAST_ROOM:
                yield Figure(onsets, landing, bars)
                onsets = (*(step for step in onsets if step < 0), *opening, *(n + bar for n in onsets if n >= 0))
                landing += bar


def motif_of(figures: Iterable[Figure], bar: int) -> Motif:
    return frozenset((step % bar, later - step) for figure in figures for step, later in pairwise(figure.onsets))
