"""The rules that a line must keep as it grows, one token's text at a time, and how promising it looks."""

import math
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from studio.lyrics.decoding.bigrams import UNKNOWN_PLACE, Values
from studio.lyrics.decoding.line_ending import LineEnding
from studio.lyrics.decoding.line_length import LineLength
from studio.lyrics.decoding.rhyme_lookahead import RhymeLookahead
from studio.lyrics.decoding.word_choices import REQUIRED_BONUS, WordChoices, Words
from studio.prosody.language import conventions
from studio.prosody.scan import count_words, room_taken

# The weight of the bigrams' prospect.
LEANING_FORESIGHT = 1.0
HELD_FORESIGHT = 0.85  # A large model reaches rhymes by ways that the bigrams do not know,
SMALL_MODEL_HELD_FORESIGHT = 1.25  # but a small one's draft that they find hopeless seldom recovers.
UNLISTED_SHARE = 2e-4  # Of the uses of words that the bigrams lack, the share of any one of them.
USUAL_LINE_END = 0.3  # The chance that a line ends on such a word.
COMMA_COST = 0.7  # In nats. A comma is how a model tacks words on to a finished line.
MOST_LISTED = 2500  # Among more rhymes, the model's own likeliest tokens will find some.
LONGEST_ENDING = 4  # Syllables. A rhyme is not sought any further from the line's end.
VOWEL_STARTS = "aeiouháéíóú"

_PIECE = re.compile(r"([ ,¿¡?!]*)((?:[^\W\d_]|')*)")
_GAPS = frozenset({" ", ", ", "? ", "! ", ", ¿", ", ¡", "? ¿", "! ¡"})
_BALANCED = re.compile(r"(?:[^¿¡?!]|¿[^¿¡?!]*\?|¡[^¿¡?!]*!)*(?:[¿¡][^¿¡?!]*)?")


class Draft(NamedTuple):
    text: str = ""
    words: Words = ()
    partial: str = ""  # The word being written.
    gap: str = ""  # Or the spaces and marks since the last one.
    bonus: float = 0.0  # In nats, for the finished words.
    closing: bool = False  # The word being written can only be the line's last.

    @property
    def all_words(self) -> Words:
        return (*self.words, self.partial) if self.partial else self.words


@dataclass(frozen=True)
class _Room:
    """What some opening words leave. The ranges are the syllables that the next word may have."""

    missing: Words  # Required words that have not come yet. The ranges leave room for them.
    may_end_on_missing: bool
    inner: range  # If it is not the last.
    last: range
    last_from_vowel: range  # If it is the last, and its first vowel may merge with the one before.


@lru_cache(maxsize=100_000)
def _split(piece: str) -> tuple[str, str] | None:
    """Marks, then letters. None for any other shape."""
    match = _PIECE.fullmatch(piece)
    return (match[1], match[2]) if match and piece else None


