"""Spanish as songs spell it: without accents, with stretched vowels, and with English words."""

import re
from functools import cache

from studio.prosody.syllable_spelling import VOWELS, phonetic_spelling
from studio.prosody.text import pairs
from studio.runtime.folders import ASSETS

SPELLINGS_FILE = ASSETS / "spellings" / "es.txt"
SYLLABLE_SPELLING = phonetic_spelling(
    nucleus=rf"(?:(?!(?<=[qg])u[eiéí])[{VOWELS}]|y(?![{VOWELS}]))+",
    onset="[bcfgp][lr]|[dt]r|[cpst]h|ll|rr|[qg]u|.",
    diphthong="[iuüy][aeoáéóiuí]|[aeoáéó][iuy]",
)

_SHORTHAND = {"q": "que", "k": "que", "d": "de", "x": "por", "xq": "porque", "pq": "porque", "tb": "también"}
# Words of urban songs that are rare in English, or that Spanish singers say their own way.
_URBAN = pairs(
    "party:pari honey:joni "
    "yeah:ye yeh:ye sexy:seksi baby:beibi babies:beibis babe:beib shorty:shorti shawty:shoti lady:leidi "
    "iphone:aifon whatsapp:wasap instagram:ínstagram tiktok:tiktók selfie:selfi flow:flou show:shou wow:wau "
    "dj:diyéi ok:okéi okay:okéi reggaeton:reguetón dembow:dembóu twerk:twerk gucci:guchi louis:lui nike:naik "
    "jeans:yins beat:bit cool:kul weed:wid blunt:blont molly:moli homie:jomi brother:broder gangster:gánster "
    "vibe:baib vibes:baibs fake:feik hater:jeiter haters:jeiters like:laik likes:laiks time:taim bye:bai "
    "champagne:champán booty:buti hookah:juka online:onláin wifi:wifi vip:bip"
)
# Three of a letter, or two of a vowel at the end. `lee` and `cree` are words.
_RUN = re.compile(r"[aá]{3,}|[eé]{3,}|[ií]{3,}|[oó]{3,}|[uú]{2,}|(\w)\1{2,}|(?:[aá]{2}|ée|[ií]{2}|[oó]{2})(?=h?$)")
_ENDING_RULES = (
    (re.compile("(?<=[a-z]{2}[csx])ion$"), "ión"),
    (re.compile("(?<=[a-z]{2}[ae])ia([ns]?)$"), r"ía\1"),  # As in `sonreias`.
    (re.compile("(?<=[aeiou])([^aeiouáéíóú]+)y$"), r"\1i"),  # As in `panty`, where the y takes no stress.
    (re.compile("(?<=[aeiou])([^aeiouáéíóú]+)ing$"), r"\1in"),
)


def usual_spelling(word: str) -> str:
    """`quieroooo` is `quiero`, and `q` is `que`."""
    word = word.strip("'")
    return _SHORTHAND.get(word) or _RUN.sub(_unstretched, word)


def _unstretched(run: re.Match[str]) -> str:
    letter = max(run[0])  # An accented letter sorts after its plain one.
    between_letters = run.start() > 0 and run.end() < len(run.string)
    return 2 * letter if letter in "rl" and between_letters else letter


def as_pronounced(word: str) -> str:
    """A spelling that Spanish rules read rightly: `corazon` is `corazón`, and `baby` is `beibi`."""
    if said := _URBAN.get(word) or _spellings().get(word):
        return said
    for ending, said in _ENDING_RULES:
        word = ending.sub(said, word)
    return word


@cache
def _spellings() -> dict[str, str]:
    words = SPELLINGS_FILE.read_text("utf-8").split()
    return dict(zip(words[::2], words[1::2], strict=True))
