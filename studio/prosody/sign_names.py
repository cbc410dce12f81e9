"""The words in which a language says signs, figures and initials."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class SignNames:
    ampersand: str
    number_sign: str  # As in `#1`.
    decimal_point: str
    percent: str  # With `{}` for the number.
    currencies: Mapping[str, tuple[str, str]]  # For one, and for more; each with `{}` for the number.
    multiples: Mapping[str, str]  # As in `$5k`.
    letters: Mapping[str, str]  # A letter that is missing is its own name.
    initials: frozenset[str]  # Said letter by letter even in lower case.
    # Whether a word in capitals, given in lower case, is initials and not a word that is shouted.
    are_initials: Callable[[str], bool]
    say_time: Callable[[int, int, str], str]  # From hours, minutes and a suffix.
    dot_marks_ordinal: bool = False  # As in `1. saria`.
