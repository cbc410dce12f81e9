"""One clip as it is heard: its pieces joined, at its level, with its fades and effects."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from studio.audio.sound import RATE, Samples, excerpt, silence
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import ECHOES, Clip, Plan
from studio.mashup.rendering.effects import REVERB_FRAMES, Reader, filtered, sweep_response, with_reverb
from studio.mashup.rendering.pieces import Piece, PlacedPiece, pieces_of

ECHO_DECAY = 0.55  # Of the amplitude, each time.
ECHO_EDGE = 0.01  # Seconds in which each echo fades in and out.
EDGE_REACH = RATE // 10  # Frames, more than any crossfade overhangs a clip.

Fetch = Callable[[Piece, AnalysedSong], Samples]


@dataclass(frozen=True, eq=False)
class ClipSound:
    """Frames are the mashup's."""

    plan: Plan
    clip: Clip
    song: AnalysedSong
    gain: float  # Amplitude.

    @cached_property
    def pieces(self) -> list[PlacedPiece]:
        return pieces_of(self.plan, self.clip, self.song)

    @cached_property
    def _seconds(self) -> tuple[float, float]:
        start, end = self.plan.seconds_at([self.clip.start, self.clip.end])
        return float(start), float(end)

    @cached_property
    def _beat_frames(self) -> int:
        """Of its last beat."""
        return round(RATE * (self._seconds[1] - float(self.plan.seconds_at(self.clip.end - 1))))

    @cached_property
    def frames(self) -> range:
        """All that it has a part in."""
        start, end = (round(seconds * RATE) for seconds in self._seconds)
        if self.clip.echo_out:
            end += ECHOES * self._beat_frames
        if self.clip.reverb:
            end += REVERB_FRAMES
        return range(start - EDGE_REACH, end + EDGE_REACH)

    def pieces_between(self, start: int, end: int) -> list[PlacedPiece]:
        return [placed for placed in self.pieces if placed.start < end and start < placed.end]

    def read(self, start: int, end: int, fetch: Fetch) -> Samples:
        read: Reader = partial(self._dry, fetch)
        if self.clip.sweep != "none":
            read = partial(filtered, read, response=sweep_response(self.clip.sweep, *self._seconds))
        if self.clip.echo_out:
            read = partial(self._with_echoes, read)
        if self.clip.reverb:
            read = partial(with_reverb, read, amount=self.clip.reverb)
        return read(start, end)

    def _dry(self, fetch: Fetch, start: int, end: int) -> Samples:
        sound = silence(end - start)
        for placed in self.pieces_between(start, end):
            first, last = max(start, placed.start), min(end, placed.end)
            heard = fetch(placed.piece, self.song)[first - placed.start : last - placed.start] * np.float32(self.gain)
            middles = np.arange(first - placed.start, last - placed.start, dtype=np.float32) + 0.5
            fade = np.minimum(middles, placed.end - placed.start - middles) / placed.crossfade
            fading = np.flatnonzero(fade < 1)
            heard[fading] *= fade[fading, None]
            sound[first - start : last - start] += heard
        if self.clip.fade_in:
            sound *= _ramp(start, end, self._seconds[0], self.clip.fade_in)
        if self.clip.fade_out:
            sound *= _ramp(start, end, self._seconds[1], -self.clip.fade_out)
        return sound

    def _with_echoes(self, read: Reader, start: int, end: int) -> Samples:
        """Its last beat comes again and again, each time softer."""
        sound, beat, clip_end = read(start, end), self._beat_frames, round(self._seconds[1] * RATE)
        if end <= clip_end:
            return sound
        last_beat = (
            read(clip_end - beat, clip_end) * _ramp(0, beat, 0, ECHO_EDGE) * _ramp(0, beat, beat / RATE, -ECHO_EDGE)
        )
        echoes = np.concatenate([last_beat * ECHO_DECAY**number for number in range(1, ECHOES + 1)])
        return sound + excerpt(echoes, start - clip_end, end - clip_end)


def _ramp(start: int, end: int, silent_at: float, seconds: float) -> Samples:
    """(frames, 1): from silence to full level over that many seconds, which are negative for a fade out."""
    return ((np.arange(start, end) / RATE - silent_at) / seconds).clip(0, 1).astype(np.float32)[:, None]
