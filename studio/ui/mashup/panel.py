"""Two decks and the mashup that starts by itself once both are loaded."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from studio.audio.encode import write_audio
from studio.mashup.plan import SIDES, Side, other
from studio.runtime.files import check_writable
from studio.runtime.job import Job
from studio.ui.desk import AUDIO_FILTERS, Desk, History, Panel
from studio.ui.mashup.deck import Deck
from studio.ui.mashup.jobs import Loaded, Mix, load_song, mix_songs
from studio.ui.widgets import action, button, column, row

SONG_FILTER = "Songs (*.mp3 *.wav *.flac *.ogg *.opus *.m4a *.aac *.aiff *.webm);;All files (*)"
UNDO_DEPTH = 8  # Each step may hold a decoded song.


@dataclass(frozen=True)
class Pairing:
    songs: dict[Side, Loaded]
    voice: Side


class MashupPanel(Panel):
    title = "Mashup"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._analysis, self._mixer = desk.workers["analysis"], desk.workers["mashup"]
        self._history = History(Pairing({}, "a"), UNDO_DEPTH)
        self.mix: Mix | None = None
        self._mixed: Pairing | None = None
        hints: dict[Side, str] = {"a": "Drop the song whose voice you want", "b": "Drop the song whose band you want"}
        openers = {side: button("Open…", partial(self._ask_for, side)) for side in SIDES}
        self.decks = {side: Deck(side.upper(), hints[side], desk.transport, openers[side]) for side in SIDES}
        self.swap_button = button("Swap roles", self.swap, "Take the voice from the other song")
        self.export_button = button("Export…", self.export, "Ctrl+E", primary=True)
        self.result = Deck(
            "Mashup",
            "Drop two songs, together or one on each deck. The mashup starts by itself.",
            desk.transport,
            self.swap_button,
            self.export_button,
        )
        for side, deck in self.decks.items():
            deck.setAcceptDrops(True)
            deck.dropped.connect(lambda files, side=side: self.load(files, side))
        for deck in (*self.decks.values(), self.result):
            deck.chosen.connect(lambda deck=deck: setattr(self, "clip", deck.clip))
        decks = row(*self.decks.values())
        layout = column(decks, self.result)
        for box, stretches in ((decks, (1, 1)), (layout, (4, 5))):
            for place, stretch in enumerate(stretches):
                box.setStretch(place, stretch)
        self.setLayout(layout)
        self.setFocusProxy(openers["a"])
        self.commands = [
            action(self, "Open song &A…", partial(self._ask_for, "a")),
            action(self, "Open song &B…", partial(self._ask_for, "b")),
            action(self, "&Swap roles", self.swap),
            action(self, "&Mix again", self.generate),
            action(self, "&Export…", self.export),
        ]
        self._enable_controls()

    def load(self, files: list[Path], side: Side | None = None) -> None:
        """One file goes to `side`, or else to the first free deck; two go to A and B."""
        if len(files) > len(SIDES):
            self.desk.notice.say(f"That is {len(files)} files, and a mashup takes two songs. Drop one or two.")
            return
        free = (each for each in SIDES if each not in self._history.now.songs and each not in self._analysis.tasks)
        sides = SIDES if len(files) > 1 else (side or next(free, SIDES[1]),)
        for each, file in zip(sides, files, strict=False):
            self._load(each, file)

    def swap(self) -> None:
        if len(self._history.now.songs) == len(SIDES):
            self._history.push(replace(self._history.now, voice=other(self._history.now.voice)))
            self._present()

    def undo(self) -> None:
        if self._history.step(-1):
            self._present()

    def redo(self) -> None:
        if self._history.step(1):
            self._present()

    def generate(self) -> None:
        pairing, device = self._history.now, self.desk.device
        self._drop_mix()
        if len(pairing.songs) == len(SIDES):
            self._mixed = pairing
            songs = {side: pairing.songs[side].song for side in SIDES}
            work = partial(mix_songs, self._mixer.host, songs, pairing.voice, device)
            self._mixer.submit("mix", "Mixing", work, self._show_mix, self._end_mix)

    def export(self) -> None:
        if not (self.mix and self.mix.finished):
            return
        clip, sources = self.mix.clip, [loaded.song.path for loaded in self._history.now.songs.values()]
        if path := self.desk.ask_save(self, "Export the mashup", clip.title, AUDIO_FILTERS):

            def write(job: Job) -> None:
                check_writable(path, replace=True, sources=sources)
                write_audio(clip.samples, path, job)

            self.desk.export(path, write)

    def _ask_for(self, side: Side) -> None:
        self.load(self.desk.ask_open(self, f"Open song {side.upper()}", SONG_FILTER), side)

    def _load(self, side: Side, path: Path) -> None:
        device = self.desk.device

        def adopt(loaded: Loaded) -> None:
            self._history.push(replace(self._history.now, songs={**self._history.now.songs, side: loaded}))
            self._show_songs()

        self._analysis.submit(
            side,
            f"Reading {path.name}",
            lambda job, send: send(load_song(self._analysis.host, path, device, job)),
            adopt,
            self._mix_if_changed,
        )

    def _present(self) -> None:
        self._show_songs()
        self._mix_if_changed()

    def _show_songs(self) -> None:
        self._drop_mix()
        for side, deck in self.decks.items():
            loaded = self._history.now.songs.get(side)
            if deck.clip is self.clip and not (loaded and loaded.clip is deck.clip):
                self.offer(None, play=False)
            if loaded:
                song = loaded.song
                deck.display(loaded.clip, song.path.name, str(song), loaded.picture, song.grid.downbeats)
                self.offer(self.clip or loaded.clip, play=False)
            else:
                deck.display(None)

    def _mix_if_changed(self) -> None:
        if self._mixed is not self._history.now and not self._analysis.tasks:
            self.generate()

    def _drop_mix(self) -> None:
        if self.mix and self.clip is self.mix.clip:
            self.offer(None, play=False)
        self.mix = self._mixed = None
        self._mixer.cancel("mix")
        self.result.display(None)
        self._enable_controls()

    def _show_mix(self, mix: Mix) -> None:
        first, self.mix = self.mix is not mix, mix
        bars = self._history.now.songs[mix.plan.sections[0].backing].song.grid.downbeats
        self.result.display(mix.clip, str(mix.plan), picture=mix.picture, bars=bars)
        if first:
            self.offer(mix.clip, play=True)
            if mix.plan.remarks:
                self.desk.notice.say(" ".join(mix.plan.remarks))

    def _end_mix(self) -> None:
        if self._mixed and not (self.mix and self.mix.finished):
            self._drop_mix()
            self.result.caption.setText("Stopped. Press Ctrl+Enter to mix again.")
        self._enable_controls()

    def _enable_controls(self) -> None:
        self.swap_button.setEnabled(len(self._history.now.songs) == len(SIDES))
        for control in (self.export_button, self.commands[-1]):
            control.setEnabled(bool(self.mix and self.mix.finished))
