"""Rendering a mashup while it plays, and bringing in HTDemucs's sections as they are finished."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from studio import mashup
from studio.audio.player import AudioBuffer, Player
from studio.audio.sound import Samples, silence
from studio.audio.spectrum import PICTURE_BANDS, PICTURE_HOP, Picture, picture
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import Plan, Side
from studio.mashup.rendering.recipes import Recipe
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.runtime.model_cache import ModelCache

MIX_LEVEL = 0.15  # The usual RMS of a mashup.


@dataclass(frozen=True, eq=False)
class MixRequest:
    plan: Plan
    songs: dict[Side, AnalysedSong]
    heard: tuple[float, float] = 1.0, 1.0  # The voice and the backing.

    @property
    def title(self) -> str:
        return " × ".join(song.path.stem for song in self.songs.values())


@dataclass(frozen=True, eq=False)
class Mix:
    """Its clip and picture fill in as rendering goes on."""

    order: MixRequest
    clip: AudioBuffer
    picture: Picture


def with_renderer(
    host: ModelCache[mashup.Renderer], studio: Path | None, device: str, work: Callable[[mashup.Renderer], object]
) -> None:
    """With HTDemucs from the folder `studio`, or else the bundled engine."""

    host.run(partial(mashup.renderer_for, "demucs" if studio else "transformer", studio), work, device, str(studio))


def mix(
    renderer: mashup.Renderer,
    order: MixRequest,
    first: int,
    better: dict[Recipe, mashup.SectionAudio],
    job: Job,
    send: Send[Mix],
) -> None:
    """From the section `first` on. Sends the mix after each block, and another if its loudness needed a trim."""
    mixdown = replace(renderer.mixdown(order.plan, order.songs, job, better), heard=order.heard)
    clip = AudioBuffer(order.title, silence(mixdown.frames), (range(mixdown.frames),))
    result = Mix(order, clip, np.zeros((PICTURE_BANDS, -(-mixdown.frames // PICTURE_HOP)), np.uint8))
    for start, block in mixdown.stream(job, first):
        clip.fill(start, block)
        # The slices at a block's start are drawn again with what came before them.
        column = max(0, start // PICTURE_HOP - 2)
        drawn = picture(clip.samples[column * PICTURE_HOP : start + len(block)], MIX_LEVEL, job)
        result.picture[:, column + bool(column) : column + drawn.shape[1]] = drawn[:, bool(column) :]
        send(result)
    if trimmed := mixdown.trimmed(clip.samples):
        send(replace(result, clip=AudioBuffer(order.title, trimmed.whole(Job(stop=job.stop)))))


def improve(
    renderer: mashup.Renderer,
    order: MixRequest,
    player: Player,
    job: Job,
    send: Send[dict[Recipe, mashup.SectionAudio]],
) -> None:
    """Finishes the sections in the order in which they will be heard, and sends all those finished after each."""
    tiles = renderer.mixdown(order.plan, order.songs, Job(stop=job.stop)).tiles
    while waiting := [place for place, tile in enumerate(tiles) if not tile.finished]:
        job.report(1 - len(waiting) / len(tiles), tr("Separating in studio quality"))
        now = order.plan.place_at(player.position)
        tile = tiles[min(waiting, key=lambda place: (place - now) % len(tiles))]
        tile.read(tile.last - 1, tile.last)
        send({tile.recipe: tile for tile in tiles if tile.finished})
    send({tile.recipe: tile for tile in tiles})


def final_sounds(renderer: mashup.Renderer, order: MixRequest, apart: bool, job: Job) -> list[Samples]:
    """The mix, or its voice and its backing."""
    mixdown, samples = renderer.render(order.plan, order.songs, job)
    return [replace(mixdown, heard=heard).whole(job) for heard in ((1, 0), (0, 1))] if apart else [samples]


def same_moment(seconds: float, old: Plan, new: Plan) -> float:
    """Where playback carries on after an edit: as far through the same section."""
    place = old.place_at(seconds)
    if place >= len(new.sections):
        return 0.0
    share = (seconds - old.starts[place]) / (old.starts[place + 1] - old.starts[place])
    return new.starts[place] + share * (new.starts[place + 1] - new.starts[place])
