"""Makes a produced song out of dry recordings, differently every time. Spectra are (mid/side, slices, bins)."""

import random

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import interpolate

from studio.audio.sound import RATE, Samples, excerpt
from studio.mashup.separation.features import FRAME, to_spectrum
from studio.mashup.training.recordings import Recordings, levelled

MID, SIDE = 0, 1
REVERB_SECONDS = 1.2
COMPRESSOR_BLOCK = 1024  # Frames.
# How often each thing is done.
TWO_BANDS = 0.25
MONO_BACKING = 0.2
MONO_VOICE_TOO = 0.7
OLD_RECORDING = 0.08
NO_SINGER = 0.08
FAINT_BACKING = 0.04
IN_TUNE = 0.8
ENTRY_OR_EXIT = 0.15
COMPRESSION = 0.6
SATURATION = 0.2
DOUBLING = 0.2
WIDENING = 0.18
BACKING_SINGERS = 0.2
ECHO = 0.2
REVERB = 0.65
RESTING_PLAYER = 0.08


def made_up_song(voices: Recordings, bands: Recordings, frames: int, rng: random.Random) -> tuple[Tensor, Tensor]:
    """The spectra of a voice and its backing, which add up to a song at an RMS of about 1."""
    # Pop voices are mixed with less body and more air than they are recorded with.
    voice = _equalised(to_spectrum(_produced_voice(voices, frames, rng)), rng, tilt=rng.uniform(0, 2.2))
    band = bands.draw(frames, _speed(rng.uniform(-3.5, 3.5), rng), rng)
    if rng.random() < TWO_BANDS:
        band = levelled(band + rng.uniform(0.3, 1) * bands.draw(frames, 1.0, rng))
    backing = _equalised(to_spectrum(torch.from_numpy(band)), rng)
    backing[SIDE] *= rng.choice([-1, 1]) * rng.uniform(0.4, 1.6)
    if rng.random() < MONO_BACKING:
        backing[SIDE] = 0
        if rng.random() < MONO_VOICE_TOO:
            voice[SIDE] = 0
    if rng.random() < OLD_RECORDING:
        highest_bin = int(rng.uniform(6000, 11_000) * FRAME / RATE)
        voice[..., highest_bin:] = backing[..., highest_bin:] = 0

    lot = rng.random()
    voice_gain = 0 if lot < NO_SINGER else _gain(decibels=rng.gauss(-2, 4))
    backing_gain = 0.05 if lot > 1 - FAINT_BACKING else 1
    overall = _gain(decibels=rng.uniform(-6, 4)) / float(np.hypot(voice_gain, backing_gain))
    return voice * (voice_gain * overall), backing * (backing_gain * overall)


def made_up_band(instruments: list[Recordings], frames: int, rng: random.Random) -> Tensor:
    """A spectrum for each instrument. They add up to a backing at an RMS of about 1."""
    sounds = np.stack([each.draw(frames, _speed(rng.uniform(-3, 3), rng), rng) for each in instruments])
    spectra = torch.stack([_equalised(spectrum, rng) for spectrum in to_spectrum(torch.from_numpy(sounds))])
    gains = torch.tensor([_gain(decibels=-40 if rng.random() < RESTING_PLAYER else rng.gauss(0, 4)) for _ in sounds])
    gains *= _gain(decibels=rng.uniform(-8, 2)) / gains.norm()
    is_mono = rng.random() < MONO_BACKING
    widths = torch.tensor([0 if is_mono else rng.uniform(-1.5, 1.5) for _ in sounds])
    return spectra * torch.stack([gains, gains * widths], 1)[..., None, None]


def _speed(semitones: float, rng: random.Random) -> float:
    """Mostly in tune, or the network would learn that the voice is whatever is out of tune."""
    if rng.random() < IN_TUNE:
        semitones = round(semitones)
    return float(2 ** (semitones / 12))


