"""A band's bars as material to cut from: their chords and size, how each would follow another, the first and last."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from studio.mashup.analysis.levels import STEP, means_between
from studio.mashup.analysis.singing import TINY
from studio.mashup.analysis.structure import CHORUS
from studio.mashup.arrangement.consonance import support
from studio.mashup.arrangement.tracks import Floats, Track

MOST_BARS = 320  # Of a longer song, the first ones and the last few are searched.
LAST_BARS = 24
INTRO_SECONDS = 7.0
ENDING_SECONDS = 6.0  # At full size, before the sound dies away.
LONGEST_RING = 8.0  # Seconds of dying away.
# Sizes are in dB against the band's usual.
OPENS = -16.0  # The first bar this loud is the start.
FULL = -7.0
DIED_AWAY = -35.0
UNEVEN = 0.15  # The natural log of the ratio by which a beat is too long or short to trust.
CHORD_WEIGHT = 0.5  # Against timbre's 1, in how unlike two bars sound.
TREBLE_GROUPS = 2  # The top band groups, from about 6 kHz.
FADE = 5.0  # Seconds, where a song has no ending.
SHORT_FADE = 0.3


@dataclass(frozen=True)
class Ending:
    first: int  # A bar.
    beats: int  # Whole bars of them.
    fade: float  # Seconds.


@dataclass(frozen=True, eq=False)
class BandBars:
    """Bars are named by their index in `starts`."""

    track: Track
    bar: int  # Beats in a bar of the mashup.

    @cached_property
    def starts(self) -> NDArray[np.int64]:
        """In the song's beats. They overlap where the song is counted in half time."""
        starts = np.flatnonzero(self.track.grid.places[:-1] == 0)
        return (
            np.concatenate([starts[:MOST_BARS], starts[MOST_BARS:][-LAST_BARS:]]) if len(starts) else np.zeros(1, int)
        )

    @cached_property
    def times(self) -> Floats:
        """(bars, beats + 1) in seconds."""
        return self.track.seconds_at(self.starts[:, None] + np.arange(self.bar + 1))

    @cached_property
    def follows(self) -> NDArray[np.bool_]:
        """(from, to): whether the song itself goes on so."""
        return self.starts[:, None] + self.bar == self.starts

    @cached_property
    def chords(self) -> Floats:
        """(bars, beats, pitch classes), as `support` gives them."""
        times = self.track.seconds_at(np.arange(self.starts[-1] + self.bar + 1))
        return support(self.track.song, times)[self.starts[:, None] + np.arange(self.bar)]

    @cached_property
    def _power(self) -> NDArray[np.floating]:
        """(steps, band groups), against the band's usual."""
        levels = self.track.song.levels
        power = levels.backing if levels.has_band else levels.backing + levels.voice
        total = power.sum(1)
        return power / (total[total >= total.mean() / 10].mean() + TINY)

    @cached_property
    def _spectra(self) -> Floats:
        """(bars, beats, band groups) of power."""
        times = self.track.seconds_at(np.arange(self.starts[-1] + self.bar + 1))
        power = means_between(self._power, times) * (times[:-1] < self.track.song.seconds)[:, None]
        return power[self.starts[:, None] + np.arange(self.bar)]

    @cached_property
    def sizes(self) -> Floats:
        """In dB. A bar that is half silent counts as small."""
        return np.median(10 * np.log10(self._spectra.sum(2) + TINY), axis=1)

    @cached_property
    def bigness(self) -> Floats:
        """From 0 for the band's smallest bar to 1 for its biggest: loud, bright and in a chorus."""
        fullness = np.log(self._spectra.mean(1) + 1e-4).mean(1)
        ranks = [np.argsort(np.argsort(values)) / len(values) for values in (self.sizes, fullness)]
        choruses = [part for part in self.track.song.parts if part.kind == CHORUS]
        in_chorus = [any(part.start <= time < part.end for part in choruses) for time in self.times.mean(1)]
        return np.mean([*ranks, np.where(in_chorus, 1, 0)], 0)

    @cached_property
    def has_drums(self) -> Floats:
        """From 0 to 1, by its treble against the band's usual: where drums rest there is little."""
        treble = self._spectra[:, :, -TREBLE_GROUPS:].mean((1, 2))
        return np.minimum(treble / (np.median(treble) + TINY), 1)

    @cached_property
    def is_uneven(self) -> NDArray[np.bool_]:
        """Where the grid is in doubt."""
        lengths = np.diff(self.track.grid.at(self.starts[:, None] + np.arange(self.bar + 1)), axis=1)
        return np.abs(np.log(lengths / self.track.beat_length)).max(1) > UNEVEN

    @cached_property
    def into_part(self) -> NDArray[np.int64]:
        """How many bars each comes after the start of its part."""
        firsts = np.array([0, *(self.track.bar_near(part.start) for part in self.track.song.parts)])
        return (self.starts - firsts[np.searchsorted(firsts, self.starts, "right") - 1]) // self.bar

    @cached_property
    def roughness(self) -> Floats:
        """(from, to): how plainly a join would be heard, about 1 between any two bars.

        It is 0 where the first sounds like the bar that the second follows in the song, or the other way about.
        """
        timbre = np.log(self._spectra.mean(1) + 0.02 * self._power.mean(0) + TINY)
        unlike = _distances(timbre) + CHORD_WEIGHT * _distances(self.chords.reshape(len(self.starts), -1))
        unlike /= 1 + CHORD_WEIGHT
        bars = np.arange(len(self.starts))
        before = np.where(self.follows.any(0), self.follows.argmax(0), bars)
        after = np.where(self.follows.any(1), self.follows.argmax(1), bars)
        return np.minimum(unlike[:, before], unlike[after])

    def run_from(self, first: int, beats: int) -> NDArray[np.bool_]:
        """Which bars start within that many beats of the bar `first`."""
        return (self.starts >= self.starts[first]) & (self.starts < self.starts[first] + beats)

    @cached_property
    def opening(self) -> int:
        """The song's first bar that is not silence."""
        return int(np.argmax(self.sizes > OPENS))

    @cached_property
    def intro_beats(self) -> int:
        return self._whole_phrase(INTRO_SECONDS)

    @cached_property
    def ending(self) -> Ending:
        """The song's last full bars and their dying away. Where it has no such end, they fade."""
        last_full = self.starts[len(self.starts) - 1 - int(np.argmax(self.sizes[::-1] > FULL))]
        full_end = float(self.track.seconds_at(last_full + self.bar))
        first = int(np.abs(self.starts - (last_full + self.bar - self._whole_phrase(ENDING_SECONDS))).argmin())
        decibels = 10 * np.log10(self._power.sum(1) + TINY)
        last_heard = len(decibels) - 1 - int(np.argmax(decibels[::-1] > DIED_AWAY))
        end = min(last_heard * STEP, full_end + LONGEST_RING)
        bars = (self.track.beat_at(end) - self.starts[first]) / self.bar
        is_cut_short = end < last_heard * STEP or decibels[max(0, last_heard - 4)] > FULL
        if is_cut_short:
            return Ending(first, self.bar * max(1, int(bars)), FADE)
        return Ending(first, self.bar * max(1, int(np.ceil(bars))), SHORT_FADE)

    def _whole_phrase(self, seconds: float) -> int:
        """The beats in 2, 4 or 8 bars, whichever is nearest that long; in one bar, if the song is very short."""
        if self.track.song.seconds < 6 * seconds:
            return self.bar
        bar_seconds = self.bar * self.track.beat_length
        return self.bar * min((2, 4, 8), key=lambda bars: abs(np.log(bars * bar_seconds / seconds)))


def _distances(rows: Floats) -> Floats:
    """Between each two rows, scaled so that the median is 1."""
    squares = np.square(rows).sum(1)
    distances = np.sqrt(np.maximum(squares[:, None] + squares - 2 * rows @ rows.T, 0))
    return distances / (np.median(distances) + 1e-6)
