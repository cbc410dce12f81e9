"""`kantu train` and `doctor`. Heavy imports wait inside the commands, to keep start-up short."""

import random
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict

from studio.cli.console import progress, show, tell
from studio.lyrics.shelf import GRU, describe
from studio.runtime.device import pick_device
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS
from studio.runtime.job import Job


def doctor(options: Namespace) -> None:
    from studio.song.doctor import examine

    findings = list(examine(options.device))
    show(options, [asdict(finding) for finding in findings], findings)


def train(options: Namespace) -> None:
    if options.what == "lyrics" and not options.lang:
        raise Refusal("Say which language the lyrics are in, with --lang en, es or eu.")
    import torch

    from studio.runtime.training import CHECKPOINT

    out = options.out
    if out.exists() and not options.force and not any(out.rglob(CHECKPOINT)) and (out.is_file() or any(out.iterdir())):
        raise Refusal(f"{out} already exists. Choose another folder, or add --force to replace the model in it.")
    random.seed(options.random_seed)
    torch.manual_seed(options.random_seed)
    with progress() as job:
        score, unit = (_train_lyrics if options.what == "lyrics" else _train_music)(options, job)
    summary = f"{out}: learned" if score is None else f"{out}: {score:.3f} {unit} on held-out material"
    show(options, {"out": str(out), "validation": score, "unit": unit}, [summary])


def _train_lyrics(options: Namespace, job: Job) -> tuple[float | None, str]:
    from studio.lyrics.corpus import Selection, read_corpus
    from studio.lyrics.training import Course, train_lyrics

    device, start = pick_device(options.device), options.model and describe(options.model)
    kind = options.kind or (start.kind if start else GRU)
    corpus = read_corpus(
        Selection(tuple(options.paths), options.lang, options.artist, options.genre), job.part(0, 0.05)
    )
    tell("\n".join(corpus.report()))
    course = Course(
        options.lang,
        kind,
        options.model,
        options.from_scratch,
        options.minutes,
        options.standard_spelling,
        options.gentle,
    )
    score = train_lyrics(corpus, course, options.out, device, job.part(0.05, 1))
    return score, "bits per character" if kind == GRU else "bits per token"


def _train_music(options: Namespace, job: Job) -> tuple[float, str]:
    from studio.doinu.corpus import read_tunes
    from studio.doinu.training import train_doinu
    from studio.mashup.beat_training import train_beats
    from studio.mashup.transformer_training import train_transformer

    trainers: dict[str, tuple[Callable[..., float], str, str]] = {
        "doinu": (train_doinu, "doinu-gan", "nats per note"),
        "mashup": (train_transformer, "mashup-transformer", "dB SDR"),
        "beats": (train_beats, "beat-tracker", "nats per slice"),
    }
    trainer, bundled, unit = trainers[options.what]
    start = None if options.from_scratch else options.model or MODELS / bundled
    material = options.paths
    if options.what == "doinu":
        tell("\n".join((material := read_tunes(options.paths, job.part(0, 0))).report()))
    return trainer(material, start, options.out, options.minutes or 2.0, pick_device(options.device), job), unit
