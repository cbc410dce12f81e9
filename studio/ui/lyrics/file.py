"""Opening and saving the editor's text."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QMessageBox

from studio.prosody.scan import LARGEST_TEXT
from studio.runtime.errors import Refusal
from studio.runtime.files import read_text, write_text
from studio.ui.desk import Desk
from studio.ui.lyrics.editor import Editor

Button = QMessageBox.StandardButton


class LyricsFile(QObject):
    changed = Signal()
    replaced = Signal()

    def __init__(self, editor: Editor, desk: Desk) -> None:
        super().__init__(editor)
        self._editor, self._desk = editor, desk
        self._path: Path | None = None
        editor.modificationChanged.connect(lambda: self.changed.emit())

    @property
    def caption(self) -> str:
        return (self._path.name if self._path else "Untitled") + " •" * self._editor.document().isModified()

    def new(self) -> bool:
        return self._replace("", None)

    def open(self, path: Path) -> bool:
        try:
            return self._replace(read_text(path, LARGEST_TEXT), path)
        except Refusal as refusal:
            self._desk.notice.say(str(refusal))
            return False

    def save(self) -> bool:
        return self._write(self._path) if self._path else self.save_as()

    def save_as(self) -> bool:
        name = self._path.stem if self._path else "lyrics"
        path = self._desk.ask_save(self._editor, "Save the lyrics", name, {"Text (*.txt)": ".txt"})
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        document = self._editor.document()
        if not document.isModified() or (document.isEmpty() and not self._path):
            return True
        choice = QMessageBox.question(
            self._editor,
            "Kantu Studio",
            "Save the changes to your lyrics?",
            Button.Save | Button.Discard | Button.Cancel,
            Button.Save,
        )
        return choice == Button.Discard or (choice == Button.Save and self.save())

    def _replace(self, text: str, path: Path | None) -> bool:
        if not self.may_discard():
            return False
        self._editor.setPlainText(text)
        self._editor.moveCursor(QTextCursor.MoveOperation.End)
        self._settle(path)
        self.replaced.emit()
        return True

    def _write(self, path: Path) -> bool:
        try:
            write_text(path, "\n".join(self._editor.lines()))
        except Refusal as refusal:
            self._desk.notice.say(str(refusal))
            return False
        self._settle(path)
        return True

    def _settle(self, path: Path | None) -> None:
        self._path = path
        self._editor.document().setModified(False)
        self.changed.emit()
