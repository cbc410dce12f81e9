"""From written words to sung ones: figures, times, prices, initials and the spellings of songs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from studio.prosody.language_rules import LanguageRules
from studio.prosody.text import WORD, plain

LONGEST_NUMBER = 9  # Figures. A longer one is said a figure at a time.
LONGEST_WORD = 60  # Letters. A longer one is taken in pieces, which keeps every rule's cost in proportion.
_LONGEST_INITIALS = 5

_AMOUNT = r"[0-9]{1,9}(?:[.,][0-9]{3}(?![0-9])){0,3}(?:[.,][0-9]{1,2}(?![0-9]))?"
_SUFFIX = r"(?P<{}>[^\W\d_]{{0,12}})(?!\w)".format
_TOKEN = re.compile(
    rf"(?P<hours>[0-2]?[0-9]):(?P<minutes>[0-5][0-9]){_SUFFIX('after_time')}"
    rf"|(?P<sign_before>[$€£%#])(?P<amount_after>{_AMOUNT}){_SUFFIX('after_amount')}"
    rf"|(?P<amount_before>{_AMOUNT})\s?(?P<sign_after>[$€£%])(?![0-9]){_SUFFIX('after_sign')}"
    r"|(?P<decimal>[0-9]{1,9}[.,][0-9]{1,2})(?!\w|[.,][0-9])"
    rf"|(?P<dotted_number>[0-9]{{1,4}})\.(?:(?=\s+[^\W\d])|{_SUFFIX('after_dot')}(?<!\.))"
    r"|(?P<dotted_initials>[^\W\d_](?:\.[^\W\d_]){1,7}(?!\w)\.?)"
    r"|(?P<starred>[^\W\d_]{1,12}(?:\*{1,8}[^\W\d_]{1,8}['’]?|\*{3,8}(?!\*)))"
    rf"|(?P<ampersand>&)|{WORD.pattern}"
)
_CAPITALS = re.compile(rf"([A-Z]{{2,{_LONGEST_INITIALS}}})'?([a-z]{{0,6}})")
_FIGURES = re.compile(r"([^0-9]+)|([0-9][0-9.,]*)([^0-9]*)")


@dataclass(frozen=True)
class SpokenToken:
    """Something written, such as a word or `$20`, and the words that it is sung as."""

    span: tuple[int, int]
    words: tuple[str, ...]  # In lower case.


def spoken_tokens(text: str, rules: LanguageRules) -> Iterator[SpokenToken]:
    matches = list(_TOKEN.finditer(text))
    all_capitals = text.isupper()
    for place, match in enumerate(matches):
        words: tuple[str, ...]
        if match["starred"]:
            words = (rules.usual_spelling(plain(match[0]).lower()).replace("*", "u"),)
        elif match.lastgroup:
            words = _plain_words(_say_signs(match, rules), rules)
        elif len(match[0]) > LONGEST_WORD:
            words = _plain_words(match[0], rules)
        else:
            # Beside other capitals, a word is being shouted.
            beside = matches[max(0, place - 1) : place] + matches[place + 1 : place + 2]
            shouted = all_capitals or (
                match[0].isupper() and _is_among_capitals(match[0], [each[0] for each in beside])
            )
            words = _word(match[0], rules, may_be_initials=not shouted)
        yield SpokenToken(match.span(), words)


def _is_among_capitals(word: str, beside: list[str]) -> bool:
    return word in beside or all(other.isupper() and len(other) > 1 for other in beside)


@lru_cache(maxsize=100_000)
def _word(written: str, rules: LanguageRules, *, may_be_initials: bool) -> tuple[str, ...]:
    written = plain(written)
    names, lower = rules.SIGN_NAMES, written.lower()
    if lower in names.initials:
        return _plain_words(_spell(lower, "", rules), rules)
    if may_be_initials and (match := _CAPITALS.fullmatch(written)) and names.are_initials(match[1].lower()):
        return _plain_words(_spell(match[1].lower(), match[2], rules), rules)
    said = []
    for letters, digits, suffix in _FIGURES.findall(lower):
        said.append(letters or _say_figures(digits, suffix, rules))
    return _plain_words(" ".join(said), rules)


def _plain_words(text: str, rules: LanguageRules) -> tuple[str, ...]:
    pieces = (
        word[start : start + LONGEST_WORD]
        for word in WORD.findall(plain(text).lower())
        for start in range(0, len(word), LONGEST_WORD)
    )
    return tuple(filter(None, map(rules.usual_spelling, pieces)))


def _spell(letters: str, suffix: str, rules: LanguageRules) -> str:
    """The suffix is a plural or a case, as in `DMs` and `ETBn`."""
    names = " ".join(rules.SIGN_NAMES.letters.get(letter, letter) for letter in letters)
    return names + ("'s" if suffix == "s" else suffix)


def _say_figures(digits: str, suffix: str, rules: LanguageRules) -> str:
    figures = re.sub("[.,]", "", digits)
    if len(figures) > LONGEST_NUMBER:
        return " ".join(rules.say_number(int(figure), "") for figure in figures) + " " + suffix
    if multiple := rules.SIGN_NAMES.multiples.get(suffix):
        return f"{rules.say_number(int(figures), '')} {multiple}"
    return rules.say_number(int(figures), suffix)


def _say_amount(amount: str, suffix: str, point: str, rules: LanguageRules) -> str:
    if match := re.fullmatch("(.+)[.,]([0-9]{1,2})", amount):
        if int(match[2]):
            return f"{_say_figures(match[1], '', rules)} {point} {_say_figures(match[2], suffix, rules)}"
        amount = match[1]
    return _say_figures(amount, suffix, rules)


def _say_signs(match: re.Match[str], rules: LanguageRules) -> str:
    names = rules.SIGN_NAMES
    if match["ampersand"]:
        return names.ampersand
    if match["dotted_initials"]:
        return _spell(match["dotted_initials"].lower().replace(".", ""), "", rules)
    if match["hours"]:
        return names.say_time(int(match["hours"]), int(match["minutes"]), match["after_time"].lower())
    if match["decimal"]:
        return _say_amount(match["decimal"], "", names.decimal_point, rules)
    if match["dotted_number"]:
        suffix = plain(match["after_dot"] or "").lower()
        is_ordinal = names.dot_marks_ordinal and not match.string[match.end() :][:2].strip().isupper()
        return rules.say_number(int(match["dotted_number"]), "." + suffix if is_ordinal else suffix)
    sign, amount = match["sign_before"] or match["sign_after"], match["amount_after"] or match["amount_before"]
    suffix = (match["after_amount"] or match["after_sign"] or "").lower()
    if sign == "#":
        return f"{names.number_sign} {_say_figures(amount, suffix, rules)}"
    if sign == "%":
        return names.percent.format(_say_amount(amount, suffix, names.decimal_point, rules))
    if suffix in names.multiples:
        amount_said, suffix = _say_amount(amount, suffix, names.decimal_point, rules), ""
    elif re.search("[.,](?!00)[0-9]{2}$", amount):  # `$4.99` is “four ninety-nine”.
        return _say_amount(amount, suffix, "", rules)
    else:
        amount_said = _say_amount(amount, "", names.decimal_point, rules)
    one, more = names.currencies[sign]
    return (one if amount == "1" else more).format(amount_said) + suffix
