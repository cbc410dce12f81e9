import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QTabBar,
)

from studio.lyrics.request import LineFit, Suggestion
from studio.prosody.rhyme_kind import RhymeKind
from studio.prosody.scan import scan
from studio.ui.lyrics import suggestions


def test_a_highlighted_seed_gets_eight_lines_and_accepting_is_one_undo_step(user, window):
    editor, choices = window.lyrics.editor, window.lyrics.suggestions
    editor.insertPlainText("🎵🎵 Intro words\n")
    user.type("I saw the morning light\nThe end")
    before = editor.lines()
    user.press("Up", "Home", "Shift+Down", "Ctrl+Return")
    user.wait_for_work()
    assert choices.count() == 8
    chosen = choices.item(1).text()
    user.press("Alt+Down", "Tab")
    assert editor.lines() == [*before[:2], chosen, before[2]]
    seed, line = scan(editor.lines()[1:3], "en")
    assert abs(line.syllables - seed.syllables) <= 3
    user.press("Ctrl+Z")
    assert editor.lines() == before


def test_more_gives_other_lines_and_typing_discards_them(user, window):
    choices, rounds = window.lyrics.suggestions, []
    user.type("Se fue la luna por el mar\n")
    for key in ("Ctrl+Return", "Ctrl+Shift+M"):
        user.press(key)
        user.wait_for_work()
        rounds.append({choices.item(row).text() for row in range(choices.count())})
    assert window.lyrics.chooser.language == "es" and len(rounds[0] | rounds[1]) == 16
    user.type("Y ")
    assert choices.count() == 0 and window.lyrics.editor.ghost is None


def test_rewrites_a_line_in_place(user, window):
    user.type("I saw the morning light\nIt was so very bright")
    user.press("Ctrl+Shift+R")
    user.wait_for_work()
    user.press("Tab")
    first, second = scan(window.lyrics.editor.lines(), "en")
    assert second.text != "It was so very bright" and second.rhyme == first.rhyme == "A"


def test_the_gutter_marks_lines_off_the_form(user, window):
    user.type("[Chorus]\nThe sun is low upon the hill\nThe river runs")
    window.lyrics.constraints.form.setCurrentText("common metre")
    user.wait_until(lambda: window.lyrics.editor.form)
    assert {n: (mark.line.syllables, mark.wanted) for n, mark in window.lyrics.editor.marks.items()} == {
        1: (8, ""),
        2: (4, "6"),
    }


def test_replaces_words_in_one_undo_step(user, window):
    panel = window.lyrics
    user.type("day after day")
    panel.find_bar.sought.setText("day")
    panel.find_bar.replacement.setText("Monday")
    panel.find_bar.replace_all()
    assert panel.editor.lines() == ["Monday after Monday"]
    user.press("Ctrl+Z")
    assert panel.editor.lines() == ["day after day"]


def test_opens_saves_and_never_drops_unsaved_words(user, window, tmp_path, monkeypatch):
    (file := tmp_path / "canción.txt").write_text("Mañana\xa0será", "cp1252")
    (picture := tmp_path / "picture.txt").write_bytes(bytes(range(256)))
    user.drop(window, file)
    user.type(" otro")
    user.drop(window, picture)
    assert "picture.txt" in user.message
    monkeypatch.setattr("studio.ui.document.ask", lambda *_: None)
    assert not window.close()
    user.press("Ctrl+S")
    assert file.read_text("utf-8") == "Mañana\xa0será otro"
    assert window.windowTitle() == "canción.txt — Kantu Studio" and window.close()


def test_the_example_gets_suggestions_that_say_how_they_fit(user, window):
    panel = window.lyrics
    panel.empty_page.example_button.click()
    user.wait_for_work()
    assert not panel.empty_page.isVisible() and "may rhyme with “rain”" in panel.summary.text()
    for item in map(panel.suggestions.item, range(8)):
        (line,) = scan([item.text()], "en")
        note = item.data(Qt.ItemDataRole.AccessibleDescriptionRole)
        assert int(re.search(r"(\d+) syllables", note)[1]) in line.count.costs
        assert "no rhyme" in note or re.search("with “(rain|low|ago)”", note)


