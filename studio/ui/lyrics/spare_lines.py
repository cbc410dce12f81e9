"""Lines that the writer has put by for later. They are saved with the project."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from studio.runtime.i18n import tr
from studio.song.project.store import Change
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.insertion_point import KEEP_ANCHOR, PARAGRAPH_BREAK, Move, insert, select_lines, selected_lines
from studio.ui.lyrics.line_list import LineList
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, action, button, column, row


class SpareLines(QWidget):
    def __init__(self, services: Services, editor: Editor) -> None:
        super().__init__()
        self._services, self._editor = services, editor
        hint = tr("Lines that have no place yet wait here, and are saved with the song.\n\nCtrl+B moves a line here.")
        self.lines = LineList(tr("Spare lines"), hint)
        self.use_button = button(tr("Use"), self.use, tr("Move it to the page, at the cursor"))
        self.delete_button = button(tr("Delete"), self.delete)
        take_button = button(tr("Put this line by"), self.take_from_page, tr("The line at the cursor (Ctrl+B)"))
        buttons = row(self.use_button, self.delete_button, STRETCH, take_button)
        self.setLayout(column(self.lines, buttons, grow=self.lines))
        deleting = action(self.lines, tr("Delete"), self.delete, QKeySequence.StandardKey.Delete, "Backspace")
        deleting.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.lines.addAction(deleting)
        self.lines.itemActivated.connect(lambda: self.use())
        services.store.observe(self._follow_project)
        self._show()

    def add(self, text: str) -> bool:
        """Whether it is now among them. The newest comes first."""
        return self._set((text, *(line for line in self._saved if line != text)))

    def take_from_page(self) -> None:
        """The highlighted lines, or the cursor's."""
        place = select_lines(self._editor, selected_lines(self._editor))
        text = place.selectedText().replace(PARAGRAPH_BREAK, "\n")
        if not text.strip():
            self._services.notice.say(tr("Put the cursor on the line to put by."))
            return
        with self._services.store.one_step():
            if self.add(text):
                place.movePosition(Move.NextCharacter, KEEP_ANCHOR)  # Its line break goes with it.
                insert(self._editor, place, "")

    def use(self) -> None:
        """On the cursor's line if that is blank, and otherwise under it."""
        if self.lines.currentRow() < 0:
            return
        text = self._saved[self.lines.currentRow()]
        place = self._editor.textCursor()
        place.movePosition(Move.EndOfBlock)
        store = self._services.store
        with store.one_step():
            words_before = store.project.words
            insert(self._editor, place, f"\n{text}" if place.block().text().strip() else text)
            if store.project.words != words_before:  # A page at its limit refuses it.
                self.delete()

    def delete(self) -> None:
        chosen = self.lines.currentRow()
        self._set(tuple(line for number, line in enumerate(self._saved) if number != chosen))

    @property
    def _saved(self) -> tuple[str, ...]:
        return self._services.store.project.spare_lines

    def _set(self, lines: tuple[str, ...]) -> bool:
        return self._services.edit(replace(self._services.store.project, spare_lines=lines))

    def _follow_project(self, change: Change) -> None:
        if change.touches("spare_lines"):
            self._show()

    def _show(self) -> None:
        chosen = max(0, min(self.lines.currentRow(), len(self._saved) - 1))
        self.lines.clear()
        for line in self._saved:
            self.lines.add_line(line)
        self.lines.setCurrentRow(chosen)
        for each in (self.use_button, self.delete_button):
            each.setEnabled(bool(self._saved))
