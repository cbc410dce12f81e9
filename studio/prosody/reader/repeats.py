"""Repeat marks, such as `x2`, `(bis)` and `(3 veces)`."""

import re

MOST_TIMES = 16  # So that writing out the repeats cannot make a short text huge.
_TIMES = r"[x×] ?[0-9]{1,2}|[0-9]{1,2} ?[x×]|bis"
_TIMES_IN_WORDS = (
    r"(?:[0-9]{1,2}|two|three|four|dos|tres|cuatro|bi|hiru|lau) (?:times|veces|aldiz|bider)"
    r"|twice|birr|birritan|bitan|hirutan"
)
REPEAT_VERB = r"repeat|repetir|repite|se repite|errepikatu"
# Inside brackets, words that could otherwise be sung are a mark too.
REPEAT = re.compile(
    rf"(?:(?:{REPEAT_VERB}|bis) )?(?:{_TIMES}|{_TIMES_IN_WORDS})\.?|(?:{REPEAT_VERB})(?: (?:and|to) fade)?",
    re.IGNORECASE,
)
BARE_REPEAT = rf"(?<![^\s|])(?i:{_TIMES})"
_NUMBER_WORDS = {"three": 3, "tres": 3, "hiru": 3, "four": 4, "cuatro": 4, "lau": 4}


def times_sung(mark: str) -> int:
    """A mark with no number means twice."""
    if figures := re.search("[0-9]+", mark):
        return min(max(1, int(figures[0])), MOST_TIMES)
    return next((times for word, times in _NUMBER_WORDS.items() if word in mark.lower()), 2)
