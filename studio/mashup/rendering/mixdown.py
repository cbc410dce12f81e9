"""Adding a plan's clips up, a block at a time, and bringing the whole to its final loudness."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from studio.audio.loudness import CEILING, LIMITER_REACH, limiter_gain, lufs, peak, rms
from studio.audio.sound import RATE, Samples, excerpt, silence
from studio.mashup.analysis.levels import STEP
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import BAND_LANES, LANES, Lane, Plan, Side
from studio.mashup.rendering.clip_sound import ClipSound
from studio.mashup.rendering.effects import filtered
from studio.mashup.rendering.export import USUAL_LUFS
from studio.mashup.rendering.gains import Gains, gains_for
from studio.mashup.rendering.pieces import Piece, PieceStore
from studio.mashup.separation.features import BANDS
from studio.runtime.i18n import tr
from studio.runtime.job import Job

# Frames. All are multiples of the limiter's step, so that its gain does not depend on where listening started.
FIRST_BLOCK = 1 << 15  # Short, to be heard soon.
BLOCK = 1 << 17
ALIGNMENT = 1024
LOOK_AHEAD = 12 * RATE  # Pieces within it are stretched while a block is mixed.
EDGE_FADE = RATE // 100  # At the mashup's very start and end.
CLOSE_ENOUGH = 0.25  # LU.
LARGEST_TRIM = 12.0  # dB, so that near silence is not raised to full loudness.
HARDLY_LIMITED = 0.98  # The share of the RMS that the limiter leaves.
SAMPLED_EVERY = 17  # Frames: enough to estimate that share.
LEAST_LET_THROUGH = 0.2  # The share of a trim that gets past the limiter.
LIMITERS = 2  # Threads.
MOST_TRIMS = 4  # The limiter takes back some of each, when the mix is to be loud.


@dataclass(frozen=True, eq=False)
class Mixdown:
    """Frames are the mashup's. "Raw" sound is at the forecast level, before the limiter."""

    plan: Plan
    songs: dict[Side, AnalysedSong]
    store: PieceStore
    better: Mapping[Piece, Samples]  # Used in place of the store's own.
    by_lane: bool = False  # Whether a backing is made of its three stems, as it must be to hear them apart.

    @property
    def frames(self) -> int:
        return round(self.plan.seconds * RATE)

    @cached_property
    def _gains(self) -> Gains:
        return gains_for(self.plan, self.songs)

    @cached_property
    def sounds(self) -> list[ClipSound]:
        """Of the lanes that are heard."""
        sounds, heard = [], self.plan.heard_lanes
        for clip, gain in zip(self.plan.clips, self._gains.clips, strict=True):
            if heard.issuperset(clip.lanes) and not self.by_lane:
                parts = [clip]
            else:
                parts = [replace(clip, stem=lane) for lane in clip.lanes if lane in heard]
            sounds += [ClipSound(self.plan, part, self.songs[clip.side], gain) for part in parts]
        return sounds

    def raw(self, start: int, end: int, job: Job, lanes: tuple[Lane, ...] = LANES) -> Samples:
        """Only a mixdown that is `by_lane` can tell the band's lanes apart."""
        self._start_pieces(start, end, job, lanes)
        band_lanes = tuple(lane for lane in lanes if lane in BAND_LANES)
        read_band = partial(self._sum, band_lanes, job)
        if band_lanes and self._gains.ease is not None:
            sound = filtered(read_band, start, end, partial(_ease_response, self._gains.ease))
        else:
            sound = read_band(start, end)
        if "voice" in lanes:
            sound += self._sum(("voice",), job, start, end)
        if not self.plan.as_is and (start < EDGE_FADE or end > self.frames - EDGE_FADE):
            frames = np.arange(start, end)
            sound *= (np.minimum(frames, self.frames - frames) / EDGE_FADE).clip(0, 1).astype(np.float32)[:, None]
        return sound

    def whole_raw(self, job: Job, lanes: tuple[Lane, ...] = LANES) -> Samples:
        sound = silence(self.frames)
        for start in range(0, self.frames, BLOCK):
            job.report(start / self.frames, tr("Mixing"))
            end = min(start + BLOCK, self.frames)
            self._start_pieces(start, start + LOOK_AHEAD, job, lanes)
            sound[start:end] = self.raw(start, end, job, lanes)
        return sound

    def stream(self, job: Job, seconds: float = 0.0) -> Iterator[tuple[int, Samples, Samples]]:
        """Each block's first frame, raw sound and limited sound: from that time to the end, then what came before."""
        first = int(np.clip(seconds * RATE, 0, self.frames - 1)) // ALIGNMENT * ALIGNMENT
        starts = [first, *range(first + FIRST_BLOCK, self.frames, BLOCK)]
        spans = list(zip(starts, [*starts[1:], self.frames], strict=True))
        spans += [(start, min(start + BLOCK, first)) for start in range(0, first, BLOCK)]
        for number, (start, end) in enumerate(spans):
            job.report(number / len(spans), tr("Mixing"))
            raw = self.raw(start - LIMITER_REACH, end + LIMITER_REACH, job)
            inside = slice(LIMITER_REACH, -LIMITER_REACH)
            yield start, raw[inside], (raw * limiter_gain(raw))[inside]
            self._start_pieces(end, end + LOOK_AHEAD, job, LANES)

    def master_gain(self, raw: Samples, job: Job, loudness: float = USUAL_LUFS) -> Samples:
        """(frames, 1): what takes the whole raw sound to that many LUFS, with its peaks under the ceiling.

        The clips' gains are a forecast, and only the whole sound shows how far off it was.
        """
        if self.plan.as_is:
            return np.full((len(raw), 1), CEILING / max(peak(raw), CEILING), np.float32)
        if self.plan.heard_lanes != frozenset(LANES):  # What is left stays at the level that it has in the mix.
            return _limiting(raw, loudness - USUAL_LUFS, job)
        error = loudness - lufs(raw)
        trim = min(error, LARGEST_TRIM) if abs(error) >= CLOSE_ENOUGH else 0.0
        gain, step = _limiting(raw, trim, job), trim
        for _ in range(MOST_TRIMS):
            if _is_hardly_limited(raw, gain, trim) or trim == LARGEST_TRIM:
                break
            earlier_error, error = error, loudness - lufs(raw * gain)
            if abs(error) < CLOSE_ENOUGH:
                break
            let_through = np.clip((earlier_error - error) / step, LEAST_LET_THROUGH, 1) if step else 1
            step = float(error / let_through)
            trim = min(trim + step, LARGEST_TRIM)
            gain = _limiting(raw, trim, job)
        return gain

    def _sounds_between(self, start: int, end: int, lanes: tuple[Lane, ...]) -> list[ClipSound]:
        on_lanes = (sound for sound in self.sounds if sound.clip.lanes[0] in lanes)
        return [sound for sound in on_lanes if sound.frames.start < end and start < sound.frames.stop]

    def _sum(self, lanes: tuple[Lane, ...], job: Job, start: int, end: int) -> Samples:
        def fetch(piece: Piece, song: AnalysedSong) -> Samples:
            return self.better[piece] if piece in self.better else self.store.start(piece, song, job).result()

        total = silence(end - start)
        for sound in self._sounds_between(start, end, lanes):
            total += sound.read(start, end, fetch)
        return total

    def _start_pieces(self, start: int, end: int, job: Job, lanes: tuple[Lane, ...]) -> None:
        sounds = self._sounds_between(start, end, lanes)
        wanted = [(placed, sound.song) for sound in sounds for placed in sound.pieces_between(start, end)]
        for placed, song in sorted(wanted, key=lambda each: each[0].start):
            if placed.piece not in self.better:
                self.store.start(placed.piece, song, job)


