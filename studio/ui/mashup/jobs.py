"""The Mashup panel's work, as it runs on the models' threads."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from studio.audio.player import Clip
from studio.audio.sound import RATE, silence
from studio.audio.spectrum import PICTURE_BANDS, PICTURE_HOP, Picture, picture
from studio.mashup.arrange import arrange
from studio.mashup.plan import Plan, Side
from studio.mashup.song import Song
from studio.runtime.host import ModelHost
from studio.runtime.job import Job

if TYPE_CHECKING:
    from studio.mashup.analysis import Analyser
    from studio.mashup.render import Renderer


@dataclass(frozen=True, eq=False)
class Loaded:
    song: Song
    clip: Clip
    picture: Picture


@dataclass(frozen=True, eq=False)
class Mix:
    """Its clip and picture fill in from the start as rendering goes on."""

    plan: Plan
    clip: Clip
    picture: Picture

    @property
    def finished(self) -> bool:
        return self.clip.ready == len(self.clip.samples)


def load_song(host: ModelHost[Analyser], path: Path, device: str, job: Job) -> Loaded:
    import pyqtgraph  # noqa: F401  # The spectrogram is about to need it; here it does not stall the window.

    from studio.audio.decode import read_audio

    samples = read_audio(path, job.part(0, 0.4))
    from studio.mashup.analysis import Analyser

    song = host.run(Analyser, lambda analyser: analyser.analyse(path, samples, job.part(0.4, 1)), device)
    return Loaded(song, Clip(path.stem, samples, len(samples)), picture(samples, song.level, job))


def mix_songs(
    host: ModelHost[Renderer], songs: dict[Side, Song], voice: Side, device: str, job: Job, send: Callable[[Any], None]
) -> None:
    from studio.mashup.render import MIX_LEVEL, Renderer

    plan = arrange(songs, voice)
    frames = round(plan.seconds * RATE)
    title = " × ".join(song.path.stem for song in songs.values())
    mix = Mix(plan, Clip(title, silence(frames), 0), np.zeros((PICTURE_BANDS, -(-frames // PICTURE_HOP)), np.uint8))

    def render(renderer: Renderer) -> None:
        done = 0
        for block in renderer.stream(plan, songs, job):
            mix.clip.samples[done : done + len(block)] = block
            # The last block's final slices lacked what follows them, so they are drawn again.
            first = max(0, done // PICTURE_HOP - 2)
            done += len(block)
            drawn = picture(mix.clip.samples[first * PICTURE_HOP : done], MIX_LEVEL, job)
            mix.picture[:, first + bool(first) : first + drawn.shape[1]] = drawn[:, bool(first) :]
            mix.clip.ready = done
            send(mix)

    host.run(Renderer, render, device)
