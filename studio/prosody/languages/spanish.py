"""Spanish: synalepha, the final-stress rule, and consonant and assonant rhyme."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from studio.prosody.conventions import Conventions
from studio.prosody.languages import spanish_signs, spanish_spelling
from studio.prosody.reader import Role
from studio.prosody.syllable_count import Count
from studio.runtime.i18n import translatable

CONVENTIONS = Conventions(
    section_names={
        Role.VERSE: "Verso",
        Role.CHORUS: "Coro",
        Role.BRIDGE: "Puente",
        Role.PRE_CHORUS: "Pre-Coro",
        Role.INTRO: "Intro",
        Role.OUTRO: "Outro",
    },
    opening_marks={"¿": "?", "¡": "!"},
    usual_stanza=4,
    usual_syllables=(8, 8),
    chance_of_new_metre=0.004,
    near_rhyme_is_assonance=True,
    rhyme_names=(translatable("consonant"), translatable("assonant")),
    rhyme_schemes=("AABB", "ABAB", "-x-x", "ABBA", "xxxx", "AABCCB"),
)
UNSTRESSED = frozenset(
    "el la los las lo le les me te se nos os mi mis tu tus su sus a al ante bajo con contra de del desde en entre "
    "hacia hasta para por sin sobre tras y e ni o u que pero sino mas aunque porque pues si como cuando donde "
    "cuanto quien cual cuyo cuya cuyos cuyas tan don nuestro nuestra vuestro vuestra pa".split()
)
CANNOT_END = UNSTRESSED | frozenset(
    "un una unos unas muy cada he has ha han hemos este esta estos estas ese esa esos esas aquel aquella qué "
    "nuestros nuestras vuestros vuestras mientras según cuán gran buen algún ningún do oh".split()
)
TELLTALES = frozenset("el la los las que y de en un una por con para mi tu es del se te yo más qué amor".split())
TYPICAL_SPELLING = re.compile(
    "[áéíóú]|^(?:ll|hab|hac)|qu[ei]|[cv]i[aeo]|[cdjmñv]ue|(?:[^aeiou][ao]s|[ai]d[ao]|ndo|[cv][ao]|[aeiou]ll[ao]|cion)$"
)
SIGN_NAMES = spanish_signs.SIGN_NAMES
SYLLABLE_SPELLING = spanish_spelling.SYLLABLE_SPELLING
say_number = spanish_signs.say_number
usual_spelling = spanish_spelling.usual_spelling

# Stems whose written diphthong is usually, or often, said as two syllables.
_USUALLY_PARTED = re.compile(
    r"(des|con|por)*fi[aó]|cri(?!atu)[aó]|gui[aó]|(son)?ri(endo|ente|ó$)|cruel(es)?$|hu[ií](?!g)|.*tuos[oa]|diana|brios|.*tituid"
)
_OFTEN_PARTED = re.compile(r"suave|viaj|rui[dn]|viola|criatu|juicio|fiel$|inquiet|oriente|.*(ios[oa]s?|uid[oa]s?|uir)$")
# From spelling to one letter for each sound, in this order. C is ch, and I a y that is a vowel.
_SOUNDS = {
    re.compile(spelling): sound
    for spelling, sound in {
        "ch": "C",
        "qu(?=[eiéí])": "k",
        "c(?=[eiéí])": "z",
        "[cq]": "k",
        "g(?=[eiéí])": "j",
        "gu(?=[eiéí])": "g",
        "gü": "gu",
        "v": "b",
        "ll": "y",
        "^hi(?=[aeoáéó])": "y",
        "hu(?=[eiéí])": "wu",
        "y(?![aeiouáéíóú])": "I",
        "h": "",
        "x": "ks",
        "n(?=[bp])": "m",
    }.items()
}
_ONCE_ASPIRATED = re.compile(
    "h(?:all|ermos|er[ií]|ac[eií]|ag[ao]|ar[áéí]|i[cz]|ech|abl|ij[oa]|art|ado|u[iyí]|um[oe]|oj|ond|erv)"
)
_CONJUNCTIONS = ("I", "o", "u", "e")
# Log-odds, estimated like those further down on poems whose metre is evident from their other lines.
_PARTING_RARELY = -4.0  # That an ordinary diphthong is sung as two syllables,
_PARTING_UNSTRESSED = -5.0  # or one that is neither stressed nor first.
_LAST_WORD_RESISTANCE = 0.8  # Against merging the vowels of a line's last word.
_VOWELS = "aeiouáéíóúïüI"
_BARE = str.maketrans("áéíóúïüI", "aeiouiui")
_FOREIGN = str.maketrans("àèìòùâêîôûäëöçý", "áéíóúaeiouaeozi", "'")


@dataclass(frozen=True)
class _Word:
    sounds: str
    nuclei: tuple[tuple[int, int], ...]  # Where each syllable's vowels start and end in `sounds`.
    stress: int
    partings: tuple[float, ...]  # For each diphthong, the log-odds that it is sung as two syllables.
    hiatuses: tuple[tuple[int, float], ...]  # The syllable before each, and the log-odds that it is sung as one.
    tonic: bool
    once_aspirated: bool  # Its h was an f, and older verse still sounds it.

    @property
    def opens_on_vowel(self) -> bool:
        return self.nuclei[0][0] == 0 < self.nuclei[0][1]

    @property
    def closes_on_vowel(self) -> bool:
        """A final y, as in `hoy`, turns into a consonant before a vowel."""
        return self.nuclei[-1][1] == len(self.sounds) and (self.sounds == "I" or not self.sounds.endswith("I"))

    @property
    def after_stress(self) -> int:
        return len(self.nuclei) - 1 - self.stress


@lru_cache(maxsize=200_000)
def _word(text: str) -> _Word:
    sounds = spelt = spanish_spelling.as_pronounced(text).translate(_FOREIGN)
    for pattern, sound in _SOUNDS.items():
        sounds = pattern.sub(sound, sounds)
    nuclei: list[tuple[int, int]] = []
    for place, sound in enumerate(sounds):
        if sound in _VOWELS:
            if nuclei and nuclei[-1][1] == place and _is_diphthong(sounds[nuclei[-1][0] : place], sound):
                nuclei[-1] = nuclei[-1][0], place + 1
            else:
                nuclei.append((place, place + 1))
    nuclei = nuclei or [(0, 0)]
    written = [number for number, (start, end) in enumerate(nuclei) if set(sounds[start:end]) & set("áéíóú")]
    if written and not text.endswith("mente"):
        stress = written[0]
    elif spelt[-1:] in "aeiounsïü":
        stress = max(0, len(nuclei) - 2)
    else:
        stress = len(nuclei) - 1
    partings = [
        _parting_odds(text) if number == stress or number == 0 else _PARTING_UNSTRESSED
        for number, (start, end) in enumerate(nuclei)
        if end - start > 1
    ]
    hiatuses = [
        (number, _hiatus_odds(text, sounds[first[1] - 1 : first[1] + 1], number - stress))
        for number, (first, second) in enumerate(pairwise(nuclei))
        if first[1] == second[0]
    ]
    partings[1:] = [min(odds, _PARTING_RARELY) for odds in partings[1:]]
    return _Word(
        sounds,
        tuple(nuclei),
        stress,
        tuple(partings),
        tuple(hiatuses),
        text not in UNSTRESSED,
        _ONCE_ASPIRATED.match(text) is not None,
    )


def _is_diphthong(before: str, vowel: str) -> bool:
    pair = before[-1] + vowel
    if set(pair) & set("ïü") or pair in ("ii", "uu", "ií") or (set(before) & set("aeoáéó") and vowel in "aeoáéó"):
        return False
    return pair in ("uí", "iú") or (bool(set(pair) & set("iuI")) and not set(pair) & set("íú"))


def _parting_odds(text: str) -> float:
    """The log-odds that the word's diphthong is sung as two syllables."""
    if _USUALLY_PARTED.match(text):
        return 0.6
    return -0.5 if _OFTEN_PARTED.match(text) else _PARTING_RARELY


