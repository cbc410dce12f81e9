"""A plain SoundFont player, which stands in where FluidSynth is not installed. It has no filters and no reverb."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples, silence
from studio.audio.soundfont import Generator, Sample, SoundFont, Zone

DRUM_CHANNEL = 9
DRUM_BANK = 128
VOLUME, PAN, EXPRESSION = 7, 10, 11  # MIDI controllers.
BEND_CENTS = 200 / 8192  # For each step of the pitch wheel.
SILENT_DB = 96  # A decay or a release is timed over this fall.
ATTENUATION_SHARE = 0.4  # SoundFonts are voiced for the cards that followed only this much of it.


@dataclass
class _Channel:
    program: int = 0
    bend_cents: float = 0.0
    controllers: dict[int, int] = field(default_factory=lambda: {VOLUME: 100, PAN: 64, EXPRESSION: 127})


@dataclass
class _Voice:
    channel: int
    key: int
    velocity: int
    sample: Sample
    zone: Zone
    position: float = 0.0  # Frames into the sample.
    age: float = 0.0  # Seconds.
    released_at: float = math.inf
    finished: bool = False

    def play(self, frames: int, channel: _Channel) -> Samples:
        times = self.age + np.arange(frames) / RATE
        self.age += frames / RATE
        envelope = self._envelope(times)
        sound = (self._read(frames, channel.bend_cents) * envelope).astype(np.float32)
        return np.outer(sound, self._gains(channel))

    def _read(self, frames: int, bend_cents: float) -> NDArray[np.float64]:
        zone, sample = self.zone, self.sample
        root = zone[Generator.ROOT_KEY] if zone[Generator.ROOT_KEY] >= 0 else sample.root_key
        tuning = 100 * zone[Generator.SEMITONES] + zone[Generator.CENTS] + sample.cents + bend_cents
        step = 2 ** (((self.key - root) * zone[Generator.CENTS_PER_KEY] + tuning) / 1200) * sample.rate / RATE
        positions = self.position + step * np.arange(frames)
        self.position += step * frames
        start = sample.loop_start + zone[Generator.LOOP_START_OFFSET]
        end = sample.loop_end + zone[Generator.LOOP_END_OFFSET]
        if zone[Generator.LOOP_MODE] % 2 and start < end:
            positions = np.where(positions < end, positions, start + (positions - start) % (end - start))
        elif self.position >= len(sample.frames):
            self.finished = True
        whole = positions.astype(int)
        fraction = positions - whole
        before, after = sample.frames.take(whole, mode="clip"), sample.frames.take(whole + 1, mode="clip")
        return np.where(whole < len(sample.frames), before * (1 - fraction) + after * fraction, 0)

    def _envelope(self, times: NDArray[np.float64]) -> NDArray[np.float64]:
        stages = Generator.ATTACK, Generator.HOLD, Generator.DECAY, Generator.RELEASE
        attack, hold, decay, release = (2 ** (self.zone[stage] / 1200) for stage in stages)
        held = np.minimum(times, self.released_at)
        decayed_db = np.clip(SILENT_DB * (held - attack - hold) / decay, 0, max(0, self.zone[Generator.SUSTAIN]) / 10)
        down_db = decayed_db + SILENT_DB * (times - held) / release
        self.finished = bool(down_db[-1] >= SILENT_DB)
        return np.minimum(held / attack, 1) * 10 ** (-down_db / 20)

    def _gains(self, channel: _Channel) -> NDArray[np.float32]:
        """Left and right."""
        controllers = channel.controllers
        level = (self.velocity * controllers[VOLUME] * controllers[EXPRESSION] / 127**3) ** 2
        level *= 10 ** (-ATTENUATION_SHARE * self.zone[Generator.ATTENUATION] / 200)
        rightward = min(max(self.zone[Generator.PAN] / 1000 + controllers[PAN] / 128, 0), 1)
        angle = rightward * math.pi / 2
        return np.array([level * math.cos(angle), level * math.sin(angle)], np.float32)


class Sampler:
    """Its methods are named as pyfluidsynth's are, so that `Synth` drives either."""

    def __init__(self, soundfont: Path, gain: float) -> None:
        self._font = SoundFont(soundfont)
        self._gain = gain
        self.system_reset()

    def system_reset(self) -> None:
        self._channels = [_Channel() for _ in range(16)]
        self._voices: list[_Voice] = []

    def noteon(self, channel: int, key: int, velocity: int) -> None:
        self.noteoff(channel, key)
        if velocity > 0:
            bank = DRUM_BANK if channel == DRUM_CHANNEL else 0
            layers = self._font.layers(bank, self._channels[channel].program, key, velocity)
            self._voices += [_Voice(channel, key, velocity, sample, zone) for sample, zone in layers]

    def noteoff(self, channel: int, key: int) -> None:
        for voice in self._voices:
            if (voice.channel, voice.key) == (channel, key):
                voice.released_at = min(voice.released_at, voice.age)

    def program_change(self, channel: int, program: int) -> None:
        self._channels[channel].program = program

    def cc(self, channel: int, controller: int, value: int) -> None:
        self._channels[channel].controllers[controller] = value

    def pitch_bend(self, channel: int, steps: int) -> None:
        self._channels[channel].bend_cents = steps * BEND_CENTS

    def get_samples(self, frames: int) -> NDArray[np.int16]:
        """Left and right in turn."""
        mix = silence(frames)
        for voice in self._voices:
            mix += voice.play(frames, self._channels[voice.channel])
        self._voices = [voice for voice in self._voices if not voice.finished]
        return np.clip(self._gain * mix, -32768, 32767).astype(np.int16).ravel()
