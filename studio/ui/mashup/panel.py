"""Two decks and the mashup that starts by itself once both are loaded."""

import importlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement import editing
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.arrangement.plan import SIDES, Plan, Side
from studio.mashup.decks import DeckContents, DeckState, LoadedSong, load_song
from studio.mashup.pairing import Pairing, Source
from studio.mashup.rendering.streaming import MixRequest
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job, Send
from studio.song.project.store import Cause, Change
from studio.ui.mashup.engine_choice import EngineChoice
from studio.ui.mashup.mix_deck import MixDeck
from studio.ui.mashup.mixer import Mixer
from studio.ui.mashup.song_deck import SongDeck
from studio.ui.panel import Panel
from studio.ui.services import AUDIO_FILTERS, Services
from studio.ui.widgets import action, column, row

SONG_ENDINGS = "*.mp3 *.wav *.flac *.ogg *.opus *.m4a *.aac *.aiff *.webm"
BPM_RANGE = 25, 400


class MashupPanel(Panel):
    title = translatable("Mashup")
    shows = ("pairing",)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._analysis = services.workers.analysis
        self._contents = {side: DeckContents() for side in SIDES}
        self._jump: tuple[int, bool] | None = None
        hints = tr("Drop the song whose voice you want"), tr("Drop the song whose band you want")
        self.decks = {side: SongDeck(side, hint, services.transport) for side, hint in zip(SIDES, hints, strict=True)}
        self.exports = [
            action(self, tr("Export the mashup…"), self.export),
            action(self, tr("Export voice and backing apart…"), partial(self.export, apart=True)),
        ]
        self.result = MixDeck(services.transport, self.exports)
        self.mixer, self.quality = Mixer(self, self.result), EngineChoice(services, self.result.quality)
        decks = row(*self.decks.values())
        layout = column(self.quality, decks, self.result)
        for box, stretches in ((decks, (1, 1)), (layout, (0, 5, 6))):
            for place, stretch in enumerate(stretches):
                box.setStretch(place, stretch)
        self.setLayout(layout)
        self.setFocusProxy(self.result.spectrogram)
        self.commands = [
            *(action(self, tr("Open song {0}…", side.upper()), partial(self._ask_for, side)) for side in SIDES),
            action(self, tr("Swap roles"), self.swap),
            action(self, tr("Another take"), self.generate),
            *self.exports,
        ]
        self._connect()
        self._catch_up()

    def _connect(self) -> None:
        self.services.store.observe(self._follow_project)
        for side, deck in self.decks.items():
            deck.dropped.connect(lambda files, side=side: self.load(files, side))
            deck.opening.connect(partial(self._ask_for, side))
            deck.marked.connect(partial(self._mark, side))
            deck.scaled.connect(partial(self._scale, side))
            deck.nudged.connect(partial(self._nudge, side))
            deck.shifted.connect(lambda step, side=side: self.edit(lambda plan, _: editing.shifted(plan, side, step)))
            deck.lent.connect(partial(self._borrow, side))
        for each in (*self.decks.values(), self.result):
            each.played.connect(lambda each=each: setattr(self, "clip", each.clip))
        self.result.edited.connect(self.edit)
        self.result.swapped.connect(self.swap)
        self.result.retaken.connect(self.generate)
        self.result.soloed.connect(self._catch_up)
        self.result.both.clicked.connect(lambda both: self._recast(replace(self.pairing.arrange_options, both=both)))
        self.result.spectrogram.hovered.connect(self._show_origin)
        self.quality.chosen.connect(self.mixer.use_studio)

    @property
    def pairing(self) -> Pairing:
        return self.project.pairing

    def load(self, files: list[Path], side: Side | None = None) -> None:
        """One file goes to `side`, or else to the first free deck; two go to A and B."""
        if len(files) > len(SIDES):
            self.services.notice.say(
                tr("That is {0} files, and a mashup takes two songs. Drop one or two.", len(files))
            )
            return
        states = {each: self._state(each) for each in SIDES}
        relinking = any(states[each] is not DeckState.READY for each in self.pairing.sources)
        free = (each for each in SIDES if states[each] in (DeckState.EMPTY, DeckState.MISSING))
        sides = SIDES if len(files) > 1 else (side or next(free, SIDES[1]),)
        for each, file in zip(sides, files, strict=False):
            self.put(each, Source(file.absolute(), ""), relinking=relinking)

    def put(self, side: Side, source: Source, *, relinking: bool = False) -> None:
        """While `relinking`, a song that the project is waiting for goes to its own deck instead."""

        def adopt(loaded: LoadedSong) -> None:
            own_side = self.pairing.side_for(loaded.source, side) if relinking else side
            self._contents[own_side].loaded = loaded
            self._push(self.pairing.with_song(own_side, loaded.source, relinking=relinking), (0, True))

        self._read(side, source, adopt)

    def edit(self, edit: editing.Edit, place: int | None = None) -> None:
        """Playback goes to the section at `place`, or else carries on."""
        if (plan := self.pairing.plan) and (songs := self._songs()):
            try:
                edited = edit(plan, songs)
            except Refusal as refusal:
                self.services.notice.say(str(refusal))
                return
            if edited != plan:
                self._push(replace(self.pairing, plan=edited), None if place is None else (place, False))
                self.result.spectrogram.choose(self.result.spectrogram.chosen if place is None else place)

    def swap(self) -> None:
        if plan := self.pairing.plan:
            self._recast(replace(self.pairing.arrange_options, voice=plan.leader))

    def generate(self) -> None:
        if self.mixer.order:
            self._recast(replace(self.pairing.arrange_options, take=self.pairing.arrange_options.take + 1))
        else:
            for contents in self._contents.values():
                contents.missing = None
            self._catch_up((0, True))

    def export(self, apart: bool = False) -> None:
        if not (plan := self.pairing.plan) or not (songs := self._songs()):
            return
        order = MixRequest(plan, songs)
        if not (path := self.services.ask_save(self, tr("Export the mashup"), order.title, AUDIO_FILTERS)):
            return
        # The dialog asked only about the name that was typed, so these two must be new.
        numbers = (f" {number}" * (number > 1) for number in count(1))
        pairs = ([path.with_stem(f"{path.stem} ({role}{n})") for role in (tr("voice"), tr("backing"))] for n in numbers)
        self.mixer.export(order, next(pair for pair in pairs if not any(map(Path.exists, pair))) if apart else [path])

    def _ask_for(self, side: Side) -> None:
        filters = f"{tr('Songs')} ({SONG_ENDINGS});;{tr('All files')} (*)"
        self.load(self.services.ask_open(self, tr("Open song {0}…", side.upper()).rstrip("…"), filters), side)

    def _mark(self, side: Side, mark: RecordingKind) -> None:
        self._push(self.pairing.with_source(side, replace(self.pairing.sources[side], mark=mark)), (0, True))

    def _scale(self, side: Side, factor: float) -> None:
        source = self.pairing.sources[side]
        grid = self._corrected(side).grid.scaled(factor)
        if grid.bpm and BPM_RANGE[0] <= grid.bpm <= BPM_RANGE[1]:
            self._push(self.pairing.with_source(side, replace(source, grid=grid)), (0, False))

    def _nudge(self, side: Side, beats: float) -> None:
        source, plan = self.pairing.sources[side], self.pairing.plan
        song = self._corrected(side)
        moved = replace(source, grid=song.grid.nudged(beats))
        self._push(self.pairing.with_source(side, moved, plan and editing.nudged(plan, side, song, beats)))

    def _borrow(self, side: Side, part: int, as_voice: bool) -> None:
        place = self.result.spectrogram.chosen or 0
        self.edit(lambda plan, songs: editing.with_part(plan, place, songs, side, part, as_voice), place)

    def _recast(self, arrange_options: ArrangeOptions) -> None:
        self._push(self.pairing.unarranged(arrange_options), (0, True))

    def _push(self, pairing: Pairing, jump: tuple[int, bool] | None = None) -> None:
        self._jump = jump or self._jump
        self.services.edit(replace(self.project, pairing=pairing))

    def _follow_project(self, change: Change) -> None:
        if change.cause is Cause.OPEN:
            for contents in self._contents.values():
                contents.reading = contents.missing = None
            self.mixer.follow(None)
            self._catch_up((0, False))
        elif change.touches("pairing"):
            self._catch_up()

    def _state(self, side: Side) -> DeckState:
        return self._contents[side].state(self.pairing.sources.get(side))

    def _corrected(self, side: Side) -> AnalysedSong:
        loaded = self._contents[side].loaded
        assert loaded  # A deck's controls are off until it has a song.
        return self.pairing.sources[side].corrected(loaded.heard)

    def _songs(self) -> dict[Side, AnalysedSong] | None:
        """Once both are ready."""
        if any(self._state(side) is not DeckState.READY for side in SIDES):
            return None
        return {side: contents.loaded.song for side, contents in self._contents.items() if contents.loaded}

    def _catch_up(self, jump: tuple[int, bool] | None = None) -> None:
        """Takes the next step from what is loaded and heard towards what the pairing says."""
        pairing, self._jump = self.pairing, jump or self._jump
        for side in SIDES:
            self._catch_up_deck(side, pairing.sources.get(side))
        songs, order = self._songs(), self.mixer.order
        if order and any(order.songs[side].digest != self._digest(side) for side in SIDES):
            self.mixer.follow(None)
        self._analysis.cancel("arrange")
        if songs:
            if not pairing.plan:
                self._arrange(songs)
            elif not order or (order.plan, order.songs, order.heard) != (pairing.plan, songs, self.result.heard):
                self.mixer.follow(
                    MixRequest(pairing.plan, songs, self.result.heard), self._jump or (None if order else (0, False))
                )
                self._jump = None
        self.result.show_plan(pairing.plan if songs else None)
        self.result.both.setChecked(pairing.arrange_options.both)
        for command in self.exports:
            command.setEnabled(bool(songs and pairing.plan))

    def _catch_up_deck(self, side: Side, source: Source | None) -> None:
        deck, contents = self.decks[side], self._contents[side]
        if contents.loaded and not (source and source.digest == contents.loaded.source.digest):
            contents.loaded = None
        if source and not contents.reading and contents.state(source) is DeckState.LOADING:
            self._read(side, source, partial(self._adopt_reread, side, source))
        loaded = contents.loaded
        if deck.clip and deck.clip is self.clip and not (loaded and loaded.clip is deck.clip):
            self.offer(None, play=False)
        deck.show_song(source, loaded, contents.state(source))
        if loaded and not self.clip:
            self.offer(loaded.clip, play=False)

    def _adopt_reread(self, side: Side, source: Source, loaded: LoadedSong) -> None:
        """A project from before fingerprints gains one here."""
        self._contents[side].loaded = loaded
        if self.pairing.sources.get(side) is source and not source.fingerprint:
            pairing = replace(self.pairing, sources=self.pairing.sources | {side: loaded.source})
            self.services.store.amend(replace(self.project, pairing=pairing))

    def _digest(self, side: Side) -> str | None:
        loaded = self._contents[side].loaded
        return loaded.song.digest if loaded else None

    def _read(self, side: Side, source: Source, adopt: Callable[[LoadedSong], None]) -> None:
        contents = self._contents[side]
        earlier, device, analysers = contents.loaded, self.services.device, self._analysis.model_cache

        def read(job: Job, send: Send[LoadedSong]) -> None:
            importlib.import_module("pyqtgraph")  # The spectrogram is about to need it; here it stalls nothing.
            send(load_song(analysers, source, earlier, device, job))

        def ended() -> None:
            if contents.reading is source:  # Otherwise its project has been closed.
                contents.reading = None
                if source.digest:
                    contents.missing = None if contents.holds(source) else source
                self._catch_up()

        contents.reading = source
        self._analysis.submit(side, tr("Reading {0}", source.path.name), read, adopt, ended)

    def _arrange(self, songs: dict[Side, AnalysedSong]) -> None:
        options = self.pairing.arrange_options

        def adopt(plan: Plan) -> None:
            self.services.store.amend(replace(self.project, pairing=self.pairing.arranged(plan)))

        self._analysis.call("arrange", tr("Arranging"), lambda job: arrange(songs, options), adopt)

    def _show_origin(self, place: int | None) -> None:
        sections = self.mixer.order.plan.sections[place : place + 1] if self.mixer.order and place is not None else ()
        excerpts = [each for section in sections for each in (section.voice, section.backing) if each]
        for side, deck in self.decks.items():
            deck.spectrogram.light([(each.beats[0], each.beats[-1]) for each in excerpts if each.side == side])
