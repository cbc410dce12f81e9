import pytest
from PySide6.QtGui import QTextCursor

from studio.ui.lyrics.insertion_point import Mode, find_insertion_point


def rows_of(editor):
    blocks = map(editor.document().findBlockByNumber, range(editor.blockCount()))
    return [editor.cursorRect(QTextCursor(block)) for block in blocks]


@pytest.mark.parametrize("mode", [Mode.LEAD_UP, Mode.REST, Mode.REWRITE])
@pytest.mark.parametrize("line", [0, 1, 2])
def test_each_line_has_a_row_of_its_own_and_the_page_closes_up_again(user, window, mode, line):
    editor, preview = window.lyrics.editor, window.lyrics.pane.preview
    user.type("First\nSecond\nThird")
    user.press("Ctrl+Home", *["Down"] * line)
    before, point = rows_of(editor), find_insertion_point(editor, mode)
    preview.present(point.place, point.text_for(("one", "two", "three")))
    assert preview.rows == ["one", "two", "three"] and preview.rect().contains(preview.area())
    area = preview.area()
    assert all(row.bottom() < area.top() or row.top() > area.bottom() for row in rows_of(editor))
    preview.clear()
    assert rows_of(editor) == before and editor.lines() == ["First", "Second", "Third"]


def test_the_page_scrolls_to_show_a_line_after_its_last(window):
    editor, preview = window.lyrics.editor, window.lyrics.pane.preview
    editor.insertPlainText("\n".join(["la la la"] * 60))
    point = find_insertion_point(editor, Mode.REST)
    preview.present(point.place, point.text_for(("one", "two")))
    assert preview.rect().contains(preview.area())
