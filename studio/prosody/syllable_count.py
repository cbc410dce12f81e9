"""A line's syllables: the usual reading, and the others that a singer may choose."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate


@dataclass(frozen=True)
class Count:
    usual: int
    # The cost, as log-odds against the usual reading, of each way to save or add one syllable.
    savings: tuple[float, ...] = ()
    additions: tuple[float, ...] = ()

    @property
    def low(self) -> int:
        return self.usual - len(self.savings)

    @property
    def high(self) -> int:
        return self.usual + len(self.additions)

    @cached_property
    def costs(self) -> dict[int, float]:
        """The cheapest way to sing the line in each possible number of syllables."""
        costs = {self.usual: 0.0}
        for direction, options in ((-1, self.savings), (1, self.additions)):
            for steps, total in enumerate(accumulate(sorted(options)), start=1):
                costs[self.usual + direction * steps] = total
        return costs
