import pytest
from PySide6.QtCore import Qt


def cell(grid, text):
    return grid.findItems(text, Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchCaseSensitive)[0]


def column_of(grid, word):
    return grid.horizontalHeaderItem(cell(grid, word).column()).text()


def test_rhymes_stand_in_columns_by_syllables_and_go_in_at_the_cursor(user, window):
    grid = window.lyrics.word_finder.grid
    user.type("walking in the rain")
    user.press("Ctrl+R")
    user.wait_for_work()
    assert (column_of(grid, "pain"), column_of(grid, "remain")) == ("Syllables: 1", "2")
    rows = [
        cell(grid, text).row() for text in ("Perfect rhymes", "pain", "Near rhymes", "name", "Two words", "in vain")
    ]
    assert rows == sorted(rows)
    user.type("\nall this")
    grid.itemActivated.emit(cell(grid, "Near rhymes"))
    grid.itemActivated.emit(cell(grid, "pain"))
    assert window.lyrics.editor.lines() == ["walking in the rain", "all this pain"]


def test_on_a_blank_line_the_rhymes_are_for_an_earlier_ending(user, window):
    user.type("walking in the rain\n")
    user.press("Ctrl+R")
    assert window.lyrics.word_finder.rhyme.text() == "rain"


def test_the_grid_opens_with_the_richest_rhymes_and_not_the_shortest(user, window):
    user.type("nire baserria eta ez da zure baserria")
    user.press("Ctrl+R")
    user.wait_for_work()
    assert {window.lyrics.word_finder.grid.item(row, 0).text() for row in (1, 2)} == {"herria", "berria"}


def test_more_opens_a_section_out(user, window):
    finder = window.lyrics.word_finder
    finder.search(rhyme="rain")
    user.wait_for_work()
    assert not finder.grid.findItems("drain", Qt.MatchFlag.MatchExactly)
    finder.grid.itemActivated.emit(cell(finder.grid, "More…"))
    assert cell(finder.grid, "drain") and window.lyrics.editor.lines() == [""]


def test_a_synonym_takes_the_place_of_the_word(user, window):
    grid = window.lyrics.word_finder.grid
    window.lyrics.editor.insertPlainText("🎵 Sorrow is a river")
    user.press("Home", "Right", "Right", "Right", "Ctrl+D")
    user.wait_for_work()
    grid.itemActivated.emit(cell(grid, "grief"))
    assert window.lyrics.editor.lines() == ["🎵 Grief is a river"]


def test_meaning_combines_with_rhyme(user, window):
    finder = window.lyrics.word_finder
    finder.search(rhyme="rain", meaning="sorrow")
    user.wait_for_work()
    assert cell(finder.grid, "pain").row() == 1 and not finder.grid.findItems("train", Qt.MatchFlag.MatchExactly)


@pytest.mark.parametrize("text", ["?!", "<b>zzzq</b>"])
def test_a_search_with_no_result_is_no_error(user, window, text):
    window.lyrics.word_finder.search(rhyme=text, meaning="zzzq")
    user.wait_for_work()
    assert window.lyrics.word_finder.grid.rowCount() == 0 and user.message == ""
