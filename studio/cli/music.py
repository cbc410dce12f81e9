"""`kantu doinu`, `mashup` and `analyze`. Heavy imports wait inside the commands, to keep start-up short."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from studio.cli.console import progress, show, tell
from studio.prosody.neurri import parse_neurri
from studio.runtime.files import check_writable, explained
from studio.runtime.host import ModelHost
from studio.runtime.job import Job

if TYPE_CHECKING:
    from studio.mashup.plan import Plan, Section
    from studio.mashup.song import Song


def doinu(options: Namespace) -> None:
    neurri = parse_neurri(options.neurri)
    from studio.audio.keys import pitch_name
    from studio.doinu.composer import Composer
    from studio.doinu.melody import Doinu, Performance
    from studio.doinu.midi import write_midi

    def compose(composer: Composer) -> list[Doinu]:
        count = options.count
        return [
            composer.compose(neurri, options.random_seed + n, job.part(n / count, (n + 1) / count))
            for n in range(count)
        ]

    with progress() as job:
        tunes = ModelHost[Composer](tell).run(lambda device: Composer(device, options.model), compose, options.device)
    if options.out:
        with explained("create", options.out):
            options.out.mkdir(parents=True, exist_ok=True)
        files = {options.out / f"{tune.file_stem}.mid": tune for tune in tunes}
        for file in files:
            check_writable(file, replace=options.force)
        for file, tune in files.items():
            write_midi(tune, Performance(), file)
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
    printed = (
        "\n  ".join([f"{neurri.name}, {tune}", *(" ".join(pitch_name(n.pitch) for n in line) for line in tune.lines)])
        for tune in tunes
    )
    show(options, value, printed)


def analyze(options: Namespace) -> None:
    with progress() as job:
        value, printed = [], []
        for number, path in enumerate(options.songs):
            (song,) = _analysed(
                [path], options.device, job.part(number / len(options.songs), (number + 1) / len(options.songs))
            )
            printed.append(f"{path}: {song}")
            value.append(
                {
                    "file": str(path),
                    "seconds": round(song.seconds, 3),
                    "bpm": song.grid.bpm and round(song.grid.bpm, 2),
                    "key": str(song.harmony.key),
                    "beats": song.grid.times.round(3).tolist(),
                    "downbeats": song.grid.downbeats.round(3).tolist(),
                }
            )
    show(options, value, printed)


def mashup(options: Namespace) -> None:
    from studio.audio.encode import format_of, write_audio
    from studio.mashup.arrange import arrange, as_is
    from studio.mashup.plan import SIDES

    format_of(options.out)
    check_writable(options.out, replace=options.force, sources=[options.a, options.b])
    with progress() as job:
        songs = dict(zip(SIDES, _analysed([options.a, options.b], options.device, job.part(0, 0.2)), strict=True))
        plan = (as_is if options.as_is else arrange)(songs, "b" if options.voice == "b" else "a")
        from studio.mashup.render import Renderer

        samples = ModelHost[Renderer](tell).run(
            lambda device: Renderer(device, options.model),
            lambda renderer: renderer.render(plan, songs, job.part(0.2, 0.85)),
            options.device,
        )
        write_audio(samples, options.out, job.part(0.85, 1))
    for remark in plan.remarks:
        tell(remark)
    show(options, _described(plan), [f"{options.out}: {plan}"])


def _analysed(paths: list[Path], device: str, job: Job) -> list[Song]:
    from studio.audio.decode import read_audio

    sounds = [read_audio(path, job.part(0, 0.3)) for path in paths]  # First, so that a bad file is refused at once.
    from studio.mashup.analysis import Analyser

    def analyse(analyser: Analyser) -> list[Song]:
        return [analyser.analyse(path, sound, job.part(0.3, 1)) for path, sound in zip(paths, sounds, strict=True)]

    return ModelHost[Analyser](tell).run(Analyser, analyse, device)


def _described(plan: Plan) -> dict[str, object]:
    def beats(section: Section) -> list[list[float | None]]:
        rows = (
            (a.time, a.backing, a.voice) if section.backing == "a" else (a.time, a.voice, a.backing)
            for a in section.anchors
        )
        return [[time and round(time, 4) for time in row] for row in rows]

    sections = [
        {"start": round(s.start, 4), "end": round(s.end, 4), "voice": s.voice, "backing": s.backing, "beats": beats(s)}
        for s in plan.sections
    ]
    return {
        "engine": "transformer",
        "bpm": plan.bpm and round(plan.bpm, 2),
        "semitones": plan.semitones,
        "sections": sections,
    }
