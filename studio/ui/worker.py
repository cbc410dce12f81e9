"""A model's own thread."""

import queue
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Qt, QThread, Signal, Slot

from studio.runtime.errors import Cancelled, Refusal
from studio.runtime.job import Job
from studio.runtime.log import report_unexpected
from studio.runtime.model_cache import ModelCache

# Hands a result to the window's thread.
Send = Callable[[Any], None]
Work = Callable[[Job, Send], object]


@dataclass(eq=False)
class Task:
    slot: str
    work: Work
    on_result: Callable[[Any], None]
    on_end: Callable[[], None]
    job: Job = field(default_factory=Job)
    progress: tuple[float, str] | None = None  # None for work that the user did not ask for.


class _Thread(QThread):
    produced = Signal(object, object)
    ended = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self.tasks: queue.SimpleQueue[Task | None] = queue.SimpleQueue()

    def run(self) -> None:
        while task := self.tasks.get():
            self.ended.emit(task, self._perform(task))

    def _perform(self, task: Task) -> str:
        try:
            task.job.check()
            task.work(task.job, lambda result: self.produced.emit(task, result))
        except Cancelled:
            pass
        except Exception as error:
            return str(error) if isinstance(error, Refusal) else report_unexpected(error)
        return ""


class Worker(QObject):
    """Runs tasks in order. A newer task in a slot supersedes the older, whose results are dropped."""

    message = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.host: ModelCache[Any] = ModelCache(self.message.emit)
        self.tasks: dict[str, Task] = {}
        self._thread = _Thread()
        self._thread.setObjectName(name)
        self._thread.produced.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread.ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._thread.start()

    def submit(
        self,
        slot: str,
        activity: str | None,
        work: Work,
        on_result: Callable[[Any], None] = lambda result: None,
        on_end: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_end` follows success, failure and Cancel alike, but not being superseded."""
        if older := self.tasks.get(slot):
            older.job.cancel()
        task = self.tasks[slot] = Task(slot, work, on_result, on_end)
        if activity:
            task.progress = 0.0, activity
            task.job = Job(lambda *progress: setattr(task, "progress", progress))
        self._thread.tasks.put(task)

    def cancel(self, slot: str) -> None:
        if task := self.tasks.pop(slot, None):
            task.job.cancel()
            task.on_end()

    def stop(self) -> None:
        for task in self.tasks.values():
            task.job.cancel()
        self.tasks.clear()
        self._thread.tasks.put(None)

    def wait(self, seconds: float) -> bool:
        return self._thread.wait(max(0, round(1000 * seconds)))

    @Slot(object, object)
    def _deliver(self, task: Task, result: object) -> None:
        if not task.job.cancelled:
            task.on_result(result)

    @Slot(object, str)
    def _finish(self, task: Task, problem: str) -> None:
        if self.tasks.get(task.slot) is task:
            del self.tasks[task.slot]
            task.on_end()
            if problem:
                self.message.emit(problem)
