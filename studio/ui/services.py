"""What the panels share, and what the window expects of each."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QWidget

from studio.audio.encode import FORMATS
from studio.audio.player import AudioBuffer
from studio.runtime.folders import settings_folder
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.ui.transport import Transport
from studio.ui.widgets import Notice
from studio.ui.worker import Worker

WORKERS = "lyrics,rival lyrics,doinu,synth,analysis,mashup,demucs,files,downloads,training,autosave".split(",")
AUDIO_FILTERS = {f"{ending[1:].upper()} (*{ending})": ending for ending in FORMATS}


def open_settings() -> QSettings:
    return QSettings(str(settings_folder() / "settings.ini"), QSettings.Format.IniFormat)


class Services:
    def __init__(self) -> None:
        self.settings = open_settings()
        self.device = "auto"
        self.notice, self.transport = Notice(), Transport()
        self.transport.message.connect(self.notice.say)
        self.workers = {name: Worker(name) for name in WORKERS}
        for worker in self.workers.values():
            worker.message.connect(self.notice.say)

    def ask_open(self, parent: QWidget, title: str, filters: str) -> list[Path]:
        return self._ask(
            QFileDialog(parent, title, self._folder(), filters, fileMode=QFileDialog.FileMode.ExistingFiles)
        )

    def ask_folder(self, parent: QWidget, title: str) -> list[Path]:
        return self._ask(QFileDialog(parent, title, self._folder(), fileMode=QFileDialog.FileMode.Directory))

    def ask_save(self, parent: QWidget, title: str, name: str, filters: dict[str, str]) -> Path | None:
        """The dialog adds the ending itself, so that it also asks before replacing that file."""
        dialog = QFileDialog(
            parent, title, self._folder(), ";;".join(filters), acceptMode=QFileDialog.AcceptMode.AcceptSave
        )
        dialog.setDefaultSuffix(next(iter(filters.values())))
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
        dialog.selectFile(name + next(iter(filters.values())))
        return next(iter(self._ask(dialog)), None)

    def export(self, path: Path, write: Callable[[Job], object]) -> None:
        self.workers["files"].submit(
            str(path),
            tr("Writing {0}", path.name),
            lambda job, send: send(write(job)),
            lambda _: self.notice.say(tr("Saved {0}", path)),
        )

    def _folder(self) -> str:
        return str(self.settings.value("folder", str(Path.home())))

    def _ask(self, dialog: QFileDialog) -> list[Path]:
        paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
        dialog.deleteLater()
        if paths:
            self.settings.setValue("folder", str(paths[0].parent))
        return paths


class Panel(QWidget):
    title: str
    changed = Signal()  # Something that the project holds.

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.clip: AudioBuffer | None = None  # What Play means while this panel is in front.
        self.commands: list[QAction] = []  # Its menu.

    def generate(self) -> None:
        """Its main action, on Ctrl+Enter."""
        raise NotImplementedError

    def export(self) -> None:
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def offer(self, clip: AudioBuffer | None, *, play: bool, at: float | None = None) -> None:
        """Hands the transport a new sound, unless the user has moved on to another panel's."""
        replaced, self.clip = self.clip, clip
        if self.isVisible() or self.services.transport.player.clip in (None, replaced):
            self.services.transport.cue(clip, play=play and self.isVisible(), at=at)


class History[State]:
    """Undo for a panel whose whole state is one immutable value."""

    def __init__(self, first: State, depth: int) -> None:
        self._states, self._place, self._depth = [first], 0, depth

    @property
    def now(self) -> State:
        return self._states[self._place]

    def push(self, state: State) -> None:
        self._states = [*self._states[: self._place + 1], state][-self._depth :]
        self._place = len(self._states) - 1

    def amend(self, state: State) -> None:
        """A change that is no undo step of its own."""
        self._states[self._place] = state

    def step(self, direction: int) -> bool:
        possible = 0 <= self._place + direction < len(self._states)
        self._place += direction * possible
        return possible
