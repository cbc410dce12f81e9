"""What the panels share."""

from collections.abc import Callable, Collection, Hashable
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from studio.audio.formats import FORMATS
from studio.runtime.errors import Refusal
from studio.runtime.folders import settings_folder
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.project.project import Project
from studio.song.project.store import ProjectStore
from studio.ui.toast import Toast
from studio.ui.transport import Transport
from studio.ui.widgets import ask
from studio.ui.worker import Scope
from studio.ui.worker_pool import Workers

AUDIO_FILTERS = {f"{ending[1:].upper()} (*{ending})": ending for ending in FORMATS}


def open_settings() -> QSettings:
    return QSettings(str(settings_folder() / "settings.ini"), QSettings.Format.IniFormat)


class Services:
    def __init__(self) -> None:
        self.settings = open_settings()
        self.device = "auto"
        self.store = ProjectStore()
        self.notice = Toast()
        self.transport = Transport()
        self.transport.message.connect(self.notice.say)
        self.workers = Workers(self.store)
        for worker in self.workers:
            worker.message.connect(self.notice.say)

    def edit(self, project: Project, gesture: Hashable = None) -> bool:
        """Sends the store an edit. If it is refused, the user is told why."""
        try:
            self.store.edit(project, gesture)
        except Refusal as refusal:
            self.notice.say(str(refusal))
            return False
        return True

    def ask_open(self, parent: QWidget, title: str, filters: str) -> list[Path]:
        dialog = QFileDialog(parent, title, self._folder(), filters, fileMode=QFileDialog.FileMode.ExistingFiles)
        return self._ask(dialog)

    def ask_folder(self, parent: QWidget, title: str) -> list[Path]:
        return self._ask(QFileDialog(parent, title, self._folder(), fileMode=QFileDialog.FileMode.Directory))

    def ask_save(
        self, parent: QWidget, title: str, name: str, filters: dict[str, str], other_endings: Collection[str] = ()
    ) -> Path | None:
        """`filters` gives each one's ending. The path has one of those, or of `other_endings`."""
        dialog = QFileDialog(parent, title, self._folder(), ";;".join(filters))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        usual_ending = next(iter(filters.values()))
        dialog.setDefaultSuffix(usual_ending)
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
        dialog.selectFile(name + usual_ending)
        path = next(iter(self._ask(dialog)), None)
        if path is None or path.suffix.lower() in (*filters.values(), *other_endings):
            return path
        # The dialog took the dot in a name such as "Mr. Blue" for an ending, so it never looked for this file.
        path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
        replacing = {tr("Replace"): QMessageBox.ButtonRole.DestructiveRole}
        if path.exists() and not ask(parent, tr("{0} already exists. Replace it?", path.name), replacing):
            return None
        return path

    def export(self, path: Path, write: Callable[[Job], object]) -> None:
        self.workers.exports.call(
            str(path),
            tr("Writing {0}", path.name),
            lambda job: write(job),
            lambda _: self.notice.say(tr("Saved {0}", path)),
            scope=Scope.PROTECTED,
        )

    def _folder(self) -> str:
        return str(self.settings.value("folder", str(Path.home())))

    def _ask(self, dialog: QFileDialog) -> list[Path]:
        paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
        dialog.deleteLater()
        if paths:
            self.settings.setValue("folder", str(paths[0].parent))
        return paths
