"""Which language a text is in."""

from contextlib import suppress
from functools import lru_cache

from studio.prosody.form import parse_form
from studio.prosody.language import RULES
from studio.prosody.reader import words
from studio.prosody.text import split_lines
from studio.runtime.errors import Refusal

_SAMPLE = 4000  # Characters.
_OF_NEURRIS = "eu"
_CLEAR_LEAD = 2  # Words.
_OVERRULING_LEAD = 3
_FOREIGN_SAMPLE = 1500  # Characters, of each of what may be a million songs.
_FOREIGN_RATIO = 5
_FOREIGN_LEAD = 8


def expected_language(form: str, interface: str | None = None) -> str | None:
    """A neurri, or the Basque interface, means Basque. Other interfaces say nothing, since their users write in any."""
    with suppress(Refusal):
        if form.strip() and parse_form(form).neurri:
            return _OF_NEURRIS
    return _OF_NEURRIS if interface == _OF_NEURRIS else None


def guess_language(text: str, expected: str | None = None) -> str | None:
    """`expected`, which a neurri or the interface may suggest, until the words clearly favour another."""
    votes = dict.fromkeys(RULES, 0)
    for line in split_lines(text[:_SAMPLE]):
        for word in set(words(line)):
            for language in _suggested_by(word):
                votes[language] += 1
    best, second, _ = sorted(votes, key=votes.__getitem__, reverse=True)
    if expected is None:
        return best if votes[best] >= votes[second] + _CLEAR_LEAD else None
    overruled = votes[best] >= max(votes[expected] + _OVERRULING_LEAD, 2 * votes[expected])
    return best if overruled else expected


@lru_cache(maxsize=20_000)
def _suggested_by(word: str) -> list[str]:
    common_in = [language for language, rules in RULES.items() if word in rules.TELLTALES]
    return common_in or [language for language, rules in RULES.items() if rules.TYPICAL_SPELLING.search(word)]


def is_foreign(text: str, language: str) -> bool:
    """Whether a song is plainly in some other language. Borrowed phrases do not make it so."""
    sample = text[:_FOREIGN_SAMPLE].lower().split()
    votes = {code: sum(word in rules.TELLTALES for word in sample) for code, rules in RULES.items()}
    return max(votes.values()) > _FOREIGN_RATIO * votes[language] + _FOREIGN_LEAD
