"""A whole song in each format."""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import studio.song
from studio import audio
from studio.audio.formats import FORMATS
from studio.prosody.reader import read_song
from studio.runtime.errors import Refusal
from studio.runtime.files import explained, write_text, written_whole
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.composition.band.midi import song_midi
from studio.song.composition.composer import follows_words, refitted
from studio.song.composition.composition import PARTS, Composition
from studio.song.composition.editing import sung_phrases
from studio.song.composition.rendering import SongRenderer
from studio.song.export.chart import song_chordpro
from studio.song.export.sheet import Heading
from studio.song.export.song_score import song_musicxml
from studio.song.export.timed_words import lrc_row
from studio.song.project.project import Project


@dataclass(frozen=True)
class TitledSong:
    song: Composition
    heading: Heading


type Export = Callable[[TitledSong, Path, Job], None]


def titled_song(project: Project, file_stem: str, job: Job) -> TitledSong:
    """Fitted to the words as they now stand. With no title of its own, it takes the words' or else the file's."""
    song, text = project.song, project.words.text
    if not song:
        raise Refusal(tr("This project has no song yet. Choose Make music for this song first."))
    title = project.heading.title or read_song(text).title or file_stem
    fitted = song if follows_words(song, text) else refitted(song, text, job.part(0, 0))
    return TitledSong(fitted, replace(project.heading, title=title))


def export_audio(titled: TitledSong, path: Path, job: Job) -> None:
    song, heading = titled.song, titled.heading
    tags = audio.Tags(heading.title, heading.author, song.quarters_per_minute, song.key)
    audio.write_audio(SongRenderer().master(song, job.part(0, 0.85)), path, job.part(0.85, 1), tags)


def stem_files(folder: Path) -> dict[str, Path]:
    return {part: folder / f"{part}.wav" for part in PARTS}


def export_stems(titled: TitledSong, folder: Path, job: Job) -> None:
    with explained("create", folder):
        folder.mkdir(parents=True, exist_ok=True)
    for part, samples in SongRenderer().stems(titled.song, job):
        audio.write_stem(samples, stem_files(folder)[part])


def export_midi(titled: TitledSong, path: Path, job: Job) -> None:
    data = io.BytesIO()
    song_midi(titled.song, titled.heading.title).save(file=data)
    with written_whole(path) as draft:
        draft.write_bytes(data.getvalue())


def export_musicxml(titled: TitledSong, path: Path, job: Job) -> None:
    write_text(path, song_musicxml(titled.song, titled.heading))


def export_lead_sheet(titled: TitledSong, path: Path, job: Job) -> None:
    studio.song.write_pdf(studio.song.lead_sheet_pages(titled.song, titled.heading), path)


def export_chart(titled: TitledSong, path: Path, job: Job) -> None:
    studio.song.write_pdf(studio.song.chart_pages(titled.song, titled.heading), path)


def export_chordpro(titled: TitledSong, path: Path, job: Job) -> None:
    write_text(path, song_chordpro(titled.song, titled.heading))


def export_lrc(titled: TitledSong, path: Path, job: Job) -> None:
    """Timed for the audio. A blank row clears the screen after each section."""
    song, rows = titled.song, []
    for index in range(len(song.sections)):
        sung = [placed for placed in sung_phrases(song, index) if placed.phrase.text]
        rows += [lrc_row(song.seconds(placed.notes[0].start), placed.phrase.text) for placed in sung]
        rows += [lrc_row(song.seconds(placed.notes[-1].end), "") for placed in sung[-1:]]
    if not rows:
        raise Refusal(tr("This song has no words to time."))
    write_text(path, "".join(rows))


SONG_FORMATS: dict[str, Export] = {
    ".cho": export_chordpro,
    ".lrc": export_lrc,
    ".mid": export_midi,
    ".musicxml": export_musicxml,
    ".pdf": export_lead_sheet,
    **dict.fromkeys(FORMATS, export_audio),
}
