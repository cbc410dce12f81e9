"""`kantu mashup` and `analyze`. Heavy imports wait inside the commands, to keep start-up short."""

from __future__ import annotations

from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from studio.cli.console import progress, show, tell
from studio.runtime import hub
from studio.runtime.files import check_writable, digest_of
from studio.runtime.host import ModelHost
from studio.runtime.job import Job

if TYPE_CHECKING:
    from studio.mashup.plan import Plan, Section
    from studio.mashup.song import Song


def analyze(options: Namespace) -> None:
    from studio.audio.loudness import lufs

    value, printed, count = [], [], len(options.songs)
    with progress() as job:
        for number, path in enumerate(options.songs):
            (song,) = _analysed([path], options.device, job.part(number / count, (number + 1) / count))
            printed.append(f"{path}: {song}\n  " + ", ".join(f"{part.kind} {part.label}" for part in song.parts))
            value.append(
                {
                    "file": str(path),
                    "seconds": round(song.seconds, 3),
                    "bpm": song.grid.bpm and round(song.grid.bpm, 2),
                    "beats_per_bar": song.grid.beats_per_bar,
                    "key": str(song.key),
                    "tuning_cents": round(100 * song.harmony.tuning),
                    "lufs": round(lufs(song.samples), 1),
                    "beats": song.grid.times.round(3).tolist(),
                    "downbeats": song.grid.downbeats.round(3).tolist(),
                    "sections": [vars(p) | {"start": round(p.start, 3), "end": round(p.end, 3)} for p in song.parts],
                    "voice": song.levels.sung_spans().round(2).tolist(),
                }
            )
    show(options, value, printed)


def mashup(options: Namespace) -> None:
    from studio.audio.encode import format_of, write_audio
    from studio.mashup.arrange import Casting, arrange, as_is
    from studio.mashup.plan import SIDES
    from studio.mashup.verdict import judge

    format_of(options.out)
    check_writable(options.out, replace=options.force, sources=[options.a, options.b])
    with progress() as job:
        folder = _engine_folder(options, job.part(0, 0))
        pair = _analysed([options.a, options.b], options.device, job.part(0, 0.3), skim=options.as_is)
        songs, voice = dict(zip(SIDES, pair, strict=True)), None if options.voice == "auto" else options.voice
        if options.as_is:
            plan, verdict = as_is(songs, voice or "a"), None
        else:
            plan = arrange(songs, Casting(voice, both=not voice, take=options.take))
            verdict = judge(plan := replace(plan, blend=options.blend, voice_level=options.voice_level), songs)
        from studio.mashup.render import Renderer, renderer_for

        _, samples = ModelHost[Renderer](tell).run(
            lambda device: renderer_for(options.engine, folder, device),
            lambda renderer: renderer.render(plan, songs, job.part(0.3, 0.85)),
            options.device,
        )
        write_audio(samples, options.out, job.part(0.85, 1))
    for remark in verdict.remarks if verdict else ():
        tell(remark)
    bpm = songs[plan.leader].grid.bpm if plan.as_is else plan.bpm if any(song.grid.bpm for song in pair) else None
    value = {
        "engine": options.engine,
        "bpm": bpm and round(bpm, 2),
        "semitones": plan.semitones,
        "fit": verdict and {"score": verdict.score, "reasons": verdict.reasons},
        "sections": [
            _described(plan, section, start) for section, start in zip(plan.sections, plan.starts, strict=False)
        ],
    }
    fit = f" · fit {verdict.score}: {', '.join(verdict.reasons)}" if verdict else ""
    show(options, value, [f"{options.out}: {plan}{fit}"])


def _engine_folder(options: Namespace, job: Job) -> Path | None:
    from studio.mashup.studio_quality import OFFER, downloaded

    if options.model or options.engine != "demucs":
        return options.model
    if not (folder := downloaded()):
        tell(f"Downloading {OFFER}. Ctrl+C cancels; --model DIR uses a copy that you have.")
    return folder or hub.download(OFFER, job)


def _analysed(paths: list[Path], device: str, job: Job, skim: bool = False) -> list[Song]:
    from studio.audio.decode import read_audio

    with ThreadPoolExecutor() as pool:  # First, so that a bad file is refused at once.
        sounds = list(pool.map(lambda path: read_audio(path, job.part(0, 0.1)), paths))
    from studio.mashup.analysis import Analyser

    def analyse(analyser: Analyser) -> list[Song]:
        listen, share = analyser.skim if skim else analyser.analyse, 0.9 / len(paths)
        return [
            listen(path, digest_of(path), sound, job.part(0.1 + number * share, 0.1 + (number + 1) * share))
            for number, (path, sound) in enumerate(zip(paths, sounds, strict=True))
        ]

    return ModelHost[Analyser](tell).run(Analyser, analyse, device)


def _described(plan: Plan, section: Section, start: float) -> dict[str, object]:
    times = (start + plan.beats(section)).round(4).tolist()
    own = {each.side: [round(beat, 4) for beat in each.beats] for each in (section.voice, section.backing) if each}
    return {
        "start": times[0],
        "end": times[-1],
        "kind": section.kind,
        "voice": section.voice and section.voice.side,
        "backing": section.backing.side,
        "beats": list(zip(times, own.get("a", [None] * len(times)), own.get("b", [None] * len(times)), strict=True)),
    }
