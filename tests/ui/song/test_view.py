from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog

from studio.runtime import hub
from studio.song.composition.editing import as_doinu
from studio.song.project.file import read_project
from studio.song.project.project import Words
from studio.ui.song.chord_menu import ChordMenu
from tests.songs import made_song, pitches

WORDS = "[Verse]\nI left my coat\n\n[Chorus]\nCarry me home"
VERSE, CHORUS = 1, 2


@pytest.fixture
def view(user, window):
    window.services.edit(replace(user.project, words=Words(WORDS, "en")))
    user.press("Ctrl+Shift+K")
    user.wait_for_work()
    return window.panels.doinu.song


def test_one_step_makes_a_song_that_plays_saves_and_undoes(user, window, view, tmp_path):
    clip = window.services.transport.player.clip
    assert view.isVisible()
    assert view.strip.count() == len(user.project.song.sections) == 4
    assert not clip.missing
    assert clip.samples.any()
    view.alone.click()
    user.wait_for_work()
    assert window.services.transport.player.clip.seconds < clip.seconds / 2
    window.services.store.save(tmp_path / "song.kantu")
    assert read_project(tmp_path / "song.kantu")[0].song == user.project.song
    user.press("Ctrl+Z")
    assert user.project.song is None
    assert window.services.transport.player.clip is None


def test_a_locked_section_outlives_new_music_and_new_words_are_fitted(user, window, view, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("<b>Hook", True))
    view.strip.setCurrentRow(CHORUS)
    view.rename.trigger()
    view.lock.click()
    before = user.project.song
    view.make_button.click()
    user.wait_until(lambda: user.project.song is not before)
    assert user.project.song.sections[CHORUS] == before.sections[CHORUS]
    assert before.sections[CHORUS].name == "<b>Hook"
    assert pitches(user.project.song.sections[VERSE]) != pitches(before.sections[VERSE])

    window.services.edit(replace(user.project, words=Words(WORDS.replace("coat", "umbrella"), "en")))
    assert view.stale.isVisible()
    view.fit_button.click()
    user.wait_until(lambda: not view.stale.isVisible())
    assert user.project.song.sections[VERSE].words == ("I left my umbrella",)


def test_chords_key_and_levels_are_changed(user, view, qtbot):
    span = view.lane.spans[0]
    qtbot.mouseClick(view.lane, Qt.MouseButton.LeftButton, pos=view.lane.box(span).center().toPoint())
    menu = view.findChild(ChordMenu)
    other = menu.actions()[0]
    name = other.text()
    other.hover()
    other.trigger()
    menu.close()
    assert str(user.project.song.chord_spans(VERSE)[0].chord) == name != str(span.chord)
    tonic = user.project.song.key.tonic
    view.settings.up.click()
    view.mixer.faders["drums"].setValue(0)
    assert (user.project.song.key.tonic, user.project.song.level("drums")) == ((tonic + 1) % 12, 0)
    view.exports.chart_dialog.open()
    user.wait_for_work()
    transposed = str(user.project.song.chord_spans(VERSE)[0].chord)
    assert transposed in view.exports.chart_dialog.pages[0]
    view.exports.chart_dialog.close()


def test_a_voice_is_downloaded_only_when_the_user_agrees(user, view, monkeypatch):
    asked = []
    monkeypatch.setattr(hub, "download", lambda offer, job: asked.append(offer))
    for answer, downloads in (("Cancel", 0), ("Download", 1)):
        user.answer(answer)
        view.voice.activated.emit(0)
        user.wait_for_work()
        assert len(asked) == downloads


def test_a_tune_on_the_roll_gains_chords(user, window):
    tune = as_doinu(made_song(WORDS), CHORUS)
    window.panels.doinu.tunes.open(tune)
    window.song_actions.add_chords.trigger()
    user.wait_for_work()
    assert as_doinu(user.project.song) == tune
    assert window.panels.doinu.song.lane.spans


def test_a_new_project_forgets_the_last_ones_style(user, window, view):
    view.style_choice.setCurrentText("Reggaeton")
    user.answer("Don't save")
    user.press("Ctrl+N")
    window.services.edit(replace(user.project, words=Words(WORDS, "en")))
    user.press("Ctrl+Shift+K")
    user.wait_for_work()
    assert user.project.song.style == "pop"


def test_the_roll_numbers_bars_as_the_lead_sheet_does(user, view):
    view.strip.setCurrentRow(CHORUS)
    first_note = next(user.project.song.phrases(CHORUS)).notes[0]
    assert view.roll.scene.bar_one == -first_note.start


def test_making_music_frees_the_words_from_the_tune_on_the_roll(user, window):
    user.type("I left my coat\nupon the wall")
    user.press("Ctrl+T")
    user.wait_for_work()
    assert window.lyrics.editor.notes
    user.press("Ctrl+Shift+K")
    assert "Add chords and a band" in user.message
    user.wait_for_work()
    assert user.project.song and not window.lyrics.editor.notes
    window.doinu.show_view(window.doinu.tunes)
    assert window.lyrics.editor.notes
