import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from studio.runtime.folders import recovery_folder
from studio.song.project.file import read_project
from studio.ui import document
from studio.ui.window import Window

STANZA = "Goizean jaiki eta\nmendira noa ni"
WRITER = f"""
import os, sys
from pathlib import Path
from pytestqt.qtbot import QtBot
from pytestqt.qt_compat import qt_api
from PySide6.QtWidgets import QApplication
from studio.runtime.folders import recovery_folder
from studio.ui.window import Window
from tests.ui.conftest import User

qt_api.set_qt_api("pyside6")
app, window = QApplication([]), Window()
user = User(QtBot(None), window)
with user.qtbot.waitActive(window):
    window.show()
user.type({STANZA!r})
user.press("Ctrl+T")
window.doinu.playing.voice.setCurrentIndex(1)
user.wait_for_work()
user.save_to(Path(sys.argv[1]))
user.press("K", "Ctrl+S", "Ctrl+1")
user.type(" gaur")
user.wait_until(lambda: any(b"ni gaur" in file.read_bytes() for file in recovery_folder().glob("*.kantu")))
user.wait_for_work()
os.kill(os.getpid(), 9)
"""


@pytest.fixture
def crashed(tmp_path):
    run = subprocess.run([sys.executable, "-c", WRITER, tmp_path / "nire kanta.kantu"], cwd=Path(__file__).parents[2])
    assert run.returncode == -9
    return tmp_path / "nire kanta.kantu"


def test_everything_comes_back_after_a_kill(crashed, user, window):
    saved = read_project(crashed)[0]
    assert saved.words.text == STANZA and "nire kanta.kantu" in window.recovery.text.text()
    window.recovery.recover_button.click()
    user.wait_until(lambda: window.doinu.stanza and window.doinu.clip)
    project = window.services.store.project
    assert (
        project.words.text == f"{STANZA} gaur" and project.candidates == saved.candidates and project.performance.sung
    )
    assert saved.candidates.keepers == (window.doinu.tune,) and window.windowTitle().startswith("nire kanta.kantu •")
    user.press("Ctrl+S")
    user.wait_until(lambda: not list(recovery_folder().glob("*.kantu")))
    assert read_project(crashed)[0] == project


def test_a_second_window_leaves_the_first_ones_autosave_alone(user, window, monkeypatch):
    user.type("Mine")
    user.wait_until(lambda: list(recovery_folder().glob("*.kantu")))
    second = Window()
    assert second.recovery.isHidden() and second.close() and second.shut_down(60)
    for answer, closes in ((None, False), ("Don't save", True)):
        assert list(recovery_folder().glob("*.kantu"))
        monkeypatch.setattr(document, "ask", lambda *_, answer=answer: answer)
        assert window.close() == closes
    assert window.shut_down(60) and not list(recovery_folder().iterdir())


def test_words_and_tune_fit_mark_mend_and_print(user, window, tmp_path):
    doinu, editor = window.doinu, window.lyrics.editor
    user.type(STANZA)
    user.press("Ctrl+T")
    user.wait_for_work()
    assert window.panels.front is doinu and doinu.tune.neurri.lines == (7, 6)
    assert [syllable.text for syllable in doinu.roll.scene.syllables[:3]] == ["Goi", "ze", "an"]
    user.press("Ctrl+1")
    user.type(" gaur bertan")
    user.wait_until(window.song_actions.mend_button.isVisible)
    assert editor.marks[1].wanted == "6" and doinu.roll.scene.wanted == ((1, 9),)
    window.song_actions.mend_button.click()
    assert len(doinu.tune.lines[1]) == 9 and not editor.marks[1].wanted
    assert doinu.controls.chosen_neurri().lines == (7, 9)
    user.press("Ctrl+Shift+W")
    assert window.lyrics.constraints.form.currentText() == "7/9a"
    user.save_to(tmp_path / "sheet.pdf")
    doinu.exports.lead_sheet.trigger()
    user.wait_for_work()
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF") and (tmp_path / "sheet.pdf").stat().st_size > 5000


def test_the_sung_syllable_lights_up_in_the_editor(sound_card, user, window):
    user.type(STANZA)
    user.press("Ctrl+T")
    user.wait_until(lambda: (window.lyrics.editor.lit or (0,))[0] == 1)
    assert window.doinu.roll.playhead >= window.doinu.tune.lines[1][0].start


def test_a_sung_doinu_over_a_song_is_saved_and_a_moved_song_relinks(user, window, songs, tmp_path):
    panel, song = window.mashup, Path(shutil.copy(songs[1], tmp_path))
    user.type(STANZA)
    user.press("Ctrl+T")
    user.wait_for_work()
    user.drop(panel.decks["b"], song)
    user.wait_for_work()
    window.song_actions.send_voice.trigger()
    user.wait_until(lambda: panel.pairing.plan)
    plan = panel.pairing.plan
    assert {clip.side for clip in plan.clips if clip.stem == "voice"} == {"a"}
    assert panel.decks["a"].loaded.song.key == window.doinu.tune.key
    user.save_to(tmp_path / "song.kantu")
    user.press("Ctrl+S", "Ctrl+N")
    assert not window.services.store.project.needs_project_file and not window.services.store.modified
    moved = song.rename(tmp_path / "moved.mp3")
    window.opener.open(window.document.recent[:1])
    user.wait_for_work()
    assert song.name in user.message and window.doinu.tune and panel.decks["a"].loaded and not panel.mixer.request
    user.drop(panel.decks["b"], moved)
    user.wait_until(lambda: panel.mixer.mix)
    assert panel.mixer.mix.request.plan == plan and window.services.store.modified
