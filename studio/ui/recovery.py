"""Autosave, and the offer to bring back what a crashed window held."""

import os
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QTimer

from studio.runtime.errors import Refusal
from studio.runtime.files import explained, written_whole
from studio.runtime.folders import recovery_folder
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.project.file import open_project, save_project
from studio.song.project.project import ENDING, Project
from studio.ui.document import Document
from studio.ui.services import Services
from studio.ui.widgets import Notice, button
from studio.ui.worker import Send

DELAY_MS = 700


class Spare:
    """One window's autosave. Its lock tells other windows that it is not theirs to offer."""

    def __init__(self, file: Path) -> None:
        self.file, self._origin = file, file.with_suffix(".origin")
        self._lock = QLockFile(str(file.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # It lapses only when its process has gone.

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def write(self, project: Project, origin: Path | None) -> None:
        with explained("create", self.file.parent):
            self.file.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        with written_whole(self._origin) as draft:
            draft.write_bytes(os.fsencode(origin or ""))
        save_project(project, self.file)

    def origin(self) -> Path | None:
        """The file that it was opened from."""
        with suppress(OSError):
            return Path(os.fsdecode(name)) if (name := self._origin.read_bytes()) else None
        return None

    def remove(self) -> None:
        for path in (self.file, self._origin):
            with suppress(OSError):
                path.unlink()
        self._lock.unlock()


class Recovery(Notice):
    def __init__(self, services: Services, document: Document) -> None:
        self.recover_button = button(tr("Recover"), self._recover, primary=True)
        self.discard_button = button(tr("Discard"), self._discard)
        super().__init__(self.recover_button, self.discard_button, button(tr("Not now"), lambda: self.hide()))
        self._services, self._document = services, document
        self._own = Spare(recovery_folder() / f"{uuid.uuid4().hex}{ENDING}")
        self._offered: Spare | None = None
        # Started and never restarted, so that steady typing cannot put the autosave off.
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._autosave)
        document.changed.connect(lambda: None if self._timer.isActive() else self._timer.start())
        self._offer_next()

    def finish(self, keep: bool) -> None:
        """Once the autosave thread has ended."""
        self._timer.stop()
        if not keep:
            self._own.remove()

    def _autosave(self) -> None:
        document = self._document
        own, project, path, modified = self._own, document.project, document.path, document.modified

        def write(job: Job, send: Send) -> None:
            own.write(project, path) if modified else own.remove()

        self._services.workers["autosave"].submit("autosave", None, write)

    def _offer_next(self) -> None:
        spares = (Spare(file) for file in recovery_folder().glob(f"*{ENDING}") if file != self._own.file)
        self._offered = next((spare for spare in spares if spare.claim() and spare.file.exists()), None)
        self.hide()
        if self._offered:
            origin = self._offered.origin()
            name = origin.name if origin else tr("Untitled")
            self.say(tr("Kantu Studio closed unexpectedly, with unsaved changes to {0}.", name))

    def _recover(self) -> None:
        if not (spare := self._offered):
            return
        try:
            project, origin = open_project(spare.file), spare.origin()
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return
        if self._document.may_discard():
            self._document.recover(project, origin)
            # Taking the file over leaves no moment at which the work is nowhere on disk.
            earlier, self._own = self._own, spare
            self._services.workers["autosave"].submit(str(earlier.file), None, lambda job, send: earlier.remove())
            self._offer_next()

    def _discard(self) -> None:
        if self._offered:
            self._offered.remove()
        self._offer_next()
