"""`kantu train`: any of the models."""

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
from studio.runtime.errors import Refusal
from studio.runtime.folders import CHECKPOINT, MODELS, SETTINGS
from studio.runtime.job import Job

USUAL_MINUTES = 2.0
READING_SHARE = 0.05  # Of the progress bar.


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("what", choices=["lyrics", "doinu", "mashup", "stems", "beats"])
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
    out = options.out
    if _is_taken(out) and not options.force:
        raise Refusal(f"{out} already exists. Choose another folder, or add --force to replace the model in it.")
    runtime.seed_training(options.random_seed)
    trainer = _train_lyrics if options.what == "lyrics" else _train_music
    with progress() as job:
        score, unit = trainer(options, job)
    summary = f"{out}: learned" if score is None else f"{out}: {score:.3f} {unit} on held-out material"
    show(options, {"out": str(out), "validation": score, "unit": unit}, [summary])


def _is_taken(out: Path) -> bool:
    """By anything but an interrupted run."""
    if not out.is_dir():
        return out.exists()
    interrupted = (out / CHECKPOINT).is_dir() or any(out.glob(f"*/{CHECKPOINT}/{SETTINGS}"))
    return any(out.iterdir()) and not interrupted


def _train_lyrics(options: Namespace, job: Job) -> tuple[float | None, str]:
    device = runtime.pick_device(options.device)
    start = options.model and describe(options.model)
    selection = Selection(tuple(options.paths), options.lang, options.artist, options.genre)
    corpus = read_corpus(selection, job.part(0, READING_SHARE))
    tell("\n".join(corpus.report()))
    training = lyrics.TrainingOptions(
        language=options.lang,
        kind=options.kind or (start.kind if start else GRU),
        start=options.model,
        from_scratch=options.from_scratch,
        minutes=options.minutes,
        standard_spelling=options.standard_spelling,
        gentle=options.gentle,
    )
    score = lyrics.train_lyrics(corpus, training, options.out, device, job.part(READING_SHARE, 1))
    return score, "bits per character" if training.kind == GRU else "bits per token"


def _train_music(options: Namespace, job: Job) -> tuple[float, str]:
    trainers: dict[str, tuple[Callable[..., float], str, str]] = {
        "doinu": (doinu.train_doinu, "doinu-gan", "nats per note"),
        "mashup": (mashup.train_transformer, "mashup-transformer", "dB SDR"),
        "stems": (mashup.train_stems, "band-splitter", "dB SDR"),
        "beats": (mashup.train_beats, "beat-tracker", "nats per slice"),
    }
    trainer, bundled, unit = trainers[options.what]
    start = None if options.from_scratch else options.model or MODELS / bundled
    material = options.paths
    if options.what == "doinu":
        material = read_tunes(options.paths, job.part(0, 0))
        tell("\n".join(material.report()))
    device = runtime.pick_device(options.device)
    return trainer(material, start, options.out, options.minutes or USUAL_MINUTES, device, job), unit