def _hiatus_odds(text: str, pair: str, from_stress: int) -> float:
    """The log-odds that two vowels in hiatus are sung as one. The first is `from_stress` syllables after the stress."""
    if set(pair) & set("ïü"):
        return -3.5
    if text == "aún" or text.startswith("había"):
        return 0.9
    if set(pair) & set("íú"):
        return -1.8 if from_stress == 0 else -3.0
    if text.startswith(("poe", "crea", "oce", "océ")):
        return -0.8
    if from_stress > 0:  # As in `héroe`.
        return 3.0
    is_stressed = from_stress >= -1
    return -1.2 if is_stressed else 1.2


def _synalepha_odds(first: _Word, second: _Word, third: _Word | None) -> float:
    """The log-odds that the first word's last vowel and the second's first share a syllable."""
    if second.sounds in _CONJUNCTIONS and third and third.opens_on_vowel:
        return -3.0  # The conjunction leans on the next word instead.
    if not (second.tonic and second.stress == 0) or first.sounds in _CONJUNCTIONS:
        return 2.5 if second.once_aspirated else 4.5
    if third is None:  # A line's last stress resists being swallowed.
        return -0.2 if not first.tonic else -1.2
    return 1.5 if second.once_aspirated else 3.0


def count(words: tuple[str, ...]) -> Count:
    parsed = [_word(word) for word in words]
    last = parsed[-1]
    mergings = [-odds for word in parsed for odds in word.partings]
    mergings += [odds for word in parsed[:-1] for _, odds in word.hiatuses]
    # After the last stress there is always one syllable, however many are written.
    mergings += [odds - _LAST_WORD_RESISTANCE for number, odds in last.hiatuses if number < last.stress]
    mergings += [
        _synalepha_odds(first, second, third)
        for first, second, third in zip(parsed, parsed[1:], [*parsed[2:], None], strict=False)
        if first.closes_on_vowel and second.opens_on_vowel
    ]
    unmerged = sum(len(word.nuclei) + len(word.partings) for word in parsed) + 1 - last.after_stress
    merged = tuple(odds for odds in mergings if odds > 0)
    return Count(unmerged - len(merged), tuple(-odds for odds in mergings if odds <= 0), merged)