def _produced_voice(voices: Recordings, frames: int, rng: random.Random) -> Tensor:
    """(frames, 2)."""
    dry = voices.draw(frames, _speed(rng.triangular(-5, 5), rng), rng)
    if rng.random() < ENTRY_OR_EXIT:
        ramp_frames = rng.choice([-3000, 1000])  # Negative for a singer who stops.
        dry *= np.clip((np.arange(frames, dtype=np.float32) - rng.randrange(frames)) / ramp_frames, 0, 1)
    if rng.random() < COMPRESSION:
        dry = _compressed(dry, amount=rng.uniform(0.2, 0.8))
    if rng.random() < SATURATION:
        dry = levelled(np.tanh(dry * np.float32(rng.uniform(0.3, 1.2))))

    stereo = _panned(dry, rng.gauss(0, 0.04))
    lot = rng.random()
    if lot < DOUBLING:
        stereo += rng.uniform(0.3, 0.9) * _panned(_doubled(dry, rng), rng.uniform(-0.8, 0.8))
    elif lot < DOUBLING + WIDENING:
        stereo = rng.uniform(0, 1.5) * stereo + _widened(dry, rng)
    if rng.random() < BACKING_SINGERS:
        second = voices.draw(frames, _speed(rng.uniform(-4, 5), rng), rng)
        placed = _widened(second, rng) if rng.random() < 0.5 else _panned(second, rng.uniform(-0.7, 0.7))
        stereo += rng.uniform(0.2, 0.7) * placed
    if rng.random() < ECHO:
        delay = int(rng.uniform(0.1, 0.45) * RATE)
        stereo += rng.uniform(0.1, 0.35) * _panned(excerpt(dry, -delay, frames - delay), rng.uniform(-1, 1))
    result = torch.from_numpy(levelled(stereo))
    return result + _reverb(torch.from_numpy(dry), rng) if rng.random() < REVERB else result


def _compressed(dry: Samples, amount: float) -> Samples:
    blocks = dry[: len(dry) // COMPRESSOR_BLOCK * COMPRESSOR_BLOCK].reshape(-1, COMPRESSOR_BLOCK)
    gain = torch.from_numpy((blocks.std(1) + 0.15) ** -amount)  # The floor keeps rests from being raised.
    return levelled(dry * interpolate(gain[None, None], len(dry), mode="linear")[0, 0].numpy())


def _doubled(dry: Samples, rng: random.Random) -> Samples:
    """A second take, made of a copy whose delay wanders."""
    least_frames, drift_frames = rng.uniform(200, 900), rng.uniform(60, 500)
    delays = [least_frames + rng.uniform(0, drift_frames) for _ in range(12)]
    frames = np.arange(len(dry))
    delay = np.interp(frames, np.linspace(0, len(dry), len(delays)), delays)
    return dry[np.maximum(frames - delay.astype(int), 0)]


def _widened(dry: Samples, rng: random.Random) -> Samples:
    pan = rng.uniform(0.4, 1)
    return (_panned(_doubled(dry, rng), -pan) + _panned(_doubled(dry, rng), pan)) / 2


def _panned(signal: Samples, pan: float) -> Samples:
    return np.stack([signal * np.float32(1 - pan), signal * np.float32(1 + pan)], 1)


def _reverb(dry: Tensor, rng: random.Random) -> Tensor:
    """The wet sound alone, (frames, 2), through a burst of decaying noise."""
    seconds = torch.arange(int(REVERB_SECONDS * RATE)) / RATE
    noise = torch.randn(2, len(seconds), generator=torch.Generator().manual_seed(rng.getrandbits(31)))
    decay_seconds, pre_delay = rng.uniform(0.3, 2.2), rng.uniform(0.005, 0.05)
    response = noise * 10 ** (-3 * seconds / decay_seconds)  # Down 60 dB in that time.
    response[:, seconds <= pre_delay] = 0
    size = 1 << (len(dry) + len(seconds)).bit_length()
    wet = torch.fft.irfft(torch.fft.rfft(dry, size) * torch.fft.rfft(response, size))[:, : len(dry)]
    return wet.T * (_gain(decibels=rng.uniform(-22, -4)) / response[0].norm())


def _equalised(spectrum: Tensor, rng: random.Random, tilt: float = 0.0) -> Tensor:
    """`tilt` is in dB an octave, around 650 Hz."""
    octaves = np.log2(np.arange(1, FRAME // 2 + 2))  # Above the first bin.
    knots = np.linspace(2, octaves[-1], 8)
    decibels = np.interp(octaves, knots, [rng.gauss(0, 3) for _ in knots]) + tilt * (octaves - 5.5)
    return spectrum * torch.from_numpy(10 ** (decibels / 20)).float()


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))
