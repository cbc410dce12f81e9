"""The spare copy of unsaved work that a crash leaves behind."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from studio.runtime.files import explained, written_whole
from studio.song.project.file import read_project, save_project
from studio.song.project.opening import Opened, Origin
from studio.song.project.project import Project


@dataclass(frozen=True)
class Autosave:
    file: Path

    @property
    def _origin_file(self) -> Path:
        """It holds the origin's path, a NUL and its digest."""
        return self.file.with_suffix(".origin")

    def make_folder(self) -> None:
        with explained("create", self.file.parent):
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)

    def write(self, project: Project, origin: Origin | None) -> None:
        self.make_folder()
        save_project(project, self.file, private=True)
        # Second, so that a crash in between never pairs older work with a newer file.
        with written_whole(self._origin_file, private=True) as draft:
            draft.write_bytes(os.fsencode(f"{origin.path}\0{origin.digest}" if origin else ""))

    def origin(self) -> Origin | None:
        with suppress(OSError):
            path, _, digest = os.fsdecode(self._origin_file.read_bytes()).partition("\0")
            return Origin(Path(path), digest) if path else None
        return None

    def read(self) -> Opened:
        """As an untitled copy if its file has been saved since, so that Save cannot replace the newer work."""
        project, left_out = read_project(self.file)
        origin = self.origin()
        name = origin.path.stem if origin else ""
        if origin and (left_out or origin.changed()):
            origin, name = None, f"{name} 2"
        return Opened(project, origin, name, unsaved=True, left_out=left_out)

    def remove(self) -> None:
        for path in (self.file, self._origin_file):
            with suppress(OSError):
                path.unlink()


def saved_at(path: Path) -> datetime:
    with explained("read", path):
        return datetime.fromtimestamp(path.stat().st_mtime)
