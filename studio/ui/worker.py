"""A model's own thread."""

import queue
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QThread, Signal, Slot

from studio.runtime.errors import Cancelled, Refusal
from studio.runtime.job import Job, Send
from studio.runtime.log import report_unexpected
from studio.runtime.model_cache import ModelCache
from studio.song.project.store import ProjectStore

type Work[Result] = Callable[[Job, Send[Result]], object]


class Scope(Enum):
    PROJECT = auto()  # New and Open cancel it, so its result never lands in another project.
    APP = auto()
    PROTECTED = auto()  # An export, a download or training: Esc spares it, and quitting asks first.


@dataclass(eq=False)
class Task:
    slot: str
    scope: Scope
    work: Work[Any]
    on_result: Callable[[Any], object]
    on_end: Callable[[], object]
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
            del task  # While the thread waits, it would keep the task's songs in memory.

    def _perform(self, task: Task) -> str:
        try:
            task.job.check()
            task.work(task.job, lambda result: self.produced.emit(task, result))
        except Cancelled:
            pass
        except Exception as error:
            return str(error) if isinstance(error, Refusal) else report_unexpected(error)
        return ""


class Worker[Model](QObject):
    """Runs tasks in order. A newer task in a slot supersedes the older, whose results are dropped."""

    message = Signal(str)
    failed = Signal(object)  # The task.

    def __init__(self, name: str, store: ProjectStore) -> None:
        super().__init__()
        self._store = store
        self.model_cache = ModelCache[Model](self.message.emit)
        self.tasks: dict[str, Task] = {}
        self._thread = _Thread()
        self._thread.setObjectName(name)
        self._thread.produced.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread.ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._thread.start()

    def submit[Result](
        self,
        slot: str,
        activity: str | None,
        work: Work[Result],
        on_result: Callable[[Result], object] = lambda result: None,
        on_end: Callable[[], object] = lambda: None,
        *,
        scope: Scope = Scope.PROJECT,
    ) -> None:
        """`on_end` follows success, failure and Cancel alike, but not being superseded."""
        if older := self.tasks.get(slot):
            older.job.cancel()
        task = self.tasks[slot] = Task(slot, scope, work, on_result, on_end)
        if activity:
            task.progress = 0.0, activity
            task.job = Job(partial(_note_progress, weakref.ref(task)))
        if scope is Scope.PROJECT:
            self._store.cancel_on_close(task.job)
        self._thread.tasks.put(task)

    def call[Result](
        self,
        slot: str,
        activity: str | None,
        work: Callable[[Job], Result],
        on_result: Callable[[Result], object] = lambda result: None,
        *,
        scope: Scope = Scope.PROJECT,
    ) -> None:
        """`submit`, for work that returns its one result."""
        self.submit(slot, activity, lambda job, send: send(work(job)), on_result, scope=scope)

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
            try:
                task.on_result(result)
            except Refusal as refusal:
                self.message.emit(str(refusal))

    @Slot(object, str)
    def _finish(self, task: Task, problem: str) -> None:
        if self.tasks.get(task.slot) is task:
            del self.tasks[task.slot]
            task.on_end()
            if problem and not task.job.cancelled:
                self.message.emit(problem)
                self.failed.emit(task)


def _note_progress(task: weakref.ref[Task], fraction: float, activity: str) -> None:
    """By a weak reference: a cycle would keep the task's songs until the garbage collector next ran."""
    if alive := task():
        alive.progress = fraction, activity
