from studio.prosody.form import parse_form
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.marking_summary import MarkingSummary


def shown_editor(qtbot, text, language="en"):
    editor = Editor()
    qtbot.addWidget(editor)
    editor.language = language
    editor.resize(600, 400)
    editor.show()
    editor.setPlainText(text)
    return editor


def test_colours_show_how_each_line_was_read_and_leave_the_text_alone(qtbot):
    text = "Chorus\nAm\n🎵 All night (yeah)\nThe light x2"
    editor = shown_editor(qtbot, text)
    coloured = [selection.cursor.selectedText() for selection in editor.extraSelections()]
    assert coloured == ["Chorus", "Am", "🎵", "(yeah)", "night", "x2", "light"]
    assert list(editor.marks) == [2, 3] and editor.toPlainText() == text


def test_a_recognised_bertso_is_marked_in_the_margin_and_in_words(qtbot):
    editor = shown_editor(qtbot, "", "eu")
    summary = MarkingSummary(editor)
    qtbot.addWidget(summary)
    editor.setPlainText("Goizean jaiki eta\nmendira joateko\nogia eta gazta\nbidean dabil hor")
    assert [remark.brief for remark in editor.marks[3].marked.remarks] == ["no rhyme"]
    assert "Line 4: “hor” does not rhyme with “joateko”." in summary.toPlainText() and summary.isVisible()
    editor.setPlainText("kaixo")
    assert not summary.isVisible()
    editor.form = parse_form("zortziko txikia")
    editor.rescan()
    assert "too short" in summary.toPlainText()
