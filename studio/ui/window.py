"""The main window: three panels, one transport, and the menus."""

import time

from PySide6.QtCore import QByteArray, QMargins, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from studio import runtime
from studio.runtime import native_libraries
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.ui.document import Document
from studio.ui.example_mashup import offer_example
from studio.ui.file_opener import FileOpener
from studio.ui.job_progress import JobProgress
from studio.ui.menus import Menus
from studio.ui.panel_stack import PanelStack
from studio.ui.quitting import QuitGuard
from studio.ui.recovery import Recovery
from studio.ui.services import Services
from studio.ui.settings_dialog import SettingsDialog
from studio.ui.song_actions import SongActions
from studio.ui.widgets import column, dropped_files, icon_button, row
from studio.ui.worker import Scope

USUAL_SIZE = QSize(1280, 760)
FRAME = QMargins(0, 40, 0, 0)  # Room for a title bar, whose height is unknown until the window shows.
TRAINING_GRACE = 30.0  # Seconds for a stopped style to write its best weights.


class Window(QMainWindow):
    warmed_up = Signal()  # torch has been imported.

    def __init__(self, device: str | None = None) -> None:
        super().__init__()
        self.services = services = Services()
        self.settings_dialog = SettingsDialog(services, self, device)
        self._closed = False
        self._painted = False
        self.panels = PanelStack(services)
        self.lyrics, self.doinu, self.mashup = self.panels.lyrics, self.panels.doinu, self.panels.mashup
        self.song_actions = SongActions(services, self.panels)
        offer_example(self.mashup)
        self.document = Document(services, self)
        self.opener = FileOpener(services, self.document, self.panels)
        self.recovery = Recovery(services, self.document)
        self._quit_guard = QuitGuard(services, self)
        self.job_progress = JobProgress(services.workers)
        self._lay_out()
        self._menus = Menus(self, services, self.panels, self.document, self.opener)
        self._menus.build(self.song_actions.commands, self.job_progress.cancel_unprotected, self.settings_dialog)
        self.setAcceptDrops(True)
        services.store.observe(lambda change: self._show_state())
        self._show_state()
        self.recovery.offer_next()
        self.lyrics.setFocus()

    def shut_down(self, seconds: float) -> bool:
        """Whether every thread ended in time."""
        workers = self.services.workers
        was_training = bool(workers.training.tasks)
        self.services.settings.sync()
        for worker in workers:
            worker.stop()
        if was_training:
            workers.training.wait(TRAINING_GRACE)
        deadline = time.monotonic() + seconds
        ended = [self.services.transport.close_devices(seconds / 2)]
        ended += [worker.wait(deadline - time.monotonic()) for worker in workers]
        self.recovery.finish(keep=not self._closed)
        return all(ended)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:  # torch is imported only now, so that it does not delay the first paint.
            self._painted = True
            QTimer.singleShot(0, self, self._warm_up)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._closed = self._quit_guard.may_quit() and self.document.may_discard()
        event.setAccepted(self._closed)
        self.services.settings.setValue("geometry", self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.opener.open(dropped_files(event))

    def _lay_out(self) -> None:
        store = self.services.store
        self.undo_button = icon_button("undo", store.undo, tr("Undo"))
        self.redo_button = icon_button("redo", store.redo, tr("Redo"))
        settings = icon_button("settings", self.settings_dialog.show, tr("Settings"))
        for_messages = QWidget()
        tools = self.undo_button, self.redo_button, settings
        header = row(self.panels.tabs, for_messages, *tools, grow=for_messages)
        footer = row(self.services.transport, self.job_progress)
        footer.setStretch(0, 4)
        footer.setStretch(1, 3)
        page = QWidget()
        parts = header, self.panels, footer
        page.setLayout(column(*parts, grow=self.panels, margin=12))
        self.setCentralWidget(page)
        self.services.notice.float_over(for_messages)
        self.recovery.float_over(for_messages)
        self._fit_screen()

    def _fit_screen(self) -> None:
        room = self.screen().availableSize().shrunkBy(FRAME)
        self.resize(room.boundedTo(USUAL_SIZE))
        if isinstance(geometry := self.services.settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        elif self.size() != USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _warm_up(self) -> None:
        def find_devices(job: Job) -> list[str]:
            native_libraries.preload()
            return runtime.available_devices()

        self.services.workers.doinu.call("devices", None, find_devices, self._list_devices, scope=Scope.APP)

    def _list_devices(self, devices: list[str]) -> None:
        self.settings_dialog.list_devices(devices)
        self.warmed_up.emit()
        self.doinu.warm_up()

    def _show_state(self) -> None:
        store = self.services.store
        self.undo_button.setEnabled(store.can_undo)
        self.redo_button.setEnabled(store.can_redo)
        unsaved = " •" if store.modified else ""
        title = f"{self.document.name}{unsaved} — Kantu Studio"
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt takes a single one for a placeholder.
