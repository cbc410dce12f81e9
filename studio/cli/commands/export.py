"""`kantu export`: a saved project as text, notation or sound."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from studio import audio, mashup
from studio.audio.formats import FORMATS
from studio.cli.console import progress, show, tell
from studio.cli.songs import engine_folder
from studio.cli.voices import add_voice_option, fetch_voice
from studio.mashup.arrangement.arrange import arrange
from studio.mashup.arrangement.plan import SIDES
from studio.mashup.decks import load_song
from studio.mashup.pairing import Pairing
from studio.mashup.rendering.export import tags_of
from studio.runtime.errors import Refusal
from studio.runtime.files import check_writable
from studio.runtime.job import Job
from studio.runtime.model_cache import ModelCache
from studio.song.export import song_export
from studio.song.export.project_export import ENDINGS, check_ending, export_song
from studio.song.project.file import read_project
from studio.song.project.project import Project


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("project", type=Path, metavar="PROJECT")
    add("--out", type=Path, required=True, metavar="FILE", help=f"ending in {', '.join(ENDINGS)}")
    add("--what", choices=["song", "mashup"], help="as audio; the mashup if the project has one")
    add("--chart", action="store_true", help="make the PDF a chord chart, not a lead sheet")
    add("--stems", type=Path, metavar="DIR", help="also write each of the song's parts as a WAV")
    add_voice_option(parser)
    add("--model", type=Path, metavar="DIR", help="the weights of the project's mashup engine")


def run(options: Namespace) -> None:
    check_ending(options.out)
    project, left_out = read_project(options.project)
    if left_out:
        tell(f"{options.project.name} is damaged. These values were left out: {', '.join(left_out[:20])}.")
    songs = [source.path for source in project.pairing.sources.values() if source.audio is None]
    check_writable(options.out, replace=options.force, sources=[options.project, *songs])
    is_audio = options.out.suffix.lower() in FORMATS
    has_mashup = len(project.pairing.sources) == len(SIDES)
    what = options.what or ("mashup" if is_audio and has_mashup else "song")
    if what == "mashup" and not is_audio:
        raise Refusal(f"A mashup is audio. End {options.out.name} in {', '.join(FORMATS)}.")
    if what == "mashup" and not has_mashup:
        raise Refusal(f"{options.project.name} has no mashup. Use --what song for its tune.")
    if what == "mashup" and (options.stems or options.voice):
        raise Refusal("--stems and --voice are for the song. Add --what song.")
    if options.chart and options.out.suffix.lower() != ".pdf":
        raise Refusal("--chart writes a PDF. For ChordPro, end the name in .cho.")
    with progress() as job:
        if what == "mashup":
            _export_mashup(project.pairing, options, job)
        else:
            _export_song(project, options, job)
    show(options, {"file": str(options.out), "what": what}, [options.out])


def _export_song(project: Project, options: Namespace, job: Job) -> None:
    if not (options.chart or options.stems or options.voice):
        export_song(project, options.out, job)
        return
    titled = song_export.titled_song(project, options.out.stem, job)
    if options.stems and options.stems.exists():
        for path in song_export.stem_files(options.stems).values():
            check_writable(path, replace=options.force, sources=[options.project])
    if options.voice:
        fetch_voice(options.voice, titled.song.language, job.part(0, 0.1))
        titled = replace(titled, song=replace(titled.song, voice=options.voice))
    if options.chart:
        song_export.export_chart(titled, options.out, job)
    else:
        export_song(replace(project, song=titled.song), options.out, job.part(0.1, 0.5 if options.stems else 1))
    if options.stems:
        song_export.export_stems(titled, options.stems, job.part(0.5, 1))


def _export_mashup(pairing: Pairing, options: Namespace, job: Job) -> None:
    analysers = ModelCache[mashup.Analyser](tell)
    shares = {"a": job.part(0, 0.15), "b": job.part(0.15, 0.3)}
    songs = {
        side: load_song(analysers, pairing.sources[side], None, options.device, shares[side]).song for side in SIDES
    }
    if not pairing.plan:
        pairing = pairing.arranged(arrange(songs, pairing.arrange_options))
    plan = pairing.plan
    assert plan
    folder = engine_folder(pairing.engine, options.model, job.part(0.3, 0.3))
    _, samples = ModelCache[mashup.Renderer](tell).run(
        lambda device: mashup.renderer_for(pairing.engine, folder, device),
        lambda renderer: renderer.render(plan, songs, job.part(0.3, 0.85)),
        options.device,
    )
    audio.write_audio(samples, options.out, job.part(0.85, 1), tags_of(plan, songs))
