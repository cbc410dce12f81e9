"""The user's corrections to what was heard in a song: its parts, and its grid from a point on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from studio.audio.player import AudioBuffer
from studio.audio.sound import RATE, Samples, excerpt
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.structure import Part

SHORTEST_PART = 0.1  # Seconds.
TEMPO_BEATS = 16  # Those before a point, whose tempo carries on from it.
CLICK_FRAMES = RATE // 30
CLICK_HERTZ, DOWNBEAT_HERTZ = 1200, 1800
CLICK_LEVEL, UNDER_CLICKS = 0.45, 0.55  # Amplitudes of the click and of the song, which together cannot clip.


def with_part(parts: Sequence[Part], new: Part) -> tuple[Part, ...]:
    """Its neighbours give way."""
    before = [replace(part, end=min(part.end, new.start)) for part in parts]
    after = [replace(part, start=max(part.start, new.end)) for part in parts]
    return tuple(part for part in (*before, new, *after) if part.end - part.start >= SHORTEST_PART)


def with_edge_moved(parts: Sequence[Part], index: int, seconds: float) -> tuple[Part, ...]:
    """The line between the part at `index` and the one before."""
    earlier, later = parts[index - 1], parts[index]
    return with_part(parts, replace(later, start=seconds) if seconds < later.start else replace(earlier, end=seconds))


def _beat_near(grid: Grid, seconds: float) -> int:
    return int(np.abs(grid.times - seconds).argmin())


def with_bar_from(grid: Grid, seconds: float) -> Grid:
    """The nearest beat starts a bar, and later bars are counted from it."""
    first = _beat_near(grid, seconds)
    counted = np.arange(len(grid.times) - first) % grid.beats_per_bar
    return replace(grid, places=np.concatenate([grid.places[:first], counted]))


def nudged_from(grid: Grid, seconds: float) -> Grid:
    """Half a beat later, from the nearest beat on."""
    first = _beat_near(grid, seconds)
    return replace(grid, times=np.concatenate([grid.times[:first], grid.nudged(0.5).times[first:]]))


def steady_from(grid: Grid, seconds: float) -> Grid:
    """From the nearest beat on, the tempo and the count carry on as they were just before it."""
    first = max(_beat_near(grid, seconds), 1)
    known = grid.times[max(0, first - TEMPO_BEATS) : first + 1]
    gap = np.polyfit(np.arange(len(known)), known, 1)[0]
    steps = np.arange(int((grid.times[-1] - known[-1]) / gap + 0.5) + 1)
    times = np.concatenate([grid.times[:first], known[-1] + gap * steps])
    places = np.concatenate([grid.places[:first], (grid.places[first] + steps) % grid.beats_per_bar])
    return Grid(times, places, grid.beats_per_bar)


@dataclass(eq=False)
class SongSound(AudioBuffer):
    """A song that can be played with a click on each beat, to check its grid by ear."""

    clicks: Grid | None = None

    def read(self, start: int, end: int) -> Samples:
        block = super().read(start, end)
        if not (grid := self.clicks):
            return block
        block = block * np.float32(UNDER_CLICKS)
        frames = np.round(grid.times * RATE).astype(int)
        for beat in range(*np.searchsorted(frames, (start - CLICK_FRAMES, end))):
            click = _click(DOWNBEAT_HERTZ if grid.places[beat] == 0 else CLICK_HERTZ)
            block += excerpt(click, start - frames[beat], start - frames[beat] + len(block))
        return block


def _click(hertz: float) -> Samples:
    """(frames, 1)"""
    frames = np.arange(CLICK_FRAMES, dtype=np.float32)[:, None]
    return CLICK_LEVEL * np.sin(2 * np.pi * hertz * frames / RATE) * (1 - frames / CLICK_FRAMES) ** 2
