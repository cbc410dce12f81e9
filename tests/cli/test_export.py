import json
from dataclasses import replace
from xml.etree import ElementTree

import pretty_midi
import pytest
import soundfile

from studio.doinu.candidates import Candidates
from studio.mashup.pairing import Pairing, Source
from studio.runtime.files import digest_of
from studio.song.project.file import save_project
from studio.song.project.project import Project, Words
from tests.tunes import made_up_tune

TUNE = made_up_tune("7/6")
SONG = Project(Words("Goizean jaiki eta\nmendira noa ni", "eu"), Candidates(((TUNE,),)), linked=True)


@pytest.fixture
def saved(tmp_path):
    def save(project):
        save_project(project, tmp_path / "song.kantu")
        return tmp_path / "song.kantu"

    return save


def test_a_song_is_written_in_each_format(kantu, saved, tmp_path, qapp):
    project = saved(SONG)
    for ending in (".txt", ".lrc", ".mid", ".musicxml", ".pdf", ".wav"):
        assert kantu("export", project, "--out", tmp_path / f"out{ending}")[0] == 0
    assert (tmp_path / "out.txt").read_text() == SONG.words.text
    assert (tmp_path / "out.lrc").read_text().startswith("[00:00.00]Goizean jaiki eta\n")
    notes = pretty_midi.PrettyMIDI(str(tmp_path / "out.mid")).instruments[0].notes
    assert [note.pitch for note in notes] == [note.pitch for note in TUNE.notes]
    assert ElementTree.parse(tmp_path / "out.musicxml").findtext(".//lyric/text") == "Goi"
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF") and (tmp_path / "out.pdf").stat().st_size > 5000
    assert soundfile.info(tmp_path / "out.wav").duration >= SONG.performance.seconds(TUNE.notes[-1].end)


def test_audio_is_the_mashup_unless_the_song_is_asked_for(kantu, saved, sung_songs, tmp_path):
    sources = {side: Source(path, digest_of(path)) for side, path in zip("ab", sung_songs, strict=True)}
    project = saved(replace(SONG, pairing=Pairing(sources)))
    _, printed, _ = kantu("export", project, "--out", tmp_path / "mix.wav", "--json")
    kantu("export", project, "--out", tmp_path / "tune.wav", "--what", "song")
    assert json.loads(printed)["what"] == "mashup"
    assert soundfile.info(tmp_path / "mix.wav").duration > 2 * soundfile.info(tmp_path / "tune.wav").duration


@pytest.mark.parametrize(
    ("project", "arguments", "cause"),
    [
        (SONG, ["out.docx"], "Cannot tell which format"),
        (SONG, ["out.mp3", "--what", "mashup"], "has no mashup"),
        (SONG, ["out.mid", "--what", "mashup"], "is audio"),
        (SONG, ["taken.txt"], "already exists"),
        (Project(), ["out.txt"], "no words"),
        (Project(SONG.words), ["out.mid"], "no tune"),
    ],
)
def test_what_cannot_be_exported_is_explained(kantu, saved, tmp_path, project, arguments, cause):
    (tmp_path / "taken.txt").write_text("mine")
    status, _, message = kantu("export", saved(project), "--out", tmp_path / arguments[0], *arguments[1:])
    assert status == 1 and cause in message
    assert not list(tmp_path.glob("out.*")) and (tmp_path / "taken.txt").read_text() == "mine"
