"""Reading users' text, and writing files whole or not at all."""

import hashlib
import io
import logging
import os
import shutil
import stat
import unicodedata
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

import lazy_loader

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable

bs4 = lazy_loader.load("bs4")  # Slow to import, and the window opens without it.
logging.getLogger("bs4").setLevel(logging.ERROR)  # It warns of bytes that we refuse in our own words.

_FAILURES = {
    "read": translatable("Cannot read {0}: {1}."),
    "write": translatable("Cannot write {0}: {1}."),
    "create": translatable("Cannot create {0}: {1}."),
    "copy": translatable("Cannot copy {0}: {1}."),
    "delete": translatable("Cannot delete {0}: {1}."),
}


@contextmanager
def explained(verb: str, path: Path) -> Iterator[None]:
    """Turns the system's complaint about `path` into a refusal that gives its reason."""
    try:
        yield
    except OSError as error:
        raise Refusal(tr(_FAILURES[verb], path, error.strerror or error)) from error


def read_bytes(path: Path, limit: int) -> bytes:
    with explained("read", path), path.open("rb") as file:
        _size(file, path, limit)
        return file.read(limit)


def read_text(path: Path, limit: int) -> str:
    return decode_text(read_bytes(path, limit), path.name)


def decode_text(data: bytes, name: str) -> str:
    """Text with composed accents and plain line feeds, however it was saved."""
    return unicodedata.normalize("NFC", _decoded(data, name).unicode_markup).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def streamed_text(path: Path, limit: int, progress: Callable[[float], None]) -> Iterator[Iterator[str]]:
    """The lines of a file that is too large to hold, in the encoding that its start shows."""

    def lines() -> Iterator[str]:
        while batch := text.readlines(1 << 18):
            yield from batch
            progress(file.tell() / size)

    with explained("read", path), path.open("rb") as file:
        size, start = _size(file, path, limit), file.read(1 << 22)
        cut = start.rfind(b"\n") if len(start) < size else size
        sample = start[: cut + cut % 2]  # It ends between two characters, in UTF-16 too.
        decoded = _decoded(sample, path.name)
        file.seek(len(sample) - len(decoded.markup))  # Past any byte order mark.
        text = io.TextIOWrapper(file, decoded.original_encoding)
        try:
            yield lines()
        except UnicodeError as error:
            raise Refusal(
                tr("{0} changes its encoding part of the way through. Save it in UTF-8.", path.name)
            ) from error


def _decoded(data: bytes, name: str) -> Any:
    """As its byte order mark says, or else as UTF-8 if it is that, or else as Windows-1252."""
    decoded = bs4.UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = decoded.unicode_markup
    if "\0" in text or (text and decoded.contains_replacement_characters):
        raise Refusal(tr("{0} is not plain text. Save it as a .txt file in UTF-8.", name))
    return decoded


def _size(file: BinaryIO, path: Path, limit: int) -> int:
    if (size := os.fstat(file.fileno()).st_size) > limit:
        raise Refusal(tr("{0} is over the limit of {1:g} MB. Split it into smaller files.", path.name, limit / 1e6))
    return size


def check_writable(path: Path, *, replace: bool, sources: Iterable[Path] = ()) -> None:
    """Refuses, before a long job, an output that could not be written after it."""
    with explained("write", path):
        if path.is_dir():
            raise Refusal(tr("{0} is a folder. Give a file name.", path))
        if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
            raise Refusal(tr("{0} is one of the files being read. Choose another name.", path.name))
        if path.exists() and not replace:
            raise Refusal(tr("{0} already exists. Choose another name, or add --force to replace it.", path))
        if not path.parent.is_dir():
            raise Refusal(tr("The folder {0} does not exist. Create it or choose another.", path.parent))
        _refuse_read_only(path)


@contextmanager
def written_whole(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Yields a draft to write, which takes the place of `path` only if the block succeeds.

    It has the permissions of the file that it replaces or, if `private`, its owner's alone.
    """
    target = path.resolve()  # Writes through a link instead of replacing it.
    draft = target.with_name(f".kantu-{uuid.uuid4().hex[:12]}.part")
    try:
        with explained("write", path):
            _refuse_read_only(path)
            draft.touch(0o600 if private else 0o666)
            if target.exists() and not private:
                shutil.copymode(target, draft)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _refuse_read_only(path: Path) -> None:
    """Replacing a file needs no right to write to it, so the system would not object."""
    if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise Refusal(tr("{0} is read-only. Choose another name, or allow writing to it.", path.name))


def write_text(path: Path, text: str) -> None:
    with written_whole(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace")


def digest_of(path: Path) -> str:
    with explained("read", path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def find_files(paths: list[Path], endings: set[str] | None) -> list[Path]:
    """The named files, plus those with one of the endings, or with any, under the named folders."""
    found = []
    for path in paths:
        if not path.exists():
            raise Refusal(tr("{0} does not exist. Check the name.", path))
        inside = (
            file for file in path.rglob("*") if (not endings or file.suffix.lower() in endings) and file.is_file()
        )
        found += sorted(inside) if path.is_dir() else [path]
    return found
