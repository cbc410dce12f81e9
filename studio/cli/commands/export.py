"""`kantu export`: a saved project as text, notation or sound."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from studio import mashup
from studio.audio.encode import FORMATS, write_audio
from studio.cli.console import progress, show, tell
from studio.cli.songs import engine_folder
from studio.mashup.arrangement.arrange import arrange
from studio.mashup.arrangement.plan import SIDES
from studio.mashup.decks import load_song
from studio.mashup.pairing import Pairing
from studio.runtime.errors import Refusal
from studio.runtime.files import check_writable
from studio.runtime.job import Job
from studio.runtime.model_cache import ModelCache
from studio.song.export.project_export import ENDINGS, check_ending, export_song
from studio.song.project.file import read_project


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("project", type=Path, metavar="PROJECT")
    add("--out", type=Path, required=True, metavar="FILE", help=f"ending in {', '.join(ENDINGS)}")
    add("--what", choices=["song", "mashup"], help="as audio; the mashup if the project has one")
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
    with progress() as job:
        if what == "mashup":
            _export_mashup(project.pairing, options, job)
        else:
            export_song(project, options.out, job)
    show(options, {"file": str(options.out), "what": what}, [options.out])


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
    write_audio(samples, options.out, job.part(0.85, 1))
