"""The one owner of the open project, its file and its undo history. The panels observe it and send it edits."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from threading import Event
from weakref import WeakSet

from studio.runtime.files import digest_of
from studio.runtime.job import Job
from studio.song.project.file import check_storable, save_project
from studio.song.project.history import History, changed_fields
from studio.song.project.opening import Opened, Origin, is_project_file
from studio.song.project.plain_text import check_length, save_text
from studio.song.project.project import Project


class Cause(Enum):
    EDIT = auto()
    UNDO = auto()  # Or redo.
    OPEN = auto()  # Or New.
    SAVE = auto()


@dataclass(frozen=True)
class Change:
    before: Project
    after: Project
    cause: Cause

    def touches(self, *fields: str) -> bool:
        """Whether any of those fields of the project has to be shown again."""
        return self.cause is Cause.OPEN or not set(fields).isdisjoint(changed_fields(self.before, self.after))


class ChangedElsewhere(Exception):
    """The file is no longer the one that was opened or last saved."""


class ProjectStore:
    """For one thread. Other threads are handed its `project`, which never changes."""

    def __init__(self) -> None:
        self._history = History(Project())
        self._saved = self.project
        self._observers: list[Callable[[Change], object]] = []
        self._job_tokens: WeakSet[Event] = WeakSet()
        self._compound: object = None
        self.origin: Origin | None = None  # A project file, or a plain text that holds only the words.
        self.name = ""  # To offer when it is first saved.
        self.notifying = False  # While true, a control that changes is only showing the project.

    @property
    def project(self) -> Project:
        return self._history.now

    @property
    def path(self) -> Path | None:
        return self.origin.path if self.origin else None

    @property
    def in_project_file(self) -> bool:
        return self.path is not None and is_project_file(self.path)

    @property
    def words_modified(self) -> bool:
        return self.project.words.text != self._saved.words.text

    @property
    def modified(self) -> bool:
        """Beside a plain text or an empty page, a changed control alone is not worth a question."""
        if self.in_project_file or self.project.needs_project_file:
            return self.project != self._saved
        return self.words_modified

    @property
    def can_undo(self) -> bool:
        return self._history.can_step(-1)

    @property
    def can_redo(self) -> bool:
        return self._history.can_step(1)

    def observe(self, observer: Callable[[Change], object]) -> None:
        self._observers.append(observer)

    def cancel_on_close(self, job: Job) -> None:
        """For a job whose result belongs to this project and to no later one."""
        self._job_tokens.add(job.stop)

    def edit(self, project: Project, gesture: Hashable = None) -> None:
        """An undo step, shared with the edits just before if they were of the same `gesture`.

        An edit that could not be saved is refused, and changes nothing.
        """
        before = self.project
        if project != before:
            self._check(project)
            self._history.push(project, self._compound or gesture)
            self._notify(before, Cause.EDIT)

    def amend(self, project: Project) -> None:
        """A change that is no undo step: moving the cursor, or the rest of a result."""
        before = self.project
        self._check(project)
        self._history.amend(project)
        self._notify(before, Cause.EDIT)

    @contextmanager
    def one_step(self) -> Iterator[None]:
        """The edits inside undo together."""
        outer = self._compound
        self._compound = outer or object()
        try:
            yield
        finally:
            self._compound = outer

    def undo(self) -> None:
        self._step(-1)

    def redo(self) -> None:
        self._step(1)

    def new(self) -> None:
        self.open(Opened(Project()))

    def open(self, opened: Opened) -> None:
        """Lyrics alone join music that belongs to no project file yet. Anything else replaces the project."""
        before = self.project
        joins = opened.words_only and not self.in_project_file
        self.origin, self.name = opened.origin, opened.name
        if joins:
            text, line = opened.project.words.text, opened.project.words.cursor_line
            words = replace(before.words, text=text, cursor_line=line)
            self._history.rewrite(lambda project: replace(project, words=words))
            self._saved = replace(Project(), words=words)
            self._notify(before, Cause.EDIT)
            return
        for token in self._job_tokens:
            token.set()
        self._history = History(opened.project)
        self._saved = Project() if opened.unsaved else opened.project
        self._notify(before, Cause.OPEN)

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """As a project or as plain text, by the ending. `overwrite` replaces even someone else's changes."""
        path, project = path.absolute(), self.project
        if not overwrite and self.origin and self.origin.is_at(path) and self.origin.changed():
            raise ChangedElsewhere
        if is_project_file(path):
            save_project(project, path)
            self._saved = project
        else:
            save_text(project.words.text, path)
            if self.in_project_file:  # The words were copied out; the project stays the open file.
                return
            self._saved = replace(Project(), words=project.words)
        self.origin, self.name = Origin(path, digest_of(path)), path.stem
        self._history.end_gesture()
        self._notify(project, Cause.SAVE)

    def _check(self, project: Project) -> None:
        if len(project.words.text) > len(self.project.words.text):  # An older file may be past the limit already.
            check_length(project.words.text)
        check_storable(project, sound=self.project)

    def _step(self, direction: int) -> None:
        before = self.project
        if self._history.step(direction):
            self._notify(before, Cause.UNDO)

    def _notify(self, before: Project, cause: Cause) -> None:
        change, outer = Change(before, self.project, cause), self.notifying
        self.notifying = True
        try:
            for observer in self._observers:
                observer(change)
        finally:
            self.notifying = outer
