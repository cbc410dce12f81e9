"""Makes a produced song out of a dry voice and an instrumental, differently every time."""

import random

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import interpolate

from studio.audio.sound import RATE, excerpt
from studio.mashup.separation.features import FRAME, to_spectrum
from studio.mashup.training.recordings import Shelf, levelled

REVERB_SECONDS = 1.2


def made_up_song(voices: Shelf, bands: Shelf, frames: int, rng: random.Random) -> tuple[Tensor, Tensor]:
    """The spectra of a voice and its backing, which add up to a song at an RMS of about 1."""
    voice = _equalised(to_spectrum(_produced_voice(voices, frames, rng)), rng, brighter=True)
    band = bands.draw(frames, _speed(rng.uniform(-3.5, 3.5), rng), rng)
    if rng.random() < 0.25:
        band = levelled(band + rng.uniform(0.3, 1) * bands.draw(frames, 1.0, rng))
    backing = _equalised(to_spectrum(torch.from_numpy(band)), rng, brighter=False)
    backing[1] *= 0 if rng.random() < 0.2 else rng.choice([-1, 1]) * rng.uniform(0.4, 1.6)
    if not backing[1].any() and rng.random() < 0.7:
        voice[1] = 0
    if rng.random() < 0.08:  # An old or a poor recording.
        highest = int(rng.uniform(6000, 11_000) * FRAME / RATE)
        voice[..., highest:] = backing[..., highest:] = 0
    lot = rng.random()
    voice_gain = 0 if lot < 0.08 else _decibels(rng.gauss(-2, 4))
    backing_gain = 0.05 if lot > 0.96 else 1
    overall = _decibels(rng.uniform(-6, 4)) / float(np.hypot(voice_gain, backing_gain))
    return voice * (voice_gain * overall), backing * (backing_gain * overall)


def _speed(semitones: float, rng: random.Random) -> float:
    """Mostly in tune, or the network would learn that the voice is whatever is out of tune."""
    return float(2 ** ((round(semitones) if rng.random() < 0.8 else semitones) / 12))


def _produced_voice(voices: Shelf, frames: int, rng: random.Random) -> Tensor:
    dry = voices.draw(frames, _speed(rng.triangular(-5, 5), rng), rng)
    if rng.random() < 0.15:  # The singer comes in or stops.
        edge = rng.randrange(frames)
        dry *= np.clip((np.arange(frames, dtype=np.float32) - edge) / rng.choice([-3000, 1000]), 0, 1)
    if rng.random() < 0.6:
        dry = _compressed(dry, rng.uniform(0.2, 0.8))
    if rng.random() < 0.2:
        dry = levelled(np.tanh(dry * np.float32(rng.uniform(0.3, 1.2))))
    stereo = _panned(dry, rng.gauss(0, 0.04))
    if (lot := rng.random()) < 0.2:
        stereo += rng.uniform(0.3, 0.9) * _panned(_doubled(dry, rng), rng.uniform(-0.8, 0.8))
    elif lot < 0.38:
        stereo = rng.uniform(0, 1.5) * stereo + _widened(dry, rng)
    if rng.random() < 0.2:  # Backing singers.
        second = voices.draw(frames, _speed(rng.uniform(-4, 5), rng), rng)
        placed = _widened(second, rng) if rng.random() < 0.5 else _panned(second, rng.uniform(-0.7, 0.7))
        stereo += rng.uniform(0.2, 0.7) * placed
    if rng.random() < 0.2:
        delay = int(rng.uniform(0.1, 0.45) * RATE)
        stereo += rng.uniform(0.1, 0.35) * _panned(excerpt(dry, -delay, frames - delay), rng.uniform(-1, 1))
    result = torch.from_numpy(levelled(stereo))
    return result + _reverb(torch.from_numpy(dry), rng) if rng.random() < 0.65 else result


def _compressed(dry: np.ndarray, amount: float) -> np.ndarray:
    blocks = dry[: len(dry) // 1024 * 1024].reshape(-1, 1024)
    gain = torch.from_numpy((blocks.std(1) + 0.15) ** -amount)
    return levelled(dry * interpolate(gain[None, None], len(dry), mode="linear")[0, 0].numpy())


def _doubled(dry: np.ndarray, rng: random.Random) -> np.ndarray:
    """A second take, made of a copy whose delay wanders."""
    frames, delay, drift = np.arange(len(dry)), rng.uniform(200, 900), rng.uniform(60, 500)
    wander = np.interp(frames, np.linspace(0, len(dry), 12), [delay + rng.uniform(0, drift) for _ in range(12)])
    return dry[np.maximum(frames - wander.astype(int), 0)]


def _widened(dry: np.ndarray, rng: random.Random) -> np.ndarray:
    pan = rng.uniform(0.4, 1)
    return (_panned(_doubled(dry, rng), -pan) + _panned(_doubled(dry, rng), pan)) / 2


def _panned(samples: np.ndarray, pan: float) -> np.ndarray:
    return np.stack([samples * np.float32(1 - pan), samples * np.float32(1 + pan)], 1)


def _reverb(dry: Tensor, rng: random.Random) -> Tensor:
    seconds = torch.arange(int(REVERB_SECONDS * RATE)) / RATE
    noise = torch.randn(2, len(seconds), generator=torch.Generator().manual_seed(rng.getrandbits(31)))
    response = noise * torch.exp(-7 * seconds / rng.uniform(0.3, 2.2)) * (seconds > rng.uniform(0.005, 0.05))
    size = 1 << (len(dry) + len(seconds)).bit_length()
    wet = torch.fft.irfft(torch.fft.rfft(dry, size) * torch.fft.rfft(response, size))[:, : len(dry)]
    scaled: Tensor = wet.T * (_decibels(rng.uniform(-22, -4)) / response[0].norm())
    return scaled


def _equalised(spectrum: Tensor, rng: random.Random, brighter: bool) -> Tensor:
    octaves = np.log2(np.arange(1, FRAME // 2 + 2))
    decibels = np.interp(octaves, np.linspace(2, 10.6, 8), [rng.gauss(0, 3) for _ in range(8)])
    if brighter:  # Pop voices are mixed with less body and more air than they are recorded with.
        decibels += rng.uniform(0, 2.2) * (octaves - 5.5)
    return spectrum * torch.from_numpy(10 ** (decibels / 20)).float()


def _decibels(level: float) -> float:
    return float(10 ** (level / 20))
