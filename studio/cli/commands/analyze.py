"""`kantu analyze`: what is heard in songs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from studio.audio.loudness import lufs
from studio.cli.console import progress, show
from studio.cli.songs import analysed_songs
from studio.mashup.analysis.song import AnalysedSong


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("songs", nargs="+", type=Path, metavar="SONG")


def run(options: Namespace) -> None:
    reports, lines, count = [], [], len(options.songs)
    with progress() as job:
        for number, path in enumerate(options.songs):
            (song,) = analysed_songs([path], options.device, job.part(number / count, (number + 1) / count))
            reports.append(_report(song))
            lines.append(f"{path}: {song}")
            lines.append("  " + ", ".join(f"{part.kind} {part.label}" for part in song.parts))
    show(options, reports, lines)


def _report(song: AnalysedSong) -> dict[str, object]:
    return {
        "file": str(song.path),
        "seconds": round(song.seconds, 3),
        "bpm": song.grid.bpm and round(song.grid.bpm, 2),
        "beats_per_bar": song.grid.beats_per_bar,
        "key": str(song.key),
        "tuning_cents": round(100 * song.harmony.tuning),
        "lufs": round(lufs(song.samples), 1),
        "beats": song.grid.times.round(3).tolist(),
        "downbeats": song.grid.downbeats.round(3).tolist(),
        "sections": [vars(part) | {"start": round(part.start, 3), "end": round(part.end, 3)} for part in song.parts],
        "voice": song.levels.sung_spans().round(2).tolist(),
    }
