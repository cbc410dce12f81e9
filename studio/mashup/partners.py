"""Ranking a folder's songs as partners for one song."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from studio import mashup
from studio.audio.keys import Key
from studio.audio.sound import AUDIO_ENDINGS
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.fit_score import FitScore, fit_between
from studio.mashup.arrangement.plan import Side
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

MOST_SONGS = 2000  # As many analyses as the cache is sure to hold.


@dataclass(frozen=True)
class Partner:
    path: Path
    fit: FitScore
    bpm: float | None
    key: Key

    @property
    def rank(self) -> tuple[int, Path]:
        """Sorts the best first."""
        return -self.fit.score, self.path


@dataclass(frozen=True)
class Skipped:
    path: Path
    reason: str


def find_songs(folder: Path, job: Job) -> tuple[list[Path], list[Skipped]]:
    """The audio files at any depth, but for hidden ones; and the folders that cannot be listed."""
    if not folder.is_dir():
        raise Refusal(tr("{0} is not a folder. Choose the folder that holds your songs.", folder))
    songs: list[Path] = []
    skipped: list[Skipped] = []

    def skip(error: OSError) -> None:
        skipped.append(Skipped(Path(error.filename), tr("Cannot read {0}: {1}.", error.filename, error.strerror)))

    for parent, folders, names in folder.walk(on_error=skip):
        job.report(0, tr("Looking for songs"))
        folders[:] = [name for name in folders if not name.startswith(".")]
        files = (parent / name for name in names if not name.startswith("."))
        songs += [file for file in files if file.suffix.lower() in AUDIO_ENDINGS]
        if len(songs) > MOST_SONGS:
            raise Refusal(tr("{0} holds over {1} songs. Choose one of the folders in it.", folder, MOST_SONGS))
    if not songs and not skipped:
        raise Refusal(tr("{0} holds no songs. Choose a folder with mp3, WAV, FLAC, Ogg or m4a files.", folder))
    return sorted(songs), skipped


def rate_partners(
    analyser: mashup.Analyser, song: AnalysedSong, side: Side, files: list[Path], job: Job
) -> Iterator[Partner | Skipped]:
    """For the song on that deck. Files that were analysed before come first, and copies of the song not at all."""

    def rated(other: AnalysedSong) -> Iterator[Partner]:
        if other.digest != song.digest:
            fit = fit_between(song, other) if side == "a" else fit_between(other, song)
            yield Partner(other.path, fit, other.grid.bpm, other.key)

    def report(done: int) -> None:
        job.report(done / len(files), tr("Finding a partner: {0} of {1} songs", done, len(files)))

    new_files: list[Path] = []
    for number, file in enumerate(files):
        report(number - len(new_files))
        if known := analyser.recall_file(file):
            yield from rated(known)
        else:
            new_files.append(file)
    for done, file in enumerate(new_files, len(files) - len(new_files)):
        report(done)
        try:
            yield from rated(analyser.survey_file(file, Job(stop=job.stop)))
        except Refusal as refusal:
            yield Skipped(file, str(refusal))
