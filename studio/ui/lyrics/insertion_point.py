"""Where in the text new lines go, and what surrounds them."""

from dataclasses import dataclass
from enum import Enum

from PySide6.QtGui import QTextCursor

from studio.lyrics.request import CONTEXT_LINES
from studio.lyrics.sections import find_sections
from studio.prosody.language import RULES
from studio.prosody.neurri import MOST_LINES
from studio.prosody.reader import is_tag, words
from studio.runtime.i18n import translatable
from studio.ui.lyrics.editor import Editor

Move, KEEP = QTextCursor.MoveOperation, QTextCursor.MoveMode.KeepAnchor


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
    lines: int | None = 1
    typed: str = ""
    before: str = ""  # Line breaks that the new text needs around it.
    after: str = ""
    repeats: tuple[QTextCursor, ...] = ()  # Where a chorus returns, and is replaced too.

    def text_for(self, lines: tuple[str, ...]) -> str:
        return self.before + "\n".join(lines)[len(self.typed) :] + self.after


def select_lines(editor: Editor, lines: range) -> QTextCursor:
    place = QTextCursor(editor.document().findBlockByNumber(lines[0]))
    place.setPosition(editor.document().findBlockByNumber(lines[-1]).position(), KEEP)
    place.movePosition(Move.EndOfBlock, KEEP)
    return place


def song_insertion_point(editor: Editor) -> InsertionPoint:
    """The highlighted lines, or the stanza at or above the cursor, which the song opens with and replaces."""
    cursor, lines = editor.textCursor(), editor.lines()
    first = editor.document().findBlock(cursor.selectionStart()).blockNumber()
    span = range(first, first + cursor.selectedText().rstrip("\u2029").count("\u2029") + 1)
    if not cursor.hasSelection():
        near = (
            section.lines for section in find_sections(lines) if section.lines.start - 1 <= first <= section.lines.stop
        )
        span = next(near, span)
    span = range(span.start - (span.start > 0 and is_tag(lines[span.start - 1])), span.stop)
    return InsertionPoint(select_lines(editor, span), tuple(lines[span.start : span.stop]), ())


def find_insertion_point(editor: Editor, mode: Mode) -> InsertionPoint:
    cursor, lines = editor.textCursor(), editor.lines()
    seed = cursor.selectedText().rstrip("\u2029")
    place = QTextCursor(cursor)
    first = editor.document().findBlock(cursor.selectionStart()).blockNumber()
    # A selection that takes in its last line break still ends on that line.
    place.setPosition(cursor.selectionEnd() - (len(cursor.selectedText()) - len(seed)) if seed else cursor.position())
    number = place.blockNumber()
    line, below = lines[number], tuple(lines[number + 1 : number + CONTEXT_LINES])
    above = tuple(lines[max(0, number - CONTEXT_LINES) : number])
    wanted = None if mode in (Mode.REST, Mode.LEAD_UP) else 1
    place.movePosition(Move.EndOfBlock)
    if not line.strip():
        place.movePosition(Move.StartOfBlock, KEEP)
        return InsertionPoint(place, above, below, wanted)
    if mode is Mode.LEAD_UP:
        place.movePosition(Move.StartOfBlock)
        return InsertionPoint(place, above, (line, *below), None, after="\n")
    if mode is Mode.REWRITE:
        first = first if seed else number
        place.setPosition(editor.document().findBlockByNumber(first).position(), KEEP)
        return InsertionPoint(
            place, tuple(lines[max(0, first - CONTEXT_LINES) : first]), below, min(number - first + 1, MOST_LINES)
        )
    sung = words(line)
    half_typed = not seed and line.endswith(" ") and sung and sung[-1] in RULES[editor.language].CANNOT_END
    if sung and (mode is Mode.FINISH or half_typed):
        place.movePosition(Move.PreviousCharacter, KEEP, len(line) - len(line.rstrip()))
        return InsertionPoint(place, above, below, wanted, typed=line.rstrip())
    if seed:
        return InsertionPoint(place, tuple(seed.split("\u2029")[-CONTEXT_LINES:]), (), wanted, before="\n")
    return InsertionPoint(place, (*above, line), below, wanted, before="\n")
