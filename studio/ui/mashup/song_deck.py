"""A song's deck, with the one-click corrections to what was heard in it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent

from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.analysis.structure import BREAK, BRIDGE, CHORUS, INTRO, OUTRO, VERSE, Part
from studio.mashup.arrangement.plan import Side
from studio.mashup.corrections import nudged_from, steady_from, with_bar_from, with_edge_moved, with_part
from studio.mashup.decks import DeckState, LoadedSong
from studio.mashup.pairing import Source
from studio.mashup.separation.stems import STEMS, Stem
from studio.runtime.i18n import tr
from studio.ui.mashup.deck import Deck
from studio.ui.mashup.song_view import SongView
from studio.ui.transport import Transport
from studio.ui.widgets import (
    STRETCH,
    action,
    button,
    choice,
    dropped_files,
    icon_button,
    menu_button,
    named,
    row,
    sign_button,
)

SLOWEST_BPM, FASTEST_BPM = 25, 400

type Correction = Callable[[Source, AnalysedSong], Source]


class SongDeck(Deck[SongView]):
    dropped = Signal(list)
    opening = Signal()
    partnering = Signal()
    corrected = Signal(object)  # A Correction, after which the songs are arranged afresh.
    parted = Signal(object)  # A Correction of its parts, which leaves the plan alone.
    nudged = Signal(float)
    shifted = Signal(int)
    lent = Signal(object, str)  # A passage, and which stem of it.
    exporting = Signal(object)  # Which stems.

    def __init__(self, side: Side, hint: str, transport: Transport) -> None:
        super().__init__(side.upper(), SongView(side, hint), transport)
        self._hint = hint
        self.loaded: LoadedSong | None = None
        self.open_button = icon_button("open", self.opening.emit, tr("Open…"))
        marks = {
            tr("File: a whole song"): RecordingKind.SONG,
            tr("File: a voice alone"): RecordingKind.A_CAPPELLA,
            tr("File: a band alone"): RecordingKind.INSTRUMENTAL,
        }
        self.mark = choice(tr("What the recording holds"), {title: mark.value for title, mark in marks.items()})
        self.mark.activated.connect(self._mark)
        self.grid_commands = [
            action(self, tr("Count it twice as fast"), partial(self._scale, 2)),
            action(self, tr("Count it half as fast"), partial(self._scale, 0.5)),
            action(self, tr("Count three beats for every two"), partial(self._scale, 1.5)),
            action(self, tr("Move the grid half a beat later"), partial(self.nudged.emit, 0.5)),
            action(self, tr("Move the grid a beat later"), partial(self.nudged.emit, 1)),
            action(self, tr("From the playhead on: a bar starts here"), partial(self._mend, with_bar_from)),
            action(self, tr("From the playhead on: half a beat later"), partial(self._mend, nudged_from)),
            action(self, tr("From the playhead on: keep the tempo steady"), partial(self._mend, steady_from)),
        ]
        self.part_commands = [
            action(self, tr("Name it: {0}", tr(kind)), partial(self._name_part, kind), str(number))
            for number, kind in enumerate((INTRO, VERSE, CHORUS, BRIDGE, BREAK, OUTRO), 1)
        ]
        self._part_button = menu_button(tr("Part"), self.part_commands)
        self.view.song_wanted.connect(self.opening)
        self.facts.setToolTip(tr("Its tempo, its key with the code that DJs use for it, and its length"))
        self.view.edge_moved.connect(self._move_edge)
        self.click_button = icon_button("metronome", self._set_clicks, tr("Click on its beats"), toggle=True)
        self._grid_button = menu_button(tr("Beat"), self.grid_commands)
        self.shift_buttons = [
            sign_button("♭", partial(self.shifted.emit, -1), tr("A semitone down")),
            sign_button("♯", partial(self.shifted.emit, 1), tr("A semitone up")),
        ]
        self.exports = [
            action(self, tr("Export its voice…"), partial(self.exporting.emit, ("voice",))),
            action(self, tr("Export its band…"), partial(self.exporting.emit, ("backing",))),
            action(self, tr("Export its four stems…"), partial(self.exporting.emit, STEMS)),
        ]
        self._export_button = named(menu_button("", self.exports, icon="export"), tr("Export"))
        self._export_button.setToolTip(tr("Export"))
        controls = row(self.mark, self.click_button, self._grid_button, self._part_button, *self.shift_buttons, STRETCH)
        self._partner_button = button(tr("Find a partner…"), self.partnering.emit, primary=True)
        self.lay_out(
            [self._partner_button, self.open_button, self._export_button],
            [controls],
            [*self._commands(), *self.part_commands],
        )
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
        self.facts.setText(str(song) if song else "")
        self.mark.setCurrentIndex(self.mark.findData(source.mark.value) if source else 0)
        for control in (self.mark, self._part_button, self._export_button, *self.shift_buttons):
            control.setEnabled(song is not None)
        for control in (self._grid_button, self.click_button):
            control.setEnabled(bool(song and song.grid.bpm))
        self._set_clicks()

    def show_reading(self) -> None:
        """A song that is there already stays until the new one is read."""
        self.view.hint = tr("Listening…")
        self.view.viewport().update()

    def offer_partners(self, offered: bool) -> None:
        self._partner_button.setVisible(offered)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.dropped.emit(dropped_files(event))

    def _lend(self, stem: Stem) -> None:
        if self.view.chosen:
            self.lent.emit(self.view.chosen, stem)

    def _set_clicks(self) -> None:
        if self.loaded:
            self.loaded.clip.clicks = self.loaded.song.grid if self.click_button.isChecked() else None

    def _mark(self) -> None:
        mark = RecordingKind(self.mark.currentData())
        self.corrected.emit(lambda source, song: replace(source, mark=mark))

    def _scale(self, factor: float) -> None:
        self._mend(lambda grid, _: grid.scaled(factor))

    def _mend(self, mend: Callable[[Grid, float], Grid]) -> None:
        """`mend` is also given the playhead."""

        def correct(source: Source, song: AnalysedSong) -> Source:
            grid = mend(song.grid, self.view.playhead or 0) if song.grid.bpm else song.grid
            return replace(source, grid=grid) if grid.bpm and SLOWEST_BPM <= grid.bpm <= FASTEST_BPM else source

        self.corrected.emit(correct)

    def _name_part(self, kind: str) -> None:
        """The chosen bars become a part of that kind; with none chosen, the part that is playing does."""
        view = self.view
        if not view.chosen:
            view.choose_part(view.part_at(view.playhead or 0))
        if view.song and (chosen := view.chosen):
            label = view.song.parts[view.part_at(chosen.start)].label
            part = Part(chosen.start, chosen.end, label, kind)
            self.parted.emit(lambda source, song: replace(source, parts=with_part(song.parts, part)))

    def _move_edge(self, index: int, seconds: float) -> None:
        if self.loaded:
            parts = with_edge_moved(self.loaded.song.parts, index, seconds)
            self.parted.emit(lambda source, song: replace(source, parts=parts))
