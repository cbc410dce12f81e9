"""Saving and opening projects."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np

from studio.audio.keys import parse_key
from studio.doinu.candidates import KEEPERS, Candidates
from studio.doinu.performance import Performance, Repeat
from studio.doinu.tune import TICKS_PER_QUARTER, Doinu, Note, ticks
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.arrangement.arrange import ArrangeOptions
from studio.mashup.arrangement.editing import LONGEST_MINUTES
from studio.mashup.arrangement.plan import Excerpt, Plan, Section
from studio.mashup.pairing import Pairing, Source
from studio.prosody.neurri import Neurri
from studio.runtime.errors import Refusal
from studio.runtime.files import read_bytes, written_whole
from studio.runtime.i18n import tr
from studio.song.project import schema as stored
from studio.song.project.project import Project, Words

LARGEST_FILE = 100_000_000


def save_project(project: Project, path: Path) -> None:
    words, folder = project.words, path.resolve().parent
    lyrics = stored.Lyrics(words.text.split("\n"), words.language, words.form, words.cursor_line)  # type: ignore[arg-type]
    file = stored.File(stored.FORMAT, stored.VERSION, lyrics, _stored_tunes(project), _stored_mashup(project, folder))
    indented = msgspec.json.format(msgspec.json.encode(file), indent=1)
    with written_whole(path) as draft:  # Lists of numbers read better on one line.
        draft.write_bytes(re.sub(rb"\n +(?=[-0-9\]]|\[\n +[0-9])", b"", indented) + b"\n")


def open_project(path: Path) -> Project:
    text = read_bytes(path, LARGEST_FILE).removeprefix(codecs.BOM_UTF8)
    try:
        header = msgspec.json.decode(text, type=stored.Header)
        if header.format != stored.FORMAT:
            raise ValueError(header.format[:40])
        if header.version > stored.VERSION:
            raise Refusal(tr("{0} was saved by a newer Kantu Studio. Update the app to open it.", path.name))
        file = msgspec.json.decode(text, type=stored.File)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise Refusal(tr("{0} is damaged, or is not a project: {1}", path.name, str(error)[:200])) from error
    lyrics, tunes, playing = file.lyrics, file.doinu, file.doinu.playing
    pages, keepers = tuple(tuple(map(_tune, page)) for page in tunes.pages), tuple(map(_tune, tunes.keepers))
    repeat = Repeat[playing.repeat.upper()]
    return Project(
        Words("\n".join(lyrics.lines), lyrics.language, lyrics.form, lyrics.cursor_line),
        Candidates(pages, keepers, KEEPERS if tunes.page is None else tunes.page, tunes.place, frozenset(tunes.locked)),
        Performance(
            playing.tempo, playing.instrument, None, playing.metronome, repeat, None, 0, playing.sung, playing.octave
        ),
        tunes.linked,
        _pairing(file.mashup, path.resolve().parent),
    )


def _stored_tunes(project: Project) -> stored.Doinuak:
    candidates, how = project.candidates, project.performance
    playing = how.quarters_per_minute, how.instrument, how.metronome, how.repeat.name.lower(), how.sung, how.octave
    return stored.Doinuak(
        stored.Playing(*playing),  # type: ignore[arg-type]
        project.linked,
        None if candidates.page == KEEPERS else candidates.page,
        candidates.place,
        sorted(candidates.locked),
        [_stored_tune(tune) for tune in candidates.keepers],
        [[_stored_tune(tune) for tune in page] for page in candidates.pages],
    )


def _stored_tune(tune: Doinu) -> stored.Tune:
    return stored.Tune(
        [list(puntu) for puntu in tune.neurri.puntus],
        str(tune.key),
        tune.time_signature,  # type: ignore[arg-type]
        ticks(tune.lead_in),
        tune.number,
        tune.title,
        [[(note.pitch, ticks(note.start), ticks(note.end)) for note in line] for line in tune.lines],
    )


def _tune(tune: stored.Tune) -> Doinu:
    lines = tuple(tuple(Note.between(*note) for note in line) for line in tune.lines)
    neurri, lead_in = Neurri(tuple(map(tuple, tune.puntus))), tune.lead_in / TICKS_PER_QUARTER
    return Doinu(neurri, lines, parse_key(tune.key), tune.time_signature, lead_in, tune.number, tune.title)


def _stored_mashup(project: Project, folder: Path) -> stored.Mashup:
    def excerpt(part: Excerpt) -> stored.Excerpt:
        return stored.Excerpt(part.side, list(part.beats))

    def song(source: Source) -> stored.Song:
        path, grid = source.path.resolve(), source.grid
        with suppress(ValueError):  # Windows has no way from one drive to another.
            path = Path(os.path.relpath(path, folder))
        beats = stored.Grid(grid.beats_per_bar, grid.times.tolist(), grid.places.tolist()) if grid else None
        return stored.Song(path.as_posix(), source.digest, source.mark.value, str(source.key or "") or None, beats)

    arrange_options, plan = project.pairing.arrange_options, None
    if kept := project.pairing.plan:
        sections = [
            stored.Section(each.kind, excerpt(each.voice) if each.voice else None, excerpt(each.backing))  # type: ignore[arg-type]
            for each in kept.sections
        ]
        plan = stored.Plan(kept.leader, kept.paces, kept.semitones, kept.voice_level, kept.blend, sections)
    songs = {side: song(source) for side, source in project.pairing.sources.items()}
    return stored.Mashup(songs, arrange_options.voice, arrange_options.both, arrange_options.take, plan)


def _pairing(mashup: stored.Mashup, folder: Path) -> Pairing:
    def excerpt(part: stored.Excerpt) -> Excerpt:
        return Excerpt(part.song, tuple(part.beats))

    def source(song: stored.Song) -> Source:
        path, grid = Path(os.path.normpath(folder / song.path)), song.grid
        beside = folder / path.name  # Where it is when a project and its songs were sent together.
        return Source(
            beside if not os.path.exists(path) and os.path.exists(beside) else path,  # noqa: PTH110
            song.sha256,
            RecordingKind(song.holds),
            Grid(np.array(grid.beats), np.array(grid.places, np.int64), grid.beats_per_bar) if grid else None,
            parse_key(song.key) if song.key else None,
        )

    plan = None
    if kept := mashup.plan:
        sections = (Section(s.kind, excerpt(s.voice) if s.voice else None, excerpt(s.backing)) for s in kept.sections)
        plan = Plan(tuple(sections), kept.leader, kept.paces, kept.semitones, kept.voice_level, kept.blend)
        if plan.seconds > 3 * 60 * LONGEST_MINUTES:  # Slowing the longest one down cannot reach this.
            raise Refusal(tr("A mashup lasts up to {0} minutes.", LONGEST_MINUTES))
    sources = {side: source(song) for side, song in mashup.songs.items()}
    return Pairing(sources, ArrangeOptions(mashup.first_singer, mashup.duet, mashup.take), plan)
