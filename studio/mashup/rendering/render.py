"""Following a plan. What is heard is what is exported."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from studio.audio.loudness import CEILING, limited, lufs, peak
from studio.audio.sound import RATE, Samples, silence
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import Plan, Side
from studio.mashup.rendering.recipes import TARGET_LUFS, Recipe, gains_for, recipe_for
from studio.mashup.rendering.section_audio import SectionAudio
from studio.mashup.separation.demucs import DemucsSeparator
from studio.mashup.separation.separator import Separator, TransformerSeparator
from studio.runtime.i18n import tr
from studio.runtime.job import Job

BLOCK, LIMITER_REACH = 1 << 17, 2048
FADE_IN, FADE_OUT = 0.01, 2.0  # Seconds.
SPARE_TILES = 12  # Kept beyond the plan's own, for undo.
CLOSE_ENOUGH = 0.25  # LU.
LARGEST_TRIM = 12.0  # dB, so that near silence is not raised to full loudness.
BOTH = 1.0, 1.0


@dataclass(frozen=True, eq=False)
class Mixdown:
    plan: Plan
    tiles: tuple[SectionAudio, ...]  # One for each section.
    gains: NDArray[np.float32]
    look_ahead: bool = False
    heard: tuple[float, float] = BOTH  # The voice and the backing.

    @property
    def frames(self) -> int:
        return round(self.plan.seconds * RATE)

    def span(self, place: int) -> range:
        """The frames that a section has a part in."""
        offset, tile = round(self.plan.starts[place] * RATE), self.tiles[place]
        return range(max(0, offset + tile.first - LIMITER_REACH), min(self.frames, offset + tile.last + LIMITER_REACH))

    def stream(self, job: Job, first: int = 0) -> Iterator[tuple[int, Samples]]:
        """Blocks and where they go: from the section `first` to the end, and then what came before it."""
        start = round(self.plan.starts[first] * RATE)
        # So as not to wait for the section before, its last word is left out at first and put in at the end.
        runs = [(range(start, self.frames), first), *[(range(self.span(first - 1).stop), 0)] * bool(first)]
        done = 0
        for frames, earliest in runs:
            for position, block in self.blocks(frames, job, earliest):
                job.report((done := done + len(block)) / self.frames, tr("Mixing"))
                yield position, block

    def blocks(self, frames: range, job: Job, earliest: int = 0) -> Iterator[tuple[int, Samples]]:
        for start in frames[::BLOCK]:
            job.check()
            end = min(start + BLOCK, frames.stop)
            yield start, self._block(start - LIMITER_REACH, end + LIMITER_REACH, earliest)[LIMITER_REACH:-LIMITER_REACH]
            for tile in self.tiles[self.plan.place_at(end / RATE) :][: 3 * self.look_ahead]:
                tile.prepare()

    def whole(self, job: Job) -> Samples:
        samples = silence(self.frames)
        for start, block in self.stream(job):
            samples[start : start + len(block)] = block
        return samples

    def mastered(self, samples: Samples, job: Job) -> tuple[Mixdown, Samples]:
        """This mixdown and its whole sound, `samples`, at the final level. The same objects, if they were at it.

        The gains are a forecast, and only the whole sound shows how far off it was.
        """
        if self.plan.as_is:
            highest = peak(samples)
            return self, samples * np.float32(CEILING / highest) if highest > CEILING else samples
        trimmed = self.trimmed(samples)
        return (trimmed, trimmed.whole(job)) if trimmed else (self, samples)

    def trimmed(self, samples: Samples) -> Mixdown | None:
        if self.plan.as_is or self.heard != BOTH:
            return None
        error = TARGET_LUFS - lufs(samples)
        if abs(error) < CLOSE_ENOUGH:
            return None
        return replace(self, gains=self.gains * np.float32(10 ** (min(error, LARGEST_TRIM) / 20)))

    def _block(self, start: int, end: int, earliest: int) -> Samples:
        stems = np.zeros((2, end - start, 2), np.float32)
        for place, tile in enumerate(self.tiles):
            offset = round(self.plan.starts[place] * RATE)
            if offset + tile.first < end and start < offset + tile.last and (place >= earliest or tile.finished):
                stems += self.gains[place, :, None, None] * tile.read(start - offset, end - offset)
        if self.plan.as_is:
            return stems[0] + stems[1]
        if start < FADE_IN * RATE or end > self.frames - FADE_OUT * RATE:
            times = np.arange(start, end, dtype=np.float32)[:, None] / RATE
            stems *= np.clip(np.minimum(times / FADE_IN, (self.plan.seconds - times) / FADE_OUT), 0, 1)
        return limited(self.heard[0] * stems[0] + self.heard[1] * stems[1])


class Renderer:
    """Remembers finished sections, so that an edit redoes only what it touches. For one thread."""

    def __init__(self, engine: Separator) -> None:
        self.engine = engine
        self._tiles: dict[Recipe, SectionAudio] = {}

    def mixdown(
        self, plan: Plan, songs: dict[Side, AnalysedSong], job: Job, better: dict[Recipe, SectionAudio] | None = None
    ) -> Mixdown:
        """`better` holds finished tiles to use in place of its own."""
        recipes = [recipe_for(plan, section, songs) for section in plan.sections]
        digests = {song.digest for song in songs.values()}  # A spare tile would keep a replaced song in memory.
        kept = {recipe: tile for recipe, tile in self._tiles.items() if tile.finished and recipe.digests <= digests}
        own = {
            each: kept.pop(each) if each in kept else SectionAudio(each, self.engine, Job(stop=job.stop))
            for each in dict.fromkeys(recipes)
        }
        self._tiles = dict(list(kept.items())[-SPARE_TILES:]) | own
        tiles = tuple((better or {}).get(recipe, own[recipe]) for recipe in recipes)
        return Mixdown(plan, tiles, gains_for(plan, recipes), self.engine.instant)

    def render(self, plan: Plan, songs: dict[Side, AnalysedSong], job: Job) -> tuple[Mixdown, Samples]:
        mixdown = self.mixdown(plan, songs, job)
        return mixdown.mastered(mixdown.whole(job.part(0, 0.95)), job.part(0.95, 1))


def renderer_for(engine: str, folder: Path | None, device: torch.device) -> Renderer:
    studio = folder and engine == "demucs"
    return Renderer(DemucsSeparator(device, folder) if folder and studio else TransformerSeparator(device, folder))
