"""`kantu analyze`: what is heard in songs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from studio.audio.loudness import lufs
from studio.cli.console import progress, show
from studio.cli.songs import analysed_songs


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("songs", nargs="+", type=Path, metavar="SONG")


def run(options: Namespace) -> None:

    value, printed, count = [], [], len(options.songs)
    with progress() as job:
        for number, path in enumerate(options.songs):
            (song,) = analysed_songs([path], options.device, job.part(number / count, (number + 1) / count))
            printed.append(f"{path}: {song}\n  " + ", ".join(f"{part.kind} {part.label}" for part in song.parts))
            value.append(
                {
                    "file": str(path),
                    "seconds": round(song.seconds, 3),
                    "bpm": song.grid.bpm and round(song.grid.bpm, 2),
                    "beats_per_bar": song.grid.beats_per_bar,
                    "key": str(song.key),
                    "tuning_cents": round(100 * song.harmony.tuning),
                    "lufs": round(lufs(song.samples), 1),
                    "beats": song.grid.times.round(3).tolist(),
                    "downbeats": song.grid.downbeats.round(3).tolist(),
                    "sections": [vars(p) | {"start": round(p.start, 3), "end": round(p.end, 3)} for p in song.parts],
                    "voice": song.levels.sung_spans().round(2).tolist(),
                }
            )
    show(options, value, printed)
