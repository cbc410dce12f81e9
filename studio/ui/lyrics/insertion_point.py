"""Where in the text new lines go, and what surrounds them."""

from dataclasses import dataclass
from enum import Enum

from PySide6.QtGui import QTextCursor

from studio.lyrics.request import CONTEXT_LINES
from studio.lyrics.sections import find_sections
from studio.prosody.language import RULES
from studio.prosody.neurri import MOST_LINES
from studio.prosody.reader import ends_stanza, is_tag, words
from studio.prosody.text import WORD
from studio.runtime.i18n import translatable
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.gutter_marks import utf16_length

Move = QTextCursor.MoveOperation
KEEP_ANCHOR = QTextCursor.MoveMode.KeepAnchor
PARAGRAPH_BREAK = "\u2029"  # What Qt has between the lines of a selection.


class Mode(Enum):
    NEXT = translatable("Next line")
    FINISH = translatable("Finish this line")
    REST = translatable("Rest of the stanza")
    REWRITE = translatable("Rewrite this line")
    LEAD_UP = translatable("Lead up to this line")
    SECTION = translatable("This section again")
    SONG = translatable("Draft a whole song")


@dataclass(frozen=True)
class InsertionPoint:
    place: QTextCursor  # Follows later edits. Its selection is what gets replaced.
    above: tuple[str, ...]
    below: tuple[str, ...]
    lines: int | None = 1  # How many to write, or None for all that the stanza lacks.
    typed: str = ""
    before: str = ""  # Line breaks that the new text needs around it.
    after: str = ""
    repeats: tuple[QTextCursor, ...] = ()  # Where a chorus returns, and is replaced too.

    def text_for(self, lines: tuple[str, ...]) -> str:
        return self.before + "\n".join(lines)[len(self.typed) :] + self.after


def insert(editor: Editor, place: QTextCursor, text: str, repeats: tuple[QTextCursor, ...] = ()) -> None:
    """As one undo step, leaving the writer at the end of it."""
    place = QTextCursor(place)
    place.beginEditBlock()
    for each in (*repeats, place):
        each.insertText(text)
    place.endEditBlock()
    editor.setTextCursor(place)
    editor.setFocus()


def selected_lines(editor: Editor) -> range:
    """Those that the selection touches, or the cursor's. One that takes in its last line break ends on that line."""
    cursor = editor.textCursor()
    first = editor.document().findBlock(cursor.selectionStart()).blockNumber()
    return range(first, first + _selected_text(cursor).count(PARAGRAPH_BREAK) + 1)


def select_lines(editor: Editor, lines: range) -> QTextCursor:
    place = QTextCursor(editor.document().findBlockByNumber(lines[0]))
    place.setPosition(editor.document().findBlockByNumber(lines[-1]).position(), KEEP_ANCHOR)
    place.movePosition(Move.EndOfBlock, KEEP_ANCHOR)
    return place


def word_at_cursor(editor: Editor) -> QTextCursor | None:
    """Selects the word that the cursor is in, or else the one before it on its line."""
    cursor = editor.textCursor()
    block, found = cursor.block(), None
    line, start, read = block.text(), block.position(), 0
    for word in WORD.finditer(line):
        start += utf16_length(line[read : word.start()])
        read = word.start()
        if start > cursor.position():
            break
        found = start, start + utf16_length(word[0])
    if found is None:
        return None
    cursor.setPosition(found[0])
    cursor.setPosition(found[1], KEEP_ANCHOR)
    return cursor


def song_insertion_point(editor: Editor) -> InsertionPoint:
    """The highlighted lines, or the stanza at or above the cursor, which the song opens with and replaces."""
    lines, span = editor.lines(), selected_lines(editor)
    if not editor.textCursor().hasSelection():
        stanzas = (section.lines for section in find_sections(lines))
        span = next((stanza for stanza in stanzas if stanza.start - 1 <= span.start <= stanza.stop), span)
    if span.start > 0 and is_tag(lines[span.start - 1]):
        span = range(span.start - 1, span.stop)
    return InsertionPoint(select_lines(editor, span), above=tuple(lines[span.start : span.stop]), below=())


def find_insertion_point(editor: Editor, mode: Mode) -> InsertionPoint:
    lines, span = editor.lines(), selected_lines(editor)
    seed = _selected_text(editor.textCursor())
    number = span[-1]
    line = lines[number]
    if len(span) == 1 and len(words(seed)) == 1 < len(words(line)):
        seed = ""  # A word, as the word finder leaves selected, has no metre to take.
    above = _lines_above(lines, number)
    below = tuple(lines[number + 1 : number + CONTEXT_LINES])
    wanted = None if mode in (Mode.REST, Mode.LEAD_UP) else 1
    place = select_lines(editor, range(number, number + 1))
    if not line.strip():
        return InsertionPoint(place, above, below, wanted)
    if mode is Mode.LEAD_UP:
        place.setPosition(place.selectionStart())
        return InsertionPoint(place, above, (line, *below), wanted, after="\n")
    if mode is Mode.REWRITE:
        wanted = min(len(span), MOST_LINES)
        return InsertionPoint(select_lines(editor, span), _lines_above(lines, span.start), below, wanted)
    place.clearSelection()
    sung = words(line)
    half_typed = not seed and line.endswith(" ") and sung and sung[-1] in RULES[editor.language].CANNOT_END
    if sung and (mode is Mode.FINISH or half_typed):
        place.movePosition(Move.PreviousCharacter, KEEP_ANCHOR, len(line) - len(line.rstrip()))
        return InsertionPoint(place, above, below, wanted, typed=line.rstrip())
    if seed:
        # The seed stands as a stanza of its own, which sets the metre and rhyme. The rest is there for its sense.
        earlier = _lines_above(lines, span.start)
        if earlier and not ends_stanza(earlier[-1]):
            earlier += ("",)
        above = (*earlier, *seed.split(PARAGRAPH_BREAK))[-CONTEXT_LINES:]
        return InsertionPoint(place, above, ("", *below), wanted, before="\n")
    return InsertionPoint(place, (*above, line), below, wanted, before="\n")


def _selected_text(cursor: QTextCursor) -> str:
    return cursor.selectedText().rstrip(PARAGRAPH_BREAK)


def _lines_above(lines: list[str], number: int) -> tuple[str, ...]:
    return tuple(lines[max(0, number - CONTEXT_LINES) : number])
