"""`kantu compose`: a whole song's words, set to melodies, chords and a band."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from studio.audio.keys import Key, parse_tonic
from studio.audio.sound import clock
from studio.cli.console import progress, show
from studio.cli.options import between
from studio.doinu.performance import TEMPOS
from studio.lyric_files.opening import open_lyrics
from studio.prosody.text import LANGUAGES
from studio.runtime.errors import Refusal
from studio.runtime.files import check_writable
from studio.song.composition.composer import SongRequest, compose, usual_style
from studio.song.composition.composition import Composition
from studio.song.composition.editing import sung_phrases
from studio.song.composition.style import STYLES
from studio.song.export.sheet import Heading
from studio.song.project.file import save_project
from studio.song.project.project import ENDING, Project, Words


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("text", type=Path, metavar="TEXT_FILE")
    add("--lang", choices=LANGUAGES, required=True)
    add("--style", choices=STYLES, help="pop, or folk for Basque")
    add("--out", type=Path, required=True, metavar="PROJECT", help=f"ending in {ENDING}")
    add("--key", help="such as G or F#m; typed chords are moved to it")
    add("--bpm", type=between(TEMPOS[0], TEMPOS[-1]), metavar="N", help="quarter notes a minute")
    add("--title", default="", help="for sheets and charts")
    add("--writer", default="")


def run(options: Namespace) -> None:
    if options.out.suffix.lower() != ENDING:
        raise Refusal(f"A project's name ends in {ENDING}. kantu export then writes the other formats.")
    check_writable(options.out, replace=options.force, sources=[options.text])
    text = open_lyrics(options.text).text
    request = SongRequest(
        text=text,
        language=options.lang,
        style=options.style or usual_style(options.lang),
        seed=options.random_seed,
        key=Key(parse_tonic(options.key.removesuffix("m")), options.key.endswith("m")) if options.key else None,
        tempo=options.bpm,
    )
    with progress() as job:
        song = compose(request, job)
    heading = Heading(options.title, options.writer)
    save_project(Project(words=Words(text, options.lang), song=song, heading=heading), options.out)
    value = {
        "key": str(song.key),
        "time_signature": song.time_signature,
        "bpm": song.quarters_per_minute,
        "style": song.style,
        "sections": [_section(song, index) for index in range(len(song.sections))],
    }
    show(options, value, _summary(song, options.out))


def _section(song: Composition, index: int) -> dict[str, object]:
    lines = [
        [
            {"text": syllable.text, "pitch": note.pitch, "start": note.start, "length": note.length}
            for note, syllable in zip(placed.notes, placed.phrase.syllables(song.language), strict=True)
        ]
        for placed in sung_phrases(song, index)
    ]
    chords = [
        {
            "name": str(span.chord),
            "pitches": span.chord.pitch_classes,
            "start": span.start,
            "length": span.end - span.start,
        }
        for span in song.chord_spans(index)
    ]
    section = song.sections[index]
    return {"kind": section.role.value, "name": section.name, "lines": lines, "chords": chords}


def _summary(song: Composition, path: Path) -> Iterator[str]:
    beats, unit = song.time_signature
    length = clock(song.seconds(song.length))
    yield f"{path}: {song.style}, {song.key}, {beats}/{unit}, {song.quarters_per_minute} BPM, {length}"
    for index, section in enumerate(song.sections):
        yield f"  {section.name}: {' '.join(str(span.chord) for span in song.chord_spans(index))}"
