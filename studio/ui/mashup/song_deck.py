"""A song's deck, with the one-click corrections to what was heard in it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from studio.mashup.analysis.song import RecordingKind
from studio.mashup.arrangement.plan import Side
from studio.mashup.decks import DeckState, LoadedSong
from studio.mashup.pairing import Source
from studio.runtime.i18n import tr
from studio.ui.mashup.deck import Deck
from studio.ui.mashup.spectrogram import Block, View
from studio.ui.transport import Transport
from studio.ui.widgets import STRETCH, action, button, choice, dropped_files, row, sign_button


class SongDeck(Deck):
    dropped = Signal(list)
    opening = Signal()
    marked = Signal(object)
    scaled = Signal(float)
    nudged = Signal(float)
    shifted = Signal(int)
    lent = Signal(int, bool)  # A part, and whether as the voice.

    def __init__(self, side: Side, hint: str, transport: Transport) -> None:
        super().__init__(side.upper(), hint, transport)
        self._hint = hint
        self.loaded: LoadedSong | None = None
        self.open_button = button(tr("Open…"), self.opening.emit)
        marks = {
            tr("Song"): RecordingKind.SONG,
            tr("A cappella"): RecordingKind.A_CAPPELLA,
            tr("Instrumental"): RecordingKind.INSTRUMENTAL,
        }
        self.mark = choice(tr("What the recording holds"), {title: mark.value for title, mark in marks.items()})
        self.mark.activated.connect(lambda: self.marked.emit(RecordingKind(self.mark.currentData())))
        self.grid_buttons = [
            sign_button("×2", partial(self.scaled.emit, 2), tr("Count it twice as fast")),
            sign_button("÷2", partial(self.scaled.emit, 0.5), tr("Count it half as fast")),
            sign_button("×3/2", partial(self.scaled.emit, 1.5), tr("Count three beats for every two")),
            sign_button("½→", partial(self.nudged.emit, 0.5), tr("Move the grid half a beat later")),
            sign_button("1→", partial(self.nudged.emit, 1), tr("Move the grid a beat later")),
        ]
        self.shift_buttons = [
            sign_button("♭", partial(self.shifted.emit, -1), tr("A semitone down")),
            sign_button("♯", partial(self.shifted.emit, 1), tr("A semitone up")),
        ]
        lending = [
            action(self, tr("Use as the voice of the chosen mashup section"), partial(self._lend, True), "V"),
            action(self, tr("Use as the backing of the chosen mashup section"), partial(self._lend, False), "B"),
        ]
        self.lay_out([self.open_button], row(self.mark, *self.grid_buttons, *self.shift_buttons, STRETCH), lending)
        self.show_song(None, None, DeckState.EMPTY)

    def show_song(self, source: Source | None, loaded: LoadedSong | None, state: DeckState) -> None:
        if loaded and loaded is self.loaded:  # Every edit of the plan comes by here, and a spectrogram is slow to draw.
            return
        self.loaded, song = loaded, loaded.song if loaded else None
        missing = tr("This song could not be read. Drop it here, or open it from its new place.")
        self.spectrogram.hint = {DeckState.MISSING: missing, DeckState.LOADING: tr("Listening…")}.get(state, self._hint)
        if loaded and song:
            tip = tr("Drag a part onto the mashup")
            lanes = ((f"{tr(part.kind)} {part.label}", ord(part.label[0]) - ord("A")) for part in song.parts)
            blocks = tuple(Block(p.start, p.end, (lane,), tip) for p, lane in zip(song.parts, lanes, strict=True))
            view = View(loaded.picture, song.seconds, song.grid.times, song.grid.downbeats, blocks)
            self.display(loaded.clip, view, song.path.name, str(song))
        else:
            self.display(None, None, source.path.name if source else "")
        self.mark.setCurrentIndex(self.mark.findData(source.mark.value) if source else 0)
        for control in (self.mark, *self.shift_buttons):
            control.setEnabled(song is not None)
        for control in self.grid_buttons:
            control.setEnabled(bool(song and song.grid.bpm))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.dropped.emit(dropped_files(event))

    def _lend(self, as_voice: bool) -> None:
        if self.spectrogram.chosen is not None:
            self.lent.emit(self.spectrogram.chosen, as_voice)