def test_a_strained_line_is_marked_in_words():
    fits = (LineFit(8, RhymeKind.NEAR, "time"),)
    note = suggestions.describe(Suggestion(("And now I know that you are mine",), 0.0, fits, strained=True))
    assert note.text == "⚠ strained · 8 syllables · near rhyme with “time”"


def test_a_stanza_names_its_pairs_of_rhymes():
    fits = (LineFit(4), LineFit(3, RhymeKind.PERFECT, "tide"))
    note = suggestions.describe(Suggestion(("Give her a name,", "Let her ride!"), 0.0, fits))
    assert note.text == "4, 3 syllables · rhymes: tide/ride"
    fits += (LineFit(2, RhymeKind.PERFECT, "ride"),)
    note = suggestions.describe(Suggestion(("Give her a name,", "Let her ride", "Far wide"), 0.0, fits))
    assert note.text.endswith("rhymes: tide/ride/wide")


def test_one_selected_word_does_not_set_the_metre(user, window):
    user.type("And every night is sorrow")
    user.press("Ctrl+Shift+Left", "Ctrl+Return")
    assert window.lyrics.pane.question.request.above == ("And every night is sorrow",)


def test_the_summary_shows_wishes_while_the_options_are_put_away(user, window):
    panel = window.lyrics
    user.type("I saw the morning light")
    user.press("Ctrl+Shift+O")
    user.type("leaving home")
    panel.constraints.syllables.setText("9")
    panel.constraints.rhyme.setText("rain")
    user.press("Esc")
    user.wait_until(lambda: panel.summary.text() == "English · 9 syllables · rhymes with “rain” · theme: leaving home")
    assert not panel.constraints.isVisible() and panel.editor.hasFocus()
    panel.constraints.syllables.setText("many")
    user.wait_until(lambda: "not a number" in panel.summary.text())


def test_finishing_a_line_shows_the_count_that_is_asked_for(user, window):
    panel = window.lyrics
    user.type("And I know I should sell it\nI know what it's worth\nBut the seat's still set for")
    user.press("Ctrl+J")
    user.wait_for_work()
    shown = int(re.search(r"about (\d+)", panel.summary.text())[1])
    assert shown > 6 and shown in panel.pane.question.request.goals()[0].syllables


def test_a_neurri_makes_a_short_text_basque(user, window):
    user.type("hutsik baserria")
    window.lyrics.constraints.form.setCurrentText("zortziko txikia")
    user.wait_until(lambda: window.lyrics.summary.text().startswith("Basque"))


def test_a_loaded_model_reads_the_song_while_the_writer_types(user, window, monkeypatch):
    read = []
    monkeypatch.setattr(suggestions, "read_ahead", lambda model, request, job: read.append(request.above))
    user.type("I saw the morning light")
    user.press("Ctrl+Return")
    user.wait_for_work()
    assert not read
    user.type("\nIt fell across the floor")
    user.wait_until(lambda: ("I saw the morning light", "It fell across the floor") in read)


def test_every_control_has_a_name(window):
    kinds = QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QPlainTextEdit, QSlider
    inner = QAbstractItemView, QComboBox, QTabBar, QDialog

    def is_own(widget):
        parent = widget.parentWidget()
        return parent is window.lyrics or (not isinstance(parent, inner) and is_own(parent))

    controls = [each for kind in kinds for each in window.lyrics.findChildren(kind) if is_own(each)]
    unnamed = [
        each for each in controls if not (each.accessibleName() or (isinstance(each, QPushButton) and each.text()))
    ]
    assert len(controls) > 30 and not unnamed
