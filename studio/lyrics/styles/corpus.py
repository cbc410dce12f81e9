"""Songs to learn from: gathering them, telling what was left out, and holding some back."""

import heapq
import re
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from itertools import batched, islice
from pathlib import Path

from studio.lyric_files.endings import ENDINGS
from studio.lyric_files.entry import Entry
from studio.lyric_files.opening import read_entries
from studio.lyrics.styles.cleaning import clean_song
from studio.prosody.language_guess import guess_language, is_foreign
from studio.prosody.reader import words
from studio.prosody.text import LANGUAGES, bare_name
from studio.runtime.errors import Refusal
from studio.runtime.files import find_files
from studio.runtime.i18n import tr
from studio.runtime.job import Job

MOST_CHARACTERS = 25_000_000  # More than a CPU can learn in a day, so a larger table is sampled.
SMALL = 1_000_000  # Characters.
SHARED_LINES = 0.8  # A song that has this much of itself in earlier ones is another copy, or a remix.
LISTED_PROBLEMS = 10
FILES_TO_GUESS_FROM = 20
SONGS_TO_GUESS_FROM = 100  # In each.
STANZAS_PER_PIECE = 12
LINES_PER_PIECE = 120


@dataclass(frozen=True)
class SongText:
    author: str
    text: str

    @cached_property
    def lines(self) -> list[tuple[str, ...]]:
        """The words of each distinct line."""
        found = (tuple(map(sys.intern, words(line))) for line in self.text.split("\n"))
        return list(dict.fromkeys(line for line in found if line))


@dataclass(frozen=True)
class Selection:
    paths: tuple[Path, ...]
    language: str
    artist: str = ""
    genre: str = ""

    def admits(self, entry: Entry) -> bool:
        return _names(entry.artist, self.artist) and _names(entry.genre, self.genre)


@lru_cache(maxsize=10_000)
def _names(field: str | None, wanted: str) -> bool:
    return not wanted or field is None or f"-{bare_name(wanted)}-" in f"-{bare_name(field)}-"


@dataclass
class Corpus:
    songs: list[SongText] = field(default_factory=list)
    files: int = 0
    skipped: Counter[str] = field(default_factory=Counter)  # By reason.
    problems: list[str] = field(default_factory=list)

    @property
    def characters(self) -> int:
        return sum(len(song.text) for song in self.songs)

    @property
    def is_small(self) -> bool:
        return self.characters < SMALL

    def report(self) -> list[str]:
        read = tr(
            "Songs read: {0:,}, with {1:,} characters. Files: {2:,}.", len(self.songs), self.characters, self.files
        )
        return [read, *self.omissions()]

    def omissions(self) -> list[str]:
        counts = "; ".join(f"{reason}: {count:,}" for reason, count in self.skipped.most_common() if count)
        skipped = [tr("Skipped as {0}.", counts)] if counts else []
        return skipped + self.problems[:LISTED_PROBLEMS]


def read_corpus(selection: Selection, job: Job) -> Corpus:
    corpus, seen = Corpus(), set[tuple[str, ...]]()
    entries = _sample(_entries(selection, corpus, job.part(0, 0.5)), corpus)
    for number, entry in enumerate(entries):
        job.report(0.5 + number / len(entries) / 2, tr("Removing chords and duplicates"))
        song = SongText(entry.artist or "", clean_song(entry.text, selection.language))
        if not song.lines:
            corpus.skipped[tr("empty")] += 1
        elif sum(line in seen for line in song.lines) >= SHARED_LINES * len(song.lines):
            corpus.skipped[tr("duplicates")] += 1
        else:
            seen.update(song.lines)
            corpus.songs.append(song)
    if len(corpus.songs) < 2:
        why = " ".join(corpus.omissions()[:3])
        if not why and not corpus.songs:
            why = tr("It reads {0} files.", ", ".join(sorted(ENDINGS)))
        raise Refusal(
            tr(
                "That is too little to learn from: give at least two songs in {0}.\n{1}",
                tr(LANGUAGES[selection.language]),
                why,
            )
        )
    return corpus


def likely_language(paths: list[Path], job: Job) -> str | None:
    votes = Counter[str | None]()
    with suppress(Refusal):  # Reading them in earnest will explain.
        for file in find_files(paths, ENDINGS)[:FILES_TO_GUESS_FROM]:
            entries = islice(read_entries(file, lambda fraction: job.check()), SONGS_TO_GUESS_FROM)
            votes.update(guess_language(entry.text) for entry in entries if entry)
    return next((language for language, _ in votes.most_common() if language), None)


def _entries(selection: Selection, corpus: Corpus, job: Job) -> Iterator[Entry]:
    files = find_files(list(selection.paths), None)
    for number, file in enumerate(files):
        if file.name.startswith((".", "~$")):  # Left beside the real file by macOS and by Word.
            continue
        if file.suffix.lower() not in ENDINGS and file not in selection.paths:
            corpus.skipped[tr("other kinds of file")] += 1
            continue
        report = partial(
            job.part(number / len(files), (number + 1) / len(files)).report, activity=tr("Reading {0}", file.name)
        )
        report(0)
        try:
            for entry in read_entries(file, report):
                if entry is None:
                    corpus.skipped[tr("rows without lyrics")] += 1
                elif not selection.admits(entry):
                    corpus.skipped[tr("another artist or genre")] += 1
                else:
                    yield from _in_language(_pieces(entry), selection.language, corpus)
            corpus.files += 1
        except Refusal as refusal:
            corpus.skipped[tr("unreadable files")] += 1
            corpus.problems.append(str(refusal))


def _in_language(entries: Iterator[Entry], language: str, corpus: Corpus) -> Iterator[Entry]:
    for entry in entries:
        if is_foreign(entry.text, language):
            corpus.skipped[tr("another language")] += 1
        else:
            yield entry


def _pieces(entry: Entry) -> Iterator[Entry]:
    """One big file holds many songs, with nothing to show where they part."""
    if entry.artist is not None or entry.text.count("\n") < 2 * LINES_PER_PIECE:
        yield entry
        return
    stanzas = re.split(r"\n\s*\n", entry.text)
    for first in range(0, len(stanzas), STANZAS_PER_PIECE):
        lines = "\n\n".join(stanzas[first : first + STANZAS_PER_PIECE]).split("\n")
        for piece in batched(lines, LINES_PER_PIECE, strict=False):
            yield replace(entry, text="\n".join(piece))


def _sample(entries: Iterator[Entry], corpus: Corpus) -> list[Entry]:
    """All of them in order or, past the limit, a repeatable random sample."""
    kept: list[tuple[int, int, Entry]] = []
    size = 0
    for number, entry in enumerate(entries):
        heapq.heappush(kept, (zlib.crc32(entry.text.encode(errors="replace")), number, entry))
        size += len(entry.text) + 1
        while size > MOST_CHARACTERS:
            size -= len(heapq.heappop(kept)[2].text) + 1
            corpus.skipped[tr("beyond a sample of {0:g} million characters", MOST_CHARACTERS / 1e6)] += 1
    return [entry for _, _, entry in sorted(kept, key=lambda item: item[1])]
