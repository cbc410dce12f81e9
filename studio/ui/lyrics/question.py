"""What the writer is asking for at the cursor, as a request to a model and a place for its answer."""

import random
from dataclasses import dataclass, replace

from studio.lyrics.request import LyricsRequest, Preferences
from studio.lyrics.sections import parse_structure
from studio.lyrics.song_draft import section_again
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.insertion_point import (
    PARAGRAPH_BREAK,
    InsertionPoint,
    Mode,
    find_insertion_point,
    select_lines,
    song_insertion_point,
)

SECTIONS_OFFERED = 4


@dataclass(frozen=True)
class Question:
    point: InsertionPoint
    request: LyricsRequest

    def without(self, first_lines: set[str]) -> Question:
        """The same again, for other answers than these."""
        request = replace(self.request, avoid=self.request.avoid | first_lines, seed=self.request.seed + 1)
        return replace(self, request=request)


def question_at_cursor(editor: Editor, mode: Mode, preferences: Preferences, structure: str) -> Question:
    """`structure` lists a whole song's sections."""
    language, seed = editor.language, random.getrandbits(32)
    if mode is Mode.SONG:
        point, roles = song_insertion_point(editor), parse_structure(structure)
        return Question(
            point, LyricsRequest(language, point.above, preferences=preferences, seed=seed, structure=roles)
        )
    if mode is Mode.SECTION:
        request, sections = section_again(editor.lines(), editor.textCursor().blockNumber(), language, preferences)
        first, *repeats = (select_lines(editor, section.lines) for section in sections)
        point = InsertionPoint(first, above=(), below=(), repeats=tuple(repeats))
        return Question(point, replace(request, seed=seed, count=SECTIONS_OFFERED))
    point = find_insertion_point(editor, mode)
    request = LyricsRequest(
        language,
        above=point.above,
        typed=point.typed,
        below=point.below,
        lines=point.lines,
        preferences=preferences,
        avoid=frozenset(point.place.selectedText().split(PARAGRAPH_BREAK)),
        seed=seed,
    )
    return Question(point, request)
