"""Reading a SoundFont 2 file: its samples, and which of them each preset plays for a key and a velocity."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


class Generator(IntEnum):
    """The settings of a zone that the sampler follows, by their numbers in the specification."""

    LOOP_START_OFFSET = 2
    LOOP_END_OFFSET = 3
    PAN = 17  # From -500 to 500.
    ATTACK = 34  # Timecents, like the next, DECAY and RELEASE.
    HOLD = 35
    DECAY = 36
    SUSTAIN = 37  # Centibels down.
    RELEASE = 38
    INSTRUMENT = 41
    KEYS = 43
    VELOCITIES = 44
    ATTENUATION = 48  # Centibels.
    SEMITONES = 51
    CENTS = 52
    SAMPLE = 53
    LOOP_MODE = 54
    CENTS_PER_KEY = 56
    ROOT_KEY = 58


type Zone = dict[int, int]

_INSTANT = -12_000  # Timecents.
_WHOLE_RANGE = 127 << 8  # The low byte is a range's start, and the high byte its end.
_DEFAULTS: Zone = {
    **dict.fromkeys(Generator, 0),
    **dict.fromkeys((Generator.ATTACK, Generator.HOLD, Generator.DECAY, Generator.RELEASE), _INSTANT),
    Generator.CENTS_PER_KEY: 100,
    Generator.ROOT_KEY: -1,
}


@dataclass(frozen=True)
class Sample:
    frames: NDArray[np.int16]
    loop_start: int
    loop_end: int
    rate: int
    root_key: int
    cents: int


class SoundFont:
    def __init__(self, path: Path) -> None:
        """Raises ValueError for any other file, the compressed SoundFont 3 included."""
        chunks = dict(_chunks(np.memmap(path, np.uint8, "r").data))
        try:
            if struct.unpack_from("<H", chunks[b"ifil"])[0] != 2:
                raise ValueError("not SoundFont 2")
            self._frames = np.frombuffer(chunks[b"smpl"], "<i2")
            self._samples = list(struct.iter_unpack("<20x5IBb4x", chunks[b"shdr"]))
            presets = list(struct.iter_unpack("<20x3H12x", chunks[b"phdr"]))
            first_bags = [first_bag for (first_bag,) in struct.iter_unpack("<20xH", chunks[b"inst"])]
            self._instruments = _zones(first_bags, chunks[b"ibag"], chunks[b"igen"], Generator.SAMPLE)
            zones = _zones([bag for _, _, bag in presets], chunks[b"pbag"], chunks[b"pgen"], Generator.INSTRUMENT)
        except (KeyError, struct.error) as error:
            raise ValueError("not a SoundFont") from error
        self._presets = {(bank, program): each for (program, bank, _), each in zip(presets, zones, strict=False)}

    def layers(self, bank: int, program: int, key: int, velocity: int) -> Iterator[tuple[Sample, Zone]]:
        """Each sample that sounds, with every generator's value. A preset's values add to its instrument's."""
        for preset in self._presets.get((bank, program)) or self._presets.get((bank, 0), []):
            if not _covers(preset, key, velocity):
                continue
            for zone in self._instruments[preset[Generator.INSTRUMENT]]:
                if _covers(zone, key, velocity):
                    values = {name: zone.get(name, usual) + preset.get(name, 0) for name, usual in _DEFAULTS.items()}
                    yield self._sample(zone[Generator.SAMPLE]), values

    def _sample(self, number: int) -> Sample:
        start, end, loop_start, loop_end, rate, root_key, cents = self._samples[number]
        return Sample(self._frames[start:end], loop_start - start, loop_end - start, rate, root_key, cents)


def _chunks(data: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    """The leaves of a RIFF file. A chunk is a four-letter name, a size and a body; a list's body opens with a name."""
    while len(data) >= 8:
        name, size = struct.unpack_from("<4sI", data)
        body, data = data[8 : 8 + size], data[8 + size + size % 2 :]
        if name in (b"RIFF", b"LIST"):
            yield from _chunks(body[4:])
        else:
            yield name, body


def _zones(first_bags: list[int], bags: memoryview, generators: memoryview, target: Generator) -> list[list[Zone]]:
    """For each preset or instrument. A first zone with no `target` holds what the others share."""
    pairs = list(struct.iter_unpack("<Hh", generators))
    firsts = [first for (first,) in struct.iter_unpack("<H2x", bags)]
    zones = [dict(pairs[start:end]) for start, end in pairwise(firsts)]
    result = []
    for start, end in pairwise(first_bags):
        own = zones[start:end]
        shared = own[0] if own and target not in own[0] else {}
        result.append([shared | zone for zone in own if target in zone])
    return result


def _covers(zone: Zone, key: int, velocity: int) -> bool:
    highest_key, lowest_key = divmod(zone.get(Generator.KEYS, _WHOLE_RANGE), 256)
    loudest, softest = divmod(zone.get(Generator.VELOCITIES, _WHOLE_RANGE), 256)
    return lowest_key <= key <= highest_key and softest <= velocity <= loudest
