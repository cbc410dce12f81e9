"""The words that one new line may end on, and what each gains by its rhyme."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice

from studio.lyrics.decoding.lexicon import Lexicon
from studio.lyrics.decoding.prompts import with_accents
from studio.lyrics.decoding.word_choices import WordChoices, Words
from studio.lyrics.request import Goal
from studio.prosody.dictionary import real_words, rhyming_words
from studio.prosody.language import RULES, conventions
from studio.prosody.rhyme_kind import RhymeKind, rhyme_kind
from studio.prosody.scan import count_words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

RHYME_BONUSES = {RhymeKind.PERFECT: 8.0, RhymeKind.NEAR: 6.8, RhymeKind.ASSONANCE: 5.6}  # In nats.
FAINT_RHYME_BONUS = 2.5  # For a near rhyme on a weak syllable, such as me and memory.
SMALL_MODEL_SHARE = 1.2  # A model that cannot follow a song's sense loses little by rhyming.
# The share of that bonus for a partner other than the expected one.
UNANSWERED_SHARE = 0.85
ANSWERED_SHARE = 0.7  # For a line that has its rhyme already.
TAKEN_SHARE = 0.1  # For a rhyme that another of the new lines makes, or a whole stanza would keep to one.
HELD_SHARE = 0.2  # Where every ending rhymes, the bonus has only to favour the closer ones.

RECENT_LINES = 3  # Each way.
COMMON_WORDS = 7000  # A rarer word is never sought out for its rhyme, unless the rhyme is fixed.
SPARE_RHYMES = 12  # That a word must have, beyond one for each line that has to answer it.
MOST_MEASURED = 500  # Among more rhymes, the few that are too long cost less than finding them.
SHOWN_NEAR_RHYMES = 8


@dataclass(frozen=True)
class Rhyme:
    kind: RhymeKind
    partner: str
    bonus: float


@dataclass(frozen=True)
class LineEnding:
    language: str
    allowed: Lexicon
    used: frozenset[str]  # Other lines' last words, which are not allowed after all.
    sought: Lexicon  # The rhymes to try, even where the model would not think of them.
    partners: dict[str, float]  # The words to rhyme with, each with its share of the bonus.
    held: bool = False  # Whether every allowed word rhymes.
    remark: str = ""

    def allows(self, word: str) -> bool:
        return word in self.allowed and word not in self.used

    def rhyme(self, word: str) -> Rhyme | None:
        """The best that it makes."""
        rhymes = [
            Rhyme(kind, partner, share * rhyme_bonus(word, partner, self.language))
            for partner, share in self.partners.items()
            if (kind := rhyme_kind(word, partner, self.language))
        ]
        heard = (rhyme for rhyme in rhymes if rhyme.bonus or self.held)  # Not love and roof, unless it is asked for.
        return max(heard, key=lambda rhyme: rhyme.bonus, default=None)

    def bonuses(self) -> dict[str, float]:
        """For the sought words. Quicker than asking of each, and now and then a little out."""
        bonuses: dict[str, float] = dict.fromkeys(self.sought.words, 0.0)
        for partner, share in self.partners.items():
            for word, bonus in common_rhymes(partner, self.language).items():
                if word in bonuses:
                    bonuses[word] = max(bonuses[word], share * bonus)
        return bonuses


def line_ending(goal: Goal, written: Sequence[str], fixed: Words, longest: int, choices: WordChoices) -> LineEnding:
    """For a line of up to `longest` syllables that holds the `fixed` words, after new lines that end as `written`."""
    request, surroundings = choices.request, choices.request.surroundings
    stanza = [line.words[-1] for line in surroundings.before + surroundings.after]
    used = frozenset({*stanza, *written, *choices.typed[-1:], *(line.words[-1] for line in surroundings.pattern)})
    used |= {with_accents(word, choices.language) for word in used}
    used |= {form for word in used for form in _other_numbers(word)}
    used = used.difference(choices.required).union(written)
    expected = goal.rhyme_word if goal.rhyme_line is None else written[goal.rhyme_line]
    nothing = choices.as_endings(())
    if goal.rhyme_fixed or request.preferences.exact:
        if expected:
            return _HeldRhyme(choices, used, fixed, longest).ending(goal, expected)
        return LineEnding(choices.language, _answerable(goal.answers, choices), used, nothing, {})
    if request.preferences.unrhymed or (request.preferences.form and not expected):
        return LineEnding(choices.language, choices.endings, used, nothing, {})
    partners = _partners(expected, written, choices)
    used |= choices.offered_endings
    rhymes = {word for partner in partners for word in common_rhymes(partner, choices.language)}
    sought = choices.as_endings(word for word in rhymes - used if word in choices.endings)
    return LineEnding(choices.language, choices.endings, used, sought, partners)


def _other_numbers(word: str) -> set[str]:
    """Its plural or singular, which would be a repeat and not a rhyme."""
    return {word + "s", word + "'s", word.removesuffix("s")}


def rhyme_bonus(word: str, partner: str, language: str) -> float:
    rules, kind = RULES[language], rhyme_kind(word, partner, language)
    if not kind:
        return 0.0
    if kind is RhymeKind.NEAR and rules.assonance_key(word) != rules.assonance_key(partner):
        return FAINT_RHYME_BONUS if rules.rhymes_nearly(word, partner) else 0.0
    return RHYME_BONUSES[kind]


@lru_cache(maxsize=256)
def common_rhymes(word: str, language: str) -> dict[str, float]:
    """Each with its bonus. One word is tried for all that rhyme perfectly with it."""
    rhymes: dict[str, float] = {}
    for group in _common_words_by_rhyme(language):
        sample = next((other for other in group if other != word), word)
        if bonus := rhyme_bonus(sample, word, language):
            rhymes |= dict.fromkeys(group, bonus)
    return rhymes


@cache
def _common_words_by_rhyme(language: str) -> list[list[str]]:
    groups: dict[str, list[str]] = {}
    for word in islice(real_words(language), COMMON_WORDS):
        groups.setdefault(RULES[language].rhyme_key(word), []).append(word)
    return list(groups.values())


def _partners(expected: str | None, written: Sequence[str], choices: WordChoices) -> dict[str, float]:
    surroundings = choices.request.surroundings
    before = [*(line.words[-1] for line in surroundings.before), *written]
    after = [line.words[-1] for line in surroundings.after]
    later_goals = choices.request.goals()[len(written) + 1 :]
    lines_to_answer = {goal.rhyme_line for goal in later_goals}
    reserved = {goal.rhyme_word for goal in later_goals}
    reserved |= {word for number, word in enumerate(written) if number in lines_to_answer}
    partners = {}
    for word in before[-RECENT_LINES:] + after[:RECENT_LINES]:
        answers = {other for other in before + after if rhyme_kind(word, other, choices.language)}
        if word in reserved or (answers and not {word, *answers}.isdisjoint(written)):
            partners[word] = TAKEN_SHARE
        else:
            partners[word] = ANSWERED_SHARE if answers else UNANSWERED_SHARE
    if expected:
        partners[expected] = 1.0
    if choices.model.follows_prompts:
        return partners
    return {word: SMALL_MODEL_SHARE * share for word, share in partners.items()}


def _answerable(answers: int, choices: WordChoices) -> Lexicon:
    """The words with enough rhymes for the lines that are to follow."""
    if not answers:
        return choices.endings
    keys = {word: RULES[choices.language].rhyme_key(word) for word in choices.endings.words}
    sizes = Counter(keys.values())
    return choices.as_endings(word for word, key in keys.items() if sizes[key] > answers + SPARE_RHYMES)


@dataclass(frozen=True)
class _HeldRhyme:
    choices: WordChoices
    used: frozenset[str]
    fixed: Words
    longest: int

    def ending(self, goal: Goal, partner: str) -> LineEnding:
        """A rhyme that cannot be met is refused if the writer fixed it, and otherwise gives way, with a remark."""
        if found := self._rhymes(partner, near=goal.near):
            return self._ending(found, partner)
        if goal.rhyme_word is None:  # A dead end of our own making, which another draft will avoid.
            return self._ending([], partner)
        near = self._rhymes(partner, near=True)
        problem = tr("No word that fits the line rhymes with “{0}”", partner)
        chosen = bool(self.choices.request.preferences.rhyme_with)
        in_bertso = conventions(self.choices.language).uses_neurris and not chosen  # Where near rhyme keeps the form.
        if near and (in_bertso or not goal.rhyme_fixed):
            return self._ending(near, partner, tr("{0}, so these lines rhyme nearly.", problem))
        if near:
            raise Refusal(
                tr("{0}. Allow near rhymes (--near), such as {1}.", problem, ", ".join(near[:SHOWN_NEAR_RHYMES]))
            )
        if goal.rhyme_fixed:
            raise Refusal(tr("{0}, even nearly. Choose another rhyme, or allow more syllables.", problem))
        remark, nothing = tr("{0}, so these lines do not rhyme.", problem), self.choices.as_endings(())
        return LineEnding(self.choices.language, self.choices.endings, self.used, nothing, {}, remark=remark)

    def _ending(self, words: Collection[str], partner: str, remark: str = "") -> LineEnding:
        rhymes = self.choices.as_endings(words)
        return LineEnding(
            self.choices.language, rhymes, self.used, rhymes, {partner: HELD_SHARE}, held=True, remark=remark
        )

    def _rhymes(self, partner: str, near: bool) -> list[str]:
        """Commonest first. Those that were offered before are left out, if enough remain."""
        choices = self.choices
        rhymes = rhyming_words(partner, choices.language, near, choices.lexicon.words)
        rhymes = [word for word in rhymes if word in choices.endings and word not in self.used]
        if len(rhymes) < MOST_MEASURED:
            rhymes = [word for word in rhymes if self._fits(word)]
        fresh = [word for word in rhymes if word not in choices.offered_endings]
        return fresh if len(fresh) >= choices.request.count else rhymes

    def _fits(self, ending: str) -> bool:
        shortest_line = (*(word for word in self.fixed if word != ending), ending)
        return count_words(shortest_line, self.choices.language).usual <= self.longest
