"""The song's sections in a row. Those that share a tune share a colour."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from studio.runtime.i18n import tr
from studio.song.composition.composition import NO_TUNE, Composition
from studio.ui.theme import colours

SWATCH = QSize(5, 30)


class SectionStrip(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Sections"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setIconSize(SWATCH)
        self.setFixedHeight(2 * self.fontMetrics().height() + 42)

    def display(self, song: Composition | None, current: int) -> None:
        theme, sections = colours(), song.sections if song else ()
        tunes = list(dict.fromkeys(section.tune for section in sections if section.tune != NO_TUNE))
        with QSignalBlocker(self):
            while self.count() > len(sections):
                self.takeItem(self.count() - 1)
            while self.count() < len(sections):
                self.addItem(QListWidgetItem())
            for index, section in enumerate(sections):
                has_tune = section.tune in tunes
                colour = theme.series[tunes.index(section.tune) % len(theme.series)] if has_tune else theme.line
                swatch = QPixmap(SWATCH)
                swatch.fill(QColor(colour))
                icon = QIcon(swatch)
                icon.addPixmap(swatch, QIcon.Mode.Selected)
                state = tr("Locked") if section.locked else tr("Bars: {0}", section.bars)
                self.item(index).setText(f"{section.name}\n{state}")
                self.item(index).setIcon(icon)
            self.setCurrentRow(current)
