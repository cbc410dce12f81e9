"""The rules that a draft must keep as it grows, one token's text at a time."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

from studio.lyrics.lexicon import Lexicon
from studio.prosody.scan import count_words

ECHO_COST = 2.5  # For two words in a row that the song already has, which large models love to copy.
REPEAT_COST = 3.0
MOST_LISTED = 300
_PIECE = re.compile(r"([ ,¿¡?!]*)((?:[^\W\d_]|')*)")
_GAPS = {" ", ", ", "? ", "! ", ", ¿", ", ¡", "? ¿", "! ¡"}


class Draft(NamedTuple):
    text: str = ""
    words: tuple[str, ...] = ()
    partial: str = ""  # The word being written.
    gap: str = ""  # Or the spaces and marks since the last one.
    bonus: float = 0.0  # For the finished words.


class Guide(Protocol):
    def advance(self, draft: Draft, piece: str) -> Draft | None:
        """None if the piece breaks a rule."""

    def wanted(self, draft: Draft) -> Iterable[str]:
        """Continuations to try, however unlikely the model finds them."""

    def promise(self, draft: Draft) -> float:
        """The bonus so far, with a share for the word being written."""

    def is_closing(self, draft: Draft) -> bool:
        """Whether it has just written the last word of its own choice."""

    def is_complete(self, draft: Draft) -> bool: ...


class Favourites:
    """Bonuses for words, paid letter by letter so that a search can follow them."""

    def __init__(self, bonuses: dict[str, float]) -> None:
        self.words = bonuses
        self.prefixes: dict[str, float] = {}
        for word, bonus in bonuses.items():
            for end in range(2, len(word) + 1):
                self.prefixes[word[:end]] = max(self.prefixes.get(word[:end], 0), bonus * end / len(word))


@lru_cache(maxsize=100_000)
def _split(piece: str) -> tuple[str, str] | None:
    """Marks, then letters. None for any other shape."""
    match = _PIECE.fullmatch(piece)
    return (match[1], match[2]) if match and piece else None


@dataclass(frozen=True)
class AimGuide:
    """Spells one of the words that the line may end on."""

    endings: Lexicon
    space: str
    favourites: Favourites

    def advance(self, draft: Draft, piece: str) -> Draft | None:
        text = draft.text + piece
        word = text[len(self.space) :]
        return (
            Draft(text, partial=word)
            if word and piece and text.startswith(self.space) and self.endings.starting(word)
            else None
        )

    def wanted(self, draft: Draft) -> Iterable[str]:
        places = self.endings.starting(draft.partial)
        listed = [self.endings.words[place] for place in places] if len(places) <= MOST_LISTED else []
        liked = [word for word in self.favourites.words if word.startswith(draft.partial) and word in self.endings]
        return [(self.space + word)[len(draft.text) :] for word in listed + liked]

    def promise(self, draft: Draft) -> float:
        return self.favourites.prefixes.get(draft.partial, 0.0)

    def is_closing(self, draft: Draft) -> bool:
        return False

    def is_complete(self, draft: Draft) -> bool:
        return draft.partial in self.endings


class LineGuide:
    """Writes real words that reach `aim` in the right number of syllables."""

    def __init__(
        self,
        language: str,
        lexicon: Lexicon,
        aim: str,
        syllables: range,
        required: tuple[str, ...],
        favourites: Favourites,
        echoes: frozenset[tuple[str, ...]],
        space: str,
    ) -> None:
        self._language, self._lexicon, self._aim, self._syllables = language, lexicon, aim, syllables
        self._required = tuple(word for word in required if word != aim)
        self._favourites, self._echoes = favourites, echoes
        self._openings = {space, *(space + mark for mark in "¿¡" if language == "es")}
        self._gaps = {gap for gap in _GAPS if language == "es" or gap.isascii()}
        self._outlooks: dict[tuple[str, ...], tuple[int, tuple[str, ...]]] = {}

    def advance(self, draft: Draft, piece: str) -> Draft | None:
        if not (parts := _split(piece)):
            return None
        marks, letters = parts
        text, words, partial, gap, bonus = draft
        if marks and partial:
            if partial not in self._lexicon or partial == self._aim or words[-1:] == (partial,):
                return None
            words, partial, bonus = (*words, partial), "", bonus + self._worth(words, partial)
        gap += marks
        room, next_required = self._outlook(words)
        gaps = self._gaps if words else self._openings
        if room < 0 or (marks and self._misplaced(text, marks)):
            return None
        if not letters:
            return Draft(text + piece, words, "", gap, bonus) if any(g.startswith(gap) for g in gaps) else None
        if (not partial and gap not in gaps) or not _lower_case(letters if partial else letters[1:]):
            return None
        partial += letters.lower()
        if not any(word.startswith(partial) for word in next_required):
            # Reaching the aim too early would leave the draft to wriggle out through a look-alike.
            too_early = partial.startswith(self._aim[: max(3, len(self._aim) - 2)]) and len(self._aim) > 2
            if room == 0 or too_early or not self._lexicon.fits(partial, room):
                return None
        return Draft(text + piece, words, partial, "", bonus)

    def wanted(self, draft: Draft) -> Iterable[str]:
        if not draft.partial:
            lead = " " if draft.words and not draft.gap.strip(",?!") else "" if draft.gap else min(self._openings)
            return [lead + word for word in self._outlook(draft.words)[1]] + [" "]
        rest = [word[len(draft.partial) :] for word in self._outlook(draft.words)[1] if word.startswith(draft.partial)]
        following = self._outlook((*draft.words, draft.partial))[1] if draft.partial in self._lexicon else ()
        return rest + [" " + word for word in following]

    def promise(self, draft: Draft) -> float:
        return draft.bonus + self._favourites.prefixes.get(draft.partial, 0.0)

    def is_closing(self, draft: Draft) -> bool:
        return draft.partial in self._lexicon and self._outlook((*draft.words, draft.partial))[0] == 0

    def is_complete(self, draft: Draft) -> bool:
        return draft.partial == self._aim and self._aim in self._outlook(draft.words)[1]

    def _outlook(self, words: tuple[str, ...]) -> tuple[int, tuple[str, ...]]:
        """The syllables left for words of the model's choice, and the fixed words that may come next."""
        if words not in self._outlooks:
            missing = tuple(word for word in self._required if word not in words)
            shortest = count_words((*words, *missing, self._aim), self._language).usual
            can_end = (self._aim,) if shortest in self._syllables else ()
            self._outlooks[words] = self._syllables[-1] - shortest, missing or can_end
        return self._outlooks[words]

    def _worth(self, words: tuple[str, ...], word: str) -> float:
        if word in words:
            return -REPEAT_COST * (1 if len(word) > 3 else 0.4)
        return self._favourites.words.get(word, 0.0) - ECHO_COST * ((*words[-1:], word) in self._echoes)

    def _misplaced(self, text: str, marks: str) -> bool:
        """Spanish closes only what it has opened, and one thing at a time."""
        if self._language != "es" or not marks.strip(" ,"):
            return False
        return not re.fullmatch(r"(?:[^¿¡?!]|¿[^¿¡?!]*\?|¡[^¿¡?!]*!)*(?:[¿¡][^¿¡?!]*)?", text + marks)


def _lower_case(letters: str) -> bool:
    return letters == letters.lower()
