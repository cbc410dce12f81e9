"""Rendering a mashup while it plays, and bringing in HTDemucs's pieces as they are finished."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from studio import mashup
from studio.audio.player import AudioBuffer, Player
from studio.audio.sound import RATE, Samples, silence
from studio.audio.spectrum import PICTURE_BANDS, PICTURE_HOP, Picture, picture
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import Plan, Side
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.runtime.model_cache import ModelCache, return_free_memory

MIX_LEVEL = 0.15  # The usual RMS of a mashup.
SAME_MOMENT = 0.005  # Seconds.
REDRAWN_SLICES = 2  # At a block's start, now that what follows them is known.
BLOCKS_BETWEEN_TRIMS = 12  # Each thread's heap would otherwise keep the most that it had ever used.
PIECES_AT_A_TIME = 6  # From HTDemucs. The mix is made again for each lot.

type Pieces = dict[mashup.Piece, Samples]


@dataclass(frozen=True, eq=False)
class MixRequest:
    plan: Plan
    songs: dict[Side, AnalysedSong]

    @property
    def title(self) -> str:
        return " × ".join(song.path.stem for song in self.songs.values())


@dataclass(frozen=True, eq=False)
class Mix:
    """Its sound and picture fill in as rendering goes on."""

    request: MixRequest
    sound: AudioBuffer
    picture: Picture

    def loop(self, beats: tuple[float, float] | None) -> None:
        """Between those beats, or not at all."""
        sound = self.sound
        sound.loops, sound.rings = beats is not None, False
        sound.loop_start, sound.loop_end = 0, None
        if beats:
            sound.loop_start, sound.loop_end = (round(RATE * each) for each in self.request.plan.seconds_at(beats))


def with_renderer(
    cache: ModelCache[mashup.Renderer], studio: Path | None, device: str, work: Callable[[mashup.Renderer], object]
) -> None:
    """With HTDemucs from the folder `studio`, or else the bundled engine."""
    cache.run(partial(mashup.renderer_for, "demucs" if studio else "transformer", studio), work, device, str(studio))


def mixes(
    renderer: mashup.Renderer,
    request: MixRequest,
    seconds: float,
    better: Pieces,
    old_picture: Picture | None,
    job: Job,
) -> Iterator[Mix]:
    """From that time on, drawing over the old picture. The mix comes after each block, and last at its final level."""
    mixdown = renderer.mixdown(request.plan, request.songs, better)
    sound, raw = AudioBuffer(request.title, silence(mixdown.frames), (range(mixdown.frames),)), silence(mixdown.frames)
    result = Mix(request, sound, np.zeros((PICTURE_BANDS, -(-mixdown.frames // PICTURE_HOP)), np.uint8))
    if old_picture is not None:
        shared = min(old_picture.shape[1], result.picture.shape[1])
        result.picture[:, :shared] = old_picture[:, :shared]
    for number, (start, raw_block, block) in enumerate(mixdown.stream(job, seconds), 1):
        raw[start : start + len(block)] = raw_block
        sound.fill(start, block)
        _draw(result, start, start + len(block), job)
        yield result
        if number % BLOCKS_BETWEEN_TRIMS == 0:
            return_free_memory()
    raw *= mixdown.master_gain(raw, job)
    yield replace(result, sound=AudioBuffer(request.title, raw))


def _draw(mix: Mix, start: int, end: int, job: Job) -> None:
    first = max(0, start // PICTURE_HOP - REDRAWN_SLICES)
    drawn = picture(mix.sound.samples[first * PICTURE_HOP : end], MIX_LEVEL, job)
    skipped = min(first, 1)  # The first slice lacks what came before it.
    mix.picture[:, first + skipped : first + drawn.shape[1]] = drawn[:, skipped:]


def improve(renderer: mashup.Renderer, request: MixRequest, player: Player, job: Job, send: Send[Pieces]) -> None:
    """Makes the pieces in the order in which they will be heard, and now and then sends all those finished."""
    mixdown = renderer.mixdown(request.plan, request.songs)
    waiting = [(placed, sound.song) for sound in mixdown.sounds for placed in sound.pieces]
    total, finished = len(waiting), renderer.store.finished()
    waiting = [(placed, song) for placed, song in waiting if placed.piece not in finished]
    send(finished)
    while waiting:
        job.report(1 - len(waiting) / total, tr("Separating in studio quality"))
        now = round(player.position * RATE)
        waiting.sort(key=lambda each: (each[0].end < now, each[0].start))
        lot, waiting = waiting[:PIECES_AT_A_TIME], waiting[PIECES_AT_A_TIME:]
        started = {placed.piece: renderer.store.start(placed.piece, song, job) for placed, song in lot}
        finished = finished | {piece: sound.result() for piece, sound in started.items()}
        send(finished)


def same_moment(seconds: float, old: Plan, new: Plan) -> float:
    """Where playback carries on after an edit: on the same beat."""
    beat = old.beat_at(seconds)
    return float(new.seconds_at(beat)) if beat < new.beat_count else 0.0
