"""Learning a style from songs, with any kind of model."""

import json
import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from studio.lyrics.models.catalogue import locate
from studio.lyrics.models.gru import GruModel
from studio.lyrics.models.gru_network import CharGru
from studio.lyrics.models.interface import StepwiseModel
from studio.lyrics.models.lstm import LstmModel
from studio.lyrics.models.lstm_network import WordLstm
from studio.lyrics.styles.corpus import Corpus, SongText
from studio.lyrics.styles.library import GRU, PROMPTED
from studio.lyrics.styles.style import Style, find_examples, find_favourites, find_tags, line_hashes, read_style
from studio.lyrics.styles.vocabulary import learn_vocabulary
from studio.lyrics.training import gru_training, lstm_training
from studio.lyrics.training.preview import sample_lines
from studio.runtime.files import write_text
from studio.runtime.folders import SETTINGS
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.held_out import hold_out
from studio.runtime.training.loop import Schedule, train

VALIDATION_CHARACTERS = 40_000
OPENING_CHARACTERS = 1000  # Of each song that is validated on.
HELD_OUT_ONE_IN = 25  # Of a large corpus.
MAJOR_AUTHOR_SHARE = 0.01  # Of the songs.
SHORTEST_MINUTES = 1.4
WEIGHT_DECAY = 0.05
DROPOUT = 0.08
# The full rate would undo more of what a model knows than a run has time to win back.
FINE_TUNING_RATE_SHARE = 0.65
GENTLE_RATE_SHARE = 0.25
# A few songs are soon learned by heart.
FEW_SONGS_DROPOUT = 0.2
FEW_SONGS_PATIENCE = 3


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
        """In minutes."""
        characters_per_minute = 100_000 if self.from_scratch else 500_000
        longest = 120 if self.from_scratch else 15
        return self.minutes or min(max(corpus.characters / characters_per_minute, SHORTEST_MINUTES), longest)


@dataclass(frozen=True)
class TrainingProgress:
    """One step of the loss curve, in bits."""

    progress: float
    loss: float
    held_out: float | None
    sample: str | None


@dataclass(frozen=True)
class _Trainee:
    """A network, and what differs between kinds of network in training."""

    network: CharGru | WordLstm
    losses: Iterator[torch.Tensor]
    bits: Callable[[list[SongText], Job], float]
    as_model: Callable[[Style], StepwiseModel]
    rate: float


def train_lyrics(
    corpus: Corpus,
    options: TrainingOptions,
    folder: Path,
    device: torch.device,
    job: Job,
    watch: Callable[[TrainingProgress], None] | None = None,
) -> float | None:
    """Returns held-out bits per character or token. From the first step on, a new `folder` has the best model yet."""
    if options.kind == PROMPTED:
        replace(_style(corpus, options, Style(), job), examples=find_examples(corpus.songs)).save(folder)
        write_text(folder / SETTINGS, json.dumps({"kind": PROMPTED, "network": {"language": options.language}}) + "\n")
        return None
    start = None if options.from_scratch else options.start or locate(options.kind, options.language)
    training, held_out = split_songs(corpus)
    job.report(0, tr("Learning the words"))
    if options.kind == GRU:
        trainee = _gru_trainee(start, training, options.language, device)
    else:
        trainee = _lstm_trainee(start, corpus, training, options.language, device, job)
    network = trainee.network
    inherited = read_style(start) if start and network.settings["language"] == options.language else Style()
    network.settings["language"] = options.language
    network.dropout.p = FEW_SONGS_DROPOUT if corpus.is_small else DROPOUT
    style = _style(corpus, options, inherited, job)
    if isinstance(network, WordLstm):
        writable = {word: companions for word, companions in style.vocabulary.items() if word in network.codes}
        style = replace(style, vocabulary=writable)

    def report(progress: float, loss: float, score: float | None) -> None:
        if watch:
            sample = None if score is None else sample_lines(trainee.as_model(style), options.language, job)
            watch(TrainingProgress(progress, loss / math.log(2), score, sample))

    validate = partial(trainee.bits, openings(held_out), job)
    schedule = _schedule(corpus, options, trainee.rate)
    return train(network, trainee.losses, validate, schedule, folder, job, report, save_extras=style.save)


def split_songs(corpus: Corpus) -> tuple[list[SongText], list[SongText]]:
    """Training and held-out songs. Minor authors are held out whole; major ones song by song."""
    if corpus.is_small:
        return hold_out(corpus.songs, lambda song: song.text)
    songs_by = Counter(song.author for song in corpus.songs)
    major = MAJOR_AUTHOR_SHARE * len(corpus.songs)
    return hold_out(
        corpus.songs, lambda song: song.author if songs_by[song.author] < major else song.text, HELD_OUT_ONE_IN
    )


def openings(songs: list[SongText]) -> list[SongText]:
    """A fixed sample of the songs' first lines, so that no long poem outweighs the rest."""
    shuffled = random.Random(0).sample(songs, len(songs))
    shortened = [replace(song, text=song.text[:OPENING_CHARACTERS]) for song in shuffled]
    sizes = np.cumsum([len(song.text) for song in shortened])
    return shortened[: np.searchsorted(sizes, VALIDATION_CHARACTERS) + 1]


def _schedule(corpus: Corpus, options: TrainingOptions, rate: float) -> Schedule:
    if not options.from_scratch:
        rate *= GENTLE_RATE_SHARE if corpus.is_small or options.gentle else FINE_TUNING_RATE_SHARE
    patience = FEW_SONGS_PATIENCE if corpus.is_small else None
    return Schedule(options.duration(corpus), rate, weight_decay=WEIGHT_DECAY, patience=patience)


def _gru_trainee(start: Path | None, songs: list[SongText], language: str, device: torch.device) -> _Trainee:
    network = load_network(CharGru, start, device) if start else CharGru(language).to(device)
    return _Trainee(
        network,
        losses=gru_training.losses(network, songs),
        bits=partial(gru_training.bits, network),
        as_model=partial(GruModel, network),
        rate=gru_training.RATE,
    )


def _lstm_trainee(
    start: Path | None, corpus: Corpus, songs: list[SongText], language: str, device: torch.device, job: Job
) -> _Trainee:
    earlier = load_network(WordLstm, start, device) if start else None
    network = lstm_training.prepare(earlier, corpus.songs, language, job).to(device)
    return _Trainee(
        network,
        losses=lstm_training.losses(network, songs, job),
        bits=partial(lstm_training.bits, network),
        as_model=partial(LstmModel, network),
        rate=lstm_training.RATE,
    )


def _style(corpus: Corpus, options: TrainingOptions, inherited: Style, job: Job) -> Style:
    songs = corpus.songs
    learned = learn_vocabulary(songs, options.language, corpus.is_small, options.standard_spelling, job)
    companions = {word: found or inherited.vocabulary.get(word, []) for word, found in learned.items()}
    return Style(
        vocabulary=inherited.vocabulary | companions,
        known_lines=np.union1d(inherited.known_lines, line_hashes(songs)),
        tags=find_tags(songs) or inherited.tags,
        favourites=find_favourites(songs, options.language) if corpus.is_small else {},
    )