class LineConstraints:
    """Allows real words that reach an allowed ending in an allowed number of syllables."""

    def __init__(self, choices: WordChoices, length: LineLength, ending: LineEnding, required: Words) -> None:
        self.choices, self.length, self.ending, self._required = choices, length, ending, required
        self._opening_marks = conventions(choices.language).opening_marks
        self._first_gaps = {"", *self._opening_marks}
        self._gaps = {gap for gap in _GAPS if gap.isascii() or gap[-1] in self._opening_marks}
        self._bonuses = choices.bonuses | dict.fromkeys(required, REQUIRED_BONUS)
        self._bonus_by_prefix = _paid_by_the_letter(self._bonuses)
        self._rhyme_bonuses = ending.bonuses()
        length_weights = [math.exp(-length.costs.get(count, math.inf)) for count in range(length.allowed.stop)]
        self._lookahead = RhymeLookahead(
            choices.pairs, self._ending_weights(), length_weights, choices.model.word_goes_on
        )
        held_foresight = HELD_FORESIGHT if choices.model.follows_prompts else SMALL_MODEL_HELD_FORESIGHT
        self._foresight = held_foresight if ending.held else LEANING_FORESIGHT
        self._rooms: dict[Words, _Room] = {}
        self._sought: dict[tuple[str, range], tuple[str, ...]] = {}

    def advance(self, draft: Draft, piece: str) -> Draft | None:
        """None if the piece breaks a rule."""
        if not (parts := _split(piece)):
            return None
        marks, letters = parts
        text, words, partial, gap, bonus, closing = draft
        if marks and partial:
            if closing or partial not in self.choices.lexicon or self.choices.stutters(words, partial):
                return None
            bonus += self._word_bonus(words, partial)
            words, partial = (*words, partial), ""
        if marks.strip():
            bonus -= COMMA_COST
            if self._opening_marks and not _BALANCED.fullmatch(text + marks):
                return None
        gap += marks
        room = self._room(words)
        gaps = self._gaps if words else self._first_gaps
        if room.inner.stop < 1:
            return None
        if not letters:
            is_gap = any(allowed.startswith(gap) for allowed in gaps)
            return Draft(text + piece, words, gap=gap, bonus=bonus) if is_gap else None
        inner_letters = letters if partial else letters[1:]
        if (not partial and gap not in gaps) or inner_letters != inner_letters.lower():
            return None
        partial += letters.lower()
        if self.choices.lexicon.fits(partial, room.inner) or any(word.startswith(partial) for word in room.missing):
            return Draft(text + piece, words, partial, bonus=bonus)
        last = room.last_from_vowel if partial[0] in VOWEL_STARTS else room.last
        if not room.missing and self.ending.allowed.fits(partial, last):
            return Draft(text + piece, words, partial, bonus=bonus, closing=True)
        return None

    def wanted(self, draft: Draft) -> list[tuple[str, ...]]:
        """Groups of continuations to try, however unlikely the model finds them."""
        wanted = []
        if draft.partial or draft.gap.endswith(" "):
            wanted.append(self._sought_words(draft.words, draft.partial))
        if draft.partial in self.choices.lexicon and not draft.closing:
            wanted.append(self._sought_words(draft.all_words, " "))
        elif draft.words and not draft.partial:
            wanted.append(self._sought_words(draft.words, " "))
        return [group for group in wanted if group]

    def promise(self, draft: Draft) -> float:
        """In nats: the bonus so far, a share for the word being written, and the prospect of ending well."""
        words, partial, room = draft.words, draft.partial, self._room(draft.words)
        already_counted = any(word.startswith(partial) for word in room.missing)
        previous = words[-1] if words else ""
        prospect = self._lookahead.log_prospect(previous, room.last.stop - 1, "" if already_counted else partial)
        if partial not in self.choices.pairs.places and self.is_complete(draft):
            ending_here = self._rhyme_bonuses.get(partial, 0.0) - self.length.costs[self.syllables(draft)]
            prospect = max(prospect, math.log(USUAL_LINE_END) + ending_here)
        if room.may_end_on_missing and 0 in (room if already_counted else self._room(draft.all_words)).last:
            prospect = max(prospect, math.log(USUAL_LINE_END))
        word_bonus = self._bonus_by_prefix.get(partial, 0.0)
        if self.choices.model.word_goes_on < 1 and partial in self.choices.lexicon:
            word_bonus += self.choices.score(words, partial)
        return draft.bonus + word_bonus + self._foresight * prospect

    def rhyme_bonus(self, word: str) -> float:
        """The part of `promise` that a rhyme earns which the line need not have."""
        return 0.0 if self.ending.held else self._rhyme_bonuses.get(word, 0.0)

    def is_complete(self, draft: Draft) -> bool:
        return (
            self.ending.allows(draft.partial)
            and draft.partial not in draft.words
            and all(word in draft.all_words for word in self._required)
            and self.syllables(draft) in self.length.allowed
            and not self.choices.stutters(draft.words, draft.partial)
        )

    def syllables(self, draft: Draft) -> int:
        return count_words(draft.all_words, self.choices.language).usual

    def words_bonus(self, draft: Draft) -> float:
        """For all the words of a complete line."""
        return draft.bonus + self._word_bonus(draft.words, draft.partial)

    def _word_bonus(self, words: Words, word: str) -> float:
        bonus = 0.0 if word in words else self._bonuses.get(word, 0.0)
        return bonus + self.choices.score(words, word)

    def _ending_weights(self) -> Values:
        """For each word that the bigrams know."""
        pairs, ending = self.choices.pairs, self.ending
        weights = np.array([ending.allows(word) for word in pairs.words], np.float32)
        for word, bonus in self._rhyme_bonuses.items():
            if word in pairs.places:
                weights[pairs.places[word]] = math.exp(bonus)
        unlisted = len(ending.allowed.words) - np.count_nonzero(weights)
        weights[UNKNOWN_PLACE] = np.clip(unlisted * UNLISTED_SHARE, 0.0, 1.0)
        return weights

    def _sought_words(self, words: Words, start: str) -> tuple[str, ...]:
        """What is left to write of each required word or, if those are done, of each rhyme that would fit."""
        room, prefix = self._room(words), start.strip()
        space = " " if start == " " else ""
        if room.missing:
            return tuple(space + word[len(prefix) :] for word in room.missing if word.startswith(prefix))
        if (start, room.last) not in self._sought:
            sought = self.ending.sought
            worth_listing = len(sought.words) <= MOST_LISTED and room.last.start <= LONGEST_ENDING
            rhymes = sought.matching(prefix, room.last) if worth_listing else ()
            self._sought[start, room.last] = tuple(space + word[len(prefix) :] for word in rhymes)
        return self._sought[start, room.last]

    def _room(self, words: Words) -> _Room:
        if words not in self._rooms:
            missing = tuple(word for word in self._required if word not in words)
            allowed = self.length.allowed
            last, last_from_vowel = (
                range(allowed.start - taken, allowed.stop - taken)
                for taken in room_taken((*words, *missing), self.choices.language)
            )
            may_end = any(map(self.ending.allows, missing))
            inner = range(last.stop if may_end else last.stop - self._shortest_ending)
            self._rooms[words] = _Room(missing, may_end, inner, last, last_from_vowel)
        return self._rooms[words]

    @cached_property
    def _shortest_ending(self) -> int:
        counts = range(1, self.length.allowed.stop)
        return next((count for count in counts if self.ending.allowed.fits("", range(count + 1))), 1)


def _paid_by_the_letter(bonuses: dict[str, float]) -> dict[str, float]:
    """A share of each word's bonus for each of its prefixes, so that a search can follow them."""
    shares: dict[str, float] = {}
    for word, bonus in bonuses.items():
        for end in range(2, len(word) + 1):
            shares[word[:end]] = max(shares.get(word[:end], 0.0), bonus * end / len(word))
    return shares
