"""Learning a style from songs, with any kind of model."""

import json
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from studio.lyrics.models.catalogue import RECOMMENDED, locate
from studio.lyrics.models.gru import GruModel
from studio.lyrics.models.gru_network import CharGru
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.models.lstm import LstmModel
from studio.lyrics.models.lstm_network import WordLstm
from studio.lyrics.styles.corpus import Corpus, SongText
from studio.lyrics.styles.library import GRU, PROMPTED
from studio.lyrics.styles.style import Style, find_favourites, find_tags, line_hashes, read_style
from studio.lyrics.styles.vocabulary import learn_vocabulary
from studio.lyrics.training import gru_training, lstm_training
from studio.lyrics.training.preview import ramble
from studio.runtime.errors import Refusal
from studio.runtime.files import write_text
from studio.runtime.folders import SETTINGS
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.loop import Schedule, train

VALIDATION_CHARACTERS, SONG_OPENING = 40_000, 1000
MOST_EXAMPLES = 2000


@dataclass(frozen=True)
class TrainingOptions:
    language: str
    kind: str = GRU
    start: Path | None = None  # The bundled model of this kind, unless given.
    from_scratch: bool = False
    minutes: float | None = None
    standard_spelling: bool = False
    gentle: bool = False  # Always so for a few songs.

    def duration(self, corpus: Corpus) -> float:
        per_minute, longest = (100_000, 120) if self.from_scratch else (500_000, 15)
        return self.minutes or min(max(corpus.characters / per_minute, 1.4), longest)


@dataclass(frozen=True)
class TrainingProgress:
    """One step of the loss curve, in bits."""

    progress: float
    loss: float
    held_out: float | None
    sample: str | None


@dataclass(frozen=True)
class _Lesson:
    network: CharGru | WordLstm
    losses: Iterator[torch.Tensor]
    bits: Callable[[list[SongText], Job], float]
    model: Callable[[Style], LanguageModel]
    rate: float


def train_lyrics(
    corpus: Corpus,
    course: TrainingOptions,
    folder: Path,
    device: torch.device,
    job: Job,
    watch: Callable[[TrainingProgress], None] | None = None,
) -> float | None:
    """Returns held-out bits per character or token. From the first step on, `folder` holds the best model so far."""
    if course.kind == PROMPTED:
        _keep_examples(corpus, course, folder, job)
        return None
    start = None if course.from_scratch else course.start or locate(course.kind, course.language)
    training, held_out = corpus.split()
    job.report(0, tr("Learning the words"))
    lesson = (_gru_lesson if course.kind == GRU else _lstm_lesson)(start, corpus, training, course, device, job)
    network, small = lesson.network, corpus.is_small
    inherited = read_style(start) if start and network.settings["language"] == course.language else Style()
    network.settings["language"] = course.language
    style = _style(corpus, course, inherited, job)
    if isinstance(network, WordLstm):
        style = replace(style, vocabulary={w: rest for w, rest in style.vocabulary.items() if w in network.codes})
    style.save(folder)
    network.dropout.p = 0.2 if small else 0.08
    # The full rate would undo more of what a model knows than a run has time to win back.
    share = 1 if start is None else 0.25 if small or course.gentle else 0.65
    schedule = Schedule(course.duration(corpus), share * lesson.rate, 0.05, patience=3 if small else None)

    def tell(progress: float, loss: float, score: float | None) -> None:
        if watch:
            sample = None if score is None else ramble(lesson.model(style), course.language, job)
            watch(TrainingProgress(progress, loss / math.log(2), score, sample))

    return train(network, lesson.losses, partial(lesson.bits, openings(held_out), job), schedule, folder, job, tell)


def openings(songs: list[SongText]) -> list[SongText]:
    """A fixed sample of the songs' first lines, so that no long poem outweighs the rest."""
    shuffled = [replace(song, text=song.text[:SONG_OPENING]) for song in random.Random(0).sample(songs, len(songs))]
    sizes = np.cumsum([len(song.text) for song in shuffled])
    return shuffled[: np.searchsorted(sizes, VALIDATION_CHARACTERS) + 1]


def _gru_lesson(
    start: Path | None, corpus: Corpus, songs: list[SongText], course: TrainingOptions, device: torch.device, job: Job
) -> _Lesson:
    network = load_network(CharGru, start, device) if start else CharGru(course.language).to(device)
    losses = gru_training.losses(network, songs)
    return _Lesson(network, losses, partial(gru_training.bits, network), partial(GruModel, network), 2e-3)


def _lstm_lesson(
    start: Path | None, corpus: Corpus, songs: list[SongText], course: TrainingOptions, device: torch.device, job: Job
) -> _Lesson:
    earlier = load_network(WordLstm, start, device) if start else None
    network = lstm_training.prepare(earlier, corpus.songs, course.language, job).to(device)
    losses = lstm_training.losses(network, songs, job)
    return _Lesson(network, losses, partial(lstm_training.bits, network), partial(LstmModel, network), 2.5e-3)


def _style(corpus: Corpus, course: TrainingOptions, inherited: Style, job: Job) -> Style:
    songs = corpus.songs
    vocabulary = learn_vocabulary(songs, course.language, corpus.is_small, course.standard_spelling, job)
    return Style(
        inherited.vocabulary | {word: rest or inherited.vocabulary.get(word, []) for word, rest in vocabulary.items()},
        np.union1d(inherited.known_lines, line_hashes(songs)),
        find_tags(songs) or inherited.tags,
        find_favourites(songs, course.language) if corpus.is_small else {},
    )


def _keep_examples(corpus: Corpus, course: TrainingOptions, folder: Path, job: Job) -> None:
    if course.language not in RECOMMENDED:
        raise Refusal(tr("Only English has a model that learns from its prompt. Choose {0} or word-lstm.", GRU))
    stanzas = dict.fromkeys(
        "\n".join([line for line in stanza.split("\n") if not line.startswith("[")][:6])
        for song in corpus.songs
        for stanza in song.text.split("\n\n")
    )
    examples = tuple(random.Random(0).sample(list(stanzas), min(len(stanzas), MOST_EXAMPLES)))
    replace(_style(corpus, course, Style(), job), examples=examples).save(folder)
    write_text(folder / SETTINGS, json.dumps({"kind": PROMPTED, "network": {"language": course.language}}) + "\n")
