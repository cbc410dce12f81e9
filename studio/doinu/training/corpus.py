"""Tunes to learn from: aligned ones in JSON Lines, and MIDI files."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from studio.doinu.generation.tokenise import tokenise, tokenise_unbarred
from studio.doinu.generation.tokens import PITCHES, TuneTokens
from studio.doinu.midi.read import read_melodies
from studio.lyric_files.endings import MIDI_ENDINGS
from studio.prosody.neurri import Neurri
from studio.runtime.errors import Refusal
from studio.runtime.files import find_files, read_text
from studio.runtime.job import Job

LARGEST_FILE = 200_000_000


@dataclass
class TuneCorpus:
    families: dict[str, list[TuneTokens]] = field(default_factory=dict)  # The variants of one tune, together.
    too_wide: list[TuneTokens] = field(default_factory=list)  # For the networks; they still must not be quoted.
    problems: list[str] = field(default_factory=list)

    @property
    def tunes(self) -> list[TuneTokens]:
        return [tune for family in self.families.values() for tune in family]

    def report(self) -> list[str]:
        skipped = f"Skipped as too wide: {len(self.too_wide):,}; unreadable: {len(self.problems):,}."
        return [f"Tunes read: {len(self.tunes):,}. {skipped}", *self.problems[:10]]


def read_tunes(paths: list[Path], job: Job) -> TuneCorpus:
    corpus, files = TuneCorpus(), find_files(paths, {".jsonl", *MIDI_ENDINGS})
    for number, file in enumerate(files):
        job.report(number / len(files), "Reading the tunes")
        found = _melody(file, corpus) if file.suffix.lower() in MIDI_ENDINGS else _aligned(file)
        for family, tune in found:
            if tune.pitches.min() >= 0 and tune.pitches.max() < PITCHES:
                corpus.families.setdefault(family, []).append(tune)
            else:
                corpus.too_wide.append(tune)
    if len(corpus.families) < 2:
        raise Refusal("\n".join(["Training needs at least two tunes, in MIDI or .jsonl files.", *corpus.problems[:1]]))
    return corpus


def _melody(file: Path, corpus: TuneCorpus) -> Iterator[tuple[str, TuneTokens]]:
    try:
        yield str(file), tokenise(read_melodies(file)[0].tune)
    except Refusal as refusal:
        corpus.problems.append(str(refusal))


def _aligned(file: Path) -> Iterator[tuple[str, TuneTokens]]:
    for number, line in enumerate(read_text(file, LARGEST_FILE).split("\n"), start=1):
        try:
            if line.strip():
                record = json.loads(line)
                yield str(record.get("group", f"{file}:{number}")), _tokens(record)
        except (ValueError, KeyError, TypeError, IndexError, AttributeError) as error:
            raise Refusal(
                f"Line {number} of {file.name} is not an aligned tune with puntuak, pitch, ioi, tonic and mode."
            ) from error


def _tokens(record: dict[str, Any]) -> TuneTokens:
    neurri = Neurri(tuple(tuple(puntu) for puntu in record["puntuak"]))
    sung, gaps = np.array(record["pitch"]), np.array(record["ioi"])
    if not len(sung) == len(gaps) == sum(neurri.lines):
        raise ValueError("one note per syllable is needed")
    tune = tokenise_unbarred(neurri, sung, gaps, record["tonic"], record["mode"] == "minor")
    return replace(tune, outline=replace(tune.outline, doubtful=record.get("tier") == "C"))
