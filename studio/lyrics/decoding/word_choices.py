"""A request worked out for one model: which words it may use, favour and end on."""

import math
from collections import Counter
from collections.abc import Collection
from functools import cache
from itertools import pairwise

from studio.lyrics.decoding.bigrams import word_pairs
from studio.lyrics.decoding.lexicon import Lexicon
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import CONTEXT_LINES, Goal, LyricsRequest
from studio.prosody.dictionary import rhyming_words
from studio.prosody.form import describe_syllables
from studio.prosody.language import RULES, spoken_words
from studio.prosody.scan import count_words
from studio.prosody.slurs import is_slur
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

SPARE_RHYMES = 12
ECHO_COST = 2.5  # For two words in a row that the song already has, which large models love to copy.
UNSUNG_ENDING_COST = 3.0  # For ending on a word that no verse has, which is mostly a name or jargon.
FREE_LENGTH = range(5, 14)
REQUIRED_BONUS, THEME_BONUS, SEED_BONUS, STYLE_BONUS = 7.0, 3.5, 1.2, 0.5
SHOWN_NEAR_RHYMES = 8


class WordChoices:
    def __init__(self, model: LanguageModel, request: LyricsRequest) -> None:
        self.request, self.language = request, request.language
        self.model, self.pairs, self._rules = model, word_pairs(self.language), RULES[self.language]
        self.pair_worth = cache(self._pair_worth)
        self.remarks: list[str] = []
        nearby = [*request.above[-CONTEXT_LINES:], *request.below[:CONTEXT_LINES]]
        lines = [words for line in nearby if (words := self._words(line))]
        self.typed = self._words(request.typed)
        self.required = tuple(dict.fromkeys(self._words(" ".join(request.preferences.include))))
        if any(is_slur(word, self.language) for word in self.required):
            raise Refusal(tr("Suggestions never contain a slur. Take it out of the words to include."))
        theme = self._words(request.preferences.theme)
        own = {
            w for words in (*lines, self.typed, self.required, theme) for w in words if not is_slur(w, self.language)
        }
        model.meet(own)
        known = [word for word in model.words(self.language) if word not in own and not is_slur(word, self.language)]
        self.lexicon = Lexicon([*known, *own], self._rules.fewest_syllables)
        self.existing = {*lines, *map(self._words, request.avoid)}
        self._echoes = frozenset(pair for words in lines for pair in pairwise(words))
        earlier, before, after = request.stanzas()
        self.used_endings = {line.words[-1] for line in (*earlier, *before, *after)}
        self.offered_endings = {words[-1] for line in request.avoid if (words := self._words(line))}
        self.next_line = after[0] if after else None
        seed = [word for line in (before + after)[-3:] for word in line.words]
        companions = model.style.vocabulary
        self._bonuses = (
            {word: STYLE_BONUS * liking for word, liking in model.style.favourites.items()}
            | {other: SEED_BONUS for word in seed for other in companions.get(word, [])[:5] if other not in seed}
            | {other: THEME_BONUS for word in theme for other in companions.get(word, [])}
            | {word: THEME_BONUS for word in theme if len(word) > 3 and word not in self._rules.CANNOT_END}
        )

    def _words(self, line: str) -> tuple[str, ...]:
        return spoken_words(line, self.language)

    def bonuses(self, required: tuple[str, ...]) -> dict[str, float]:
        return self._bonuses | dict.fromkeys(required, REQUIRED_BONUS)

    def ending_worth(self, word: str) -> float:
        place = self.pairs.places.get(word)
        return math.log(self.pairs.line_end[place]) if place else -UNSUNG_ENDING_COST

    def _pair_worth(self, previous: str, word: str) -> float:
        oddness = min(self.pairs.affinity(previous, word), 0.0)
        return self.model.grammar_help * oddness - ECHO_COST * ((previous, word) in self._echoes)

    def length(self, goal: Goal, fixed: tuple[str, ...]) -> range:
        """The syllables for a line that has to hold the `fixed` words and one more."""
        taken = count_words(fixed, self.language).usual if fixed else 0
        if goal.syllables and taken < goal.syllables[-1] + (not self.typed):
            return goal.syllables
        if goal.syllables:
            problem = tr(
                "“{0}” leaves no room in a line of {1} syllables",
                " ".join(fixed)[:60],
                describe_syllables(goal.syllables),
            )
            if self.request.preferences.syllables or self.request.preferences.form:
                raise Refusal(tr("{0}. Allow more syllables, or use fewer words.", problem))
            self._remark(tr("{0}, so these lines are longer.", problem))
        return range(max(FREE_LENGTH[0], taken + 1), max(FREE_LENGTH.stop, taken + 6))

    def endings(
        self, goal: Goal, rhyme: str | None, syllables: range, fixed: tuple[str, ...], used: Collection[str]
    ) -> Lexicon:
        """The words that a line may end on. An inferred rhyme is relaxed rather than left unmet."""
        found = self._endings(goal, rhyme, syllables, fixed, used)
        return Lexicon(found, lambda word: count_words((word,), self.language).usual)

    def _endings(
        self, goal: Goal, rhyme: str | None, syllables: range, fixed: tuple[str, ...], used: Collection[str]
    ) -> list[str]:
        def usable(words: Collection[str]) -> list[str]:
            banned = self._rules.CANNOT_END | self.used_endings | {*used, *self.typed[-1:]}
            words = [word for word in words if word in self.lexicon and word not in banned and len(word) > 1]
            if len(words) < 500:  # Otherwise the few misfits cost less than finding them.
                words = [
                    w
                    for w in words
                    if count_words((*(f for f in fixed if f != w), w), self.language).usual <= syllables[-1]
                ]
            fresh = [word for word in words if word not in self.offered_endings]
            return fresh if len(fresh) >= self.request.count else words

        if rhyme is None:
            return usable(self._answerable(goal.answers))
        if found := usable(rhyming_words(rhyme, self.language, goal.near, self.lexicon.words)):
            return found
        near = usable(rhyming_words(rhyme, self.language, True, self.lexicon.words))
        problem = tr("No word that fits the line rhymes with “{0}”", rhyme)
        if goal.rhyme_fixed and goal.rhyme_word:
            if not near:
                raise Refusal(tr("{0}, even nearly. Choose another rhyme, or allow more syllables.", problem))
            common = [word for word in rhyming_words(rhyme, self.language, True) if word in near] or near
            raise Refusal(
                tr("{0}. Allow near rhymes (--near), such as {1}.", problem, ", ".join(common[:SHOWN_NEAR_RHYMES]))
            )
        if goal.rhyme_word is None:  # A dead end of our own making, which another draft will avoid.
            return []
        self._remark(
            tr("{0}, so these lines rhyme nearly.", problem)
            if near
            else tr("{0}, so these lines do not rhyme.", problem)
        )
        return near or usable(self.lexicon.words)

    def _answerable(self, answers: int) -> list[str]:
        """The words with enough rhymes for the lines that are to follow."""
        if not answers:
            return self.lexicon.words
        keys = {word: self._rules.rhyme_key(word) for word in self.lexicon.words}
        rhymes = Counter(keys.values())
        return [word for word, key in keys.items() if rhymes[key] > answers + SPARE_RHYMES]

    def _remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)
