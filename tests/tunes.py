"""Tunes made for the tests."""

import random

import numpy as np

from studio.audio.keys import Key
from studio.audio.sound import RATE
from studio.doinu.tune import Doinu, Note, in_lines
from studio.prosody.neurri import parse_neurri


def made_up_tune(neurri="7/6/7/6", seed=0, signature=(3, 4), lead_in=2.0):
    neurri, rng, notes, now = parse_neurri(neurri), random.Random(seed), [], 0
    for count in neurri.lines:
        for place in range(count):
            length = 18 if place == count - 1 else rng.choice([6, 6, 12])
            notes.append(Note.between(rng.choice([62, 64, 66, 67, 69, 71]), now, now + length))
            now += length
        now += 6
    return Doinu(neurri, in_lines(notes, neurri.lines), Key(2, False), signature, lead_in, seed)


def hummed(tune, sharp=0.0):
    """Mono, at 90 quarter notes a minute, with a scoop into each note and a vibrato."""
    voice = np.zeros(round((tune.notes[-1].end / 1.5 + 1) * RATE), np.float32)
    for note in tune.notes:
        time = np.arange(round((note.length / 1.5 - 0.04) * RATE)) / RATE
        pitch = note.pitch + sharp - 1.5 * np.exp(-time / 0.03) + 0.4 * np.sin(2 * np.pi * 5.5 * time)
        phase = 2 * np.pi * np.cumsum(440 * 2 ** ((pitch - 69) / 12)) / RATE
        fade = np.minimum(1, np.minimum(time, time[::-1]) / 0.02)
        first = round((note.start / 1.5 + 0.3) * RATE)
        voice[first : first + len(time)] = 0.2 * fade * (np.sin(phase) + 0.5 * np.sin(2 * phase))
    return voice
