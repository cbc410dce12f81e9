"""`kantu mashup`: one song's voice over another's band."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from studio import mashup
from studio.audio.encode import format_of, write_audio
from studio.cli.console import progress, show, tell
from studio.cli.options import between
from studio.cli.songs import analysed_songs, engine_folder
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange, as_is
from studio.mashup.arrangement.fit_score import score_fit
from studio.mashup.arrangement.plan import SIDES, Plan, Section
from studio.runtime.files import check_writable
from studio.runtime.model_cache import ModelCache


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("a", type=Path, metavar="A")
    parser.add_argument("b", type=Path, metavar="B")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="ending in .mp3, .wav, .flac or .ogg")
    parser.add_argument("--engine", choices=["transformer", "demucs"], default="transformer")
    parser.add_argument("--model", type=Path, metavar="DIR", help="weights from kantu train mashup, or of HTDemucs")
    parser.add_argument("--voice", choices=["a", "b", "auto"], default="auto", help="who sings; auto may use both")
    parser.add_argument("--take", type=between(0, 10**9), default=0, metavar="N", help="another arrangement")
    parser.add_argument("--voice-level", type=between(-12.0, 12.0), default=0.0, metavar="DB")
    parser.add_argument("--blend", type=between(0.0, 1.0), default=1.0, help="how far the band makes room: 0 to 1")
    parser.add_argument("--as-is", action="store_true", help="the songs are in time and key already")


def run(options: Namespace) -> None:

    format_of(options.out)
    check_writable(options.out, replace=options.force, sources=[options.a, options.b])
    with progress() as job:
        folder = engine_folder(options.engine, options.model, job.part(0, 0))
        pair = analysed_songs([options.a, options.b], options.device, job.part(0, 0.3), skim=options.as_is)
        songs, voice = dict(zip(SIDES, pair, strict=True)), None if options.voice == "auto" else options.voice
        if options.as_is:
            plan, verdict = as_is(songs, voice or "a"), None
        else:
            plan = arrange(songs, ArrangeOptions(voice, both=not voice, take=options.take))
            verdict = score_fit(plan := replace(plan, blend=options.blend, voice_level=options.voice_level), songs)

        _, samples = ModelCache[mashup.Renderer](tell).run(
            lambda device: mashup.renderer_for(options.engine, folder, device),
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
