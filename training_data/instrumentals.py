"""Collects the openly licensed music that the bundled audio models train on.

    python training_data/instrumentals.py data/music

Needs Debian with fluid-soundfont-gm. Writes `recorded/` (game soundtracks) and `rendered/` (MIDI played through
FluidSynth), with a `.beats` file beside each piece whose beats are known, and real guitars to `stems/other/`.
"""

import io
import os
import random
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import mido
import numpy as np
import pretty_midi

from studio.audio.decode import read_audio
from studio.audio.encode import write_audio
from studio.audio.sound import RATE, excerpt
from studio.audio.synth import Synth
from studio.runtime.job import Job

SOUNDTRACKS = [
    "colobot-common-sounds", "drascula-music", "extremetuxracer-data", "hedgewars-data", "lincity-ng-data",
    "marsshooter-data", "neverball-common", "nexuiz-music", "starfighter-data", "supertux-data", "supertuxkart-data",
    "widelands-data", "xmoto-data",
]  # fmt: skip
CHARTED = ["fretsonfire-songs-muldjord", "fretsonfire-songs-sectoid"]
SEQUENCED = ["freedoom", "openttd-openmsx", "planetblupi-music-midi", "simutrans-data"]
ACCOMPANIMENTS = 420
ACCOMPANIMENT_SECONDS = 16
SEQUENCE_SECONDS = 45
SHORTEST_SECONDS = 10
SMALLEST_MUSIC_BYTES = 600_000  # A smaller file is a sound effect.
SMALL_SOUNDFONT_SHARE = 0.3
NEAR_THE_BEAT = 0.06  # Beats.
SHARE_ON_THE_BEAT = 0.3  # Of the onsets. Playing that ignores the beat gives 0.12.
SHORTEST_BEAT, LONGEST_BEAT = 0.28, 1.1  # Seconds.
WAD_ENTRY = struct.Struct("<ii8s")  # A lump's start, size and name.
CHORDS = ["I", "I", "IV", "IV", "V", "V7", "vi", "vi", "ii", "iii", "ii7", "IVM7"]
CHOIRS = {52, 53, 54, 85, 91}  # General MIDI programs.
STRINGS = 48
SMALL_SOUNDFONT = Path(pretty_midi.__file__).with_name("TimGM6mb.sf2")


def unpack(package: str, root: Path) -> Path:
    folder = root / "packages" / package
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", package], cwd=folder.parent, check=True)
        subprocess.run(["dpkg-deb", "-x", next(folder.parent.glob(f"{package}_*.deb")), folder], check=True)
        for archive in folder.rglob("*.pk3"):
            zipfile.ZipFile(archive).extractall(folder)
    return folder


def write_beats(score: pretty_midi.PrettyMIDI, seconds: float, path: Path) -> None:
    bars = set(np.round(score.get_downbeats(), 3))
    rows, place = [], 0
    for time in np.round(score.get_beats(), 3):
        place = 1 if time in bars else place + 1
        if time < seconds:
            rows.append(f"{time}\t{place}\n")
    path.write_text("".join(rows))


def follows_its_grid(score: pretty_midi.PrettyMIDI) -> bool:
    """False for performances recorded without a click, whose bar lines mean nothing."""
    onsets, beats = score.get_onsets(), score.get_beats()
    in_beats = np.interp(onsets, beats, np.arange(len(beats)))
    is_on_the_beat = np.abs(in_beats - np.round(in_beats)) < NEAR_THE_BEAT
    return is_on_the_beat.mean() > SHARE_ON_THE_BEAT and SHORTEST_BEAT < np.median(np.diff(beats)) < LONGEST_BEAT


def read_midi(data: bytes) -> pretty_midi.PrettyMIDI | None:
    try:
        return pretty_midi.PrettyMIDI(io.BytesIO(data))
    except OSError, ValueError, EOFError, mido.KeySignatureError:
        return None


