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


def test_a_document_opens_as_its_words_and_is_never_saved_over(user, window, tmp_path):
    (rtf := tmp_path / "coat.rtf").write_text(original := r"{\rtf1\ansi I left my coat\par By the door}")
    window.opener.open([rtf])
    assert window.lyrics.editor.lines()[:2] == ["I left my coat", "By the door"]
    user.save_to(tmp_path / "coat.txt")
    assert window.document.save() and rtf.read_text() == original
    assert (tmp_path / "coat.txt").read_text().startswith("I left my coat\n")
    (pdf := tmp_path / "coat.pdf").write_bytes(b"%PDF-1.7")
    window.opener.open([pdf])
    assert "coat.pdf is in PDF format" in user.message
