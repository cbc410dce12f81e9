"""Where English words break into syllables, as they are printed under notes."""

import re

from studio.prosody.languages.english_pronunciation import is_vowel, pronunciations
from studio.prosody.syllable_spelling import VOWELS, Firmness, SyllableSpelling

_NUCLEUS = re.compile(
    rf"(?:(?!(?<=q)u|(?<=som)e[ow]|(?<=some)w|(?<=els)ew)[{VOWELS}]|(?<=\w)y|(?<=[aeo])w(?=e[rl]|ing|[^aeiou]|$))+|(?<=[^aeiou])n(?='t)"
)
_ONSET = re.compile("(?:[bcfgp][lr]|[dt]r|[cpstw]h|qu|[^aeiou]l(?=e'?[sd]?$)|(?<!c)k|[^kx'])?(?=[aeiouy]|$)")
_SILENT_E = re.compile("e(?:'?[sd]|ly|ful|less|ment|ness|thing|times?|where|one|body|ways?|light|'ll|'re|'ve)?'?$")
_ENDING_ING = re.compile(r"(?<!th)(?<!bb|dd|gg|mm|nn|pp|tt)in[g']s?$")
_ENDING_ED = re.compile(r"(?<=[^td][td])ed$")
# Of a compound, or a prefix.
_FIRST_PART = re.compile(
    "(?:some|any|every|no|for|with|what|when|else)(?=one|ever|out|where|how|body|time|day|more)|(?:in|un|mis)(?=s[tp])"
)
_SHORT_STRESSED = frozenset("AE1 EH1 IH1 AH1 UH1".split())
_HIATUS = re.compile("[iyu][aoe]|[aeiouwy]i(?=ng)|[wy]e[rl]|e[ao]|oe")


def _place_between(word: str, first: re.Match[str], second: re.Match[str]) -> int:
    # `go-ing`, `want-ed` and `could-n't`, but `run-ning`.
    if _ENDING_ING.match(word, second.start()) or _ENDING_ED.match(word, second.start()) or second[0] == "n":
        return second.start()
    if (part := _FIRST_PART.match(word)) and first.end() <= part.end() <= second.start():
        return part.end()
    at = next(onset for onset in _ONSET.finditer(word, first.end()) if onset.end() >= second.start()).start()
    is_one_consonant = re.fullmatch("[^aeiou]|[cpst]h", word[first.end() : second.start()])
    if is_one_consonant and _is_short_and_stressed(word, first):
        return second.start()  # `nev-er` and `noth-ing`, but `o-ver`.
    return at


def _is_short_and_stressed(word: str, nucleus: re.Match[str]) -> bool:
    number = len(_NUCLEUS.findall(word, 0, nucleus.start()))
    vowels = [sound for sound in pronunciations(word)[0] if is_vowel(sound)]
    return number < len(vowels) and vowels[number] in _SHORT_STRESSED


def _break_between(word: str, first: re.Match[str], second: re.Match[str]) -> tuple[int, float]:
    at = _place_between(word, first, second)
    is_syllabic_l = re.search("[^aeioul]l$", word[first.end() : second.start()])  # As in `ket-tle`.
    if second[0] != "e" or is_syllabic_l:
        return at, Firmness.CONSONANT
    if not _SILENT_E.match(word, second.start()):
        return at, Firmness.DOUBTFUL_E
    return at, Firmness.SILENT_ED if word[second.start() :] == "ed" else Firmness.NEVER


def _break_within(word: str, at: int) -> float:
    if (part := _FIRST_PART.match(word)) and part.end() == at:
        return Firmness.CONSONANT
    return Firmness.DIPHTHONG if _HIATUS.match(word, at - 1) else Firmness.NEVER


def _vowels_meet(before: str, word: str) -> bool:
    return before in ("the", "to", "many") and _NUCLEUS.match(word) is not None


SYLLABLE_SPELLING = SyllableSpelling(_NUCLEUS, _break_between, _break_within, _vowels_meet, drops_weak_vowels=True)
