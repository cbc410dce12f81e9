"""Basque: diphthongs, optional merges, and rhyme by consonant families."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from studio.prosody.conventions import Conventions
from studio.prosody.languages import basque_signs, basque_spelling
from studio.prosody.reader import Role
from studio.prosody.syllable_count import Count
from studio.runtime.i18n import translatable

CONVENTIONS = Conventions(
    section_names={
        Role.VERSE: "Ahapaldia",
        Role.CHORUS: "Leloa",
        Role.BRIDGE: "Zubia",
        Role.PRE_CHORUS: "Aurre-leloa",
        Role.INTRO: "Sarrera",
        Role.OUTRO: "Amaiera",
    },
    usual_stanza=8,
    usual_syllables=(7, 6),
    stress_matters=False,
    uses_neurris=True,
    caesuras={10: (5,), 13: (7,), 15: (8,), 18: (5, 10)},  # The last three are a whole puntu.
    chance_of_new_metre=0.02,
    easy_rhymes=("tzeko", "tzen", "tasuna", "arekin", "aren", "ari", "tu"),
    rhyme_names=(translatable("strict"), translatable("near")),
    rhyme_schemes=("-x-x", "xx-x", "xxxx", "AABB", "ABAB"),
)
UNSTRESSED = frozenset("eta ta edo ba al ote da du".split())
CANNOT_END = frozenset("eta ta edo ala baina baño baino ez ba bai ere oso nire nere zure gure bere al ote omen".split())
TELLTALES = frozenset("eta ta da ez bat du dut zen nire nere zure gure ere naiz dira baina zer bere ni zu ditu".split())
TYPICAL_SPELLING = re.compile(
    "t[xz]|ts[aeiou]|z[eiktp]|k[aou]|^(?:err|arr|zu)|(?:[aiou]k|[^aeiou]ek|[aeou]an|[ao]ren|[eao]kin|tu|rria|ain[ao]|az)$"
)
SIGN_NAMES = basque_signs.SIGN_NAMES
SYLLABLE_SPELLING = basque_spelling.SYLLABLE_SPELLING
say_number = basque_signs.say_number
usual_spelling = basque_spelling.usual_spelling

# From spelling to one letter for each sound, in this order. C is any affricate, and R the rolled r.
_SOUNDS = {
    re.compile(spelling): sound
    for spelling, sound in {
        "t[szx]|ch": "C",
        "qu|c(?![ei])": "k",
        "c": "z",
        "v": "b",
        "tt": "t",
        "dd": "d",
        "rr": "R",
        "y(?![aeiou])": "i",
        "y": "j",
        "[^a-zCRñ]": "",
    }.items()
}
# The cost, as log-odds, of each way to sing a line in another number of syllables.
_MERGE_ACROSS_H = 1.0  # be-har as one
_MERGE_BETWEEN_WORDS = 1.2
_MERGE_IN_A_WORD = 1.6  # jo-an as one
_PART_A_DIPHTHONG = 3.5
_NUCLEUS = re.compile("[aeo]i|[ae]u|[aeiou]")
# Consonants that rhyme alike: b/d/g/r, p/t/k, n/m and s/z/x. The h is silent.
_FAMILIES = str.maketrans("dgrtkmzx", "bbbppnss", "h")
_CASE_ENDINGS = ("an", "en", "ap", "ep")  # So common that they make no rhyme alone. By family, -ak is -ap.
_LOOSER = str.maketrans("CRñL", "sbnl")


@lru_cache(maxsize=200_000)
def _sounds(word: str) -> str:
    sounds = "".join(letter if letter == "ñ" else unicodedata.normalize("NFD", letter)[0] for letter in word)
    for pattern, sound in _SOUNDS.items():
        sounds = pattern.sub(sound, sounds)
    return sounds


@lru_cache(maxsize=200_000)
def _word_count(word: str) -> Count:
    sounds = _sounds(word)
    nuclei = list(_NUCLEUS.finditer(sounds))
    hiatuses = [sounds[first.end() : second.start()] for first, second in pairwise(nuclei)]
    savings = tuple(_MERGE_ACROSS_H if gap else _MERGE_IN_A_WORD for gap in hiatuses if gap in ("", "h"))
    return Count(max(1, len(nuclei)), savings, tuple(_PART_A_DIPHTHONG for nucleus in nuclei if len(nucleus[0]) > 1))


def count(words: tuple[str, ...]) -> Count:
    counts, sounds = [_word_count(word) for word in words], [_sounds(word).replace("h", "") for word in words]
    meetings = [
        _MERGE_BETWEEN_WORDS
        for word, following in pairwise(sounds)
        if _NUCLEUS.match(word[-1:]) and _NUCLEUS.match(following)
    ]
    return Count(
        sum(word.usual for word in counts),
        (*meetings, *(cost for word in counts for cost in word.savings)),
        tuple(cost for word in counts for cost in word.additions),
    )


def uncounted_syllables(last_word: str) -> int:
    return 0


def fewest_syllables(word: str) -> int:
    return _word_count(word).usual


def stresses(word: str) -> list[bool]:
    """As in the central dialects: the second syllable, or the first of two. It does not affect metre."""
    syllables = _word_count(word).usual
    stressed = {1: None, 2: 0}.get(syllables, 1)
    return [number == stressed for number in range(syllables)]


@lru_cache(maxsize=200_000)
def _ending(word: str) -> tuple[str, ...]:
    """The last vowel but one, the consonants after it, the last vowel, and the final consonants, by family."""
    sounds = re.sub("r$|r(?=[^aeiouh])", "R", _sounds(word)).replace("ll", "L").translate(_FAMILIES)
    match = re.search("([aeiou]?)([^aeiou]*)([aeiou])([^aeiou]*)$", sounds)
    return match.groups("") if match else ("", "", "", sounds)


@lru_cache(maxsize=200_000)
def rhyme_key(word: str) -> str:
    """From the last vowel but one; but a closed last syllable, as in panpin and jakin, is enough by itself."""
    vowel, between, last, final = _ending(word)
    if not vowel:
        return last + final
    if between and final and last + final not in _CASE_ENDINGS:
        return between[-1] + last + final
    return vowel + between + last + final


@lru_cache(maxsize=200_000)
def _loose_ending(word: str) -> tuple[str, ...]:
    """An i that only softens the next consonant (baino, baño) is not heard as the rhyme's vowel."""
    return tuple(part.translate(_LOOSER) for part in _ending(re.sub("(?<=[aeou])i(?=[nlñt]+[aeiou])", "", word)))


