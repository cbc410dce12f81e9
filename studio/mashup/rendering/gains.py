"""How loud each clip should be, forecast from the songs' analyses so that listening need not wait for the sound."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from studio.audio.loudness import GATING_SECONDS, gated_lufs
from studio.audio.sound import Samples
from studio.mashup.analysis.levels import STEP, smoothed
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import Clip, Plan, Side
from studio.mashup.rendering.export import USUAL_LUFS
from studio.mashup.rendering.pieces import is_unparted
from studio.mashup.separation.stems import Stem

VOICE_OVER_BAND = 0.0  # dB.
UNDER_BAND = -5.0  # dB, for a song with no singer in the voice's place.
SWELL_FOLLOWED = 0.7  # How far, in dB for each dB, the voice follows the band's swells.
SMALLEST_BAND, BIGGEST_BAND = 0.2, 3.0  # The power, against its usual, beyond which it does not follow.
VOICE_REACH = 3.0  # The most by which a stanza's power is evened out towards the singer's usual.
SUNG = 0.1  # Of the voice's usual power.
LARGEST_MASTER = 1e3  # Of power, so that near silence is not raised to full loudness.
BAND_SHARES: dict[Stem, float] = {"backing": 1.0, "drums": 0.25, "bass": 0.15, "other": 0.6}  # Usual, of its power.
# Blend, at its fullest.
FURTHEST_MOVE = 4.0  # dB by which a voice goes towards the level of the singer it replaces.
DEEPEST_EASE = 3.0  # dB by which the band eases in the voice's frequencies.
SYLLABLE_STEPS = 5
TINY = 1e-6


@dataclass(frozen=True)
class Gains:
    clips: list[float]  # Amplitude, for each of the plan's.
    ease: Samples | None  # Amplitude for the band, (steps of the mashup, band groups); None where Blend is off.


@dataclass(frozen=True)
class _Heard:
    """A clip's song, at those steps of the mashup at which it sounds. Powers are of the song scaled to an RMS of 1."""

    steps: slice
    power: Samples  # (steps, band groups), of its voice or its whole band.
    usual: float  # Of that power in the whole song.
    singer: NDArray[np.floating]  # The song's own voice's power, where it sings, and otherwise 0.


def gains_for(plan: Plan, songs: dict[Side, AnalysedSong]) -> Gains:
    """Muting a lane changes none of them."""
    if plan.as_is:
        return Gains([10 ** (_asked(plan, clip) / 20) for clip in plan.clips], None)
    heard = [_heard(plan, clip, songs[clip.side]) for clip in plan.clips]
    steps, groups = int(plan.seconds / STEP) + 1, heard[0].power.shape[1]
    band, voice = np.zeros((2, steps, groups), np.float32)
    swell, replaced = np.zeros((2, steps))  # The band's power before any edit, and that of its own singer.
    powers = [0.0] * len(heard)
    for index, (clip, each) in enumerate(zip(plan.clips, heard, strict=True)):
        if clip.stem != "voice":
            powers[index] = 10 ** (clip.gain / 10) / each.usual
            band[each.steps] += BAND_SHARES[clip.stem] * powers[index] * each.power
            swell[each.steps], replaced[each.steps] = each.power.sum(1) / each.usual, each.singer
    for index, (clip, each) in enumerate(zip(plan.clips, heard, strict=True)):
        if clip.stem == "voice":
            over_band = VOICE_OVER_BAND if songs[clip.side].sings else UNDER_BAND
            decibels = _asked(plan, clip) + over_band + plan.blend * _move(each, replaced[each.steps])
            powers[index] = _level_with(each, swell[each.steps]) * 10 ** (decibels / 10)
            voice[each.steps] += powers[index] * each.power
    ease = _ease(voice, band, plan.blend)
    forecast = gated_lufs((voice + band * ease**2).sum(1), round(GATING_SECONDS / STEP))
    master = min(10 ** ((USUAL_LUFS - forecast) / 10), LARGEST_MASTER)
    amplitudes = [
        (master * power) ** 0.5 / songs[clip.side].level for clip, power in zip(plan.clips, powers, strict=True)
    ]
    return Gains(amplitudes, ease if plan.blend else None)


def _asked(plan: Plan, clip: Clip) -> float:
    """The user's own dB."""
    return clip.gain + plan.voice_level if clip.stem == "voice" else clip.gain


def _heard(plan: Plan, clip: Clip, song: AnalysedSong) -> _Heard:
    levels = song.levels
    if is_unparted(plan, clip, song):
        power = levels.voice + levels.backing
    else:
        power = levels.voice if clip.stem == "voice" else levels.backing
    total = power.sum(1)
    if clip.stem == "voice" and song.sings:
        total = total[levels.sung & (total > SUNG * levels.usual_voice)]
    times, song_times = plan.time_map(clip)
    steps = np.arange(int(times[0] / STEP), int(min(times[-1], plan.seconds) / STEP))
    rows = np.round(np.interp(steps * STEP, times, song_times) / STEP).astype(int)
    is_inside, rows = (rows >= 0) & (rows < len(power)), rows.clip(0, len(power) - 1)
    return _Heard(
        steps=slice(steps[0], steps[-1] + 1) if len(steps) else slice(0),
        power=power[rows] * is_inside[:, None],
        usual=_mean(total, otherwise=0) + 1e-4,
        singer=np.where(levels.sung[rows] & song.sings, levels.voice_power[rows], 0),
    )


def _mean(values: NDArray[np.floating], otherwise: float) -> float:
    return float(values.mean()) if len(values) else otherwise


def _level_with(voice: _Heard, swell: NDArray[np.floating]) -> float:
    """The power gain that sets the voice level with the band."""
    power = voice.power.sum(1)
    own = _mean(power[power > SUNG * voice.usual], otherwise=voice.usual)
    band = np.clip(_mean(swell[swell > 0], otherwise=1), SMALLEST_BAND, BIGGEST_BAND)
    return float(band**SWELL_FOLLOWED / np.clip(own, voice.usual / VOICE_REACH, voice.usual * VOICE_REACH))


def _move(voice: _Heard, replaced: NDArray[np.floating]) -> float:
    """dB towards the band's own singer, as far as that singer sang in these bars."""
    both_sing = (voice.singer > 0) & (replaced > 0)
    if not both_sing.any():
        return 0.0
    difference = 10 * np.log10(replaced[both_sing].mean() / voice.singer[both_sing].mean())
    return float(np.clip(difference, -FURTHEST_MOVE, FURTHEST_MOVE) * both_sing.sum() / np.count_nonzero(voice.singer))


def _ease(voice: Samples, band: Samples, blend: float) -> Samples:
    sung, played = (np.column_stack([smoothed(group, SYLLABLE_STEPS) for group in each.T]) for each in (voice, band))
    decibels = -DEEPEST_EASE * blend * sung / (sung + played + TINY)
    return (10 ** (decibels / 20)).astype(np.float32)
