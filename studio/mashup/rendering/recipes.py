"""What each section takes from the songs: where it is cut, how it is warped, and how loud it should be."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from studio.audio.loudness import gated_lufs
from studio.mashup.analysis.beat_grid import extended
from studio.mashup.analysis.levels import STEP
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement.plan import Excerpt, Plan, Section, Side

TARGET_LUFS = -14.0
VOICE_OVER_BAND, UNDER_BAND = 0.0, -5.0  # dB. The second is for a song with no singer in the voice's place.
EARLY = 0.015  # A backing changes this long before the bar line, and leaves its first stroke whole.


@dataclass(frozen=True)
class Passage:
    """An unbroken stretch of one song. Equal passages sound the same."""

    song: AnalysedSong = field(compare=False)
    digest: str
    whole: bool  # It needs no separating.
    source: tuple[float, ...]
    target: tuple[float, ...]  # Seconds from the section's start.
    semitones: float
    start: float
    end: float

    def source_at(self, times: NDArray[np.float64]) -> NDArray[np.float64]:
        return extended(times, self.target, self.source)


@dataclass(frozen=True)
class Recipe:
    """Everything that a section's two stems depend on, so that no other edit redoes them."""

    voice: Passage | None
    backing: Passage
    blend: float
    faded: bool

    @property
    def digests(self) -> set[str]:
        return {passage.digest for passage in (self.voice, self.backing) if passage}


def recipe_for(plan: Plan, section: Section, songs: dict[Side, AnalysedSong]) -> Recipe:
    target = plan.beats(section)

    def passage(excerpt: Excerpt, whole: bool, span: tuple[float, ...]) -> Passage:
        song, shift = songs[excerpt.side], plan.semitones[excerpt.side]
        return Passage(
            song, song.digest, whole and not plan.as_is, excerpt.beats, tuple(target.tolist()), shift, span[0], span[1]
        )

    span = (0.0, float(target[-1])) if plan.as_is else (-EARLY, float(target[-1]) - EARLY)
    band, voice = songs[section.backing.side], None
    if excerpt := section.voice:
        singer, cuts = songs[excerpt.side], span
        if singer.sings and not plan.as_is:
            beat = 60 / (singer.grid.bpm or 120)
            gaps = [singer.levels.gap_near(excerpt.beats[edge], min(beat, 0.6))[0] for edge in (0, -1)]
            first, last = extended(gaps, excerpt.beats, target).tolist()
            cuts = (first, last) if last > first + 0.2 else span
        voice = passage(excerpt, singer.mark is RecordingKind.A_CAPPELLA or not singer.sings, cuts)
    backing = passage(section.backing, band.mark is RecordingKind.INSTRUMENTAL or not band.levels.has_band, span)
    return Recipe(voice, backing, plan.blend, not plan.as_is)


def gains_for(plan: Plan, recipes: list[Recipe]) -> NDArray[np.float32]:
    """A row of (voice, backing) for each section, worked out ahead of the sound so that listening need not wait."""
    if plan.as_is:
        return np.array(
            [[each.song.level if each else 0 for each in (r.voice, r.backing)] for r in recipes], np.float32
        )
    gains, powers = [], []
    for recipe in recipes:
        backing, usual = _power(recipe.backing, voice=False)
        voice_gain, backing_gain, mix = 0.0, 1 / usual, backing / usual
        if recipe.voice:
            voice, usual_voice = _power(recipe.voice, voice=True)
            sung = voice[voice > 0.1 * usual_voice]
            # The voice follows the band's swells most of the way, within reach of its own usual level.
            level = np.clip(sung.mean() if len(sung) else usual_voice, usual_voice / 3, usual_voice * 3)
            decibels = plan.voice_level + (VOICE_OVER_BAND if recipe.voice.song.sings else UNDER_BAND)
            voice_gain = np.clip(mix.mean(), 0.2, 3) ** 0.7 / level * 10 ** (decibels / 10)
            mix = mix + voice_gain * voice
        gains.append((voice_gain, backing_gain))
        powers.append(mix)
    master = 10 ** ((TARGET_LUFS - gated_lufs(np.concatenate(powers), round(0.4 / STEP))) / 10)
    return np.sqrt(np.array(gains) * min(master, 1e3)).astype(np.float32)


def _power(passage: Passage, voice: bool) -> tuple[NDArray[np.float64], float]:
    """Through the section, and what is usual in that song."""
    levels = passage.song.levels
    if passage.whole:
        power = levels.voice_power + levels.backing_power
    else:
        power = levels.voice_power if voice else levels.backing_power
    usual = power[levels.sung & (power > 0.1 * levels.usual_voice)] if voice and passage.song.sings else power
    steps = passage.source_at(np.arange(0, passage.target[-1], STEP)) / STEP
    return np.interp(steps, np.arange(len(power)), power, 0, 0), float(usual.mean()) + 1e-4
