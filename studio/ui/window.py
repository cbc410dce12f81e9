"""The main window: three panels, one transport, and the menus."""

import time
from collections.abc import Collection
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QComboBox, QMainWindow, QStackedWidget, QTabBar, QWidget

from studio.doinu.midi.read import MIDI_ENDINGS
from studio.lyrics.styles.file_formats import ENDINGS, TEXT_ENDINGS
from studio.runtime.device import available_devices
from studio.runtime.i18n import tr
from studio.song.project.project import ENDING
from studio.ui.document import Document
from studio.ui.doinu.panel import DoinuPanel
from studio.ui.job_progress import JobProgress
from studio.ui.lyrics.panel import LyricsPanel
from studio.ui.mashup.panel import MashupPanel
from studio.ui.menus import build_menus
from studio.ui.recovery import Recovery
from studio.ui.services import Panel, Services
from studio.ui.song_actions import SongActions
from studio.ui.widgets import STRETCH, column, dropped_files, label, row


class Window(QMainWindow):
    warmed_up = Signal()  # torch has been imported.

    def __init__(self, device: str | None = None) -> None:
        super().__init__()
        self.services = services = Services()
        self._wanted_device = device or str(services.settings.value("device", "auto"))
        services.device = "cpu" if self._wanted_device == "cpu" else "auto"  # Until torch has listed the devices.
        self.lyrics, self.doinu, self.mashup = LyricsPanel(services), DoinuPanel(services), MashupPanel(services)
        self.link = SongActions(self.lyrics, self.doinu, self.mashup)
        self.link.wanted.connect(self.show_panel)
        self.document = Document(self.lyrics, self.doinu, self.mashup)
        self.recovery, self._closed = Recovery(services, self.document), False
        self.panels: list[Panel] = [self.lyrics, self.doinu, self.mashup]
        self.tabs, self._stack = QTabBar(drawBase=False), QStackedWidget()
        for number, panel in enumerate(self.panels):
            self.tabs.setTabToolTip(self.tabs.addTab(tr(panel.title)), f"Ctrl+{number + 1}")
            self._stack.addWidget(panel)
        self.tabs.currentChanged.connect(self._bring_forward)
        self.devices = QComboBox(placeholderText=tr("Looking…"), minimumContentsLength=15)
        self.devices.setAccessibleName(tr("Processor for models"))
        self.devices.activated.connect(self._choose_device)
        self.activity = JobProgress(list(services.workers.values()))

        header = row(self.tabs, STRETCH, label(tr("Models run on"), "muted"), self.devices)
        footer = row(services.transport, self.activity)
        footer.setStretch(0, 4)
        footer.setStretch(1, 3)
        self.setCentralWidget(page := QWidget())
        page.setLayout(column(header, self.recovery, services.notice, self._stack, footer, grow=self._stack, margin=12))
        build_menus(self)
        self.setAcceptDrops(True)
        self.document.changed.connect(self._show_title)
        self._show_title()
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 760)))
        if isinstance(geometry := services.settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self._painted = False
        self._bring_forward(0)

    @property
    def panel(self) -> Panel:
        return self.panels[self.tabs.currentIndex()]

    def show_panel(self, panel: Panel) -> None:
        self.tabs.setCurrentIndex(self.panels.index(panel))

    def open_files(self, files: list[Path]) -> None:
        def ending_in(endings: Collection[str]) -> list[Path]:
            return [file for file in files if file.suffix.lower() in endings and not file.is_dir()]

        projects, melodies = ending_in([ENDING]), ending_in(MIDI_ENDINGS)
        if len(projects) > 1 or len(melodies) > 1:
            self.services.notice.say(tr("Open one project or one MIDI file at a time."))
            return
        if projects and not self.document.open(projects[0]):
            return
        texts = ending_in(ENDINGS) + [file for file in files if file.is_dir()]
        if len(texts) == 1 and ending_in(TEXT_ENDINGS):
            if self.document.open(texts[0]):
                self.show_panel(self.lyrics)
        elif texts:
            self.show_panel(self.lyrics)
            self.lyrics.styles.take(texts)
        for melody in melodies:
            self.show_panel(self.doinu)
            self.doinu.import_midi(melody)
        if songs := [file for file in files if file not in {*texts, *projects, *melodies}]:
            self.show_panel(self.mashup)
            self.mashup.load(songs)

    def shut_down(self, seconds: float) -> bool:
        """Whether every thread ended in time."""
        deadline = time.monotonic() + seconds
        self.services.settings.sync()
        for worker in self.services.workers.values():
            worker.stop()
        ended = [self.services.transport.close_devices(seconds / 2)]
        ended += [worker.wait(deadline - time.monotonic()) for worker in self.services.workers.values()]
        self.recovery.finish(keep=not self._closed)
        return all(ended)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:  # torch is imported only now, so that it does not delay the first paint.
            self._painted = True
            QTimer.singleShot(0, self, self._warm_up)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._closed = self.document.may_discard()
        event.setAccepted(self._closed)
        self.services.settings.setValue("geometry", self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_files(dropped_files(event))

    def _warm_up(self) -> None:
        self.services.workers["doinu"].submit(
            "devices", None, lambda job, send: send(available_devices()), self._list_devices
        )

    def _list_devices(self, devices: list[str]) -> None:
        self.devices.addItem(tr("{0} (automatic)", devices[0].upper()), "auto")
        for device in devices:
            self.devices.addItem(device.upper(), device)
        self.devices.setCurrentIndex(max(0, self.devices.findData(self._wanted_device)))
        self.services.device = self.devices.currentData()
        self.warmed_up.emit()
        self.doinu.warm_up()

    def _choose_device(self) -> None:
        self.services.device = self.devices.currentData()
        self.services.settings.setValue("device", self.services.device)

    def _bring_forward(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        if not self.tabs.hasFocus():
            self.panel.setFocus()
        if self.panel.clip and not self.services.transport.player.playing:
            self.services.transport.cue(self.panel.clip)

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.document.caption} — Kantu Studio".replace("[*]", "[*][*]"))
