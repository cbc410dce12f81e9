"""The main window: three panels, one transport, and the menus."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QApplication, QComboBox, QMainWindow, QMessageBox, QStackedWidget, QTabBar, QWidget

from studio.lyrics.sources import ENDINGS, TEXT_ENDINGS
from studio.runtime.device import available_devices
from studio.song.doctor import examine
from studio.ui.activity import Activity
from studio.ui.desk import Desk, Panel
from studio.ui.doinu.panel import DoinuPanel
from studio.ui.lyrics.panel import LyricsPanel
from studio.ui.mashup.panel import MashupPanel
from studio.ui.widgets import STRETCH, action, column, dropped_files, label, row

Key = QKeySequence.StandardKey


class Window(QMainWindow):
    def __init__(self, device: str | None = None) -> None:
        super().__init__()
        self.desk = desk = Desk()
        self._wanted_device = device or str(desk.settings.value("device", "auto"))
        desk.device = "cpu" if self._wanted_device == "cpu" else "auto"  # Until torch has listed the devices.
        self.lyrics, self.doinu, self.mashup = LyricsPanel(desk), DoinuPanel(desk), MashupPanel(desk)
        self._panels: list[Panel] = [self.lyrics, self.doinu, self.mashup]
        self.tabs, self._stack = QTabBar(drawBase=False), QStackedWidget()
        for number, panel in enumerate(self._panels):
            self.tabs.setTabToolTip(self.tabs.addTab(panel.title), f"Ctrl+{number + 1}")
            self._stack.addWidget(panel)
        self.tabs.currentChanged.connect(self._bring_forward)
        self.devices = QComboBox(placeholderText="Looking…", minimumContentsLength=15)
        self.devices.setAccessibleName("Processor for models")
        self.devices.activated.connect(self._choose_device)
        self.activity = Activity(list(desk.workers.values()))

        header = row(self.tabs, STRETCH, label("Models run on", "muted"), self.devices)
        footer = row(desk.transport, self.activity)
        footer.setStretch(0, 4)
        footer.setStretch(1, 3)
        self.setCentralWidget(page := QWidget())
        page.setLayout(column(header, desk.notice, self._stack, footer, grow=self._stack, margin=12))
        self._build_menus()
        self.setAcceptDrops(True)
        self.lyrics.file.changed.connect(self._show_title)
        self._show_title()
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 760)))
        if isinstance(geometry := desk.settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self._painted = False
        self._bring_forward(0)

    @property
    def panel(self) -> Panel:
        return self._panels[self.tabs.currentIndex()]

    def show_panel(self, panel: Panel) -> None:
        self.tabs.setCurrentIndex(self._panels.index(panel))

    def open_files(self, files: list[Path]) -> None:
        texts = [file for file in files if file.suffix.lower() in ENDINGS or file.is_dir()]
        if len(texts) == 1 and texts[0].suffix.lower() in TEXT_ENDINGS:
            if self.lyrics.file.open(texts[0]):
                self.show_panel(self.lyrics)
        elif texts:
            self.show_panel(self.lyrics)
            self.lyrics.styles.take(texts)
        if songs := [file for file in files if file not in texts]:
            self.show_panel(self.mashup)
            self.mashup.load(songs)

    def shut_down(self, seconds: float) -> bool:
        """Whether every thread ended in time."""
        deadline = time.monotonic() + seconds
        self.desk.settings.sync()
        for worker in self.desk.workers.values():
            worker.stop()
        ended = [self.desk.transport.close_devices(seconds / 2)]
        return all(ended + [worker.wait(deadline - time.monotonic()) for worker in self.desk.workers.values()])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:  # torch is imported only now, so that it does not delay the first paint.
            self._painted = True
            QTimer.singleShot(0, self, self._warm_up)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.lyrics.file.may_discard())
        self.desk.settings.setValue("geometry", self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_files(dropped_files(event))

    def _warm_up(self) -> None:
        self.desk.workers["doinu"].submit(
            "devices", None, lambda job, send: send(available_devices()), self._list_devices
        )

    def _list_devices(self, devices: list[str]) -> None:
        self.devices.addItem(f"{devices[0].upper()} (automatic)", "auto")
        for device in devices:
            self.devices.addItem(device.upper(), device)
        self.devices.setCurrentIndex(max(0, self.devices.findData(self._wanted_device)))
        self.desk.device = self.devices.currentData()
        self.doinu.warm_up()

    def _choose_device(self) -> None:
        self.desk.device = self.devices.currentData()
        self.desk.settings.setValue("device", self.desk.device)

    def _bring_forward(self, index: int) -> None:
        self._stack.setCurrentIndex(index)
        if not self.tabs.hasFocus():
            self.panel.setFocus()
        if self.panel.clip and not self.desk.transport.player.playing:
            self.desk.transport.cue(self.panel.clip)

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.lyrics.file.caption} — Kantu Studio")

    def _build_menus(self) -> None:
        file, transport, item = self.lyrics.file, self.desk.transport, partial(action, self)
        menus = {
            "&File": [
                item("&New lyrics", self._new_lyrics, Key.New),
                item("&Open…", self._ask_open, Key.Open),
                item("&Save lyrics", file.save, Key.Save),
                item("Save lyrics &as…", file.save_as, "Ctrl+Shift+S"),
                item("&Export…", lambda: self.panel.export(), "Ctrl+E"),
                item("&Quit", self.close, "Ctrl+Q"),
            ],
            "&Edit": [
                item("&Undo", lambda: self.panel.undo(), Key.Undo),
                item("&Redo", lambda: self.panel.redo(), Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
                item("Cu&t", partial(_send_to_focus, "cut"), Key.Cut),
                item("&Copy", partial(_send_to_focus, "copy"), Key.Copy),
                item("&Paste", partial(_send_to_focus, "paste"), Key.Paste),
                item("Select &all", partial(_send_to_focus, "selectAll"), Key.SelectAll),
                item("&Generate in this panel", lambda: self.panel.generate(), "Ctrl+Return", "Ctrl+Enter"),
                item("&Dismiss, or cancel the job", self._escape, "Esc"),
            ],
            "&View": [
                item(f"&{p.title}", partial(self.show_panel, p), f"Ctrl+{n + 1}") for n, p in enumerate(self._panels)
            ],
            **{f"&{panel.title}": panel.commands for panel in self._panels},
            "&Play": [
                item("&Play or stop", transport.toggle, "Space", "Ctrl+Space"),
                item("&Loop", transport.loop.toggle, "Ctrl+L"),
                item("To the &start", lambda: transport.cue(transport.player.clip, at=0), "Ctrl+Home"),
                item("&Back 5 seconds", partial(transport.skip, -5), "Ctrl+,"),
                item("&Forward 5 seconds", partial(transport.skip, 5), "Ctrl+."),
            ],
            "&Help": [item("&Check my set-up…", self._examine, "F1")],
        }
        for title, actions in menus.items():
            self.menuBar().addMenu(title).addActions(actions)
        for panel in self._panels:
            for command in panel.commands:
                command.triggered.connect(lambda _=False, panel=panel: self.show_panel(panel))

    def _escape(self) -> None:
        if not (self.panel is self.lyrics and self.lyrics.dismiss()):
            self.activity.cancel()

    def _new_lyrics(self) -> None:
        if self.lyrics.file.new():
            self.show_panel(self.lyrics)

    def _ask_open(self) -> None:
        self.open_files(self.desk.ask_open(self, "Open lyrics, or up to two songs", "All files (*)"))

    def _examine(self) -> None:
        device = self.desk.device
        self.desk.workers["files"].submit(
            "doctor", "Checking", lambda job, send: send("\n".join(map(str, examine(device)))), self._show_findings
        )

    def _show_findings(self, findings: str) -> None:
        box = QMessageBox(QMessageBox.Icon.NoIcon, "Your set-up", findings, parent=self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()


def _send_to_focus(command: str) -> None:
    if method := getattr(QApplication.focusWidget(), command, None):
        method()
