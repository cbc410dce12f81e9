"""Tunes made for the tests."""

import random

from studio.audio.keys import Key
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
