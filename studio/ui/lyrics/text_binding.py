"""Tying the editor to the project's words, both ways."""

from bisect import bisect_left
from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from studio.song.project.store import Cause, Change
from studio.ui.binding import leave_keys_to_window
from studio.ui.lyrics.gutter_marks import utf16_length
from studio.ui.services import Services


class TextBinding:
    def __init__(self, services: Services, editor: QPlainTextEdit) -> None:
        self._services = services
        self._store = services.store
        self._editor = editor
        self._shown = ""
        self._keystroke: int | None = None  # 1 for a typed character and -1 for a deleted one.
        editor.setUndoRedoEnabled(False)
        leave_keys_to_window(editor)
        editor.document().contentsChange.connect(self._note_keystroke)
        editor.textChanged.connect(self._send_text)
        editor.cursorPositionChanged.connect(self._send_cursor)
        self._store.observe(self._show)

    def _text(self) -> str:
        """Not `toPlainText`, which would turn the writer's no-break spaces into ordinary ones."""
        return self._editor.document().toRawText().replace("\u2029", "\n")

    def _note_keystroke(self, position: int, removed: int, added: int) -> None:
        self._keystroke = added - removed if added + removed == 1 else None

    def _gesture(self) -> Hashable:
        """Typing on one line undoes together, and so does deleting."""
        return self._keystroke and ("keys", self._keystroke, self._editor.textCursor().blockNumber())

    def _send_text(self) -> None:
        if self._store.notifying or (text := self._text()) == self._shown:
            return
        project, earlier, self._shown = self._store.project, self._shown, text
        words = replace(project.words, text=text, cursor_line=self._editor.textCursor().blockNumber())
        if not self._services.edit(replace(project, words=words), self._gesture()):
            self._replace_difference(earlier)

    def _send_cursor(self) -> None:
        project, line = self._store.project, self._editor.textCursor().blockNumber()
        if not self._store.notifying and line != project.words.cursor_line:
            self._store.amend(replace(project, words=replace(project.words, cursor_line=line)))

    def _show(self, change: Change) -> None:
        words = change.after.words
        if change.cause is Cause.OPEN:
            self._editor.setPlainText(words.text)
            self._shown = self._text()
            last_line = self._editor.blockCount() - 1
            cursor = QTextCursor(self._editor.document().findBlockByNumber(min(words.cursor_line, last_line)))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            self._editor.setTextCursor(cursor)
        elif words.text != change.before.words.text and words.text != self._shown:
            self._replace_difference(words.text)

    def _replace_difference(self, text: str) -> None:
        """Only the part that differs, so that the view stays put and the cursor lands on the change."""
        old, self._shown = self._text(), text
        start = _shared_start(old, text)
        same_end = _shared_start(old[start:][::-1], text[start:][::-1])
        cursor = self._editor.textCursor()
        cursor.setPosition(utf16_length(old[:start]))
        cursor.setPosition(utf16_length(old[: len(old) - same_end]), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(text[start : len(text) - same_end])
        self._editor.setTextCursor(cursor)
        self._shown = self._text()


def _shared_start(one: str, other: str) -> int:
    """How many characters they have in common at the start."""
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])
