"""Two decks and the mashup that starts by itself once both are loaded."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement import editing
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.arrangement.plan import SIDES, Plan, Side
from studio.mashup.pairing import Pairing, Source
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable
from studio.ui.mashup.engine_choice import EngineChoice
from studio.ui.mashup.jobs import Loaded, MixRequest, load_song
from studio.ui.mashup.mix_deck import MixDeck
from studio.ui.mashup.mixer import Mixer
from studio.ui.mashup.song_deck import SongDeck
from studio.ui.services import AUDIO_FILTERS, History, Panel, Services
from studio.ui.widgets import action, column, row

SONG_ENDINGS = "*.mp3 *.wav *.flac *.ogg *.opus *.m4a *.aac *.aiff *.webm"
UNDO_DEPTH = 500
BPM_RANGE = 25, 400


class MashupPanel(Panel):
    title = translatable("Mashup")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._analysis, self._history = services.workers["analysis"], History(Pairing(), UNDO_DEPTH)
        self._loaded: dict[Side, Loaded] = {}
        self._lost: dict[Side, Source] = {}  # Tried, and not read.
        self._reading: dict[Side, Source] = {}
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
        return self._history.now

    def restore(self, pairing: Pairing) -> None:
        for side in SIDES:
            self._analysis.cancel(side)
        self._history, self._lost = History(pairing, UNDO_DEPTH), {}
        self.mixer.follow(None)
        self._catch_up((0, False))

    def load(self, files: list[Path], side: Side | None = None) -> None:
        """One file goes to `side`, or else to the first free deck; two go to A and B."""
        if len(files) > len(SIDES):
            self.services.notice.say(
                tr("That is {0} files, and a mashup takes two songs. Drop one or two.", len(files))
            )
            return
        free = (each for each in SIDES if each not in self._loaded and each not in self._reading)
        for each, file in zip(SIDES if len(files) > 1 else (side or next(free, SIDES[1]),), files, strict=False):
            self.put(each, Source(file.absolute(), ""))

    def put(self, side: Side, source: Source) -> None:
        """The deck keeps its song until the new one has been read."""

        def adopt(loaded: Loaded) -> None:
            self._loaded[side], self._jump = loaded, (0, True)
            self._lost.pop(side, None)
            self._history.push(self.pairing.with_song(side, loaded.source))

        self._read(side, source, adopt)

    def edit(self, edit: editing.Edit, place: int | None = None) -> None:
        """Playback goes to the section at `place`, or else carries on."""
        if (plan := self.pairing.plan) and (songs := self._songs()) and not self._reading:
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
            self._lost.clear()
            self._catch_up((0, True))

    def undo(self) -> None:
        if self._history.step(-1):
            self._catch_up()

    def redo(self) -> None:
        if self._history.step(1):
            self._catch_up()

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
        grid = (source.grid or self._loaded[side].heard.grid).scaled(factor)
        if grid.bpm and BPM_RANGE[0] <= grid.bpm <= BPM_RANGE[1]:
            self._push(self.pairing.with_source(side, replace(source, grid=grid)), (0, False))

    def _nudge(self, side: Side, beats: float) -> None:
        source, plan = self.pairing.sources[side], self.pairing.plan
        song = source.corrected(self._loaded[side].heard)
        moved = replace(source, grid=song.grid.nudged(beats))
        self._push(self.pairing.with_source(side, moved, plan and editing.nudged(plan, side, song, beats)))

    def _borrow(self, side: Side, part: int, as_voice: bool) -> None:
        place = self.result.spectrogram.chosen or 0
        self.edit(lambda plan, songs: editing.with_part(plan, place, songs, side, part, as_voice), place)

    def _recast(self, arrange_options: ArrangeOptions) -> None:
        self._push(Pairing(self.pairing.sources, arrange_options), (0, True))

    def _push(self, pairing: Pairing, jump: tuple[int, bool] | None = None) -> None:
        self._history.push(pairing)
        self._catch_up(jump)

    def _songs(self) -> dict[Side, AnalysedSong] | None:
        ready = all(side in self._loaded and self._loaded[side].source == self.pairing.sources[side] for side in SIDES)
        return {side: self._loaded[side].song for side in SIDES} if ready else None

    def _catch_up(self, jump: tuple[int, bool] | None = None) -> None:
        """Takes the next step from what is loaded and heard towards what the pairing says."""
        pairing, self._jump = self.pairing, jump or self._jump
        for side in SIDES:
            self._catch_up_deck(side, pairing.sources.get(side))
        songs, order = self._songs(), self.mixer.order
        if order and any(order.songs[side].digest != self._digest(side) for side in SIDES):
            self.mixer.follow(None)
        self._analysis.cancel("arrange")
        if songs and not self._reading:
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
        self.changed.emit()

    def _catch_up_deck(self, side: Side, source: Source | None) -> None:
        deck = self.decks[side]
        if side in self._loaded and not (source and source.digest == self._digest(side)):
            del self._loaded[side]
        loaded = self._loaded.get(side)
        stale = source and source != (loaded and loaded.source) and source != self._lost.get(side)
        if source and stale and side not in self._reading:
            self._read(side, source, partial(self._loaded.__setitem__, side))
        if deck.clip and deck.clip is self.clip and not (loaded and loaded.clip is deck.clip):
            self.offer(None, play=False)
        deck.show_song(source, loaded, source is not None and source == self._lost.get(side))
        if loaded and not self.clip:
            self.offer(loaded.clip, play=False)

    def _digest(self, side: Side) -> str | None:
        return self._loaded[side].source.digest if side in self._loaded else None

    def _read(self, side: Side, source: Source, adopt: Callable[[Loaded], None]) -> None:
        earlier, device, host = self._loaded.get(side), self.services.device, self._analysis.host

        def ended() -> None:
            del self._reading[side]
            if source.digest and source != (side in self._loaded and self._loaded[side].source):
                self._lost[side] = source
            self._catch_up()

        self._reading[side] = source
        self._analysis.submit(
            side,
            tr("Reading {0}", source.path.name),
            lambda job, send: send(load_song(host, source, earlier, device, job)),
            adopt,
            ended,
        )

    def _arrange(self, songs: dict[Side, AnalysedSong]) -> None:
        arrange_options, deck = self.pairing.arrange_options, self.result

        def adopt(plan: Plan) -> None:
            balanced = replace(plan, voice_level=deck.voice_level.value(), blend=deck.blend.value() / 100)
            self._history.amend(replace(self.pairing, plan=balanced))
            self._catch_up()

        self._analysis.submit(
            "arrange", tr("Arranging"), lambda job, send: send(arrange(songs, arrange_options)), adopt
        )

    def _show_origin(self, place: int | None) -> None:
        sections = self.mixer.order.plan.sections[place : place + 1] if self.mixer.order and place is not None else ()
        excerpts = [each for section in sections for each in (section.voice, section.backing) if each]
        for side, deck in self.decks.items():
            deck.spectrogram.light([(each.beats[0], each.beats[-1]) for each in excerpts if each.side == side])
