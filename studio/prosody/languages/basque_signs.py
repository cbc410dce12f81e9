"""Numbers, times, signs and initials, as they are said in Basque."""

import re

from studio.prosody.sign_names import SignNames
from studio.prosody.text import pairs

_UNITS = (
    "zero bat bi hiru lau bost sei zazpi zortzi bederatzi hamar hamaika hamabi hamahiru hamalau hamabost hamasei "
    "hamazazpi hemezortzi hemeretzi"
).split()
_SCORES = ["", "hogei", "berrogei", "hirurogei", "laurogei"]
_HUNDREDS = ["", "ehun", "berrehun", "hirurehun", "laurehun", *(unit + "ehun" for unit in _UNITS[5:10])]
_SHAPED_LIKE_A_WORD = re.compile(
    "(?:[bfgkp][lr]|t[rsxz]|[^aeiou])?[aeiou]+(?:[^aeiou]{1,3}[aeiou]+)*(?:[klnrstz]|t[sxz]|st)?"
)


def say_number(number: int, suffix: str) -> str:
    """A suffix that starts with a dot makes it an ordinal, as in `2.a`."""
    if (number, suffix) == (1, "go"):
        return "lehenengo"
    if not suffix.startswith("."):
        return _cardinal(number) + suffix
    ordinal = "lehen" if number == 1 else re.sub("bost$", "bos", _cardinal(number)) + "garren"
    return ordinal + suffix[1:]


def _cardinal(number: int) -> str:
    """Tens are counted in twenties."""
    if number < 20:
        return _UNITS[number]
    if number < 100:
        scores, rest = divmod(number, 20)
        return f"{_SCORES[scores]}ta {_cardinal(rest)}" if rest else _SCORES[scores]
    if number < 1000:
        many, rest = divmod(number, 100)
        head = _HUNDREDS[many]
    elif number < 1_000_000:
        many, rest = divmod(number, 1000)
        head = "mila" if many == 1 else f"{_cardinal(many)} mila"
    else:
        many, rest = divmod(number, 1_000_000)
        head = "milioi bat" if many == 1 else f"{_cardinal(many)} milioi"
    if not rest:
        return head
    joint = " eta " if rest < 100 or rest % 100 == 0 else " "
    return head + joint + _cardinal(rest)


def _say_time(hours: int, minutes: int, suffix: str) -> str:
    hour = "ordu bat" if hours % 12 == 1 else _cardinal(hours % 12 or 12)
    if not minutes:
        return hour + (suffix or "ak")
    return f"{hour} eta {({15: 'laurden', 30: 'erdi'}).get(minutes) or _cardinal(minutes)}{suffix}"


SIGN_NAMES = SignNames(
    ampersand="eta",
    number_sign="",
    decimal_point="koma",
    percent="ehuneko {}",
    currencies={"€": ("euro {}", "{} euro"), "$": ("dolar {}", "{} dolar"), "£": ("libera {}", "{} libera")},
    multiples={},
    letters=pairs(
        "b:be c:ze d:de f:efe g:ge h:hatxe j:jota k:ka l:ele m:eme n:ene p:pe q:ku r:erre s:ese t:te v:uve "
        "w:uve-bikoitza x:ixa y:i-grekoa z:zeta"
    ),
    initials=frozenset({"etb", "eitb", "aek"}),
    are_initials=lambda word: word in ("ehu", "eh") or not _SHAPED_LIKE_A_WORD.fullmatch(word),
    say_time=_say_time,
    dot_marks_ordinal=True,
)
