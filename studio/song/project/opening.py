"""Reading a file for the store. Nothing changes until the store is given the result, so a bad file costs nothing."""

from dataclasses import dataclass
from pathlib import Path

from studio.lyric_files.opening import open_lyrics
from studio.runtime.files import digest_of
from studio.song.project.file import read_project
from studio.song.project.project import ENDING, Project, Words


@dataclass(frozen=True)
class Origin:
    """The file that Save writes to, and what it held when it was last read or written."""

    path: Path
    digest: str

    def is_at(self, path: Path) -> bool:
        return self.path.resolve() == path.resolve()

    def changed(self) -> bool:
        """A file that has gone holds nothing that saving could destroy."""
        return self.path.is_file() and digest_of(self.path) != self.digest


@dataclass(frozen=True)
class Opened:
    project: Project
    origin: Origin | None = None
    name: str = ""
    words_only: bool = False
    unsaved: bool = False
    left_out: tuple[str, ...] = ()  # The places of damaged values.


def is_project_file(path: Path) -> bool:
    return path.suffix.lower() == ENDING


def read_file(path: Path) -> Opened:
    """A project or a text. A damaged project opens as a copy, so that Save leaves the original alone."""
    if not is_project_file(path):
        lyrics = open_lyrics(path)
        project = Project(Words(lyrics.text, cursor_line=lyrics.text.count("\n")))
        # Words that were taken out of a document must never be saved over it.
        return Opened(project, None if lyrics.converted else _origin(path), path.stem, words_only=True)
    project, left_out = read_project(path)
    if left_out:
        return Opened(project, name=f"{path.stem} 2", unsaved=True, left_out=left_out)
    return Opened(project, _origin(path), path.stem)


def _origin(path: Path) -> Origin:
    return Origin(path.absolute(), digest_of(path))
