"""Ordinary actions that must never cost the user any work."""

import shutil
import threading
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from studio.doinu.midi.write import write_midi
from studio.doinu.performance import Performance
from studio.song.project.file import read_project
from studio.song.project.project import Project
from tests.tunes import made_up_tune


@pytest.fixture
def slow_export(window, tmp_path):
    """An export that ends when the returned event is set."""
    go = threading.Event()

    def write(job):
        while not go.wait(0.01):
            job.check()
        (tmp_path / "mix.wav").touch()

    window.services.export(tmp_path / "mix.wav", write)
    return go


def test_opening_the_same_text_and_answering_save_keeps_the_new_words(user, window, tmp_path):
    (path := tmp_path / "song.txt").write_text("old")
    user.drop(window, path)
    user.type(" and new")
    user.answer("Save")
    user.drop(window, path)
    assert window.lyrics.editor.lines() == ["old and new"] and path.read_text() == "old and new"


def test_a_file_changed_elsewhere_is_replaced_only_when_asked(user, window, tmp_path):
    (path := tmp_path / "song.txt").write_text("mine")
    user.drop(window, path)
    path.write_text("theirs")
    asked = user.answer(None)
    user.press("Ctrl+S")
    assert "changed by another" in asked[0] and path.read_text() == "theirs"
    user.answer("Replace")
    user.press("Ctrl+S")
    assert path.read_text() == "mine"


def test_a_name_with_a_dot_still_gets_its_ending(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: True)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(tmp_path / "Mr. Blue")])
    user.type("Mine")
    user.press("Ctrl+S")
    assert read_project(tmp_path / "Mr. Blue.kantu")[0].words.text == "Mine"


def test_every_choice_saves_undoes_in_view_and_goes_with_its_project(user, window, tmp_path):
    user.type("Mine\nand yours")
    window.lyrics.constraints.theme.setText("rain")
    window.lyrics.chooser.models.remember("word-lstm", "en")
    window.doinu.playing.tempo.setValue(120)
    user.save_to(path := tmp_path / "song.kantu")
    user.press("Ctrl+S", "Ctrl+Z")
    assert window.panels.front is window.doinu and window.doinu.playing.tempo.value() == 84
    user.press("Ctrl+Z")
    assert window.panels.front is window.lyrics and window.lyrics.chooser.models.chosen == ""
    user.press("Ctrl+Z", "Ctrl+Z")
    assert not window.lyrics.constraints.theme.text() and window.lyrics.editor.lines() == ["Mine"]
    user.press(*["Ctrl+Shift+Z"] * 4, "Ctrl+N")
    assert user.project == Project() and not window.lyrics.constraints.theme.text()
    user.drop(window, path)
    assert window.lyrics.constraints.theme.text() == "rain" and window.doinu.playing.tempo.value() == 120
    assert user.project.writing.models == {"en": "word-lstm"} and not window.services.store.modified


def test_a_result_for_a_closed_project_is_dropped(user, window, tmp_path):
    write_midi(made_up_tune(), Performance(), tmp_path / "tune.mid")
    user.drop(window, tmp_path / "tune.mid")
    window.document.new()
    user.wait_for_work()
    assert user.project == Project()


def test_esc_spares_an_export_and_quitting_can_wait_for_it(user, window, slow_export, tmp_path):
    user.press("Esc")
    asked = user.answer(None)
    assert not window.close() and "mix.wav" in asked[0]
    user.answer("Quit when it is done")
    assert not window.close()
    slow_export.set()
    user.wait_until(window.isHidden)
    assert (tmp_path / "mix.wav").exists()


def test_leaving_a_challenge_brings_the_working_tune_back(user, window):
    user.press("Ctrl+2", "Ctrl+Return")
    user.wait_for_work()
    working = window.doinu.tune
    window.doinu.show_view(window.doinu.challenge)
    user.press("Ctrl+Return")
    user.wait_for_work()
    assert window.doinu.challenge.answer.tune != working
    window.doinu.show_view(window.doinu.tunes)
    assert window.doinu.tune is working is window.doinu.roll.tune


def test_moved_and_retagged_songs_keep_their_arrangement_in_any_order(user, window, songs, tmp_path):
    copies = [Path(shutil.copy(song, tmp_path)) for song in songs]
    user.drop(window, *copies)
    user.wait_until(lambda: user.project.pairing.plan)
    plan = user.project.pairing.plan
    user.save_to(path := tmp_path / "song.kantu")
    user.press("Ctrl+S", "Ctrl+N", "Ctrl+1")
    moved = [copy.rename(tmp_path / f"{number}.mp3") for number, copy in enumerate(copies)]
    for song in moved:
        song.write_bytes(song.read_bytes() + b"TAG" + b"A new title".ljust(125, b"\0"))
    user.drop(window, path)
    user.wait_for_work()
    assert window.panels.front is window.mashup and not window.mashup.mixer.request
    for song in reversed(moved):
        user.drop(window, song)
        user.wait_until(lambda song=song: song in [source.path for source in user.project.pairing.sources.values()])
    user.wait_until(lambda: window.mashup.mixer.request)
    assert user.project.pairing.plan == plan and user.project.pairing.sources["a"].path == moved[0]
