"""Two decks and the mashup that starts by itself once both are loaded."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path

from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement import editing
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.arrangement.clip_edits import settled
from studio.mashup.arrangement.dj import for_a_set
from studio.mashup.arrangement.plan import SIDES, Clip, Plan, Side
from studio.mashup.decks import DeckContents, DeckState, LoadedSong, load_song
from studio.mashup.pairing import Pairing, Source
from studio.mashup.rendering.streaming import MixRequest
from studio.mashup.separation.stems import Stem
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job, Send
from studio.song.project.store import Cause, Change
from studio.ui.mashup.engine_choice import EngineChoice
from studio.ui.mashup.exports import Exports
from studio.ui.mashup.lanes.gestures import lent_clip
from studio.ui.mashup.mix_deck import MixDeck
from studio.ui.mashup.mixer import Jump, Mixer
from studio.ui.mashup.partners import PartnerFinder
from studio.ui.mashup.song_deck import Correction, SongDeck
from studio.ui.mashup.song_view import Passage
from studio.ui.panel import Panel
from studio.ui.services import Services
from studio.ui.widgets import action, column, row, separator

SONG_ENDINGS = "*.mp3 *.wav *.flac *.ogg *.opus *.m4a *.aac *.aiff *.webm"
DECKS_HEIGHT, MASHUP_HEIGHT = 3, 7  # Shares of the panel.
FROM_THE_TOP = Jump(play=True)


class MashupPanel(Panel):
    title = translatable("Mashup")
    shows = ("pairing",)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._analysis = services.workers.analysis
        self._contents = {side: DeckContents() for side in SIDES}
        self._jump: Jump | None = None
        self._arranged: Plan | None = None  # The last plan as it came, before any edit.
        hints = tr("Drop the song whose voice you want"), tr("Drop the song whose band you want")
        self.decks = {side: SongDeck(side, hint, services.transport) for side, hint in zip(SIDES, hints, strict=True)}
        self._exports = Exports(self)
        self.exports = [
            action(self, tr("Export the mashup…"), self.export),
            action(self, tr("Export voice and backing apart…"), partial(self.export_stems, by_lane=False)),
            action(self, tr("Export four stems…"), partial(self.export_stems, by_lane=True)),
        ]
        self.arranging = [
            action(self, tr("Back to the previous take"), partial(self._retake, -1)),
            action(self, tr("Cut the band again to suit the voice"), partial(self._recut, 0)),
            action(self, tr("Add a DJ's intro and outro"), self._fit_for_a_set),
        ]
        export_settings = [self._exports.bitrates.menuAction(), self._exports.loudnesses.menuAction()]
        self.result = MixDeck(services.transport, self.edit, self.arranging, [*self.exports, *export_settings])
        self.mixer, self.quality = Mixer(self, self.result), EngineChoice(services, self.result.quality)
        decks = row(*self.decks.values())
        self.quality.float_over(self.result.view)
        layout = column(decks, self.result)
        for deck in self.decks.values():
            decks.setStretchFactor(deck, 1)
        layout.setStretchFactor(decks, DECKS_HEIGHT)
        layout.setStretchFactor(self.result, MASHUP_HEIGHT)
        self.setLayout(layout)
        self.setFocusProxy(self.result.view)
        self.partners = PartnerFinder(self, services, self.song_on)
        self.partners.chosen.connect(lambda file, side: self.load([file], side))
        self._recasting = [action(self, tr("Swap roles"), self.swap), action(self, tr("Another take"), self.generate)]
        self.commands = [
            *(action(self, tr("Open song {0}…", side.upper()), partial(self._ask_for, side)) for side in SIDES),
            action(self, tr("Find a partner…"), self.partners.present),
            separator(self),
            *self._recasting,
            *self.arranging,
            separator(self),
            *self.exports,
        ]
        self._connect()
        self._catch_up()

    def _connect(self) -> None:
        self.services.store.observe(self._follow_project)
        for side, deck in self.decks.items():
            deck.dropped.connect(lambda files, side=side: self.load(files, side))
            deck.partnering.connect(self.partners.present)
            deck.opening.connect(partial(self._ask_for, side))
            deck.corrected.connect(lambda correction, side=side: self._correct(side, correction, keep_plan=False))
            deck.parted.connect(lambda correction, side=side: self._correct(side, correction, keep_plan=True))
            deck.nudged.connect(partial(self._nudge, side))
            deck.shifted.connect(partial(self._shift, side))
            deck.lent.connect(self._borrow)
            deck.exporting.connect(partial(self._export_song, side))
            deck.played.connect(lambda deck=deck: setattr(self, "clip", deck.sound))
        self.result.played.connect(lambda: setattr(self, "clip", self.result.sound))
        self.result.swapped.connect(self.swap)
        self.result.retaken.connect(self.generate)
        self.result.both.clicked.connect(lambda both: self._recast(replace(self.pairing.arrange_options, both=both)))
        self.result.gestures.hovered.connect(self._show_origin)
        self.quality.chosen.connect(self.mixer.use_studio)

    @property
    def pairing(self) -> Pairing:
        return self.project.pairing

    def song_on(self, side: Side) -> AnalysedSong | None:
        return self._corrected(side) if self._state(side) is DeckState.READY else None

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
            self._push(self.pairing.with_song(own_side, loaded.source, relinking=relinking), FROM_THE_TOP)

        self._read(side, source, adopt)

    def edit(self, edit: Callable[[Plan], Plan], hear_from: float | None = None, gesture: Hashable = None) -> bool:
        """Whether it was accepted. Playback goes to the beat `hear_from`, or else carries on."""
        if not (request := self._request()):
            return False
        try:
            edited = edit(request.plan)
        except Refusal as refusal:
            self.services.notice.say(str(refusal))
            return False
        if edited == request.plan:
            return True
        return self._push(replace(self.pairing, plan=edited), None if hear_from is None else Jump(hear_from), gesture)

    def swap(self) -> None:
        if not (plan := self.pairing.plan):
            return
        if self.pairing.sources[plan.leader].mark is RecordingKind.INSTRUMENTAL:
            self.services.notice.say(tr("Song {0} is a band alone, so it has no voice to take.", plan.leader.upper()))
        else:
            self._recast(replace(self.pairing.arrange_options, voice=plan.leader))

    def generate(self) -> None:
        if self.mixer.request:
            self._retake(1)
        else:
            for contents in self._contents.values():
                contents.missing = None
            self._catch_up(FROM_THE_TOP)

    def dismiss(self) -> bool:
        if self.partners.isVisible():
            self.partners.hide()
            return True
        return self.result.gestures.cancel()

    def export(self) -> None:
        if request := self._request():
            self._exports.mashup(request, self.mixer)

    def export_stems(self, by_lane: bool) -> None:
        if request := self._request():
            self._exports.stems(request, self.mixer, by_lane)

    def _export_song(self, side: Side, stems: tuple[Stem, ...]) -> None:
        self._exports.song(self._corrected(side), stems, self.mixer)

    def _retake(self, step: int) -> None:
        """A take is the same each time that it is made, so going back needs only its number."""
        options, plan = self.pairing.arrange_options, self.pairing.plan
        if plan and any(clip.locked for clip in plan.clips):
            self._recut(step)
        elif options.take + step >= 0:
            self._recast(replace(options, take=options.take + step))

    def _recut(self, step: int) -> None:
        """The voice and locked clips stay. The band is that of the take `step` on from this one."""
        options = replace(self.pairing.arrange_options, take=max(0, self.pairing.arrange_options.take + step))
        if request := self._request():
            self._analysis.call(
                "arrange",
                tr("Arranging"),
                lambda job: editing.with_band_recut(request.plan, request.songs, options.take),
                lambda plan: self._push(replace(self.pairing, arrange_options=options, plan=plan)),
            )

    def _fit_for_a_set(self) -> None:
        if songs := self._songs():
            self.edit(partial(for_a_set, songs=songs), hear_from=0)

    def _shift(self, side: Side, semitones: int) -> None:
        self.edit(lambda plan: editing.shifted(plan, side, semitones))

    def _ask_for(self, side: Side) -> None:
        filters = f"{tr('Songs')} ({SONG_ENDINGS});;{tr('All files')} (*)"
        self.load(self.services.ask_open(self, tr("Open song {0}…", side.upper()).rstrip("…"), filters), side)

    def _correct(self, side: Side, correction: Correction, keep_plan: bool) -> None:
        old = self.pairing.sources.get(side)
        if old and self._contents[side].loaded and (new := correction(old, self._corrected(side))) != old:
            plan = self.pairing.plan if keep_plan else None
            # A song that is being checked by ear goes on playing.
            jump = None if keep_plan or self.decks[side].is_playing else Jump(play=new.mark is not old.mark)
            self._push(self.pairing.with_source(side, new, plan), jump)

    def _nudge(self, side: Side, beats: float) -> None:
        source, plan = self.pairing.sources[side], self.pairing.plan
        song = self._corrected(side)
        moved = replace(source, grid=song.grid.nudged(beats))
        self._push(self.pairing.with_source(side, moved, plan and editing.nudged(plan, side, song, beats)))

    def _borrow(self, passage: Passage, stem: Stem) -> None:
        view = self.result.view
        if plan := view.plan:
            target = self.result.commands.target(plan)
            at = min(plan.bar_starts[:-1], key=lambda line: abs(line - target.start))
            view.put(None, lent_clip(view, passage, stem, at, max(1, round(target.end) - at)), hear=True)

    def _recast(self, arrange_options: ArrangeOptions) -> None:
        self._push(self.pairing.unarranged(arrange_options), FROM_THE_TOP)

    def _push(self, pairing: Pairing, jump: Jump | None = None, gesture: Hashable = None) -> bool:
        self._jump = jump or self._jump
        if self.pairing.plan not in (None, self._arranged) and not pairing.plan:
            self.services.notice.say(tr("The mashup is arranged afresh. Undo brings back the one that you edited."))
        return self.services.edit(replace(self.project, pairing=pairing), gesture)

    def _follow_project(self, change: Change) -> None:
        if change.cause is Cause.OPEN:
            for contents in self._contents.values():
                contents.reading = contents.missing = None
            self.mixer.follow(None)
            self._catch_up(Jump())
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

    def _request(self) -> MixRequest | None:
        """What should be heard, once there is a plan and both songs are ready."""
        plan, songs = self.pairing.plan, self._songs()
        return MixRequest(settled(plan, songs), songs) if plan and songs else None

    def _catch_up(self, jump: Jump | None = None) -> None:
        """Takes the next step from what is loaded and heard towards what the pairing says."""
        pairing, self._jump = self.pairing, jump or self._jump
        for side in SIDES:
            self._catch_up_deck(side, pairing.sources.get(side))
        heard = self.mixer.request
        if heard and any(heard.songs[side].digest != self._digest(side) for side in SIDES):
            self.mixer.follow(None)
        self._analysis.cancel("arrange")
        songs, wanted, heard = self._songs(), self._request(), self.mixer.request
        if songs and not wanted:
            self._arrange(songs)
        elif wanted and (not heard or (heard.plan, heard.songs) != (wanted.plan, wanted.songs)):
            self.mixer.follow(wanted, self._jump if heard else self._jump or Jump())
            self._jump = None
        self.result.show_waiting(all(self._state(side) in (DeckState.LOADING, DeckState.READY) for side in SIDES))
        self.result.allow_recasting(wanted is not None)
        self.result.both.setChecked(pairing.arrange_options.both)
        for command in (*self._recasting, *self.arranging, *self.exports):
            command.setEnabled(wanted is not None)

    def _catch_up_deck(self, side: Side, source: Source | None) -> None:
        deck, contents = self.decks[side], self._contents[side]
        if contents.loaded and not (source and source.digest == contents.loaded.source.digest):
            contents.loaded = None
        if source and not contents.reading and contents.state(source) is DeckState.LOADING:
            self._read(side, source, partial(self._adopt_reread, side, source))
        loaded = contents.loaded
        if deck.sound and deck.sound is self.clip and not (loaded and loaded.clip is deck.sound):
            self.offer(None, play=False)
        deck.show_song(source, loaded, contents.state(source))
        deck.offer_partners(contents.state(source) is DeckState.EMPTY and bool(self.pairing.sources))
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
            send(load_song(analysers, source, earlier, device, job))

        def ended() -> None:
            if contents.reading is source:  # Otherwise its project has been closed.
                contents.reading = None
                if source.digest:
                    contents.missing = None if contents.holds(source) else source
                self._catch_up()

        contents.reading = source
        self.mixer.warm_up()
        self.decks[side].show_reading()
        self._analysis.submit(side, tr("Reading {0}", source.path.name), read, adopt, ended)

    def _arrange(self, songs: dict[Side, AnalysedSong]) -> None:
        options = self.pairing.arrange_options

        def adopt(plan: Plan) -> None:
            pairing = self.pairing.arranged(plan)
            self._arranged = pairing.plan
            self.services.store.amend(replace(self.project, pairing=pairing))

        self._analysis.call("arrange", tr("Arranging"), lambda job: arrange(songs, options), adopt)

    def _show_origin(self, clips: list[Clip]) -> None:
        for side, deck in self.decks.items():
            deck.view.light([(clip.beats[0], clip.beats[-1]) for clip in clips if clip.side == side])
