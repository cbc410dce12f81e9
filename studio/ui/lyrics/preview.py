"""The chosen suggestion, shown in grey where it would go. The lines below move down to make room for it."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QWidget

from studio.ui.lyrics.editor import Editor
from studio.ui.theme import colours

KEY_HINT = "    ⇥ Tab"
ROWS_KEPT_IN_VIEW = 8


class Preview(QWidget):
    """A clear sheet over the editor's text. The document itself is never touched."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor = editor
        self._place = QTextCursor()
        self.inline = ""  # What follows the writer's own words on their row.
        self.rows: list[str] = []  # What takes rows of its own.
        self._leads_up = False
        self._pushed = QTextCursor()  # In the line that has moved down.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        editor.viewport().installEventFilter(self)
        editor.verticalScrollBar().valueChanged.connect(lambda: self.update())
        self.hide()

    def present(self, place: QTextCursor, text: str) -> None:
        """`text` would replace the selection of `place`."""
        self.clear()
        self._place = place
        self._leads_up = text.endswith("\n")
        lines = text.removesuffix("\n").split("\n")
        if self._leads_up or self._replaces_words():
            self.inline, self.rows = "", lines
        else:
            self.inline, *self.rows = lines
        pushed = place.block() if self._leads_up else self._end().block().next()
        if pushed.isValid():
            self._pushed = QTextCursor(pushed)
        self._editor.show_ghost((place, text))
        self._make_room()
        self._scroll_into_view()
        self.show()

    def clear(self) -> None:
        self.inline, self.rows = "", []
        self._make_room()
        self._pushed = QTextCursor()
        self._editor.show_ghost(None)
        self.hide()

    def area(self) -> QRect:
        """Of the rows, in the editor's viewport."""
        height = len(self.rows) * self._row_height()
        if self._leads_up:
            top = self._editor.cursorRect(self._place).top() - height
        else:
            top = self._editor.cursorRect(self._end()).bottom() + 1
        left = round(self._editor.document().documentMargin())
        return QRect(left, top, self.width() - left, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            QTimer.singleShot(0, self, self._make_room)  # After the editor has laid its lines out again.
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, area = self._editor, self.area()
        end = editor.cursorRect(self._end())
        spots = [(end.right(), end.top(), self.inline)] if self.inline else []
        spots += [(area.left(), area.top() + row * self._row_height(), text) for row, text in enumerate(self.rows)]
        with QPainter(self) as painter:
            painter.setFont(editor.font())
            painter.setPen(QColor(colours().muted))
            for number, (x, y, text) in enumerate(spots):
                painter.drawText(x, y + editor.fontMetrics().ascent(), text + KEY_HINT if number == 0 else text)
            if self._replaces_words():
                self._strike_out(painter)

    def _strike_out(self, painter: QPainter) -> None:
        editor = self._editor
        block = editor.document().findBlock(max(self._place.selectionStart(), editor.firstVisibleBlock().position()))
        while block.isValid() and block.position() < self._place.selectionEnd():
            corner = editor.blockBoundingGeometry(block).translated(editor.contentOffset()).topLeft()
            if corner.y() > self.height():
                break
            for number in range(block.layout().lineCount()):
                words = block.layout().lineAt(number).naturalTextRect().translated(corner)
                painter.drawLine(QPointF(words.left(), words.center().y()), QPointF(words.right(), words.center().y()))
            block = block.next()

    def _replaces_words(self) -> bool:
        return bool(self._place.selectedText().strip())

    def _end(self) -> QTextCursor:
        end = QTextCursor(self._place)
        end.setPosition(self._place.selectionEnd())
        return end

    def _row_height(self) -> int:
        return self._editor.cursorRect().height()

    def _make_room(self) -> None:
        self.setGeometry(self._editor.viewport().geometry())
        if not self._pushed.isNull():
            self._move_down(self._pushed.block(), len(self.rows) * self._row_height())
            self._editor.viewport().update()
            self._editor.rescan()

    def _move_down(self, block: QTextBlock, room: int) -> None:
        self._editor.blockBoundingGeometry(block)  # Lays it out.
        layout = block.layout()
        shift = QPointF(0, room - layout.lineAt(0).y())
        for line in map(layout.lineAt, range(layout.lineCount())):
            line.setPosition(line.position() + shift)

    def _scroll_into_view(self) -> None:
        bar = self._editor.verticalScrollBar()
        wanted = min(len(self.rows), ROWS_KEPT_IN_VIEW) * self._row_height()
        # Qt only estimates where a line far below the view is, so this may take a few steps.
        while (overflow := self.area().top() + wanted - self.height()) > 0:
            self._editor.setCenterOnScroll(True)  # Lets the page scroll past its last line.
            if bar.value() == bar.maximum():
                break
            bar.setValue(bar.value() + overflow // self._row_height() + 1)
