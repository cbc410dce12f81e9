"""Numbers, times, signs and initials, as they are said in English."""

import re

from studio.prosody.languages.english_pronunciation import listed
from studio.prosody.numbers import spelt_out
from studio.prosody.sign_names import SignNames

_YEARS = range(1101, 2100)
_SAID_IN_FIGURES = {911: "nine one one", 411: "four one one", 101: "one oh one", 808: "eight oh eight"}
_SUFFIXES = {"s": "'s", "'s": "'s", "am": " ay m", "pm": " p m", "mph": " miles an hour"}
# In lower case these are words or names, but in capitals they are initials.
_INITIALS_IN_CAPITALS = frozenset("la er id ai ac og od et ep pa iq uk eu ar cia ira suv ufo".split())
_SHAPED_LIKE_A_WORD = re.compile(
    r"[^aeiou]{0,3}[aeiou]+(?:[^aeiou]{1,2}[aeiouy]+)*(?:[^aeiou]|[^aeiou][shkt])?|.*(.)\1\1.*"
)
_SHORTEST_ACRONYM = 4  # `YOLO` is said as a word, and `OMG` is not.


def say_number(number: int, suffix: str) -> str:
    if suffix in ("st", "nd", "rd", "th"):
        return spelt_out(number, "en", "ordinal")
    spelt = _SAID_IN_FIGURES.get(number) or spelt_out(
        number, "en", "numbering-year" if number in _YEARS else "numbering"
    )
    return spelt + _SUFFIXES.get(suffix, f" {suffix}")


def _say_time(hours: int, minutes: int, suffix: str) -> str:
    if not minutes:
        return say_number(hours, suffix)
    return f"{say_number(hours, '')} {'oh ' if minutes < 10 else ''}{say_number(minutes, suffix)}"


def _are_initials(word: str) -> bool:
    if word in _INITIALS_IN_CAPITALS:
        return True
    if listed(word) or word in ("woah", "luv", "ayy", "im"):
        return False
    return not _SHAPED_LIKE_A_WORD.fullmatch(word) or (len(word) < _SHORTEST_ACRONYM and len(set(word)) > 1)


SIGN_NAMES = SignNames(
    ampersand="and",
    number_sign="number",
    decimal_point="point",
    percent="{} percent",
    currencies={"$": ("{} dollar", "{} dollars"), "€": ("{} euro", "{} euros"), "£": ("{} pound", "{} pounds")},
    multiples={"k": "k", "m": "million"},
    letters={"a": "ay", "w": "double u"},
    initials=frozenset("nyc dm bmw omg mvp ymca lapd nypd atl".split()),
    are_initials=_are_initials,
    say_time=_say_time,
)
