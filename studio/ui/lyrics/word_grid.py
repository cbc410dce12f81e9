"""Words in sections, with a column for each number of syllables."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from studio.runtime.i18n import tr
from studio.ui.lyrics.line_list import paint_hint

FEWEST_COLUMNS = 2
MOST_COLUMNS = 4
FEWEST_ROWS = 5  # Of each section, until it is opened out.
MOST_ROWS = 60
TYPICAL_WORDS = 30  # The best of each section, which decide the columns.
BEST_WORDS = 10
CELL_PADDING = 16  # Pixels.
ROW_PADDING = 6
SECTION_ROLE = Qt.ItemDataRole.UserRole  # On the cell that opens a section out.


@dataclass(frozen=True)
class WordSection:
    title: str
    words: Sequence[tuple[str, int]]  # Each with its syllables, best first.


class WordGrid(QTableWidget):
    word_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._sections: list[WordSection] = []
        self._opened: set[str] = set()  # Titles of the sections that show all their words.
        self._hint = ""
        self.setAccessibleName(tr("Words, by number of syllables"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setStretchLastSection(True)
        self.itemClicked.connect(self._open_section)
        self.itemActivated.connect(self._activate)

    def display(self, sections: Sequence[WordSection], hint: str) -> None:
        """`hint` stands in for them if they have no words."""
        self._sections = [section for section in sections if section.words]
        self._opened, self._hint = set(), hint
        self._fill()
        self.scrollToTop()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._sections:
            paint_hint(self, self._hint)

    def _fill(self) -> None:
        self.clearSpans()
        self.setRowCount(0)
        self.setColumnCount(0)
        if not self._sections:
            return
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + ROW_PADDING)
        counts, widths = self._fitting_columns()
        self.setColumnCount(len(counts))
        self.setHorizontalHeaderLabels(self._labels(counts))
        spare = max(0, self._room() - sum(widths)) // len(widths)
        for number, width in enumerate(widths):
            self.setColumnWidth(number, width + spare)
        for section in self._sections:
            self._add_section(section, counts)

    def _fitting_columns(self) -> tuple[range, list[int]]:
        """As many as fit with no word cut short: their syllable counts, and their widths."""
        typical = [syllables for section in self._sections for _, syllables in section.words[:TYPICAL_WORDS]]
        # The eye starts at the first column, so short words lead it only if two of them are among the best.
        fewest = max(sorted(typical[:BEST_WORDS])[:2])
        most = max(FEWEST_COLUMNS, min(MOST_COLUMNS, max(typical) - fewest + 1))
        for size in reversed(range(FEWEST_COLUMNS, most + 1)):
            counts = range(fewest, fewest + size)
            columns = [[label] for label in self._labels(counts)]
            for section in self._sections:
                for column, words in zip(columns, _by_syllables(section, counts), strict=True):
                    column += words[: self._rows_shown(section)]
            widths = [max(map(self.fontMetrics().horizontalAdvance, column)) + CELL_PADDING for column in columns]
            if sum(widths) <= self._room():
                break
        return counts, widths

    def _labels(self, counts: range) -> list[str]:
        present = [syllables for section in self._sections for _, syllables in section.words]
        labels = [str(count) for count in counts]
        if min(present) < counts[0]:
            labels[0] = f"{min(present)}–{counts[0]}"
        if max(present) > counts[-1]:
            labels[-1] = f"{counts[-1]}+"
        labels[0] = tr("Syllables: {0}", labels[0])
        return labels

    def _room(self) -> int:
        return self.contentsRect().width() - self.verticalScrollBar().sizeHint().width()

    def _rows_shown(self, section: WordSection) -> int:
        if section.title in self._opened or section is self._sections[-1]:
            return MOST_ROWS
        rows_in_view = self.height() // self.verticalHeader().defaultSectionSize()
        return max(FEWEST_ROWS, rows_in_view // (len(self._sections) + 1))

    def _add_section(self, section: WordSection, counts: range) -> None:
        columns = _by_syllables(section, counts)
        longest = min(MOST_ROWS, max(map(len, columns)))
        shown = min(longest, self._rows_shown(section))
        self._add_heading(section.title, has_more=shown < longest)
        top = self.rowCount()
        self.setRowCount(top + shown)
        for column, words in enumerate(columns):
            for row, word in enumerate(words[:shown], start=top):
                self.setItem(row, column, QTableWidgetItem(word))

    def _add_heading(self, title: str, has_more: bool) -> None:
        row, last_column = self.rowCount(), self.columnCount() - 1
        self.insertRow(row)
        heading, font = QTableWidgetItem(title), self.font()
        font.setBold(True)
        heading.setFont(font)
        heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.setItem(row, 0, heading)
        width = last_column if has_more else last_column + 1
        if width > 1:
            self.setSpan(row, 0, 1, width)
        if has_more:
            more = QTableWidgetItem(tr("More…"))
            more.setData(SECTION_ROLE, title)
            more.setForeground(self.palette().accent())
            more.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self.setItem(row, last_column, more)

    def _open_section(self, item: QTableWidgetItem) -> None:
        if title := item.data(SECTION_ROLE):
            row, scrolled = item.row(), self.verticalScrollBar().value()
            self._opened.add(title)
            self._fill()
            self.setCurrentCell(row + 1, 0)
            self.verticalScrollBar().setValue(scrolled)

    def _activate(self, item: QTableWidgetItem) -> None:
        if item.data(SECTION_ROLE):
            self._open_section(item)
        elif item.flags() & Qt.ItemFlag.ItemIsSelectable:
            self.word_chosen.emit(item.text())


def _by_syllables(section: WordSection, counts: range) -> list[list[str]]:
    """The first and last columns also take what is shorter and longer."""
    columns: list[list[str]] = [[] for _ in counts]
    for word, syllables in section.words:
        columns[min(max(syllables, counts[0]), counts[-1]) - counts[0]].append(word)
    return columns
