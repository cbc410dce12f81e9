"""Progress and cancellation, the same for the window and the command line."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from studio.runtime.errors import Cancelled

# Hands over a job's result, or one of several, from whichever thread the job runs in.
type Send[Result] = Callable[[Result], None]


@dataclass(frozen=True)
class Job:
    """Handed to long functions, which call `report` or `check` several times a second."""

    on_progress: Callable[[float, str], None] = lambda fraction, activity: None
    stop: threading.Event = field(default_factory=threading.Event)
    span: tuple[float, float] = (0.0, 1.0)

    def cancel(self) -> None:
        self.stop.set()

    @property
    def cancelled(self) -> bool:
        return self.stop.is_set()

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled

    def report(self, fraction: float, activity: str) -> None:
        self.check()
        self.on_progress(self._overall(fraction), activity)

    def part(self, start: float, end: float) -> Job:
        """The same job, for a step whose 0 to 1 covers `start` to `end` of this one."""
        return replace(self, span=(self._overall(start), self._overall(end)))

    def _overall(self, fraction: float) -> float:
        start, end = self.span
        return start + (end - start) * min(max(fraction, 0.0), 1.0)
