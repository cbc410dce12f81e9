"""The user's own doinus, across projects. Each is a small file, so that two windows never overwrite each other."""

import hashlib
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from studio.doinu.midi.read import read_melodies
from studio.doinu.ornaments import in_named_neurri
from studio.doinu.tune import Doinu
from studio.lyric_files.endings import MIDI_ENDINGS
from studio.prosody.neurri import NAMED_NEURRIS, Neurri, parse_neurri, slug
from studio.runtime.errors import Refusal
from studio.runtime.files import explained, find_files, read_bytes, written_whole
from studio.runtime.folders import doinus_folder
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.project.doinu_schema import Tune, loaded_tune, stored_tune
from studio.song.singing.stanza import Stanza

LARGEST_FILE = 1_000_000  # Bytes.
MOST_FILES = 20_000  # In one import.
LONGEST_NAME = 200


@dataclass(frozen=True)
class Entry:
    tune: Doinu
    file: Path
    searched_text: str  # Its name and neurri, without case or accents.


@dataclass
class Report:
    added: int = 0
    already_there: int = 0
    problems: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        counts = tr(
            "Doinus added: {0}. Already there: {1}. Unreadable: {2}.",
            self.added,
            self.already_there,
            len(self.problems),
        )
        return " ".join([counts, *self.problems[:1]])


def read_library(job: Job) -> tuple[list[Entry], int]:
    """By name, and the number of damaged files, which are left as they are."""
    files, entries = list(doinus_folder().glob("*.json")), []
    for file in files:
        job.check()
        with suppress(Refusal, msgspec.DecodeError, UnicodeError):
            tune = loaded_tune(msgspec.json.decode(read_bytes(file, LARGEST_FILE), type=Tune))
            entries.append(Entry(tune, file, _folded(f"{tune.name} {tune.neurri.name}")))
    return sorted(entries, key=lambda entry: entry.searched_text), len(files) - len(entries)


def add(tune: Doinu, name: str) -> tuple[Path, bool]:
    """Its file, and whether it is new."""
    name = " ".join(name.split())[:LONGEST_NAME].encode(errors="replace").decode()  # A file's name may not be UTF-8.
    data = msgspec.json.encode(stored_tune(replace(tune, title=name, number=None)))
    file = doinus_folder() / f"{hashlib.sha256(data).hexdigest()[:20]}.json"
    if file.exists():
        return file, False
    with explained("create", file.parent):
        file.parent.mkdir(parents=True, exist_ok=True)
    with written_whole(file) as draft:
        draft.write_bytes(data)
    return file, True


def remove(*entries: Entry) -> None:
    for entry in entries:
        with explained("write", entry.file):
            entry.file.unlink(missing_ok=True)


def rename(entry: Entry, name: str) -> Path:
    file, _ = add(entry.tune, name)
    if file != entry.file:
        remove(entry)
    return file


def import_files(paths: list[Path], job: Job) -> Report:
    """MIDI files, and those in folders. One that cannot be read does not stop the rest."""
    files, report = find_files(paths, MIDI_ENDINGS), Report()
    if not files:
        raise Refusal(tr("There are no MIDI files there. Choose another folder."))
    if len(files) > MOST_FILES:
        raise Refusal(tr("That is over the limit of {0:,} files. Choose a smaller folder.", MOST_FILES))
    for done, file in enumerate(files):
        job.report(done / len(files), tr("Reading {0}", file.name))
        try:
            expected = _neurri_named_in(file)
            tune = in_named_neurri(read_melodies(file, expected)[0].tune, expected)
        except Refusal as refusal:
            report.problems.append(str(refusal))
            continue
        if add(tune, tune.name.replace("_", " "))[1]:
            report.added += 1
        else:
            report.already_there += 1
    return report


def search(entries: list[Entry], text: str, stanza: Stanza | None = None) -> list[Entry]:
    """Those that have every word of the text and, given a stanza, a note for each of its syllables."""
    words = _folded(text).split()
    found = [entry for entry in entries if all(word in entry.searched_text for word in words)]
    if stanza is None:
        return found
    wanted = [line.note_costs for line in stanza.lines]
    return [entry for entry in found if _fits(entry.tune, wanted)]


def _fits(tune: Doinu, wanted: list[dict[int, float]]) -> bool:
    """Whether each written line can be sung on a line of the tune, or each on a whole puntu."""
    lines = [len([note for note in line if not note.held]) for line in tune.lines]
    puntus = [sum(puntu) for puntu in tune.neurri.with_lines(lines).puntus]
    return any(
        len(counts) == len(wanted) and all(count in line for count, line in zip(counts, wanted, strict=True))
        for counts in (lines, puntus)
    )


def _neurri_named_in(file: Path) -> Neurri | None:
    """Collections are often sorted into folders by neurri."""
    place = slug(f"{file.parent.name} {file.stem}")
    return next((parse_neurri(name) for name in NAMED_NEURRIS if name in place), None)


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
