"""The rules that a line must keep as it grows, one token's text at a time."""

import re
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from studio.lyrics.decoding.lexicon import Lexicon
from studio.lyrics.decoding.rhyme_lookahead import RhymeLookahead
from studio.lyrics.decoding.word_choices import WordChoices
from studio.prosody.scan import count_words, room_taken

FORESIGHT = 1.25  # Above 1, since a draft that the word pairs find hopeless seldom recovers.
REPEAT_COST = 3.0
MOST_LISTED = 500
LONGEST_ENDING = 5
_PIECE = re.compile(r"([ ,¿¡?!]*)((?:[^\W\d_]|')*)")
_GAPS = {" ", ", ", "? ", "! ", ", ¿", ", ¡", "? ¿", "! ¡"}
_BALANCED = re.compile(r"(?:[^¿¡?!]|¿[^¿¡?!]*\?|¡[^¿¡?!]*!)*(?:[¿¡][^¿¡?!]*)?")


class Draft(NamedTuple):
    text: str = ""
    words: tuple[str, ...] = ()
    partial: str = ""  # The word being written.
    gap: str = ""  # Or the spaces and marks since the last one.
    bonus: float = 0.0  # For the finished words.
    ending: bool = False  # The word being written can only be the line's last.


class Outlook(NamedTuple):
    missing: tuple[str, ...]  # Required words that have not come yet.
    free: range  # The syllables that a word may have, if it is not the last.
    last: tuple[range, ...]  # And if it is, by whether it starts with a vowel.


@lru_cache(maxsize=100_000)
def _split(piece: str) -> tuple[str, str] | None:
    """Marks, then letters. None for any other shape."""
    match = _PIECE.fullmatch(piece)
    return (match[1], match[2]) if match and piece else None


class LineConstraints:
    """Allows real words that reach one of the `endings` in the right number of syllables."""

    def __init__(self, brief: WordChoices, endings: Lexicon, syllables: range, required: tuple[str, ...]) -> None:
        self._brief, self._endings, self._syllables, self._required = brief, endings, syllables, required
        self._spanish = brief.language == "es"
        self._openings = {"", "¿", "¡"} if self._spanish else {""}
        self._gaps = {gap for gap in _GAPS if self._spanish or gap.isascii()}
        self._bonuses = brief.bonuses(required)
        self._shares: dict[str, float] = {}  # Bonuses are paid letter by letter, so that a search can follow them.
        for word, bonus in self._bonuses.items():
            for end in range(2, len(word) + 1):
                self._shares[word[:end]] = max(self._shares.get(word[:end], 0), bonus * end / len(word))
        self._foresight = cache(
            RhymeLookahead(brief.pairs, endings.words, syllables, brief.model.word_goes_on).log_chance
        )
        self._outlooks: dict[tuple[str, ...], Outlook] = {}
        self._listed: dict[tuple[str, range], tuple[str, ...]] = {}

    def advance(self, draft: Draft, piece: str) -> Draft | None:
        """None if the piece breaks a rule."""
        if not (parts := _split(piece)):
            return None
        marks, letters = parts
        text, words, partial, gap, bonus, ending = draft
        if marks and partial:
            if ending or partial not in self._brief.lexicon or words[-1:] == (partial,):
                return None
            words, partial, bonus = (*words, partial), "", bonus + self._worth(words, partial)
        gap += marks
        missing, free, last = self._outlook(words)
        gaps = self._gaps if words else self._openings
        if free.stop < 1 or (self._spanish and marks.strip(" ,") and not _BALANCED.fullmatch(text + marks)):
            return None
        if not letters:
            return Draft(text + piece, words, "", gap, bonus) if any(g.startswith(gap) for g in gaps) else None
        inner = letters if partial else letters[1:]
        if (not partial and gap not in gaps) or inner != inner.lower():
            return None
        partial += letters.lower()
        if self._brief.lexicon.fits(partial, free) or any(word.startswith(partial) for word in missing):
            return Draft(text + piece, words, partial, "", bonus)
        if not missing and self._endings.fits(partial, last[partial[0] in "aeiouháéíóú"]):
            return Draft(text + piece, words, partial, "", bonus, ending=True)
        return None

    def wanted(self, draft: Draft) -> list[tuple[str, ...]]:
        """Continuations to try, however unlikely the model finds them."""
        wanted = [self._fixed_words(draft.words, draft.partial)] if draft.partial or draft.gap[-1:] == " " else []
        if draft.partial in self._brief.lexicon and not draft.ending:
            wanted.append(self._fixed_words((*draft.words, draft.partial), " "))
        elif not draft.partial and draft.words:
            wanted.append(self._fixed_words(draft.words, " "))
        return wanted

    def promise(self, draft: Draft) -> float:
        """The bonus so far, a share for the word being written, and the log of the chance of ending well."""
        missing, _, last = self._outlook(draft.words)
        previous, left = draft.words[-1] if draft.words else "", last[False].stop - 1
        counted = missing and any(word.startswith(draft.partial) for word in missing)
        ahead = self._foresight(previous, left, "" if counted else draft.partial)
        return draft.bonus + self._shares.get(draft.partial, 0.0) + FORESIGHT * ahead

    def worth(self, draft: Draft) -> float:
        """The whole bonus of a complete line."""
        return draft.bonus + self._worth(draft.words, draft.partial) + self._brief.ending_worth(draft.partial)

    def is_complete(self, draft: Draft) -> bool:
        words = (*draft.words, draft.partial)
        return (
            draft.partial in self._endings
            and draft.partial not in draft.words
            and self._count(words) in self._syllables
            and all(word in words for word in self._required)
        )

    def _fixed_words(self, words: tuple[str, ...], start: str) -> tuple[str, ...]:
        """What is left to write of each required word or, if those are done, of each rhyme that would fit."""
        missing, _, last = self._outlook(words)
        prefix, lead = start.strip(), " " * (start == " ")
        if missing:
            return tuple(lead + word[len(prefix) :] for word in missing if word.startswith(prefix))
        if (start, (fitting := last[False])) not in self._listed:
            few = len(self._endings.words) <= MOST_LISTED and fitting.start <= LONGEST_ENDING
            found = self._endings.matching(prefix, fitting) if few else ()
            self._listed[start, fitting] = tuple(lead + word[len(prefix) :] for word in found)
        return self._listed[start, fitting]

    def _outlook(self, words: tuple[str, ...]) -> Outlook:
        if words not in self._outlooks:
            missing = tuple(word for word in self._required if word not in words)
            taken = room_taken((*words, *missing), self._brief.language)
            last = tuple(range(self._syllables.start - used, self._syllables.stop - used) for used in taken)
            self._outlooks[words] = Outlook(missing, range(last[False].stop - self._shortest_ending), last)
        return self._outlooks[words]

    @cached_property
    def _shortest_ending(self) -> int:
        return next((count for count in range(1, 12) if self._endings.fits("", range(count + 1))), 1)

    def _count(self, words: tuple[str, ...]) -> int:
        return count_words(words, self._brief.language).usual

    def _worth(self, words: tuple[str, ...], word: str) -> float:
        if word in words:
            return -REPEAT_COST * (1 if len(word) > 3 else 0.4)
        return self._bonuses.get(word, 0.0) + (self._brief.pair_worth(words[-1], word) if words else 0.0)
