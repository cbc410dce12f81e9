"""`kantu train` and `doctor`. Heavy imports wait inside the commands, to keep start-up short."""

import random
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from studio.cli.console import progress, show
from studio.runtime.device import pick_device
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS


def doctor(options: Namespace) -> None:
    from studio.song.doctor import examine

    findings = list(examine(options.device))
    show(options, [asdict(finding) for finding in findings], findings)


def train(options: Namespace) -> None:
    if options.what == "lyrics" and not options.lang:
        raise Refusal("Say which language the lyrics are in, with --lang en, es or eu.")
    import torch

    from studio.doinu.training import train_doinu
    from studio.lyrics.training import train_lyrics
    from studio.mashup.beat_training import train_beats
    from studio.mashup.transformer_training import train_transformer
    from studio.runtime.training import CHECKPOINT

    out = options.out
    if out.exists() and not options.force and not any(out.rglob(CHECKPOINT)) and (out.is_file() or any(out.iterdir())):
        raise Refusal(f"{out} already exists. Choose another folder, or add --force to replace the model in it.")
    trainers: dict[str, tuple[Callable[..., float], str, str]] = {
        "lyrics": (partial(train_lyrics, language=options.lang), f"char-gru-{options.lang}", "bits per character"),
        "doinu": (train_doinu, "doinu-gan", "nats per note"),
        "mashup": (train_transformer, "mashup-transformer", "dB SDR"),
        "beats": (train_beats, "beat-tracker", "nats per slice"),
    }
    trainer, bundled, unit = trainers[options.what]
    random.seed(options.random_seed)
    torch.manual_seed(options.random_seed)
    start = None if options.from_scratch else options.model or MODELS / bundled
    with progress() as job:
        score = trainer(
            options.paths, start=start, folder=out, minutes=options.minutes, device=pick_device(options.device), job=job
        )
    show(
        options,
        {"out": str(out), "validation": score, "unit": unit},
        [f"{out}: {score:.3f} {unit} on held-out material"],
    )
