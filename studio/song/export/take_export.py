"""One tune and its words, in each format."""

from pathlib import Path

from studio import song
from studio.audio.encode import write_audio
from studio.doinu.midi.write import write_midi
from studio.doinu.playback import TuneSynth
from studio.runtime.files import write_text
from studio.runtime.job import Job
from studio.song.export.engraving import engraved_pages
from studio.song.export.musicxml import musicxml
from studio.song.export.timed_words import lrc, midi_lyrics
from studio.song.singing.accompaniment import perform
from studio.song.singing.take import Take


def export_midi(take: Take, path: Path, job: Job) -> None:
    write_midi(take.tune, take.performance, path, midi_lyrics(take.tune, take.stanza) if take.stanza else ())


def export_audio(take: Take, path: Path, job: Job) -> None:
    write_audio(perform(TuneSynth(), take.tune, take.performance, take.stanza, job), path, job)


def export_musicxml(take: Take, path: Path, job: Job) -> None:
    write_text(path, musicxml(take.tune, take.performance, take.stanza, path.stem))


def export_lead_sheet(take: Take, path: Path, job: Job) -> None:
    song.write_pdf(engraved_pages(musicxml(take.tune, take.performance, take.stanza, path.stem)), path)


def export_lrc(take: Take, path: Path, job: Job) -> None:
    write_text(path, lrc(take.tune, take.performance, take.stanza))
