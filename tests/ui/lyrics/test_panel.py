from PySide6.QtCore import Qt

from studio.prosody.scan import scan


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


def test_finds_rhymes_and_replaces_words(user, window):
    panel = window.lyrics
    user.type("day after day")
    user.press("Ctrl+R")
    user.wait_for_work()
    assert panel.rhymes.findItems("away", Qt.MatchFlag.MatchExactly)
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