def uncounted_syllables(last_word: str) -> int:
    """Verse counts one syllable after the last stress, however many there are."""
    return _word(last_word).after_stress - 1


def fewest_syllables(word: str) -> int:
    parsed = _word(word)
    return len(parsed.nuclei) - 1 if parsed.opens_on_vowel else len(parsed.nuclei)


def stresses(word: str) -> list[bool]:
    parsed = _word(word)
    return [parsed.tonic and number == parsed.stress for number in range(len(parsed.nuclei))]


def rhyme_key(word: str) -> str:
    """The sounds from the stressed vowel on."""
    parsed = _word(word)
    start, end = parsed.nuclei[-2 if word.endswith("mente") else parsed.stress]
    vowels = parsed.sounds[start:end]
    peak = next((n for n, vowel in enumerate(vowels) if vowel in "aeoáéíóú"), max(0, len(vowels.rstrip("I")) - 1))
    return parsed.sounds[start + peak :].translate(_BARE)


@lru_cache(maxsize=200_000)
def assonance_key(word: str) -> str:
    ending, parsed = rhyme_key(word), _word(word)
    if parsed.after_stress == 0:
        return ending[:1]
    start, end = parsed.nuclei[-1]
    vowels = parsed.sounds[start:end].translate(_BARE)
    return ending[:1] + min(vowels, key="aeoiu".index).replace("i", "e").replace("u", "o")


def rhymes_nearly(first: str, second: str) -> bool:
    return assonance_key(first) == assonance_key(second)


rhymes_loosely = rhymes_nearly


def rhymes_poorly(first: str, second: str) -> bool:
    """Assonance is as far as rhyme goes."""
    return False
