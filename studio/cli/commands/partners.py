"""`kantu partners`: which of a folder's songs would make the best mashup with one song."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from studio import mashup
from studio.cli.console import progress, show, tell
from studio.mashup.partners import Partner, Skipped, find_songs, rate_partners
from studio.runtime.model_cache import ModelCache


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("song", type=Path, metavar="SONG")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="its songs are analysed once, at any depth")


def run(options: Namespace) -> None:
    with progress() as job:
        files, unlisted = find_songs(options.folder, job)

        def rate(analyser: mashup.Analyser) -> list[Partner | Skipped]:
            song = analyser.survey_file(options.song, job.part(0, 0))
            return list(rate_partners(analyser, song, "a", files, job))

        results = ModelCache[mashup.Analyser](tell).run(mashup.Analyser, rate, options.device)
    for result in (*unlisted, *results):
        if isinstance(result, Skipped):
            tell(f"Skipped {result.path}: {result.reason}")
    partners = sorted((result for result in results if isinstance(result, Partner)), key=lambda partner: partner.rank)
    show(options, [_report(partner) for partner in partners], map(_line, partners))


def _report(partner: Partner) -> dict[str, object]:
    return {
        "file": str(partner.path),
        "fit": partner.fit.score,
        "bpm": partner.bpm and round(partner.bpm, 2),
        "key": str(partner.key),
    }


def _line(partner: Partner) -> str:
    tempo = f"{partner.bpm:.0f} BPM" if partner.bpm else "no beat"
    return f"{partner.fit.score:3}  {tempo:>7}  {partner.key!s:8}  {partner.path}"
