import pytest

from studio.lyrics.sections import find_sections
from studio.lyrics.styles import library
from studio.runtime.folders import MODELS
from studio.ui.window import Window


def test_a_dropped_folder_is_learned_stopped_early_and_outlives_the_window(user, window, lyrics_folder, monkeypatch):
    dialog, chooser = window.lyrics.styles.dialog, window.lyrics.chooser
    user.drop(window, lyrics_folder)
    user.wait_for_work()
    assert dialog.isVisible() and dialog.languages.currentData() == "es"
    dialog.kinds.setCurrentIndex(dialog.kinds.findData(library.LSTM))
    dialog.start_button.click()
    user.wait_until(dialog.sample.toPlainText)
    dialog.stop_button.click()
    user.wait_for_work()
    assert "Songs read: 6" in dialog.report.text() and dialog.curve.held_out
    assert chooser.language == "es" and chooser.models.currentText() == "Mi reguetón"
    window.lyrics.generate()
    user.wait_for_work()
    assert window.lyrics.suggestions.count()  # Six songs this alike, once memorised, may not yield eight new lines.

    later = Window()
    later.lyrics.chooser.guess_from("el sol de la tarde y la luna")
    assert later.lyrics.chooser.models.currentText() == "Mi reguetón" and later.shut_down(60)

    monkeypatch.setattr("studio.ui.lyrics.style_menu.ask", lambda *_: "Delete")
    window.lyrics.styles.commands[-1].trigger()
    assert not library.saved_styles() and chooser.models.chosen == ""


def test_songs_that_cannot_be_read_leave_no_style_behind(user, window, tmp_path):
    (tmp_path / "table.csv").write_text("title,year\n")
    user.drop(window, tmp_path / "table.csv")
    window.lyrics.styles.dialog.start()
    user.wait_for_work()
    assert "no lyrics column" in user.message and not list(tmp_path.glob("home/styles/*"))


def test_a_song_is_drafted_and_its_chorus_rewritten_in_one_step_each(user, window):
    panel = window.lyrics
    panel.chooser.models.setCurrentIndex(panel.chooser.models.findData(library.LSTM))
    panel.structure.setText("verse chorus chorus")
    user.type("I saw the morning light\n")
    drafts = []
    for key in ("Ctrl+Shift+D", "Ctrl+Shift+G"):
        user.press(key)
        user.wait_for_work()
        user.press("Tab")
        drafts.append([section.words for section in find_sections(panel.editor.lines())])
    assert panel.editor.lines()[:2] == ["[Verse 1]", "I saw the morning light"]
    assert drafts[0][0] == drafts[1][0] and drafts[0][1] != drafts[1][1] == drafts[1][2]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert panel.editor.lines() == ["I saw the morning light", ""]


def test_two_models_answer_side_by_side_and_either_can_be_taken(user, window):
    panel = window.lyrics
    user.type("I saw the morning light")
    user.press("Ctrl+Shift+C", "Ctrl+Return")
    user.wait_for_work()
    assert panel.suggestions.count() == panel.rival.count() == 8
    panel.rival.setCurrentRow(2)
    chosen = panel.rival.item(2).text()
    user.press("Tab")
    assert panel.editor.lines()[1] == chosen


@pytest.mark.parametrize("answer", ["Share", None])
def test_sharing_says_first_what_the_style_gives_away(window, tmp_path, monkeypatch, answer):
    asked = []
    monkeypatch.setattr(
        "studio.ui.lyrics.style_menu.ask", lambda _, question, choices: asked.append(question) or answer
    )
    monkeypatch.setattr(window.services, "ask_folder", lambda *_: [tmp_path])
    window.lyrics.chooser.use(library.receive(library.describe(MODELS / "word-lstm-burns")))
    window.lyrics.styles.commands[-2].trigger()
    assert "names and numbers" in asked[0] and "whole phrases" in asked[0]
    assert bool(list(tmp_path.glob("*/words.txt"))) == bool(answer)


def test_a_typed_name_outlives_the_choice_of_songs(qtbot, user, window, tmp_path):
    dialog = window.lyrics.styles.dialog
    dialog.propose([], "en")
    qtbot.keyClicks(dialog.name, "Sea songs")
    dialog.propose([tmp_path], "en")
    user.wait_for_work()
    assert dialog.name.text() == "Sea songs"