def _ease_response(ease: Samples, seconds: NDArray[np.float64]) -> NDArray[np.floating]:
    steps, groups = ease.shape
    in_time = ease[np.round(seconds / STEP).astype(int).clip(0, steps - 1)]
    places = (np.arange(BANDS) + 0.5) * groups / BANDS - 0.5
    to_bands = np.stack([np.interp(places, np.arange(groups), group) for group in np.eye(groups)])
    return in_time @ to_bands


def _is_hardly_limited(raw: Samples, gain: Samples, trim: float) -> bool:
    """Judged by the sound and not by the time, since drums have most of their power in the moments that are limited."""
    sampled = raw[::SAMPLED_EVERY]
    return rms(sampled * gain[::SAMPLED_EVERY]) >= HARDLY_LIMITED * 10 ** (trim / 20) * rms(sampled)


def _limiting(raw: Samples, trim: float, job: Job) -> Samples:
    """(frames, 1): that many dB, less what the limiter then takes. In blocks, to keep memory small."""
    amplitude, gain = np.float32(10 ** (trim / 20)), np.empty((len(raw), 1), np.float32)

    def limit(start: int) -> None:
        job.check()
        end = min(start + 4 * BLOCK, len(raw))
        around = amplitude * excerpt(raw, start - LIMITER_REACH, end + LIMITER_REACH)
        gain[start:end] = amplitude * limiter_gain(around)[LIMITER_REACH:-LIMITER_REACH]

    with ThreadPoolExecutor(LIMITERS) as pool:
        list(pool.map(limit, range(0, len(raw), 4 * BLOCK)))
    return gain
