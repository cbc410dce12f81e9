"""One tune and its words, in each format."""

from dataclasses import replace
from pathlib import Path

from studio import audio, song
from studio.doinu.midi.write import write_midi
from studio.doinu.playback import TuneSynth
from studio.prosody.reader import read_song
from studio.runtime.files import write_text
from studio.runtime.job import Job
from studio.song.export.musicxml import musicxml
from studio.song.export.sheet import Sheet
from studio.song.export.timed_words import lrc, midi_lyrics
from studio.song.singing.accompaniment import perform
from studio.song.singing.stanza import Stanza
from studio.song.singing.take import Take


def export_midi(take: Take, path: Path, job: Job) -> None:
    write_midi(take.tune, take.performance, path, midi_lyrics(take.tune, take.stanza) if take.stanza else ())


def export_audio(take: Take, path: Path, job: Job) -> None:
    audio.write_audio(perform(TuneSynth(), take.tune, take.performance, take.stanza, job), path, job)


def export_musicxml(take: Take, path: Path, job: Job) -> None:
    write_text(path, musicxml(sheet_of(take, path.stem)))


def export_lead_sheet(take: Take, path: Path, job: Job) -> None:
    song.write_pdf(song.engraved_pages(sheet_of(take, path.stem)), path)


def export_lrc(take: Take, path: Path, job: Job) -> None:
    write_text(path, lrc(take.tune, take.performance, take.stanza))


def sheet_of(take: Take, file_stem: str = "") -> Sheet:
    """With no title of its own, it takes the first there is of the lyrics', the tune's and the file's."""
    lyrics = read_song(take.lyrics)
    title = take.heading.title or lyrics.title or take.tune.given_name or file_stem or take.tune.shown_name
    heading = replace(take.heading, title=title)
    if not (stanza := take.stanza):
        return Sheet(take.tune, take.performance, heading)
    own = range(stanza.first, stanza.first + len(stanza.texts))
    before, after = [], []
    for section in lyrics.sections:
        if section.lines and section.repeats is None:
            other = Stanza(stanza.language, tuple(line.text for line in section.lines))
            if section.lines[-1].number < own.start:
                before.append(other)
            elif section.lines[0].number >= own.stop:
                after.append(other)
    return Sheet(take.tune, take.performance, heading, (*before, stanza, *after), under_notes=len(before))
