"""What the editor shows beside and on the lines in view."""

from dataclasses import dataclass, replace
from itertools import groupby

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit

from studio.prosody.form import Form, describe_syllables, exactly
from studio.prosody.reader import ends_stanza, is_tag
from studio.prosody.scan import METRE_REACH, Line, scan
from studio.prosody.text import BRACKETED, WORD
from studio.ui.theme import Colours, colours, tint

LONGEST_STANZA = 64  # One with no break is lettered afresh after about this many lines.
LONGEST_LINE = 400


@dataclass(frozen=True)
class GutterMark:
    line: Line
    wanted: str  # The form's count, if the line cannot be sung in it.

    def colour(self, theme: Colours) -> str:
        return (
            theme.series[(ord(self.line.rhyme[0]) - ord("A")) % len(theme.series)] if self.line.rhyme else theme.muted
        )


def marks_between(
    lines: list[str], first: int, last: int, language: str, form: Form | None, notes: dict[int, int]
) -> dict[int, GutterMark]:
    """By line number. Enough is scanned around them to agree with a scan of the whole text."""
    start = max(0, first - METRE_REACH)
    floor = max(0, (start // LONGEST_STANZA - 1) * LONGEST_STANZA)
    while start > floor and not ends_stanza(lines[start]):
        start -= 1
    scanned = scan([line[-LONGEST_LINE:] for line in lines[start : last + 2 * METRE_REACH]], language)
    marks = {}
    for _, stanza in groupby(scanned, lambda line: line.stanza):
        for place, line in enumerate(stanza):
            wanted = form.slot(place).syllables if form else None
            wanted = exactly(notes[start + line.number]) if start + line.number in notes else wanted
            fitting = [count for count in wanted or () if count in line.count.costs]
            shown = replace(line, syllables=min(fitting, key=line.count.costs.__getitem__)) if fitting else line
            marks[start + line.number] = GutterMark(shown, "" if fitting else describe_syllables(wanted))
    return marks


def highlights(
    document: QTextDocument,
    lines: list[str],
    numbers: range,
    marks: dict[int, GutterMark],
    lit: tuple[int, int, int] | None,
) -> list[QTextEdit.ExtraSelection]:
    theme, selections = colours(), []
    for number in numbers:
        text, mark = lines[number], marks.get(number)
        spans = (
            [(0, len(text), theme.muted)]
            if is_tag(text)
            else [(*tag.span(), theme.muted) for tag in BRACKETED.finditer(text)]
        )
        if mark and mark.line.rhyme:
            blanked = BRACKETED.sub(lambda tag: " " * len(tag[0]), text)
            spans += [(*word.span(), mark.colour(theme)) for word in list(WORD.finditer(blanked))[-1:]]
        painted = [(start, end, QColor(colour), tint(colour, 0.12)) for start, end, colour in spans]
        if lit and lit[0] == number:
            painted.append((lit[1], lit[2], QColor(theme.on_accent), QColor(theme.accent)))
        for start, end, ink, paper in painted:
            cursor = QTextCursor(document.findBlockByNumber(number))
            origin = cursor.position()
            cursor.setPosition(origin + utf16_length(text[:start]))
            cursor.setPosition(origin + utf16_length(text[:end]), QTextCursor.MoveMode.KeepAnchor)
            style = QTextCharFormat()
            style.setForeground(ink)
            style.setBackground(paper)
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = cursor, style
            selections.append(selection)
    return selections


def utf16_length(text: str) -> int:
    """Qt counts an emoji as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
