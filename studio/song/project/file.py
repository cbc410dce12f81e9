"""A project as a file: writing it, and reading whatever is sound in it."""

import json
import re
from dataclasses import replace
from pathlib import Path

import msgspec

from studio.doinu.candidates import Candidates
from studio.runtime.errors import Refusal
from studio.runtime.files import read_bytes, written_whole
from studio.runtime.i18n import tr
from studio.song.project import schema
from studio.song.project.history import changed_fields
from studio.song.project.migrations import VERSION, migrate
from studio.song.project.project import Project
from studio.song.project.repair import salvage

LARGEST_FILE = 500_000_000  # Bytes: room for a half-hour sung doinu on each deck.
_BREAK_BEFORE_NUMBER = re.compile(r"\n +(?=[-0-9\]]|\[\n +[0-9])")


def save_project(project: Project, path: Path, *, private: bool = False) -> None:
    """The old file is replaced only once the new one has been read back whole."""
    folder = path.resolve().parent
    text = json.dumps(msgspec.to_builtins(schema.stored(project, folder)), indent=1, ensure_ascii=False)
    text = _BREAK_BEFORE_NUMBER.sub("", text)  # Lists of numbers read better on one line.
    with written_whole(path, private=private) as draft:
        # A file name that is not UTF-8 holds lone surrogates. Escaped like this, they are still JSON.
        draft.write_bytes(text.encode("utf-8", "backslashreplace") + b"\n")
        _, left_out = _decode(read_bytes(draft, LARGEST_FILE), folder, path.name)
        if left_out:
            raise Refusal(tr("{0} was not saved, because it would not open again: {1}", path.name, left_out[0]))


def read_project(path: Path) -> tuple[Project, tuple[str, ...]]:
    """The project, and the places of any damaged values that had to be left out."""
    return _decode(read_bytes(path, LARGEST_FILE), path.resolve().parent, path.name)


def check_storable(project: Project, sound: Project) -> None:
    """Refuses what a file could not hold. To be quick, it skips what is shared with the `sound` project."""
    changed = {name: getattr(project, name) for name in changed_fields(sound, project)}
    if "words" in changed:
        changed["words"] = replace(project.words, text="")
    if "candidates" in changed:
        known = {id(tune) for page in (*sound.candidates.pages, sound.candidates.keepers) for tune in page}
        pages = (*project.candidates.pages, project.candidates.keepers)
        changed["candidates"] = Candidates(keepers=tuple(t for page in pages for t in page if id(t) not in known))
    try:
        msgspec.convert(msgspec.to_builtins(schema.stored(Project(**changed), Path.home())), schema.File)
    except (msgspec.ValidationError, ValueError) as error:
        raise Refusal(tr("That goes past what a project can hold: {0}", error)) from error


def _decode(data: bytes, folder: Path, name: str) -> tuple[Project, tuple[str, ...]]:
    try:
        content = json.loads(data)
        header = msgspec.convert(content, schema.Header)
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise Refusal(tr("{0} is damaged, or is not a project: {1}", name, str(error)[:200])) from error
    if header.version > VERSION:
        raise Refusal(tr("{0} was saved by a newer Kantu Studio. Update the app to open it.", name))
    migrate(content, header.version, folder)
    file, left_out = salvage(content, schema.File)
    return schema.loaded(file, folder), left_out
