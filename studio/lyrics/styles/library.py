"""The styles that the user has learned or been given: a folder each, which can be renamed, shared and deleted."""

import json
import shutil
import uuid
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from studio.prosody.text import LANGUAGES, bare_name
from studio.runtime.errors import Refusal
from studio.runtime.files import explained, write_text
from studio.runtime.folders import SETTINGS, WEIGHTS, styles_folder
from studio.runtime.i18n import tr

NAME = "name.txt"
FILES = ("words.txt", "habits.json", "lines.hashes", WEIGHTS, SETTINGS)  # Settings last: they make it a style.
GRU = "char-gru"
LSTM = "word-lstm"
PROMPTED = "prompted"
KINDS = (GRU, LSTM, PROMPTED)
LONGEST_NAME = 60


@dataclass(frozen=True)
class SavedStyle:
    folder: Path
    name: str
    kind: str
    language: str

    @property
    def key(self) -> str:
        """What settings know it by, whatever it is renamed to."""
        return f"style:{self.folder.name}"


def describe(folder: Path) -> SavedStyle | None:
    """None unless the folder holds a lyrics model of ours."""
    try:
        settings = json.loads((folder / SETTINGS).read_bytes())
        name = (folder / NAME).read_text("utf-8") if (folder / NAME).exists() else folder.name
        style = SavedStyle(
            folder, " ".join(name.split())[:LONGEST_NAME], settings["kind"], settings["network"]["language"]
        )
    except OSError, ValueError, KeyError, TypeError:
        return None
    return style if style.kind in KINDS and str(style.language) in LANGUAGES else None


def saved_styles() -> list[SavedStyle]:
    found = (describe(folder) for folder in styles_folder().glob("*"))
    return sorted((style for style in found if style), key=lambda style: style.name.casefold())


def find(name: str) -> SavedStyle | None:
    return next((style for style in saved_styles() if name.casefold() in (style.key, style.name.casefold())), None)


def make_room(name: str) -> Path:
    """A new folder with that name, for a style to be learned into."""
    name = free_name(name)
    folder = styles_folder() / f"{bare_name(name).encode('ascii', 'ignore').decode()}-{uuid.uuid4().hex[:6]}"
    with explained("create", folder):
        folder.mkdir(parents=True)
    write_text(folder / NAME, name + "\n")
    return folder


def rename(style: SavedStyle, name: str) -> None:
    write_text(style.folder / NAME, free_name(name, style) + "\n")


def delete(folder: Path) -> None:
    with explained("delete", folder):
        shutil.rmtree(folder)


def disclosure(style: SavedStyle) -> str:
    """What whoever is given the style can learn from it, to be shown before it is shared."""
    if style.kind == PROMPTED:
        return tr("It holds whole stanzas of your songs as you wrote them, with any names and numbers in them.")
    return tr(
        "It holds a list of your songs' words, names and numbers included, "
        "and a model that can repeat whole phrases and lines of them."
    )


def share(style: SavedStyle, parent: Path) -> Path:
    target = parent / (bare_name(style.name) or "style")
    with explained("create", target):
        target.mkdir()
    _copy(style.folder, target, (NAME, *FILES))
    return target


def receive(style: SavedStyle) -> SavedStyle:
    """A copy in the library, numbered if its name is taken."""
    suffixes = chain([""], (f" {number}" for number in count(2)))
    names = ((style.name[: LONGEST_NAME - len(suffix)].rstrip() + suffix).strip() for suffix in suffixes)
    name = next(name for name in names if name and not find(name))
    folder = make_room(name)
    _copy(style.folder, folder, FILES)
    return SavedStyle(folder, name, style.kind, style.language)


def _copy(source: Path, target: Path, files: tuple[str, ...]) -> None:
    try:
        for file in (source / name for name in files):
            with explained("copy", file):
                if file.is_file():
                    shutil.copyfile(file, target / file.name)
    except Refusal:
        shutil.rmtree(target, ignore_errors=True)
        raise


def free_name(name: str, owner: SavedStyle | None = None) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refusal(tr("Give the style a name of 1 to {0} characters.", LONGEST_NAME))
    if find(name) not in (None, owner):
        raise Refusal(tr("There is already a style called “{0}”. Choose another name.", name))
    return name
