"""How long one new line may be, and what each length costs."""

from dataclasses import dataclass

from studio.lyrics.decoding.word_choices import WordChoices, Words
from studio.lyrics.request import Goal
from studio.prosody.form import describe_syllables
from studio.prosody.scan import count_words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

FREE_LENGTH = range(5, 14)
FREE_ROOM = 5  # Syllables, at least, for finishing a line of no set length.
RECENT_LINES = 4
REACH = 3  # How many syllables a leaning lets a line stray.
SHORTEST = 3
# In nats for each syllable.
STRAYING_COST = 0.45  # From the inferred count.
UNUSUAL_COST = 0.7  # Beyond the lengths of all the recent lines, too.


@dataclass(frozen=True)
class LineLength:
    allowed: range
    costs: dict[int, float]  # In nats, for each count that is allowed.
    remark: str = ""


def line_length(goal: Goal, typed: Words, required: Words, choices: WordChoices, firmness: float) -> LineLength:
    """For a line that has to hold these words. `firmness` scales the cost of straying from a leaning."""
    fixed = (*typed, *required)
    taken = count_words(fixed, choices.language).usual if fixed else 0
    fewest = taken + 1 if typed else taken
    free = range(max(FREE_LENGTH.start, taken + 1), max(FREE_LENGTH.stop, taken + FREE_ROOM + 1))
    if not goal.syllables:
        return _any_of(free)
    if not goal.count_fixed and not choices.request.preferences.exact:
        return _leaning(goal.syllables, taken, choices, firmness)
    if fewest <= goal.syllables[-1]:
        return _any_of(goal.syllables)
    problem = tr(
        "“{0}” leaves no room in a line of {1} syllables", " ".join(fixed)[:60], describe_syllables(goal.syllables)
    )
    if goal.count_fixed:
        raise Refusal(tr("{0}. Allow more syllables, or use fewer words.", problem))
    return _any_of(free, tr("{0}, so these lines are longer.", problem))


def _any_of(allowed: range, remark: str = "") -> LineLength:
    return LineLength(allowed, dict.fromkeys(allowed, 0.0), remark)


def _leaning(inferred: range, taken: int, choices: WordChoices, firmness: float) -> LineLength:
    surroundings = choices.request.surroundings
    recent = [line.syllables for line in (surroundings.before + surroundings.after)[-RECENT_LINES:]]
    usual = range(min([*recent, inferred[0]]), max([*recent, inferred[-1]]) + 1)
    shortest = max(min(SHORTEST, inferred[0]), inferred[0] - REACH, taken + 1)
    allowed = range(shortest, max(inferred[-1], shortest) + REACH + 1)
    costs = {
        count: firmness * (STRAYING_COST * _distance(count, inferred) + UNUSUAL_COST * _distance(count, usual))
        for count in allowed
    }
    cheapest = min(costs.values())
    return LineLength(allowed, {count: cost - cheapest for count, cost in costs.items()})


def _distance(count: int, counts: range) -> int:
    return max(counts[0] - count, count - counts[-1], 0)
