"""`kantu doinu`: tunes for a neurri."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from studio import doinu
from studio.audio.keys import parse_tonic
from studio.cli.console import progress, show, tell
from studio.cli.options import between
from studio.doinu.generation.request import TuneRequest, parse_compass, parse_tune_form
from studio.doinu.generation.tokens import SIGNATURES_BY_NAME
from studio.doinu.midi.write import write_midi
from studio.doinu.performance import TEMPOS, Performance
from studio.doinu.spelling import spelt
from studio.doinu.tune import Doinu
from studio.prosody.neurri import parse_neurri
from studio.runtime.files import check_writable, explained
from studio.runtime.model_cache import ModelCache


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--neurri", required=True, help="a name such as zortziko-txikia, or syllables such as 7/6/7/6")
    parser.add_argument("--count", type=between(1, 10_000), default=1)
    parser.add_argument("--out", type=Path, metavar="DIR", help="write a MIDI file for each tune")
    parser.add_argument("--model", type=Path, metavar="DIR", help="a GAN from kantu train doinu")
    add = parser.add_argument
    add("--mode", choices=["major", "minor"])
    add("--key", metavar="NOTE", help="the tonic, such as G or Bb")
    add("--range", help="a voice such as tenor, or two notes such as A2-E4")
    add("--time", choices=SIGNATURES_BY_NAME, help="the time signature")
    add("--form", default="", help="a letter for each puntu, such as AABA; A' is A varied")
    add("--daring", type=between(0.0, 1.0), default=0.5, help="from 0 to 1")
    add(
        "--tempo",
        type=between(TEMPOS[0], TEMPOS[-1]),
        default=Performance.quarters_per_minute,
        help="of the MIDI files, in quarter notes a minute",
    )


def run(options: Namespace) -> None:
    neurri = parse_neurri(options.neurri)
    request = TuneRequest(
        neurri,
        minor=options.mode == "minor" if options.mode else None,
        tonic=parse_tonic(options.key) if options.key else None,
        compass=parse_compass(options.range) if options.range else None,
        time_signature=SIGNATURES_BY_NAME.get(options.time),
        form=parse_tune_form(options.form, neurri),
        daring=options.daring,
    )
    numbers = list(range(options.random_seed, options.random_seed + options.count))
    with progress() as job:
        tunes = ModelCache[doinu.Composer](tell).run(
            lambda device: doinu.Composer(device, options.model),
            lambda composer: composer.compose(request, numbers, job),
            options.device,
        )
    if options.out:
        with explained("create", options.out):
            options.out.mkdir(parents=True, exist_ok=True)
        files = {options.out / f"{tune.file_stem}.mid": tune for tune in tunes}
        for file in files:
            check_writable(file, replace=options.force)
        for file, tune in files.items():
            write_midi(tune, Performance(options.tempo), file)
    value = [
        {
            "neurri": neurri.name,
            "number": tune.number,
            "key": str(tune.key),
            "time_signature": tune.time_signature,
            "lines": [[asdict(note) for note in line] for line in tune.lines],
        }
        for tune in tunes
    ]
    show(options, value, map(_printed, tunes))


def _printed(tune: Doinu) -> str:
    lines = (" ".join(str(spelt(note.pitch, tune.key)) for note in line) for line in tune.lines)
    return "\n  ".join([f"{tune.neurri.name}, {tune}", *lines])
