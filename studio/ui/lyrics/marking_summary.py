"""The marking of the stanza at the cursor, in words."""

from PySide6.QtWidgets import QPlainTextEdit

from studio.runtime.i18n import tr
from studio.ui.lyrics.editor import Editor

_LINES_SHOWN = 5
_PADDING = 16  # Pixels.


class MarkingSummary(QPlainTextEdit):
    """It shows only while that stanza has a form, chosen or recognised."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self._editor = editor
        self.setAccessibleName(tr("Marking"))
        self.setFixedHeight(_LINES_SHOWN * self.fontMetrics().lineSpacing() + _PADDING)
        self.hide()
        editor.rescanned.connect(self._refresh)
        editor.cursorPositionChanged.connect(self._refresh)

    def _refresh(self) -> None:
        number, marks = self._editor.textCursor().blockNumber(), self._editor.marks
        if number not in self._editor.shown:
            return
        mark = marks.get(number) or marks.get(number - 1) or marks.get(number + 1)
        text = "\n".join(mark.stanza.summary()) if mark and mark.stanza.form else ""
        if text != self.toPlainText():
            self.setPlainText(text)
            self.setVisible(bool(text))
