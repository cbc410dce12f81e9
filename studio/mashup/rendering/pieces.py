"""A clip's stem in the mashup's tempo and key, made a few seconds at a time.

Separating and stretching are the slow steps, so nothing else is in a piece: not its place, level, fades or effects.
An edit to any of those finds its pieces ready, and listening can start anywhere after one piece's wait.
"""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples, excerpt
from studio.audio.stretch import MARGIN, warped
from studio.mashup.analysis.beat_grid import extended
from studio.mashup.analysis.levels import STEP
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement.plan import Clip, Plan
from studio.mashup.separation.stems import Separator, Stem
from studio.runtime.job import Job

# Seconds.
SHORTEST_PIECE, LONGEST_PIECE = 2.5, 5.0
VOICE_CROSSFADE, BAND_CROSSFADE = 0.05, 0.02
EARLY = 0.015  # A band is joined this long before the beat, which leaves the stroke whole.
IN_TIME = 0.008  # A clip that would stray no further from the mashup's beats is not stretched.

MOST_BYTES = 250_000_000  # Twelve minutes of sound: all four lanes of a usual mashup.
STRETCHERS = 2  # Threads. Each uses one core, and mostly leaves the interpreter free.


@dataclass(frozen=True)
class Piece:
    """Equal pieces sound the same."""

    digest: str  # Of its song.
    stem: Stem
    is_unparted: bool  # Its song is all voice or all band, and gives all of itself.
    source: tuple[int, ...]  # Frames of the song.
    target: tuple[int, ...]  # The frames of the piece at which those sound, from 0 to its length.
    semitones: float

    @property
    def is_copy(self) -> bool:
        return self.semitones == 0 and self.source[-1] - self.source[0] == self.target[-1] and len(self.source) == 2


@dataclass(frozen=True)
class PlacedPiece:
    """It fades in and out in straight lines, so that neighbours add up to the unbroken song."""

    piece: Piece
    start: int  # A frame of the mashup.
    crossfade: int  # Frames.

    @property
    def end(self) -> int:
        return self.start + self.piece.target[-1]


def is_unparted(plan: Plan, clip: Clip, song: AnalysedSong) -> bool:
    if plan.as_is:
        return False
    if clip.stem == "voice":
        return song.mark is RecordingKind.A_CAPPELLA or not song.sings
    return song.mark is RecordingKind.INSTRUMENTAL or not song.levels.has_band


def pieces_of(plan: Plan, clip: Clip, song: AnalysedSong) -> list[PlacedPiece]:
    times, song_times = plan.time_map(clip)
    origin, times = times[0], times - times[0]  # So that a clip has the same pieces wherever it is.
    semitones = plan.shift_of(clip)
    is_copy = semitones == 0 and np.ptp(song_times - times) <= IN_TIME
    if clip.stem == "voice":
        crossfade, joints = VOICE_CROSSFADE, _quiet_joints(times, song_times, song)
    else:
        crossfade, joints = BAND_CROSSFADE, _bar_joints(times, plan.beats_per_bar)
        joints = joints if plan.as_is else joints - EARLY
    edges, fade = np.round(joints * RATE).astype(int), round(crossfade * RATE)
    if plan.as_is:  # Its own edges are not faded: the fades fall outside the mashup.
        edges[[0, -1]] += -fade, fade
    placed = []
    for start, end in pairwise(edges.tolist()):
        first, last = start - fade // 2, end - fade // 2 + fade
        if is_copy:
            target = np.array([first, last])
            source = target + round(song_times[0] * RATE)
        else:
            beats = np.round(times * RATE).astype(int)
            target = np.array([first, *beats[(beats > first + 2 * fade) & (beats < last - 2 * fade)], last])
            source = np.round(extended(target / RATE, times, song_times) * RATE).astype(int)
        piece = Piece(
            digest=song.digest,
            stem=clip.stem,
            is_unparted=is_unparted(plan, clip, song),
            source=tuple(source.tolist()),
            target=tuple((target - first).tolist()),
            semitones=semitones,
        )
        placed.append(PlacedPiece(piece, round(origin * RATE) + first, fade))
    return placed