def render(data: bytes, seconds: float, path: Path) -> None:
    score = read_midi(data)
    if not score or score.get_end_time() < SHORTEST_SECONDS:
        return
    midi = mido.MidiFile(file=io.BytesIO(data), clip=True)
    for message in (message for track in midi.tracks for message in track):
        if message.type == "program_change" and message.program in CHOIRS:  # These must not pass for a band.
            message.program = STRINGS
    samples = Synth(SMALL_SOUNDFONT if random.random() < SMALL_SOUNDFONT_SHARE else None).render(midi, Job(), seconds)
    if np.abs(samples).max() > 0.01:
        write_audio(samples * 0.8 / np.abs(samples).max(), path.with_suffix(".flac"), Job())
        if follows_its_grid(score):
            write_beats(score, seconds, path.with_suffix(".beats"))


def midi_files(folder: Path) -> Iterator[bytes]:
    yield from (file.read_bytes() for file in sorted(folder.rglob("*.mid")))
    for wad in (file.read_bytes() for file in sorted(folder.rglob("freedoom?.wad"))):
        count, directory = struct.unpack_from("<ii", wad, 4)
        for start, size, _ in WAD_ENTRY.iter_unpack(wad[directory : directory + WAD_ENTRY.size * count]):
            if wad.startswith(b"MThd", start):
                yield wad[start : start + size]


def mma_styles(mma: Path) -> list[Path]:
    return [file for file in sorted(mma.glob("usr/share/mma/lib/*/*.mma")) if "metronome" not in file.name]


def accompaniment(mma: Path, style: Path, bpm: float, chords: list[str]) -> bytes:
    """MIDI of a chord a bar, in one of the style's grooves. Empty if MMA cannot play it."""
    home = mma / "usr/share/mma"
    grooves = re.findall(r"^DefGroove\s+(\S+)", style.read_text("latin-1"), re.MULTILINE | re.IGNORECASE)
    grooves = [name for name in grooves if not re.search("intro|end|fill", name, re.IGNORECASE)]
    if not grooves:
        return b""
    lines = [f"Use {style}", f"Groove {random.choice(grooves)}", f"Tempo {bpm:.0f}"]
    with tempfile.TemporaryDirectory() as folder:
        piece = Path(folder, "piece.mma")
        piece.write_text("\n".join([*lines, f"Transpose {random.randint(-5, 6)}", *chords, ""]))
        command = [sys.executable, mma / "usr/bin/mma", piece]
        subprocess.run(command, cwd=home, env={**os.environ, "PYTHONPATH": str(home)}, capture_output=True)
        return piece.with_suffix(".mid").read_bytes() if piece.with_suffix(".mid").exists() else b""


def main(root: Path) -> None:
    random.seed(0)
    recorded, rendered, guitars = root / "recorded", root / "rendered", root / "stems" / "other"
    for folder in (recorded, rendered, guitars):
        folder.mkdir(parents=True, exist_ok=True)
    for package in SOUNDTRACKS:
        for file in unpack(package, root).rglob("*.ogg"):
            if file.stat().st_size > SMALLEST_MUSIC_BYTES and "sfx" not in file.parts:
                shutil.copy(file, recorded / f"{package}-{file.name}")
    for chart in (chart for package in CHARTED for chart in unpack(package, root).rglob("notes.mid")):
        band, guitar = (read_audio(chart.with_name(name), Job()) for name in ("song.ogg", "guitar.ogg"))
        write_audio((band + excerpt(guitar, 0, len(band))) / 2, recorded / f"{chart.parent.name}.flac", Job())
        shutil.copy(chart.with_name("guitar.ogg"), guitars / f"{chart.parent.name}.ogg")
        write_beats(pretty_midi.PrettyMIDI(str(chart)), len(band) / RATE, recorded / f"{chart.parent.name}.beats")
    mma = unpack("mma", root)
    for number, style in enumerate(random.choices(mma_styles(mma), k=ACCOMPANIMENTS)):
        data = accompaniment(mma, style, random.triangular(65, 175, 105), random.choices(CHORDS, k=4) * 4)
        render(data, ACCOMPANIMENT_SECONDS, rendered / f"mma-{number}")
    for package in SEQUENCED:
        for number, data in enumerate(midi_files(unpack(package, root))):
            render(data, SEQUENCE_SECONDS, rendered / f"{package}-{number}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
