"""Find a partner: a folder's songs, ranked against the one on a deck while they are analysed."""

import html
from bisect import bisect
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QHeaderView, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from studio import mashup
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import SIDES, Side, other
from studio.mashup.partners import Partner, Skipped, find_songs, rate_partners
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.ui.services import Services
from studio.ui.widgets import ElidedLabel, button, choice, column, label, named, row

SLOT = "partners"
FOLDER_SETTING = "partners_folder"
SONG_COLUMN = 1
KEY_COLUMN = 3
ROW_HEIGHT = 28
SKIPPED_HEIGHT = 84


class PartnerFinder(QDialog):
    """It stays open beside the window, so that one pair after another can be heard."""

    chosen = Signal(object, str)  # A file, and the deck to put it on.

    def __init__(self, parent: QWidget, services: Services, song_on: Callable[[Side], AnalysedSong | None]) -> None:
        super().__init__(parent, Qt.WindowType.Tool)  # The window's keys, such as Space for play, work in it.
        self._services, self._song_on = services, song_on
        self._worker = services.workers.partners
        self._partners: list[Partner] = []  # One for each row.
        self._side: Side = SIDES[0]

        self.song = choice(tr("The song to find a partner for"), {})
        self.song.setSizeAdjustPolicy(self.song.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.song.activated.connect(self.search)
        self.folder_name = ElidedLabel("muted")
        self.folder_button = button(tr("Choose a folder…"), self._ask_for_folder, primary=True)
        self.folder_button.setAutoDefault(False)  # Enter is for the list.
        self.list = named(QTreeWidget(), tr("Partners"))
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setHeaderLabels([tr("Fit"), tr("Song"), tr("BPM"), tr("Key")])
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(SONG_COLUMN, QHeaderView.ResizeMode.Stretch)
        self.list.setColumnWidth(0, self.fontMetrics().horizontalAdvance(f"100 · {tr('A good pair')}    "))
        self.list.setColumnWidth(KEY_COLUMN, self.fontMetrics().horizontalAdvance("M" * 12))
        self.list.itemPressed.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        self.status = label(style="muted", wrap=True)
        self.skipped = named(QPlainTextEdit(readOnly=True), tr("Files that were skipped"))
        self.skipped.hide()
        self.skipped.setFixedHeight(SKIPPED_HEIGHT)

        self.setWindowTitle(tr("Find a partner"))
        song_row = row(label(tr("A partner for")), self.song, grow=self.song)
        folder_row = row(self.folder_button, self.folder_name, grow=self.folder_name)
        last_row = row(self.status, button(tr("Close"), self.hide), grow=self.status)
        self.setLayout(column(song_row, folder_row, self.list, self.skipped, last_row, grow=self.list, margin=12))
        self.resize(640, 480)

    def present(self) -> None:
        """With the songs that are on the decks now, and the folder that was chosen last."""
        self.song.clear()
        for side in SIDES:
            if song := self._song_on(side):
                self.song.addItem(f"{side.upper()} · {song.path.stem} · {song}", side)
        if not self.song.count():
            self._services.notice.say(tr("Drop a song on a deck first, to find a partner for it."))
            return
        self.show()
        self.activateWindow()
        self.search()

    def search(self) -> None:
        self._worker.cancel(SLOT)
        self._partners.clear()
        self.list.clear()
        self.skipped.clear()
        self.skipped.hide()
        side = self._side = self.song.currentData()
        song, folder = self._song_on(side), str(self._services.settings.value(FOLDER_SETTING, ""))
        self.folder_name.setText(folder)
        if not song or not folder:
            self.status.setText(tr("Choose a folder of songs. Each is analysed once, in a few seconds."))
            return
        analysers, device = self._worker.model_cache, self._services.device

        def work(job: Job, send: Send[Partner | Skipped]) -> None:
            files, unlisted = find_songs(Path(folder), job)
            for skipped in unlisted:
                send(skipped)

            def rate(analyser: mashup.Analyser) -> None:
                for result in rate_partners(analyser, song, side, list(files), job):
                    files.remove(result.path)  # If the CPU takes over from a GPU, it does only the rest.
                    send(result)

            analysers.run(mashup.Analyser, rate, device)

        self._worker.submit(SLOT, tr("Looking for songs"), work, self._add, self._show_status)
        self._show_status()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Minimising the window lets the search go on.
            self._worker.cancel(SLOT)
        super().hideEvent(event)

    def _ask_for_folder(self) -> None:
        for folder in self._services.ask_folder(self, tr("Choose a folder of songs")):
            self._services.settings.setValue(FOLDER_SETTING, str(folder))
            self.search()

    def _add(self, result: Partner | Skipped) -> None:
        if isinstance(result, Skipped):
            self.skipped.appendPlainText(tr("Skipped: {0}", result.reason))
            self.skipped.show()
            return
        index = bisect(self._partners, result.rank, key=lambda partner: partner.rank)
        self._partners.insert(index, result)
        self.list.insertTopLevelItem(index, _item(result))
        self._show_status()

    def _show_status(self) -> None:
        if SLOT in self._worker.tasks:
            self.status.setText(tr("Songs ranked so far: {0}. Click one to hear the pair.", len(self._partners)))
        else:
            self.status.setText(tr("Songs ranked: {0}. Click one to hear the pair.", len(self._partners)))

    def _choose(self, item: QTreeWidgetItem) -> None:
        self.chosen.emit(self._partners[self.list.indexOfTopLevelItem(item)].path, other(self._side))


def _item(partner: Partner) -> QTreeWidgetItem:
    fit = f"{partner.fit.score} · {partner.fit.verdict}"
    tempo = f"{partner.bpm:.0f}" if partner.bpm else "–"
    item = QTreeWidgetItem([fit, partner.path.stem, tempo, f"{partner.key.title} · {partner.key.camelot}"])
    item.setSizeHint(0, QSize(0, ROW_HEIGHT))
    lines = str(partner.path), " · ".join(partner.fit.reasons), *partner.fit.remarks
    for index in range(item.columnCount()):
        item.setToolTip(index, "".join(f"<p>{html.escape(line)}</p>" for line in lines))
    return item
