"""`kantu train`: any of the models."""

import random
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from studio import doinu, lyrics, mashup, runtime
from studio.cli.console import progress, show, tell
from studio.cli.options import between
from studio.doinu.training.corpus import read_tunes
from studio.lyrics.styles.corpus import Selection, read_corpus
from studio.lyrics.styles.library import GRU, KINDS, describe
from studio.prosody.text import LANGUAGES
from studio.runtime.device import pick_device
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS
from studio.runtime.job import Job


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("what", choices=["lyrics", "doinu", "mashup", "beats"])
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="an interrupted run resumes from here")
    parser.add_argument("--minutes", type=between(0.001, 1e5), help="default: 2, or for lyrics to suit their size")
    add = parser.add_argument_group("for lyrics").add_argument
    add("--lang", choices=LANGUAGES)
    add("--kind", choices=KINDS, help="default: that of --model, or char-gru")
    add("--artist", default="", help="take only this artist's rows of a table")
    add("--genre", default="", help="take only this genre's rows")
    add("--standard-spelling", action="store_true", help="never suggest the songs' slang or old spellings")
    add("--gentle", action="store_true", help="learn at a quarter of the rate, to keep what the model knows")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--from-scratch", action="store_true", help="do not start from the bundled model")
    start.add_argument("--model", type=Path, metavar="DIR", help="start from this model")


def run(options: Namespace) -> None:
    if options.what == "lyrics" and not options.lang:
        raise Refusal("Say which language the lyrics are in, with --lang en, es or eu.")
    import torch

    out = options.out
    if (
        out.exists()
        and not options.force
        and not any(out.rglob(runtime.CHECKPOINT))
        and (out.is_file() or any(out.iterdir()))
    ):
        raise Refusal(f"{out} already exists. Choose another folder, or add --force to replace the model in it.")
    random.seed(options.random_seed)
    torch.manual_seed(options.random_seed)
    with progress() as job:
        score, unit = (_train_lyrics if options.what == "lyrics" else _train_music)(options, job)
    summary = f"{out}: learned" if score is None else f"{out}: {score:.3f} {unit} on held-out material"
    show(options, {"out": str(out), "validation": score, "unit": unit}, [summary])


def _train_lyrics(options: Namespace, job: Job) -> tuple[float | None, str]:

    device, start = pick_device(options.device), options.model and describe(options.model)
    kind = options.kind or (start.kind if start else GRU)
    corpus = read_corpus(
        Selection(tuple(options.paths), options.lang, options.artist, options.genre), job.part(0, 0.05)
    )
    tell("\n".join(corpus.report()))
    course = lyrics.TrainingOptions(
        options.lang,
        kind,
        options.model,
        options.from_scratch,
        options.minutes,
        options.standard_spelling,
        options.gentle,
    )
    score = lyrics.train_lyrics(corpus, course, options.out, device, job.part(0.05, 1))
    return score, "bits per character" if kind == GRU else "bits per token"


def _train_music(options: Namespace, job: Job) -> tuple[float, str]:

    trainers: dict[str, tuple[Callable[..., float], str, str]] = {
        "doinu": (doinu.train_doinu, "doinu-gan", "nats per note"),
        "mashup": (mashup.train_transformer, "mashup-transformer", "dB SDR"),
        "beats": (mashup.train_beats, "beat-tracker", "nats per slice"),
    }
    trainer, bundled, unit = trainers[options.what]
    start = None if options.from_scratch else options.model or MODELS / bundled
    material = options.paths
    if options.what == "doinu":
        tell("\n".join((material := read_tunes(options.paths, job.part(0, 0))).report()))
    return trainer(material, start, options.out, options.minutes or 2.0, pick_device(options.device), job), unit
