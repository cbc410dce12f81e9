"""Numbers, times, signs and initials, as they are said in Spanish."""

import re

from studio.prosody.numbers import spelt_out
from studio.prosody.sign_names import SignNames
from studio.prosody.text import pairs

_SHAPED_LIKE_A_WORD = re.compile(
    "(?:[bcfgp][lr]|[dt]r|[cs]h|ll|[^aeiou])?[aeiou]+(?:[^aeiou]{1,3}[aeiou]+)*[dhlnprswyz]?"
)


def say_number(number: int, suffix: str) -> str:
    if re.fullmatch("(?:[rdtmvn]|er)?[oa]s?|er", suffix):
        gender = "feminine" if "a" in suffix else "masculine-adjective" if suffix == "er" else "masculine"
        return spelt_out(number, "es", f"ordinal-{gender}")
    spelt = spelt_out(number, "es", "numbering")
    return f"{spelt} {_SUFFIXES.get(suffix, suffix)}"


def _say_time(hours: int, minutes: int, suffix: str) -> str:
    hour = "una" if hours == 1 else say_number(hours, "")
    past = {0: "", 15: "y cuarto", 30: "y media"}.get(minutes, f"y {say_number(minutes, '')}")
    return f"{hour} {past} {_SUFFIXES.get(suffix, suffix)}"


_SUFFIXES = pairs("am:a-eme pm:pe-eme h: km:kilómetros kg:kilos")
SIGN_NAMES = SignNames(
    ampersand="y",
    number_sign="número",
    decimal_point="coma",
    percent="{} por ciento",
    currencies={"$": ("un dólar", "{} dólares"), "€": ("un euro", "{} euros"), "£": ("una libra", "{} libras")},
    multiples={"k": "mil"},
    letters=pairs(
        "b:be c:ce d:de f:efe g:ge h:hache j:jota k:ka l:ele m:eme n:ene p:pe q:cu r:erre s:ese t:te v:uve "
        "w:doble-u x:equis y:ye z:zeta"
    ),
    initials=frozenset("tv cd dni sms gps bmw dm".split()),
    are_initials=lambda word: word not in ("dj", "ok") and not _SHAPED_LIKE_A_WORD.fullmatch(word),
    say_time=_say_time,
)
