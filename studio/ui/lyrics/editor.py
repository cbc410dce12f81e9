"""The lyric editor: a gutter of counts and rhyme letters, coloured endings, and ghost text."""

from PySide6.QtCore import QEvent, QMimeData, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QPlainTextEdit, QToolTip, QWidget

from studio.prosody.form import Form
from studio.prosody.marking import Fault
from studio.prosody.scan import LARGEST_TEXT
from studio.runtime.i18n import tr
from studio.ui.lyrics.colouring import highlights, rhyme_colour
from studio.ui.lyrics.gutter_marks import GutterMark, MarkedView, marked_view
from studio.ui.theme import colours

GUTTER = 74  # Pixels, as are the next four.
COUNT_INSET = 34
LETTER_WIDTH = 24
REMARK_GAP = 28
REMARK_SIZE = 13
HUGE_LINE = 10_000  # Characters.
Align = Qt.AlignmentFlag


class Editor(QPlainTextEdit):
    ghost_accepted = Signal()
    refused = Signal(str)
    rescanned = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.language = "en"
        self.form: Form | None = None
        self.notes: dict[int, int] = {}  # By line number, how many the tune has for it.
        self.lit: tuple[int, int, int] | None = None  # The line number and span of the syllable being sung.
        self.shown = range(0)  # The numbers of the lines in view.
        self.view = MarkedView({}, {})
        self.ghost: tuple[QTextCursor, str] | None = None
        self.setAccessibleName(tr("Lyrics"))
        self.setPlaceholderText(
            tr("Write a line or two, or open a text.\nThen highlight a seed, or nothing, and press Ctrl+Enter.")
        )
        self.setTabChangesFocus(True)
        self.setStyleSheet("QPlainTextEdit { font-size: 18px; }")
        self.document().setDocumentMargin(12)
        self.setViewportMargins(GUTTER, 0, 0, 0)
        self._gutter = _Gutter(self)
        self._remarks = _Remarks(self)
        self.document().contentsChange.connect(self._choose_wrapping)
        self.textChanged.connect(self.rescan)
        self.verticalScrollBar().valueChanged.connect(self.rescan)

    @property
    def marks(self) -> dict[int, GutterMark]:
        """By line number, for the sung lines in and near the view."""
        return self.view.marks

    def lines(self) -> list[str]:
        """Not `toPlainText`, which would turn the writer's no-break spaces into ordinary ones."""
        return self.document().toRawText().split("\u2029")

    def show_ghost(self, ghost: tuple[QTextCursor, str] | None) -> None:
        self.ghost = ghost
        self.viewport().update()

    def rescan(self) -> None:
        """Only the lines in view, so that a keystroke costs the same in a text of any length."""
        first = self.firstVisibleBlock().blockNumber()
        last = first + self.viewport().height() // self.fontMetrics().height() + 1
        lines = self.lines()
        self.shown = range(first, min(last + 1, len(lines)))
        self.view = marked_view(lines, self.shown, self.language, self.form, self.notes)
        self.setExtraSelections(highlights(self.document(), lines, self.shown, self.view, self.lit))
        self._gutter.update()
        self._remarks.refresh()
        self.rescanned.emit()

    def visible_rows(self) -> list[tuple[int, QRectF]]:
        rows, block = [], self.firstVisibleBlock()
        while block.isValid() and (bounds := self._bounds(block)).top() < self.height():
            top = bounds.top() + block.layout().lineAt(0).y()  # A preview may have moved the line down.
            rows.append((block.blockNumber(), QRectF(0, top, GUTTER, self.fontMetrics().height())))
            block = block.next()
        return rows

    def event(self, event: QEvent) -> bool:
        if (
            self.ghost
            and isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() == Qt.Key.Key_Tab
        ):
            self.ghost_accepted.emit()
            return True
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.rescan()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._gutter.setGeometry(QRect(self.frameWidth(), self.viewport().y(), GUTTER, self.viewport().height()))
        self._remarks.setGeometry(self.viewport().geometry())
        self.rescan()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and event.modifiers() == Qt.KeyboardModifier.ShiftModifier
        ):
            self.insertPlainText("\n")  # Qt's soft break would hide a line from the gutter.
        else:
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """Dropped files are the window's to open."""
        return not any(url.isLocalFile() for url in source.urls()) and super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self.document().characterCount() + len(source.text()) > LARGEST_TEXT:
            self.refused.emit(
                tr("That would take the text past the limit of {0:g} MB. Paste a part of it.", LARGEST_TEXT / 1e6)
            )
        else:
            super().insertFromMimeData(source)

    def _choose_wrapping(self, position: int, removed: int, added: int) -> None:
        """Qt's search for a word's end takes quadratic time in a huge word. This runs before a change is laid out."""
        by_word = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
        touched = max(added, self.document().findBlock(position).length())
        if touched > HUGE_LINE or self.wordWrapMode() != by_word:
            is_huge = max(map(len, self.lines())) > HUGE_LINE
            self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere if is_huge else by_word)

    def _bounds(self, block: QTextBlock) -> QRectF:
        return self.blockBoundingGeometry(block).translated(self.contentOffset())


class _Gutter(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor = editor

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            for number, bounds in self._editor.visible_rows():
                if mark := self._editor.marks.get(number):
                    painter.setPen(QColor(theme.warning if mark.wanted else theme.muted))
                    count = f"≠ {mark.line.syllables}" if mark.wanted else str(mark.line.syllables)
                    painter.drawText(
                        bounds.adjusted(0, 0, -COUNT_INSET, 0), Align.AlignRight | Align.AlignVCenter, count
                    )
                    letter, colour = mark.line.rhyme or "", rhyme_colour(mark.line.rhyme, theme)
                    if mark.line.poto:
                        letter, colour = f"{letter}!", theme.warning
                    elif Fault.RHYME in mark.marked.faults:
                        letter, colour = "≠", theme.warning
                    painter.setPen(QColor(colour))
                    painter.drawText(bounds.adjusted(GUTTER - LETTER_WIDTH, 0, 0, 0), Align.AlignVCenter, letter)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            numbers = [n for n, bounds in self._editor.visible_rows() if bounds.contains(event.pos())]
            mark = self._editor.marks.get(numbers[0]) if numbers else None
            QToolTip.showText(event.globalPos(), mark.explanation() if mark else "")
            return True
        return super().event(event)


class _Remarks(QWidget):
    """A clear sheet over the text, with each line's remarks in the space after it."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor = editor
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._briefs: dict[int, str] = {}  # By line number.

    def refresh(self) -> None:
        """Repainting this repaints all the text beneath, so it is done only when a remark changes."""
        marks = ((number, self._editor.marks.get(number)) for number in self._editor.shown)
        briefs = {number: mark.brief for number, mark in marks if mark and mark.marked.remarks}
        if briefs != self._briefs:
            self._briefs = briefs
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, theme = self._editor, colours()
        previewed = editor.ghost[0].blockNumber() if editor.ghost else None
        font = self.font()
        font.setPixelSize(REMARK_SIZE)
        font.setItalic(True)
        with QPainter(self) as painter:
            painter.setFont(font)
            for number, brief in self._briefs.items():
                if number == previewed:
                    continue
                end = QTextCursor(editor.document().findBlockByNumber(number))
                end.movePosition(QTextCursor.MoveOperation.EndOfBlock)
                space = editor.cursorRect(end).adjusted(REMARK_GAP, 0, self.width(), 0)
                painter.setPen(QColor(theme.warning if editor.marks[number].marked.faults else theme.muted))
                painter.drawText(space, Align.AlignVCenter, brief)