def rhymes_nearly(first: str, second: str) -> bool:
    (vowel, between, last, final), (other_vowel, other_between, *other_end) = map(_loose_ending, (first, second))
    if [last, final] != other_end:
        return False
    consonants_agree = between[-1:] == other_between[-1:] or {between, other_between} <= {"", "b", "j"}
    if not vowel or not other_vowel:
        return bool(final) or between[-1:] == other_between[-1:]
    if vowel == other_vowel:
        return consonants_agree or (bool(final) and last + final not in _CASE_ENDINGS)
    if not between and not other_between:  # -ea and -ia, or -oa and -ua, are one ending in many dialects.
        return {vowel, other_vowel} in ({"e", "i"}, {"o", "u"})
    if final:
        return last + final not in _CASE_ENDINGS or between == other_between != ""
    # With the vowel before it different, the last syllable has to carry the rhyme, and -a or -tu is too common.
    return last != "a" and between == other_between and (len(between) > 1 or between == "s")


rhymes_loosely = rhymes_nearly


def rhymes_poorly(first: str, second: str) -> bool:
    """Only the last syllable agrees, as in negarra and ederra."""
    (_, between, *end), (_, other_between, *other_end) = _loose_ending(first), _loose_ending(second)
    return end == other_end and between[-1:] == other_between[-1:] != ""


def assonance_key(word: str) -> str:
    """Vowels alone make no rhyme in Basque."""
    return rhyme_key(word)
