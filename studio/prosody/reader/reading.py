"""How one typed line was read: what is sung, and what stands beside it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from studio.prosody.text import plain
from studio.runtime.i18n import translatable

_WORD_JOINER = "\u2060"  # Invisible, and part of a word.
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[,.;:!?](?: |$))")


class LineKind(Enum):
    SUNG = "sung"
    BLANK = "blank"  # Or anything else that only ends a stanza, such as `***` or `{end_of_chorus}`.
    LABEL = "label"
    CHORDS = "chords"
    COMMENT = "comment"
    NOTATION = "notation"  # Tablature, a grid, or a block of ABC.


class AsideKind(Enum):
    LABEL = translatable("Section label")
    CHORD = translatable("Chord")
    AD_LIB = translatable("Ad-lib or backing part")
    REPEAT = translatable("Repeat mark")
    TIME = translatable("Time")
    COMMENT = translatable("Comment")
    NOTATION = translatable("Tablature or other notation")


@dataclass(frozen=True)
class Aside:
    """A stretch of a line that is not counted or rhymed."""

    kind: AsideKind
    start: int
    end: int
    value: str  # Without its brackets.


@dataclass(frozen=True)
class LineReading:
    text: str  # As typed.
    kind: LineKind
    asides: tuple[Aside, ...] = ()  # In order; none overlaps another.

    def asides_of(self, kind: AsideKind) -> list[Aside]:
        return [aside for aside in self.asides if aside.kind is kind]

    @cached_property
    def label(self) -> str | None:
        """The section that this line opens. It may go on to sing, as `1. Amazing grace` does."""
        return next((aside.value for aside in self.asides_of(AsideKind.LABEL)), None)

    @property
    def parts_stanzas(self) -> bool:
        """Whether the lines above it are in another stanza than what follows."""
        return self.kind is LineKind.BLANK or self.label is not None

    @cached_property
    def masked(self) -> str:
        """The text with its asides blanked out, so that each sung letter keeps its place."""
        return masked(self.text, self.asides)

    @cached_property
    def sung(self) -> str:
        """The sung words with their punctuation, in plain typography. Empty for any other kind of line."""
        if self.kind is not LineKind.SUNG:
            return ""
        sung = " ".join(plain(self.masked).split())
        return _SPACE_BEFORE_PUNCTUATION.sub("", sung) if self.asides else sung

    def without(self, *kinds: AsideKind) -> str:
        """The text as typed, less the asides of those kinds."""
        pieces, position = [], 0
        for aside in self.asides:
            if aside.kind in kinds:
                pieces.append(self.text[position : aside.start])
                position = aside.end
        return "".join(pieces) + self.text[position:]


def masked(text: str, asides: Iterable[Aside]) -> str:
    pieces, position = [], 0
    for aside in asides:
        # A chord or a time may stand inside a word, and must not cut it in two.
        blank = _WORD_JOINER if aside.kind in (AsideKind.CHORD, AsideKind.TIME) else " "
        pieces += [text[position : aside.start], blank * (aside.end - aside.start)]
        position = aside.end
    return "".join(pieces) + text[position:]


def wholly(text: str, kind: LineKind, aside: AsideKind, value: str | None = None) -> LineReading:
    """A line that is one aside from end to end."""
    return LineReading(text, kind, (Aside(aside, 0, len(text), text.strip() if value is None else value),))
