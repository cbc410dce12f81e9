"""A song's deck, with the one-click corrections to what was heard in it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent

from studio.mashup.analysis.song import RecordingKind
from studio.mashup.arrangement.plan import Side
from studio.mashup.decks import DeckState, LoadedSong
from studio.mashup.pairing import Source
from studio.mashup.separation.stems import STEMS, Stem
from studio.runtime.i18n import tr
from studio.ui.mashup.deck import Deck
from studio.ui.mashup.song_view import SongView
from studio.ui.transport import Transport
from studio.ui.widgets import STRETCH, action, button, choice, dropped_files, menu_button, row, sign_button


class SongDeck(Deck[SongView]):
    dropped = Signal(list)
    opening = Signal()
    marked = Signal(object)
    scaled = Signal(float)
    nudged = Signal(float)
    shifted = Signal(int)
    lent = Signal(object, str)  # A passage, and which stem of it.
    exporting = Signal(object)  # Which stems.

    def __init__(self, side: Side, hint: str, transport: Transport) -> None:
        super().__init__(side.upper(), SongView(side, hint), transport)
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
        self.grid_commands = [
            action(self, tr("Count it twice as fast"), partial(self.scaled.emit, 2)),
            action(self, tr("Count it half as fast"), partial(self.scaled.emit, 0.5)),
            action(self, tr("Count three beats for every two"), partial(self.scaled.emit, 1.5)),
            action(self, tr("Move the grid half a beat later"), partial(self.nudged.emit, 0.5)),
            action(self, tr("Move the grid a beat later"), partial(self.nudged.emit, 1)),
        ]
        self._grid_button = menu_button(tr("Beat"), self.grid_commands)
        self.shift_buttons = [
            sign_button("♭", partial(self.shifted.emit, -1), tr("A semitone down")),
            sign_button("♯", partial(self.shifted.emit, 1), tr("A semitone up")),
        ]
        self.exports = [
            action(self, tr("Its a cappella…"), partial(self.exporting.emit, ("voice",))),
            action(self, tr("Its instrumental…"), partial(self.exporting.emit, ("backing",))),
            action(self, tr("Its four stems…"), partial(self.exporting.emit, STEMS)),
        ]
        self._export_button = menu_button(tr("Export"), self.exports)
        controls = row(self.mark, self._grid_button, *self.shift_buttons, self._export_button, STRETCH)
        self.lay_out([self.open_button], [controls], self._commands())
        self.show_song(None, None, DeckState.EMPTY)

    def _commands(self) -> list[QAction]:
        view = self.view
        return [
            action(self, tr("Use its voice at the chosen place in the mashup"), partial(self._lend, "voice"), "V"),
            action(self, tr("Use its whole band there"), partial(self._lend, "backing"), "B"),
            action(self, tr("Use its drums there"), partial(self._lend, "drums"), "D"),
            action(self, tr("Use its bass there"), partial(self._lend, "bass"), "S"),
            action(self, tr("Use the rest of its band there"), partial(self._lend, "other"), "O"),
            action(self, tr("Previous part"), partial(view.step_part, -1), "Left"),
            action(self, tr("Next part"), partial(view.step_part, 1), "Right"),
            action(self, tr("Choose a bar less"), partial(view.move_edges, 0, -1), "Shift+Left"),
            action(self, tr("Choose a bar more"), partial(view.move_edges, 0, 1), "Shift+Right"),
            action(self, tr("Choose from a bar earlier"), partial(view.move_edges, -1, -1), "Alt+Left"),
            action(self, tr("Choose from a bar later"), partial(view.move_edges, 1, 1), "Alt+Right"),
        ]

    def show_song(self, source: Source | None, loaded: LoadedSong | None, state: DeckState) -> None:
        if loaded and loaded is self.loaded:  # Every edit of the plan comes by here, and a spectrogram is slow to draw.
            return
        self.loaded, song = loaded, loaded.song if loaded else None
        missing = tr("This song could not be read. Drop it here, or open it from its new place.")
        self.view.hint = {DeckState.MISSING: missing, DeckState.LOADING: tr("Listening…")}.get(state, self._hint)
        self.view.show_song(song)
        self.view.show_picture(loaded.picture if loaded else None)
        self.set_sound(loaded.clip if loaded else None)
        self.caption.setText(loaded.title if loaded else source.path.name if source else "")
        self.facts.setText(f"{song} · {song.key.camelot}" if song else "")
        self.mark.setCurrentIndex(self.mark.findData(source.mark.value) if source else 0)
        for control in (self.mark, self._export_button, *self.shift_buttons):
            control.setEnabled(song is not None)
        self._grid_button.setEnabled(bool(song and song.grid.bpm))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.dropped.emit(dropped_files(event))

    def _lend(self, stem: Stem) -> None:
        if self.view.chosen:
            self.lent.emit(self.view.chosen, stem)
