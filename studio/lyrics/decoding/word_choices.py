"""The words that a model may use for one request, and what each gains or costs where it stands."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property, lru_cache
from itertools import pairwise

from studio.lyrics.decoding.bigrams import word_pairs
from studio.lyrics.decoding.lexicon import Lexicon
from studio.lyrics.decoding.prompts import first_song
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import LyricsRequest
from studio.lyrics.surroundings import LONGEST_LINE
from studio.prosody.dictionary import real_words
from studio.prosody.language import RULES, spoken_words
from studio.prosody.scan import count_words
from studio.prosody.slurs import is_slur
from studio.prosody.text import bare_name
from studio.prosody.word_tools.related import Relation, related_words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

# Bonuses and costs are in nats, like the log-probabilities that they are added to.
REQUIRED_BONUS = 7.0
THEME_BONUS = 3.5  # For a word that goes with the theme, where the model cannot be told of it.
SEED_BONUS = 1.2  # The same, for the last few lines.
STYLE_BONUS = 0.5  # For each nat by which a style favours a word.
PASTED_THEME_COST = 2.0  # For a word of the theme itself.
REUSED_WORD_COST = 0.6  # For a telling word of the song. Large models love to copy.
ECHO_COSTS = {2: 0.4, 3: 2.0}  # For this many words in a row that the song or the theme already has.
REPEATED_PLAIN_WORD_COST = 0.7  # For a second `the` or `you` in the line.

LONGEST_ECHO = 4  # Words in a row.
PLAIN_WORDS = 120  # A language's commonest, which say nothing of a line's subject.
THEME_WORDS = 20
SEED_LINES = 3
SEED_COMPANIONS = 5

type Words = tuple[str, ...]


class WordChoices:
    def __init__(self, model: LanguageModel, request: LyricsRequest) -> None:
        self.model, self.request, self.language = model, request, request.language
        self.pairs = word_pairs(self.language)
        self._ranks = real_words(self.language)
        self.typed = self._words(request.typed)
        self.required = tuple(dict.fromkeys(self._words(" ".join(request.preferences.include))))
        if any(is_slur(word, self.language) for word in self.required):
            raise Refusal(tr("Suggestions never contain a slur. Take it out of the words to include."))
        self._theme = self._words(request.preferences.theme)
        song = [self._words(line.sung) for line in (*request.surroundings.above, *request.surroundings.below)]
        offered = [words for line in request.avoid if (words := self._words(line))]
        self.existing_lines = {*song, *offered}
        self.offered_endings = {words[-1] for words in offered}
        self.song_words = {word for line in song for word in line}
        self._echoes = {run for line in (*song, self._theme) for run in _runs(line)}
        example = list(map(self._words, first_song(model, request).split("\n")))
        self.existing_lines.update(example)
        self._echoes.update(run for line in example for run in _runs(line) if len(run) > min(ECHO_COSTS))
        self.lexicon = self._lexicon({*self.song_words, *self.typed, *self.required, *self._theme})
        self.bonuses = self._bonuses()

    @cached_property
    def endings(self) -> Lexicon:
        """The words that can close a phrase."""
        cannot_end = RULES[self.language].CANNOT_END
        return self.as_endings(word for word in self.lexicon.words if len(word) > 1 and word not in cannot_end)

    def after(self, lines: list[Words]) -> WordChoices:
        """For a song that has these new lines too."""
        later = copy(self)
        later.song_words = self.song_words.union(*lines)
        later._echoes = self._echoes.union(*map(_runs, lines))
        return later

    def as_endings(self, words: Iterable[str]) -> Lexicon:
        language = self.language
        return Lexicon(words, lambda word: count_words((word,), language).usual)

    def is_telling(self, word: str) -> bool:
        return self._ranks.get(word, PLAIN_WORDS) >= PLAIN_WORDS

    def stutters(self, words: Words, word: str) -> bool:
        """Whether `word` would make the line repeat itself, or copy a phrase of the song."""
        if word in words and (word == words[-1] or self.is_telling(word) or (words[-1], word) in pairwise(words)):
            return True
        run = (*words[-LONGEST_ECHO:], word)
        return len(run) > max(LONGEST_ECHO, len(self.typed) + 1) and _bare(run) in self._echoes

    def score(self, words: Words, word: str) -> float:
        """What `word` gains or costs after `words`, besides its bonus and the model's own opinion."""
        score = -REPEATED_PLAIN_WORD_COST if word in words else 0.0
        if words:
            score += self.model.grammar_help * min(self.pairs.affinity(words[-1], word), 0.0)
        if word in self.required:
            return score
        if self.is_telling(word) and word in self.song_words:
            score -= REUSED_WORD_COST
        elif self.is_telling(word) and word in self._theme:
            score -= PASTED_THEME_COST
        for length, cost in ECHO_COSTS.items():
            if len(words) >= length - 1 and _bare((*words, word)[-length:]) in self._echoes:
                score -= cost
        return score

    def _words(self, line: str) -> Words:
        return spoken_words(line[-LONGEST_LINE:], self.language)

    def _lexicon(self, own: set[str]) -> Lexicon:
        """The model's words and the writer's `own`."""
        self.model.meet({word for word in own if not is_slur(word, self.language)})
        words = own.union(self.model.words(self.language))
        decent = (word for word in words if word in self._ranks or not is_slur(word, self.language))
        return Lexicon(decent, RULES[self.language].fewest_syllables)

    def _bonuses(self) -> dict[str, float]:
        style, surroundings = self.model.style, self.request.surroundings
        bonuses = {word: STYLE_BONUS * liking for word, liking in style.favourites.items()}
        if self.model.follows_prompts:
            return bonuses
        seed = [word for line in (surroundings.before + surroundings.after)[-SEED_LINES:] for word in line.words]
        for word in seed:
            companions = style.vocabulary.get(word, [])[:SEED_COMPANIONS]
            bonuses |= {other: SEED_BONUS for other in companions if other not in seed}
        for word in self._theme:
            bonuses |= dict.fromkeys(style.vocabulary.get(word, []), THEME_BONUS)
        if self._theme:
            related = related_words(" ".join(self._theme), self.language)[:THEME_WORDS]
            bonuses |= {other.word: THEME_BONUS for other in related if other.relation is not Relation.OPPOSITE}
        return bonuses


@lru_cache(maxsize=50_000)
def _bare(words: Words) -> Words:
    """Without accents, which the writer may not have typed."""
    return tuple(word if word.isascii() else bare_name(word) for word in words)


def _runs(line: Words) -> set[Words]:
    """Every stretch of two words or more that is short enough to be checked for an echo."""
    line = _bare(line)
    return {line[start : start + size] for size in range(2, LONGEST_ECHO + 2) for start in range(len(line) - size + 1)}
