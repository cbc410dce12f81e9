"""One section's voice and backing, rendered only as far as anyone has asked to hear."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from studio.audio.sound import RATE, Samples, excerpt
from studio.audio.stretch import warped
from studio.mashup.rendering.recipes import Passage, Recipe
from studio.mashup.separation.features import HOP
from studio.mashup.separation.separator import Separator
from studio.mashup.separation.transformer import WINDOW_SLICES
from studio.runtime.job import Job

WINDOW, OVERLAP = (WINDOW_SLICES - 1) * HOP, 12 * HOP
MARGIN = 0.12  # Seconds either side of a passage, in which the stretcher and the model find their feet.
VOICE_FADE, BACKING_FADE = 0.05, 0.02
# Neighbouring windows cross-fade, and the outer quarter of each overlap, which lacks context, is dropped.
_FADE_IN = np.clip(np.linspace(-0.5, 1.5, OVERLAP, dtype=np.float32), 0, 1)[:, None]


class SectionAudio:
    """Frames count from the section's start, so a pickup has negative ones."""

    def __init__(self, recipe: Recipe, engine: Separator, job: Job) -> None:
        self.recipe, self._engine, self._job = recipe, engine, job
        passages, self._margin = [each for each in (recipe.voice, recipe.backing) if each], MARGIN * recipe.faded
        self.first = round((min(each.start for each in passages) - self._margin) * RATE)
        self.last = round((max(each.end for each in passages) + self._margin) * RATE)
        self._stems = np.zeros((2, self.last - self.first, 2), np.float32)  # First warped, then separated in place.
        self._ready = 0  # How many frames are final.
        self._next_window = 0
        self._overlap: Samples | None = None  # The end of the last window, to be cross-faded with the next.
        self._warping: list[Future[None]] = []
        starts = range(0, max(1, self.last - self.first - OVERLAP), WINDOW - OVERLAP)
        self._windows = [(start, min(start + WINDOW, self.last - self.first)) for start in starts]

    @property
    def finished(self) -> bool:
        return self._ready == self.last - self.first

    def prepare(self) -> None:
        """Starts warping, in a thread of its own: Rubber Band uses one core and frees the interpreter."""
        if self._warping or self.finished:
            return
        lanes = [self._lane(role, each) for role, each in enumerate((self.recipe.voice, self.recipe.backing)) if each]
        reached = [next(lane) for lane in lanes]

        def warp(end: int) -> None:
            for place, lane in enumerate(lanes):
                # No exception here: a future that held one would keep this object, and its songs, alive.
                while reached[place] < end and not self._job.cancelled:
                    reached[place] = next(lane, self.last - self.first)

        pool = ThreadPoolExecutor(1, "stretcher")
        self._warping = [pool.submit(warp, end) for _, end in self._windows]
        pool.shutdown(wait=False)

    def read(self, start: int, end: int) -> Samples:
        """(voice/backing, frames, 2), with silence outside the tile."""
        while self._ready < min(end, self.last) - self.first:
            self._separate_next_window()
        return np.stack([excerpt(stem, start - self.first, end - self.first) for stem in self._stems])

    def _lane(self, role: int, passage: Passage) -> Iterator[int]:
        """Yields how many frames are final."""
        start, end = passage.start - self._margin, passage.end + self._margin
        target = np.array([start, *(time for time in passage.target if start + 1e-3 < time < end - 1e-3), end])
        source, song = passage.source_at(target) * RATE, passage.song
        samples, offset = song.samples, 0
        if not passage.whole:
            samples, offset = self._engine.source(song, role == 0, round(source[0]), round(source[-1]), self._job)
        position, stop = round(start * RATE) - self.first, round(end * RATE) - self.first
        yield position
        for block in warped(samples, source - offset, target * RATE, passage.semitones):
            block = block[: stop - position]
            self._stems[role, position : position + len(block)] = block / song.level
            if (position := position + len(block)) >= stop:
                return
            yield position

    def _separate_next_window(self) -> None:
        self.prepare()
        start, end = self._windows[self._next_window]
        self._warping[self._next_window].result()
        self._job.check()
        frames = ((end - start) // (2 * HOP) * 2 + 1) * HOP + (HOP - 1) * (end - start < WINDOW)
        aligned = np.stack([excerpt(stem[:end], start, start + max(frames, 3 * HOP)) for stem in self._stems])
        window = self._engine.stems(aligned, self.recipe)[:, : end - start]
        if self._overlap is not None:
            window[:, :OVERLAP] = self._overlap + _FADE_IN * (window[:, :OVERLAP] - self._overlap)
        done = end if end == self.last - self.first else end - OVERLAP
        self._overlap = window[:, done - start :]
        self._stems[:, start:done] = window[:, : done - start] * self._fades(start, done)
        self._ready = done
        self._next_window += 1

    def _fades(self, start: int, end: int) -> Samples:
        """Straight lines, so that two sections which carry on from each other add up to the unbroken song."""
        fades = np.ones((2, end - start, 1), np.float32)
        times = (np.arange(start, end) + self.first) / RATE
        for role, (passage, fade) in enumerate(((self.recipe.voice, VOICE_FADE), (self.recipe.backing, BACKING_FADE))):
            if passage and self.recipe.faded:
                fades[role, :, 0] = np.clip(np.minimum(times - passage.start, passage.end - times) / fade + 0.5, 0, 1)
        return fades
