"""Colours that show how each line in view was read. They lie over the text and never change it."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit

from studio.prosody.reader import AsideKind, LineReading
from studio.prosody.text import WORD
from studio.ui.lyrics.gutter_marks import GutterMark, MarkedView, utf16_length
from studio.ui.theme import Colours, colours, tint

type Stretch = tuple[int, int, QTextCharFormat]  # A start and an end in a line, and their look.

_WASH = 0.12  # Opacity of the colour behind a rhyme word or a label.
_CHORD_SERIES = 4  # Blue, which few stanzas reach as a rhyme's colour.
_REPEAT_SERIES = 1


def rhyme_colour(letter: str | None, theme: Colours) -> str:
    return theme.series[(ord(letter[0]) - ord("A")) % len(theme.series)] if letter else theme.muted


def highlights(
    document: QTextDocument, lines: list[str], shown: range, view: MarkedView, lit: tuple[int, int, int] | None
) -> list[QTextEdit.ExtraSelection]:
    """`lit` is the line, start and end of the syllable being sung."""
    theme, selections = colours(), []
    for number in shown:
        reading = view.readings[number]
        stretches = list(_stretches(reading, view.marks.get(number), theme))
        unread = lines[number].removesuffix(reading.text)
        if lit and lit[0] == number and not unread:
            stretches.append((lit[1], lit[2], _look(theme.on_accent, QColor(theme.accent))))
        origin = document.findBlockByNumber(number).position() + utf16_length(unread)
        for start, end, look in stretches:
            cursor = QTextCursor(document)
            cursor.setPosition(origin + utf16_length(reading.text[:start]))
            cursor.setPosition(origin + utf16_length(reading.text[:end]), QTextCursor.MoveMode.KeepAnchor)
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = cursor, look
            selections.append(selection)
    return selections


def _stretches(reading: LineReading, mark: GutterMark | None, theme: Colours) -> Iterator[Stretch]:
    for aside in reading.asides:
        yield aside.start, aside.end, _aside_look(aside.kind, theme)
    if mark is None:
        return
    if mark.line.rhyme:
        for word in list(WORD.finditer(reading.masked))[-1:]:
            yield word.start(), word.end(), _rhyme_look(mark.line.rhyme[0], theme)
    if mark.stanza.form and mark.marked.merges_to_fit:
        for merge in mark.marked.merges:
            look = QTextCharFormat()
            look.setFontUnderline(True)
            yield merge.pieces[0].span[0], merge.pieces[-1].span[1], look


@cache
def _rhyme_look(letter: str, theme: Colours) -> QTextCharFormat:
    colour = rhyme_colour(letter, theme)
    return _look(colour, tint(colour, _WASH))


@cache
def _aside_look(kind: AsideKind, theme: Colours) -> QTextCharFormat:
    match kind:
        case AsideKind.LABEL:
            return _look(theme.muted, tint(theme.muted, _WASH))
        case AsideKind.CHORD:
            return _look(theme.series[_CHORD_SERIES])
        case AsideKind.REPEAT:
            return _look(theme.series[_REPEAT_SERIES])
        case AsideKind.AD_LIB:
            look = _look(theme.muted)
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
            return look
        case _:
            return _look(theme.muted)


def _look(ink: str, paper: QColor | None = None) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(QColor(ink))
    if paper is not None:
        look.setBackground(paper)
    return look
