"""`kantu mashup`: one song's voice over another's band."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from studio import audio, mashup
from studio.audio.formats import BEST_BITRATE, BITRATES, format_of
from studio.audio.sound import Samples
from studio.cli.console import progress, show, tell
from studio.cli.mashup_report import described_clips, described_sections
from studio.cli.options import between
from studio.cli.songs import analysed_songs, engine_folder
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange, as_is
from studio.mashup.arrangement.dj import MIXING_BARS, for_a_set
from studio.mashup.arrangement.fit_score import FitScore, score_fit
from studio.mashup.arrangement.plan import LANES, SIDES, Plan, Side
from studio.mashup.fingerprint import fingerprint_of
from studio.mashup.pairing import Pairing, Source
from studio.mashup.rendering.export import LOUDEST_LUFS, QUIETEST_LUFS, USUAL_LUFS, bpm_of, key_of, tags_of
from studio.mashup.separation.stems import Stem
from studio.runtime.errors import Refusal
from studio.runtime.files import check_writable, explained
from studio.runtime.job import Job
from studio.runtime.model_cache import ModelCache
from studio.song.project.file import save_project
from studio.song.project.project import ENDING, Project


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("a", type=Path, metavar="A")
    add("b", type=Path, metavar="B")
    add("--out", type=Path, required=True, metavar="FILE", help="ending in .mp3, .wav, .flac or .ogg")
    add("--engine", choices=["transformer", "demucs"], default="transformer")
    add("--model", type=Path, metavar="DIR", help="weights from kantu train mashup, or of HTDemucs")
    add("--voice", choices=["a", "b", "auto"], default="auto", help="who sings; auto may use both")
    add("--take", type=between(0, 10**9), default=0, metavar="N", help="another arrangement")
    add("--voice-level", type=between(-12.0, 12.0), default=0.0, metavar="DB")
    add("--blend", type=between(0.0, 1.0), default=1.0, help="how far the band makes room: 0 to 1")
    add("--as-is", action="store_true", help="the songs are in time and key already")
    add("--dj", action="store_true", help=f"one tempo, and {MIXING_BARS} bars of drums alone at each end")
    add("--stems", type=Path, metavar="DIR", help="also write voice, drums, bass and other, which sum to the mix")
    add("--project", type=Path, metavar="FILE", help=f"also save a {ENDING} project, to go on with in the window")
    add("--bitrate", type=int, choices=BITRATES, default=BEST_BITRATE, help="of mp3 or Ogg, in kb/s")
    add("--loudness", type=between(QUIETEST_LUFS, LOUDEST_LUFS), metavar="LUFS", help=f"{USUAL_LUFS:g} unless given")


def run(options: Namespace) -> None:
    _check(options)
    with progress() as job:
        folder = engine_folder(options.engine, options.model, job.part(0, 0))
        pair = analysed_songs([options.a, options.b], options.device, job.part(0, 0.3), skim=options.as_is)
        songs = dict(zip(SIDES, pair, strict=True))
        plan, fit = _arranged(songs, options)
        samples, stems = ModelCache[mashup.Renderer](tell).run(
            lambda device: mashup.renderer_for(options.engine, folder, device),
            lambda renderer: _render(renderer, plan, songs, options, job.part(0.3, 0.9)),
            options.device,
        )
        audio.write_audio(samples, options.out, job.part(0.9, 1), tags_of(plan, songs), options.bitrate)
        for stem, sound in stems.items():
            audio.write_stem(sound, options.stems / f"{stem}.wav")
        if options.project:
            _save(plan, songs, options)
    for remark in fit.remarks if fit else ():
        tell(remark)
    bpm = bpm_of(plan, songs)
    value = {
        "engine": options.engine,
        "bpm": bpm and round(bpm, 2),
        "key": str(key_of(plan, songs)),
        "semitones": plan.semitones,
        "fit": fit and {"score": fit.score, "verdict": fit.verdict, "reasons": fit.reasons, "remarks": fit.remarks},
        "sections": described_sections(plan),
        "clips": described_clips(plan),
    }
    show(options, value, [f"{options.out}: {plan} · {fit}" if fit else f"{options.out}: {plan}"])


def _check(options: Namespace) -> None:
    """Before the long work."""
    format_of(options.out)
    if options.as_is and (options.dj or options.loudness is not None):
        raise Refusal("--as-is changes neither tempo nor level. Leave out --dj and --loudness, or --as-is.")
    if options.project and options.project.suffix.lower() != ENDING:
        raise Refusal(f"End the project's name, {options.project.name}, in {ENDING}.")
    outputs = [options.out, options.project] if options.project else [options.out]
    if options.stems:
        with explained("write", options.stems):
            options.stems.mkdir(parents=True, exist_ok=True)
        outputs += [options.stems / f"{lane}.wav" for lane in LANES]
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise Refusal(f"{options.out.name} is also the name of a stem. Give --out another.")
    for path in outputs:
        check_writable(path, replace=options.force, sources=[options.a, options.b])


def _arrange_options(options: Namespace) -> ArrangeOptions:
    voice = None if options.voice == "auto" else options.voice
    return ArrangeOptions(voice, both=voice is None, take=options.take)


def _arranged(songs: dict[Side, AnalysedSong], options: Namespace) -> tuple[Plan, FitScore | None]:
    choices = _arrange_options(options)
    if options.as_is:
        return as_is(songs, choices.voice or "a"), None
    plan = replace(arrange(songs, choices), blend=options.blend, voice_level=options.voice_level)
    return for_a_set(plan, songs) if options.dj else plan, score_fit(plan, songs)


def _render(
    renderer: mashup.Renderer, plan: Plan, songs: dict[Side, AnalysedSong], options: Namespace, job: Job
) -> tuple[Samples, dict[Stem, Samples]]:
    loudness = USUAL_LUFS if options.loudness is None else options.loudness
    if options.stems:
        return renderer.render_stems(plan, songs, job, loudness)
    return renderer.render(plan, songs, job, loudness)[1], {}


def _save(plan: Plan, songs: dict[Side, AnalysedSong], options: Namespace) -> None:
    sources = {
        side: Source(song.path.absolute(), song.digest, fingerprint=fingerprint_of(song.samples))
        for side, song in songs.items()
    }
    save_project(Project(pairing=Pairing(sources, _arrange_options(options), plan, options.engine)), options.project)
