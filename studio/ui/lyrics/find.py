"""Find and replace."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from studio.runtime.i18n import tr
from studio.ui.widgets import STRETCH, button, column, icon_button, label, named, row


class FindBar(QWidget):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__()
        self._editor = editor
        self.sought = named(QLineEdit(placeholderText=tr("Find")), tr("Find"))
        self.replacement = named(QLineEdit(placeholderText=tr("Replace with")), tr("Replace with"))
        self._outcome = label("", "muted")
        self.sought.returnPressed.connect(self.find_next)
        self.replacement.returnPressed.connect(self.replace_one)
        buttons = (
            button(tr("Next"), self.find_next),
            button(tr("Replace"), self.replace_one),
            button(tr("Replace all"), self.replace_all),
        )
        close = icon_button("close", self.finish, tr("Close"))
        self.setLayout(column(row(self.sought, self.replacement, close), row(*buttons, self._outcome, STRETCH)))
        self.hide()

    def open(self) -> None:
        self.show()
        self.sought.setFocus()
        self.sought.selectAll()

    def finish(self) -> None:
        self.hide()
        self._editor.setFocus()

    def find_next(self) -> None:
        document, text = self._editor.document(), self.sought.text()
        match = document.find(text, self._editor.textCursor())
        if match.isNull():  # Round again from the top.
            match = document.find(text, 0)
        self._outcome.setText(tr("Not found") if match.isNull() else "")
        if not match.isNull():
            self._editor.setTextCursor(match)

    def replace_one(self) -> None:
        if self.sought.text() and self._editor.textCursor().selectedText().lower() == self.sought.text().lower():
            self._editor.insertPlainText(self.replacement.text())
        self.find_next()

    def replace_all(self) -> None:
        document, replaced = self._editor.document(), 0
        match = one_step = QTextCursor(document)
        one_step.beginEditBlock()
        while not (match := document.find(self.sought.text(), match)).isNull():
            match.insertText(self.replacement.text())
            replaced += 1
        one_step.endEditBlock()
        self._outcome.setText(tr("{0} replaced", replaced))
