"""The window's menus and their keys."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox

from studio.runtime.i18n import tr
from studio.song.doctor import examine
from studio.ui.translation import INTERFACE_LANGUAGES, SETTING
from studio.ui.widgets import action

if TYPE_CHECKING:
    from studio.ui.window import Window

Key = QKeySequence.StandardKey


def build_menus(window: Window) -> None:
    document, transport, item = window.document, window.services.transport, partial(action, window)
    menus = {
        tr("&File"): [
            item(tr("New"), document.new, Key.New),
            item(tr("Open…"), partial(_ask_open, window), Key.Open),
            _recent_menu(window).menuAction(),
            item(tr("Save"), document.save, Key.Save),
            item(tr("Save as") + "…", document.save_as, "Ctrl+Shift+S"),
            item(tr("Export") + "…", lambda: window.panel.export(), "Ctrl+E"),
            item(tr("Quit"), window.close, "Ctrl+Q"),
        ],
        tr("&Edit"): [
            item(tr("Undo"), lambda: window.panel.undo(), Key.Undo),
            item(tr("Redo"), lambda: window.panel.redo(), Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
            item(tr("Cut"), partial(_send_to_focus, "cut"), Key.Cut),
            item(tr("Copy"), partial(_send_to_focus, "copy"), Key.Copy),
            item(tr("Paste"), partial(_send_to_focus, "paste"), Key.Paste),
            item(tr("Select all"), partial(_send_to_focus, "selectAll"), Key.SelectAll),
            item(tr("Generate in this panel"), lambda: window.panel.generate(), "Ctrl+Return", "Ctrl+Enter"),
            item(tr("Dismiss, or cancel the job"), partial(_escape, window), "Esc"),
        ],
        tr("&View"): [
            *(item(tr(p.title), partial(window.show_panel, p), f"Ctrl+{n + 1}") for n, p in enumerate(window.panels)),
            _language_menu(window).menuAction(),
        ],
        **{f"&{tr(panel.title)}": panel.commands for panel in window.panels},
        tr("&Song"): window.link.commands,
        tr("&Play"): [
            item(tr("Play or stop"), transport.toggle, "Space", "Ctrl+Space"),
            item(tr("Loop"), transport.loop.toggle, "Ctrl+L"),
            item(tr("To the start"), lambda: transport.cue(transport.player.clip, at=0), "Ctrl+Home"),
            item(tr("Back 5 seconds"), partial(transport.skip, -5), "Ctrl+,"),
            item(tr("Forward 5 seconds"), partial(transport.skip, 5), "Ctrl+."),
        ],
        tr("&Help"): [item(tr("Check my set-up…"), partial(_examine, window), "F1")],
    }
    for title, actions in menus.items():
        window.menuBar().addMenu(title).addActions(actions)
    for panel in window.panels:
        for command in panel.commands:
            command.triggered.connect(lambda _=False, panel=panel: window.show_panel(panel))


def _recent_menu(window: Window) -> QMenu:
    menu = QMenu(tr("Recent"), window)

    def fill() -> None:
        menu.clear()
        for path in window.document.recent:
            menu.addAction(action(menu, str(path).replace("&", "&&"), partial(window.open_files, [path])))

    menu.aboutToShow.connect(fill)
    return menu


def _language_menu(window: Window) -> QMenu:
    menu, services = QMenu(tr("Interface language"), window), window.services
    group = QActionGroup(menu)

    def choose(code: str) -> None:
        services.settings.setValue(SETTING, code)
        services.notice.say(tr("The language changes the next time that Kantu Studio starts."))

    for code, name in {"": tr("As the system"), **INTERFACE_LANGUAGES}.items():
        menu.addAction(option := group.addAction(action(menu, name, partial(choose, code))))
        option.setCheckable(True)
        option.setChecked(code == services.settings.value(SETTING, ""))
    return menu


def _escape(window: Window) -> None:
    if not (window.panel is window.lyrics and window.lyrics.dismiss()):
        window.activity.cancel()


def _ask_open(window: Window) -> None:
    title = tr("Open a project, lyrics, a MIDI file or up to two songs")
    window.open_files(window.services.ask_open(window, title, f"{tr('All files')} (*)"))


def _examine(window: Window) -> None:
    def show(findings: str) -> None:
        box = QMessageBox(QMessageBox.Icon.NoIcon, tr("Your set-up"), findings, parent=window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    device = window.services.device
    window.services.workers["files"].submit(
        "doctor", tr("Checking"), lambda job, send: send("\n".join(map(str, examine(device)))), show
    )


def _send_to_focus(command: str) -> None:
    if method := getattr(QApplication.focusWidget(), command, None):
        method()
