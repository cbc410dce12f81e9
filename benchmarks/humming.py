"""How many of a solo singer's notes reach the roll with the right pitch.

python benchmarks/humming.py AUDIO NOTES.csv...    # rows of start, hertz and length in seconds, as vocadito has them
"""

import sys
from pathlib import Path

import numpy as np

from studio.audio.decode import read_audio
from studio.audio.sound import mono
from studio.doinu.humming.notes import HeardNote, hear_notes
from studio.doinu.humming.transcribe import keyboard_pitches, tuning
from studio.runtime.job import Job


def share_right(asked: list[HeardNote], answers: list[HeardNote], tolerance: float) -> float:
    """Each note is compared with the one that overlaps it most. With none, it is wrong."""
    right = 0
    for note in asked:
        overlaps = [min(note.end, other.end) - max(note.start, other.start) for other in answers]
        if max(overlaps) > 0 and abs(answers[np.argmax(overlaps)].pitch - note.pitch) <= tolerance:
            right += 1
    return right / len(asked)


def main(audio: Path, *annotations: Path) -> None:
    heard = hear_notes(mono(read_audio(audio, Job())))
    on_roll = [
        note._replace(pitch=key + tuning(heard)) for note, key in zip(heard, keyboard_pitches(heard), strict=True)
    ]
    for file in annotations:
        rows = np.loadtxt(file, delimiter=",")
        known = [HeardNote(69 + 12 * np.log2(hertz / 440), start, start + length) for start, hertz, length in rows]
        print(f"{file.name}: {len(known)} notes, and {len(heard)} heard. Within 50 cents:")
        for name, ours in (("as heard", heard), ("on the roll, in the singer's tuning", on_roll)):
            print(
                f"  {name}: {share_right(known, ours, 0.5):.0%} of theirs, {share_right(ours, known, 0.5):.0%} of ours"
            )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
