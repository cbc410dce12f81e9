"""How well the notes that a voice sings sit on the notes that a band plays, and in which key they sit best."""

from weakref import WeakKeyDictionary

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from studio.mashup.analysis.harmony import MAJOR_SCALE
from studio.mashup.analysis.singing import BAND_STEPS, STEP, TINY
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.analysis.sung_lines import AUDIBLE, voice_decibels
from studio.mashup.arrangement.plan import Plan, Side
from studio.mashup.arrangement.tracks import Floats, Track

UNPITCHED, PITCHED = 0.12, 0.3  # The clarity under which a moment counts for nothing, and from which it counts fully.
GLIDE = 0.7  # Semitones moved in 80 ms. Speech and slides move more, and do not clash.
RUB = 0.3  # How much a played note counts against a sung one a semitone away.
PHRASE_BEATS = 8
MOST_PHRASES = 64  # Of each song, so that a long one takes no longer.
BEST_SHARE = 0.1  # The band's phrases that the search can be expected to use under a given one of the voice.
FOREIGN_COST = 0.3  # For a note outside the band's scale.
FEW_NOTES = 0.05  # Of the time.
SHIFT_COST = 0.008  # For each semitone, in units of consonance.
SAME_SCALE_BONUS = 0.05
KNOWN_SCALE_BONUS = 1.0  # Where the singer's key was not heard but given.
AUDIBLE_DETUNING = 0.1  # Semitones.
SHIFTS = range(-6, 7)

_HELD_TOTALS: WeakKeyDictionary[AnalysedSong, Floats] = WeakKeyDictionary()


def _totals(values: NDArray[np.floating]) -> Floats:
    return np.pad(values.cumsum(0, dtype=float), ((1, 0), (0, 0)))


def _sums_between(totals: Floats, step: float, times: Floats) -> Floats:
    """From each time to the next, given the running totals of rows that are `step` seconds apart."""
    return np.diff(totals[np.round(times / step).astype(int).clip(0, len(totals) - 1)], axis=0)


def _held_totals(song: AnalysedSong) -> Floats:
    """(steps + 1, pitch classes): for how many steps so far each note has been held. Every clip asks for them."""
    if song not in _HELD_TOTALS:
        singing = song.singing
        pitch = singing.pitch - song.harmony.tuning
        moved = (np.roll(pitch, -2) - np.roll(pitch, 2) + 6) % 12 - 6  # An octave's slip is no move.
        is_held = (np.abs(moved) < GLIDE) & (voice_decibels(singing) > AUDIBLE)
        weights = is_held * np.interp(singing.clarity, (UNPITCHED, PITCHED), (0, 1))
        _HELD_TOTALS[song] = _totals(np.eye(12)[np.round(pitch).astype(int) % 12] * weights[:, None])
    return _HELD_TOTALS[song]


def _band_chroma(song: AnalysedSong, times: Floats) -> Floats:
    return _sums_between(_totals(song.singing.band_chroma), STEP * BAND_STEPS, times)


def sung_notes(song: AnalysedSong, times: Floats) -> Floats:
    """(spans, pitch classes): the share of the span from each time to the next for which each note is held."""
    if not song.sings:  # All of it will play in the voice's place.
        chroma = _band_chroma(song, times)
        return chroma / (chroma.sum(1, keepdims=True) + TINY)
    return _sums_between(_held_totals(song), STEP, times) * STEP / np.diff(times)[:, None]


def support(song: AnalysedSong, times: Floats) -> Floats:
    """(spans, pitch classes): how well each note would sound over the band. A note at random gets 0, the root 1."""
    chroma = _band_chroma(song, times)
    strength = chroma / (chroma + 2 * chroma.mean(1, keepdims=True) + TINY)  # Any note of the chord is good enough.
    neighbour = np.maximum(np.roll(strength, 1, 1), np.roll(strength, -1, 1))
    welcome = strength - RUB * np.maximum(neighbour - strength, 0)
    return 2 * (welcome - welcome.mean(1, keepdims=True))


def voice_notes(plan: Plan, songs: dict[Side, AnalysedSong]) -> tuple[Floats, NDArray[np.bool_]]:
    """For each beat of the mashup: the notes, as they will sound, and whether there is a voice at all."""
    notes, is_sung = np.zeros((plan.beat_count, 12)), np.zeros(plan.beat_count, bool)
    for clip in plan.clips:
        if clip.stem == "voice":
            beats = clip.beat_numbers[:-1]
            held = sung_notes(songs[clip.side], np.array(clip.beats))
            inside = (beats >= 0) & (beats < plan.beat_count)
            notes[beats[inside]] = np.roll(held, round(plan.shift_of(clip)), 1)[inside]
            is_sung[beats[inside]] = held.any(1)[inside]
    return notes, is_sung


def _scale(song: AnalysedSong) -> int:
    """The tonic of its key, or of the relative major."""
    return song.key.tonic + 3 if song.key.minor else song.key.tonic


def _phrases(rows: Floats, track: Track) -> Floats:
    """(phrases, beats, pitch classes), each starting on a bar line."""
    windows = sliding_window_view(np.pad(rows, ((0, PHRASE_BEATS), (0, 0))), PHRASE_BEATS, 0).swapaxes(1, 2)
    starts = np.flatnonzero(track.grid.places == 0)
    return windows[starts[:: 1 + len(starts) // MOST_PHRASES]]


def consonance_by_shift(singer: Track, band: Track) -> Floats:
    """For each shift of the singer from 0 to 11 semitones: midway between what any bars give and what the best give.

    Keys a fifth apart share most chords and so score alike; the notes that fall outside the band's scale part them.
    """
    sung = _phrases(sung_notes(singer.song, singer.times), singer)
    played = _phrases(support(band.song, band.times), band)
    shifted = np.stack([np.roll(sung, shift, 2) for shift in range(12)])
    fits = shifted.reshape(12, len(sung), -1) @ played.reshape(len(played), -1).T  # (shifts, sung, played phrases)
    reachable = (fits.mean(2) + np.quantile(fits, 1 - BEST_SHARE, axis=2)) / 2
    foreign = shifted.sum((1, 2)) @ (1 - np.roll(MAJOR_SCALE, _scale(band.song)))
    # A voice with hardly a held note, such as a rapper's, prefers no key.
    return (reachable.sum(1) - FOREIGN_COST * foreign) / (sung.sum() + FEW_NOTES * PHRASE_BEATS * len(sung))


def key_shift(singer: Track, band: Track, both_sing: bool) -> float:
    """Semitones from the singer's song to the band's."""
    consonance = consonance_by_shift(singer, band)
    if both_sing:  # The first singer has about two thirds of the time.
        consonance = (2 * consonance + consonance_by_shift(band, singer)[-np.arange(12)]) / 3
    consonance[(_scale(band.song) - _scale(singer.song)) % 12] += (
        KNOWN_SCALE_BONUS if singer.song.known_key else SAME_SCALE_BONUS
    )
    shift = max(SHIFTS, key=lambda shift: consonance[shift % 12] - SHIFT_COST * abs(shift))
    detuning = band.song.harmony.tuning - singer.song.harmony.tuning
    return shift + round(detuning, 2) if abs(detuning) > AUDIBLE_DETUNING else shift
