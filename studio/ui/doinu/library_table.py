"""The library's doinus as rows of a table, each with a small roll."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from studio.runtime.i18n import tr, translatable
from studio.song.doinu_library import Entry
from studio.ui.doinu.piano_roll.painting import paint_thumbnail
from studio.ui.theme import colours

type Index = QModelIndex | QPersistentModelIndex

HEADINGS = (translatable("Name"), translatable("Neurri"), translatable("Key"), translatable("Melody"))
NAME, NEURRI, KEY, MELODY = range(len(HEADINGS))
WIDTHS = {NEURRI: 200, KEY: 180, MELODY: 360}
ROW_HEIGHT = 44
_NO_PARENT = QModelIndex()


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.entries)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_heading = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return tr(HEADINGS[section]) if is_heading else None

    def data(self, index: Index, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        tune = self.entries[index.row()].tune
        texts = {
            NAME: tune.shown_name,
            NEURRI: tune.neurri_title,
            KEY: tune.key_and_time,
        }
        return texts.get(index.column())


class _Thumbnail(QStyledItemDelegate):
    def __init__(self, rows: _Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = QRectF(option.rect).adjusted(8, 1, -8, -1)
        paint_thumbnail(painter, area, self._rows.entries[index.row()].tune, colours())


class LibraryTable(QTableView):
    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(tr("My doinus"))
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setItemDelegateForColumn(MELODY, _Thumbnail(self._rows))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        # The usual highlight would hide the first puntu, which has the same colour.
        self.setStyleSheet(
            "QTableView { selection-background-color: palette(button); selection-color: palette(text); }"
        )
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for column, width in WIDTHS.items():
            self.setColumnWidth(column, width)

    @property
    def entries(self) -> list[Entry]:
        return self._rows.entries

    @property
    def chosen(self) -> list[Entry]:
        ranges = self.selectionModel().selection().toList()
        rows = {row for each in ranges for row in range(each.top(), each.bottom() + 1)}
        return [self.entries[row] for row in sorted(rows)]

    def display(self, entries: list[Entry]) -> None:
        self._rows.beginResetModel()
        self._rows.entries = entries
        self._rows.endResetModel()