def _quiet_joints(
    times: NDArray[np.float64], song_times: NDArray[np.float64], song: AnalysedSong
) -> NDArray[np.float64]:
    """Two stretched pieces are out of phase, so a voice's meet where it is quietest."""
    joints = [0.0]
    power = song.levels.voice_power if song.sings else song.levels.voice_power + song.levels.backing_power
    while times[-1] - joints[-1] > LONGEST_PIECE + 1:
        candidates = joints[-1] + np.arange(SHORTEST_PIECE, LONGEST_PIECE, STEP / 2)
        heard = np.interp(np.interp(candidates, times, song_times) / STEP, np.arange(len(power)), power)
        joints.append(float(candidates[heard.argmin()]))
    return np.array([*joints, times[-1]])


def _bar_joints(times: NDArray[np.float64], beats_per_bar: int) -> NDArray[np.float64]:
    """A band's meet on bar lines, where the stroke hides the joint; or anywhere, where its bars are very long."""
    joints, bar_lines = [0.0], times[::beats_per_bar]
    while times[-1] - joints[-1] > LONGEST_PIECE + 1:
        reachable = bar_lines[(bar_lines > joints[-1] + 1) & (bar_lines <= joints[-1] + LONGEST_PIECE)]
        joints.append(float(reachable[-1]) if len(reachable) else joints[-1] + LONGEST_PIECE)
    return np.array([*joints, times[-1]])


class PieceStore:
    """Makes pieces, and keeps those used last. For one thread, which alone runs the separator."""

    def __init__(self, separator: Separator) -> None:
        self.separator = separator
        self._sounds: OrderedDict[Piece, Future[Samples]] = OrderedDict()
        self._stretchers = ThreadPoolExecutor(STRETCHERS, "stretcher")

    def start(self, piece: Piece, song: AnalysedSong, job: Job) -> Future[Samples]:
        """Separates it now, and stretches it in the background."""
        if piece not in self._sounds:
            job.check()
            margin = 0 if piece.is_copy else MARGIN
            sound = self._stem(piece, song, piece.source[0] - margin, piece.source[-1] + margin, job)
            if piece.is_copy:
                self._sounds[piece] = Future()
                self._sounds[piece].set_result(sound)
            else:
                source, target = np.array(piece.source, float) - piece.source[0] + margin, np.array(piece.target, float)
                keep_formants = piece.stem == "voice"
                self._sounds[piece] = self._stretchers.submit(
                    warped, sound, source, target, piece.semitones, keep_formants
                )
            while sum(each.target[-1] for each in self._sounds) * sound[0].nbytes > MOST_BYTES:
                self._sounds.popitem(last=False)
        self._sounds.move_to_end(piece)
        return self._sounds[piece]

    def finished(self) -> dict[Piece, Samples]:
        return {piece: sound.result() for piece, sound in self._sounds.items() if sound.done()}

    def keep_only(self, digests: set[str]) -> None:
        """Forgets other songs, and whatever still waits for a stretcher, so that the next piece asked for is first."""
        for piece, sound in list(self._sounds.items()):
            if sound.cancel() or piece.digest not in digests:
                del self._sounds[piece]

    def _stem(self, piece: Piece, song: AnalysedSong, start: int, end: int, job: Job) -> Samples:
        quiet_job = Job(stop=job.stop)  # The mix reports the progress.
        if not piece.is_unparted or piece.stem in ("drums", "bass"):
            return self.separator.stem(song, piece.stem, start, end, quiet_job)
        sound = excerpt(song.samples, start, end)
        if piece.stem == "other":
            sound -= self.separator.stem(song, "drums", start, end, quiet_job)
            sound -= self.separator.stem(song, "bass", start, end, quiet_job)
        return sound
