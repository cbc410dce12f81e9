def test_a_line_is_put_by_and_brought_back_in_one_undo_step_each(user, window):
    editor = window.lyrics.editor
    user.type("First\nSecond\nThird")
    user.press("Up", "Ctrl+B")
    assert (editor.lines(), user.project.spare_lines) == (["First", "Third"], ("Second",))
    window.lyrics.spare_lines.use()
    assert (editor.lines(), user.project.spare_lines) == (["First", "Third", "Second"], ())
    user.press("Ctrl+Z")
    assert (editor.lines(), user.project.spare_lines) == (["First", "Third"], ("Second",))
    user.press("Ctrl+Z")
    assert (editor.lines(), user.project.spare_lines) == (["First", "Second", "Third"], ())


def test_a_kept_suggestion_is_saved_with_the_project(user, window, tmp_path):
    panel = window.lyrics
    user.type("I saw the morning light")
    user.press("Ctrl+Return")
    user.wait_for_work()
    kept = panel.suggestions.currentItem().text()
    user.press("Ctrl+Shift+B", "Ctrl+Shift+B")
    assert panel.suggestions.count() == 8
    user.save_to(tmp_path / "song.kantu")
    user.press("Ctrl+S", "Ctrl+N")
    assert panel.spare_lines.lines.count() == 0
    user.drop(window, tmp_path / "song.kantu")
    user.wait_for_work()
    assert user.project.spare_lines == (kept,) and panel.spare_lines.lines.item(0).text() == kept


def test_a_blank_line_is_not_put_by(user, window):
    user.press("Ctrl+B")
    assert user.project.spare_lines == () and "cursor" in user.message
