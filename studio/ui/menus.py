"""The window's menus and their keys."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenu, QMessageBox

from studio.runtime.i18n import tr
from studio.song.doctor import Finding, examine
from studio.ui.document import Document
from studio.ui.file_opener import FileOpener
from studio.ui.panel_stack import PanelStack
from studio.ui.services import Services
from studio.ui.widgets import action
from studio.ui.worker import Scope

Key = QKeySequence.StandardKey
SKIP_SECONDS = 5


class Menus:
    def __init__(
        self, window: QMainWindow, services: Services, panels: PanelStack, document: Document, opener: FileOpener
    ) -> None:
        self._window = window
        self._services = services
        self._panels = panels
        self._document = document
        self._opener = opener
        self._item = partial(action, window)

    def build(self, song_commands: list[QAction], cancel_job: Callable[[], None], settings: QDialog) -> None:
        self._add(tr("&File"), *self._file_groups(settings))
        self._add(tr("&Edit"), *self._edit_groups(cancel_job))
        self._add(tr("&View"), self._view_commands())
        for panel in self._panels.all:
            self._add(f"&{tr(panel.title)}", panel.commands)
            for command in panel.commands:
                command.triggered.connect(lambda _=False, panel=panel: self._panels.bring_forward(panel))
        self._add(tr("&Song"), song_commands)
        self._add(tr("&Play"), *self._play_groups())
        self._add(tr("&Help"), [self._item(tr("Check my set-up…"), self._examine, "F1")])

    def _add(self, title: str, *groups: list[QAction]) -> None:
        menu = self._window.menuBar().addMenu(title)
        for group in groups:
            menu.addActions(group)
            menu.addSeparator()

    def _file_groups(self, settings: QDialog) -> list[list[QAction]]:
        item, document = self._item, self._document
        return [
            [
                item(tr("New"), document.new, Key.New),
                item(tr("Open…"), self._opener.ask, Key.Open),
                self._recent_menu().menuAction(),
            ],
            [
                item(tr("Save"), document.save, Key.Save),
                item(tr("Save as") + "…", document.save_as, "Ctrl+Shift+S"),
                item(tr("Export") + "…", lambda: self._panels.front.export(), "Ctrl+E"),
            ],
            [item(tr("Settings") + "…", settings.show), item(tr("Quit"), self._window.close, "Ctrl+Q")],
        ]

    def _edit_groups(self, cancel_job: Callable[[], None]) -> list[list[QAction]]:
        item, store = self._item, self._services.store

        def escape() -> None:
            if not self._panels.front.dismiss():
                cancel_job()

        return [
            [
                item(tr("Undo"), store.undo, Key.Undo),
                item(tr("Redo"), store.redo, Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
            ],
            [
                item(tr("Cut"), partial(_send_to_focus, "cut"), Key.Cut),
                item(tr("Copy"), partial(_send_to_focus, "copy"), Key.Copy),
                item(tr("Paste"), partial(_send_to_focus, "paste"), Key.Paste),
                item(tr("Select all"), partial(_send_to_focus, "selectAll"), Key.SelectAll),
            ],
            [
                item(tr("Generate in this panel"), lambda: self._panels.front.generate(), "Ctrl+Return", "Ctrl+Enter"),
                item(tr("Dismiss, or cancel the job"), escape, "Esc"),
            ],
        ]

    def _view_commands(self) -> list[QAction]:
        return [
            self._item(tr(panel.title), partial(self._panels.bring_forward, panel), f"Ctrl+{number}")
            for number, panel in enumerate(self._panels.all, 1)
        ]

    def _play_groups(self) -> list[list[QAction]]:
        item, transport = self._item, self._services.transport
        return [
            [
                item(tr("Play or stop"), transport.toggle, "Space", "F5", "Ctrl+Space"),
                item(tr("Loop"), transport.loop.toggle, "Ctrl+L"),
            ],
            [
                item(tr("To the start"), transport.rewind, "Ctrl+Home"),
                item(tr("Back 5 seconds"), partial(transport.skip, -SKIP_SECONDS), "Ctrl+,"),
                item(tr("Forward 5 seconds"), partial(transport.skip, SKIP_SECONDS), "Ctrl+."),
            ],
        ]

    def _recent_menu(self) -> QMenu:
        menu = QMenu(tr("Recent"), self._window)

        def fill() -> None:
            menu.clear()
            for path in self._document.recent:
                menu.addAction(action(menu, str(path).replace("&", "&&"), partial(self._opener.open, [path])))

        menu.aboutToShow.connect(fill)
        return menu

    def _examine(self) -> None:
        def show(findings: str) -> None:
            box = QMessageBox(QMessageBox.Icon.NoIcon, tr("Your set-up"), findings, parent=self._window)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            box.open()

        device = self._services.device
        self._services.workers.files.call(
            "doctor",
            tr("Checking"),
            lambda job: _in_plain_words(examine(device)),
            show,
            scope=Scope.APP,
        )


def _in_plain_words(findings: Iterable[Finding]) -> str:
    """Models are named only where something is wrong with one."""
    shown = (finding for finding in findings if not (finding.is_model and finding.ok))
    return "\n".join(f"{'✓' if each.ok else '✗'}  {each.name}: {each.detail}" for each in shown)


def _send_to_focus(command: str) -> None:
    if method := getattr(QApplication.focusWidget(), command, None):
        method()
