"""Autosaving, and the offer to bring back what a crashed window held."""

import uuid
from pathlib import Path

from PySide6.QtCore import QLockFile, QTimer

from studio.runtime.errors import Refusal
from studio.runtime.folders import recovery_folder
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.song.project.autosave import Autosave, saved_at
from studio.song.project.project import ENDING
from studio.ui.document import Document
from studio.ui.floating_notice import FloatingNotice
from studio.ui.services import Services
from studio.ui.widgets import button
from studio.ui.worker import Scope

DELAY_MS = 700
DATE = "%Y-%m-%d %H:%M"


class _LockedAutosave:
    """Its lock tells other windows that it is not theirs to offer."""

    def __init__(self, file: Path) -> None:
        self.autosave = Autosave(file)
        self._lock = QLockFile(str(file.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # It lapses only when its process has gone.

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def remove(self) -> None:
        self.autosave.remove()
        self._lock.unlock()


class Recovery(FloatingNotice):
    def __init__(self, services: Services, document: Document) -> None:
        self.recover_button = button(tr("Recover"), self._recover, primary=True)
        self.discard_button = button(tr("Discard"), self._discard)
        later = button(tr("Not now"), lambda: self.hide())
        super().__init__(self.recover_button, self.discard_button, later, margins=(12, 3, 3, 3))
        self._services = services
        self._document = document
        self._own = _LockedAutosave(recovery_folder() / f"{uuid.uuid4().hex}{ENDING}")
        self._offered: _LockedAutosave | None = None
        # Started and never restarted, so that steady typing cannot put the autosave off.
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._autosave)
        services.store.observe(lambda change: None if self._timer.isActive() else self._timer.start())

    def finish(self, keep: bool) -> None:
        """Once the autosave thread has ended."""
        self._timer.stop()
        if not keep:
            self._own.remove()

    def _autosave(self) -> None:
        store, own = self._services.store, self._own
        project, origin, modified = store.project, store.origin, store.modified

        def write(job: Job, send: Send[None]) -> None:
            if not modified:
                own.remove()
                return
            own.autosave.make_folder()
            own.claim()
            own.autosave.write(project, origin)

        self._services.workers.autosave.submit("autosave", None, write, scope=Scope.APP)

    def offer_next(self) -> None:
        files = (file for file in recovery_folder().glob(f"*{ENDING}") if file != self._own.autosave.file)
        unclaimed = (each for each in map(_LockedAutosave, files) if each.claim())
        self._offered = next((each for each in unclaimed if each.autosave.file.exists()), None)
        self.hide()
        if self._offered:
            try:
                self.say(_offer(self._offered.autosave))
            except Refusal as refusal:
                self.say(str(refusal))

    def _recover(self) -> None:
        if not (offered := self._offered) or not self._document.may_discard():
            return
        try:
            opened = offered.autosave.read()  # Only now: the answer may have been to save over its origin.
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return
        self._document.show(opened)
        # Taking the file over leaves no moment at which the work is nowhere on disk.
        earlier, self._own = self._own, offered
        self._services.workers.autosave.call(
            str(earlier.autosave.file), None, lambda job: earlier.remove(), scope=Scope.APP
        )
        self.offer_next()

    def _discard(self) -> None:
        if self._offered:
            self._offered.remove()
        self.offer_next()


def _offer(autosave: Autosave) -> str:
    origin = autosave.origin()
    name = origin.path.name if origin else tr("Untitled")
    when = saved_at(autosave.file).strftime(DATE)
    offer = tr("Kantu Studio closed unexpectedly, with unsaved changes to {0} from {1}.", name, when)
    if origin and origin.changed():
        saved = saved_at(origin.path).strftime(DATE)
        return f"{offer} {tr('That file was last saved on {0}, so the changes open as a separate copy.', saved)}"
    return offer
