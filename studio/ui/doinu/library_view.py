"""My doinus: searching the library, hearing its tunes, and adding to it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMessageBox, QWidget

from studio.doinu.tune import Doinu
from studio.lyric_files.endings import MIDI_ENDINGS
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.song import doinu_library
from studio.song.doinu_library import Entry
from studio.song.singing.stanza import Stanza, stanza_at
from studio.ui.doinu.library_table import LibraryTable
from studio.ui.doinu.naming import ask_name
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, ask, button, column, dropped_files, label, named, row
from studio.ui.worker import Scope


class LibraryView(QWidget):
    picked = Signal(bool)  # Whether the user chose it, and so wants to hear it.
    opened = Signal(object)  # A tune, for the roll.

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._worker = services, services.workers.library
        self._entries: list[Entry] = []
        self._changes = 0
        self._filling = False
        self.search = named(QLineEdit(placeholderText=tr("Search by name or neurri")), tr("Search by name or neurri"))
        self.fits = QCheckBox(tr("Fits this bertso"))
        self.fits.setToolTip(tr("The stanza at the cursor in Lyrics"))
        self.table, self.hint, self._count = LibraryTable(), label("", "muted", wrap=True), label("", "muted")
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.import_button = button(
            tr("Import a folder…"), self.ask_for_folder, tr("Every MIDI file in it"), icon="open"
        )
        self.open_button = button(tr("Open on the roll"), self.open, "Ctrl+Enter", primary=True)
        self.rename_button, self.remove_button = button(tr("Rename…"), self.rename), button(tr("Remove…"), self._remove)
        top = row(self.search, self.fits, self.import_button, grow=self.search)
        bottom = row(self._count, STRETCH, self.rename_button, self.remove_button, self.open_button)
        self.setLayout(layout := column(top, self.hint, self.table, bottom, grow=self.table))
        layout.setStretchFactor(self.hint, 1)
        self.setFocusProxy(self.search)
        self.setAcceptDrops(True)
        self.search.textChanged.connect(lambda: self._fill())
        self.fits.toggled.connect(lambda: self._fill())
        self.table.selectionModel().selectionChanged.connect(lambda: self._follow_choice())
        self.table.activated.connect(lambda: self.open())
        self._fill()

    @property
    def tune(self) -> Doinu | None:
        chosen = self.table.chosen
        return chosen[0].tune if len(chosen) == 1 else None

    def showEvent(self, event: object) -> None:
        """Another window may have changed the library, and the cursor may be in another stanza."""
        self._reload()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Anything else that is dropped here goes on to the window."""
        files = dropped_files(event)
        event.setAccepted(bool(files) and all(file.is_dir() or file.suffix.lower() in MIDI_ENDINGS for file in files))

    def dropEvent(self, event: QDropEvent) -> None:
        self.import_files(dropped_files(event))

    def open(self) -> None:
        if self.tune:
            self.opened.emit(self.tune)

    def add(self, tune: Doinu) -> None:
        def work(job: Job) -> str:
            doinu_library.add(tune, tune.name)
            return tr("Added to My doinus: {0}", tune.name)

        self._change(work)

    def ask_for_folder(self) -> None:
        if paths := self._services.ask_folder(self, tr("Import a folder of MIDI files")):
            self.import_files(paths)

    def import_files(self, paths: list[Path]) -> None:
        self._change(lambda job: str(doinu_library.import_files(paths, job)))

    def rename(self) -> None:
        chosen = self.table.chosen
        if chosen and (name := ask_name(self, chosen[0].tune.name)):
            self._change(lambda job: doinu_library.rename(chosen[0], name))

    def _remove(self) -> None:
        chosen = self.table.chosen
        what = chosen[0].tune.name if len(chosen) == 1 else tr("{0} doinus", len(chosen))
        question = tr("Remove {0} from My doinus? This cannot be undone.", what)
        if ask(self, question, {tr("Remove"): QMessageBox.ButtonRole.DestructiveRole}):
            self._change(lambda job: doinu_library.remove(*chosen))

    def _change(self, work: Callable[[Job], object]) -> None:
        """If `work` returns a text, the user is told it. Each change has its own slot, so none supersedes another."""

        def run(job: Job, send: Send[str]) -> None:
            if isinstance(result := work(job), str):
                send(result)

        self._changes += 1
        slot, say = f"change {self._changes}", self._services.notice.say
        self._worker.submit(slot, tr("Updating My doinus"), run, say, self._reload, scope=Scope.PROTECTED)

    def _reload(self) -> None:
        def adopt(result: tuple[list[Entry], int]) -> None:
            self._entries, damaged = result
            self._fill()
            if damaged:
                self._services.notice.say(tr("Damaged files left out of My doinus: {0}", damaged))

        self._worker.call("read", None, doinu_library.read_library, adopt, scope=Scope.APP)

    def _stanza(self) -> Stanza:
        words = self._services.store.project.words
        return stanza_at(words.text.split("\n"), words.cursor_line, words.language_at_cursor())

    def _fill(self) -> None:
        stanza = self._stanza() if self.fits.isChecked() else None
        found, before = doinu_library.search(self._entries, self.search.text(), stanza), self.table.chosen
        files = [entry.file for entry in found]
        self._filling = True
        self.table.display(found)
        if before and before[0].file in files:
            self.table.selectRow(files.index(before[0].file))
        self._follow_choice()
        self._filling = False
        if not self._entries:
            self.hint.setText(
                tr("Keep doinus here for all your projects: import a folder, or choose Use › Add to My doinus.")
            )
        elif stanza and not stanza.lines:
            self.hint.setText(tr("Put the cursor in a stanza first."))
        else:
            self.hint.setText(tr("No doinu matches."))
        self.hint.setVisible(not found)
        self.table.setVisible(bool(found))
        self._count.setText(tr("{0} of {1}", len(found), len(self._entries)) if self._entries else "")

    def _follow_choice(self) -> None:
        for control in (self.open_button, self.rename_button):
            control.setEnabled(self.tune is not None)
        self.remove_button.setEnabled(bool(self.table.chosen))
        self.picked.emit(not self._filling)
