"""Bending a recording's time and pitch: a phase vocoder that keeps strokes, the stereo image and formants.

Each frame is the recording's own, with its phases turned so that held notes carry on from the frame before. All the
bins around a peak turn together (Laroche and Dolson, 1999), and both channels alike. Around each stroke the recording
plays at its own speed and with its own phases, so the stroke comes out as it went in.
"""

import numpy as np
import soxr
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples, excerpt
from studio.audio.stft import Spectra, overlapped, spectra_at
from studio.audio.strokes import find_strokes

Floats = NDArray[np.float64]

MARGIN = RATE // 10  # Frames either side, in which the stretcher finds its feet.
VOICE_FRAME = 2048  # Short enough to follow a vibrato.
BAND_FRAME = 3072  # Long enough to part the bass's notes.
OVERLAP = 4
STROKE_REACH = 0.4  # Of a frame, either side of a stroke. Further out, the window hardly hears it.
STROKE_RISE = 2.0  # The rise in power, from frame to frame, by which a bin is known to be the stroke's.
ENVELOPE_TERMS = RATE // 650  # Of the cepstrum: too few to follow the harmonics of any note under 650 Hz.
ENVELOPE_FLOOR = 1e-6  # Of a frame's strongest bin.
LARGEST_CORRECTION = 2.0  # Of the natural log of a bin's amplitude: 17 dB.
TINY = 1e-20


def warped(samples: Samples, source: Floats, target: Floats, semitones: float, keep_formants: bool = True) -> Samples:
    """The frames from `target[0]` to `target[-1]`, in which the frame `source[n]` sounds at `target[n]`.

    It listens to MARGIN frames beyond each end. Formants keep a shifted voice its singer's own.
    """
    first, last = round(source[0]) - MARGIN, round(source[-1]) + MARGIN
    sound, speed_up = excerpt(samples, first, last), 2 ** (semitones / 12)
    if semitones:  # Played faster, it is higher; the stretch then restores its length.
        sound = soxr.resample(sound, speed_up, 1)
    frame = VOICE_FRAME if keep_formants else BAND_FRAME
    hop, length = frame // OVERLAP, round(np.ptp(target))
    heard_at = np.arange(-frame // 2, length + frame // 2, hop)
    centres, at_stroke = _centres(sound, (source - first) / speed_up, target - target[0], heard_at, frame)
    spectra = spectra_at(sound, centres, frame)
    power = np.square(np.abs(spectra)).sum(0)
    turns = _turns(spectra, power, np.diff(centres), at_stroke, hop)
    factors = np.empty(turns.shape, np.complex64)
    factors.real, factors.imag = np.cos(turns), np.sin(turns)
    if semitones and keep_formants:
        factors *= _formant_gains(power, speed_up)
    spectra *= factors
    return overlapped(spectra, hop)[frame : frame + length]


def stretched(samples: Samples, start: float, frames: int, pace: float, semitones: float) -> Samples:
    """That many frames from the frame `start` on, lasting `pace` times as long."""
    if pace == 1 and semitones == 0:
        return excerpt(samples, round(start), round(start) + frames)
    target = np.array([0.0, frames])
    return warped(samples, start + target / pace, target, semitones)


def _centres(
    sound: Samples, source: Floats, target: Floats, heard_at: NDArray[np.int64], frame: int
) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """Where in the sound each frame is taken from, and whether it holds a stroke."""
    lag, reach = source - target, STROKE_REACH * frame
    # Strokes are kept far enough apart for the sound between them to take up the stretch.
    speed = max(1.0, float(np.ptp(source) / np.ptp(target)))
    strokes = find_strokes(sound, round(3 * reach * speed))
    stroke_lags = np.interp(strokes, source, lag)
    lags, at_stroke = np.interp(heard_at, target, lag), np.zeros(len(heard_at), bool)
    if len(strokes):
        edges = ((strokes - stroke_lags)[:, None] + (-reach, reach)).ravel()
        at_stroke = np.searchsorted(edges, heard_at) % 2 == 1
        # The lag is held through each stroke, and makes up for that on the way to the next.
        held = stroke_lags.repeat(2) - np.interp(edges, target, lag)
        lags += np.interp(heard_at, [edges[0] - frame, *edges, edges[-1] + frame], [0, *held, 0])
    return np.round(heard_at + lags).astype(np.int64), at_stroke


def _turns(
    spectra: Spectra, power: Samples, steps: NDArray[np.int64], at_stroke: NDArray[np.bool_], hop: int
) -> Samples:
    """(frames, bins), in radians. Each frame was taken `steps` after the last, and is put `hop` after it."""
    peaks, widths = _peaks(power)
    frames, bins = np.divmod(peaks, power.shape[1])
    by_channel = spectra.reshape(len(spectra), -1)
    now, before = by_channel.take(peaks, 1), by_channel.take(peaks - power.shape[1], 1, mode="clip")
    cycle = np.float32(2 * np.pi)
    step = np.maximum(steps, 1).astype(np.float32)[frames - 1]
    bin_frequency = bins.astype(np.float32) / (2 * (power.shape[1] - 1))  # In cycles a sample.
    surplus = np.angle((now * before.conj()).sum(0)) / cycle - bin_frequency * step
    frequency = bin_frequency + (surplus - np.round(surplus)) / step
    advances = cycle * frequency * (hop - step)
    firsts = np.searchsorted(frames, np.arange(len(power) + 1)).tolist()  # Each frame's first peak.
    turns = np.zeros_like(power)
    for index in range(1, len(turns)):
        own = slice(firsts[index], firsts[index + 1])
        turn = turns[index - 1, bins[own]] + advances[own]
        if at_stroke[index]:
            turn[power[index, bins[own]] > STROKE_RISE * power[index - 1, bins[own]]] = 0
        turns[index] = turn.repeat(widths[own])
    return turns


def _peaks(power: Samples) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Each peak's index in the flattened (frames, bins), and how many bins lie on its two slopes."""
    rises = np.diff(power, append=np.float32(-1)) > 0  # Towards the next bin.
    is_peak = ~rises
    is_peak[:, 1:] &= rises[:, :-1]
    starts_hill = np.ones_like(rises)
    starts_hill[:, 1:] = rises[:, 1:] & ~rises[:, :-1]
    widths = np.diff(np.flatnonzero(starts_hill), append=power.size)
    return np.flatnonzero(is_peak), widths


def _formant_gains(power: Samples, speed_up: float) -> Samples:
    """(frames, bins): what moves each frame's envelope back to where it was, at the same loudness."""
    angles, terms = np.linspace(0, np.pi, power.shape[1], dtype=np.float32), np.arange(1, ENVELOPE_TERMS, dtype="f4")
    cosines, wanted = (np.cos(np.outer(terms, each)) for each in (angles, np.minimum(angles * speed_up, np.pi)))
    floor = ENVELOPE_FLOOR * power.max(1, keepdims=True) + TINY
    cepstra = np.log(power + floor) @ cosines.T / len(angles)  # Of the amplitude.
    gains = np.exp((cepstra @ (wanted - cosines)).clip(-LARGEST_CORRECTION, LARGEST_CORRECTION))
    return gains * np.sqrt(power.sum(1) / ((power * gains**2).sum(1) + TINY))[:, None]
