"""English: syllables as sung, and perfect, near and traditional rhyme."""

import re
from functools import lru_cache
from itertools import pairwise

from studio.prosody.conventions import Conventions
from studio.prosody.languages import english_hyphenation, english_signs, english_spelling
from studio.prosody.languages.english_pronunciation import Sounds, is_vowel, pronunciations, with_its_g
from studio.prosody.reader import Role
from studio.prosody.syllable_count import Count
from studio.runtime.i18n import translatable

CONVENTIONS = Conventions(
    section_names={
        Role.VERSE: "Verse",
        Role.CHORUS: "Chorus",
        Role.BRIDGE: "Bridge",
        Role.PRE_CHORUS: "Pre-Chorus",
        Role.INTRO: "Intro",
        Role.OUTRO: "Outro",
    },
    capitalised_words=frozenset({"i", "i'm", "i'll", "i've", "i'd"}),
    usual_stanza=4,
    usual_syllables=(8, 8),
    chance_of_new_metre=0.5,  # English verse counts beats, so a line of another length is no surprise.
    rhyme_names=(translatable("perfect"), translatable("near")),
    rhyme_schemes=("AABB", "ABAB", "-A-A", "ABBA", "xxxx", "AABCCB"),
    carries_loose_rhyme=False,
)
UNSTRESSED = frozenset(
    "a an the and or nor but if as than that of to in on at by for from with my your his her its our their thy "
    "i you he she it we they me him us them is am are was were be has have had do does can shall will would "
    "could should".split()
)
CANNOT_END = frozenset(
    "a an the and or nor but if as than of to at from with into onto unto upon my your its our their thy i he she "
    "we they i'm i'll i've i'd you're you'll you've you'd he's she's it's we're we'll we've they're they'll that's "
    "there's what's let's he'll she'll he'd she'd we'd they'd they've who's whose which whom very every such "
    "because while when where whether though although until till unless gonna wanna gotta o 'tis 'twas an' o' th' "
    "hath doth shall".split()
)
TELLTALES = frozenset("the and i you to of in my is it that with your on for we love all be was don't i'm".split())
TYPICAL_SPELLING = re.compile(
    "th|sh|w|ck|gh|ee|oo|ou|ea[^nk]|[^aeiou]y$|ing$|'|(ss|ll|ff|[^aeiou]ed|[^aeiou]s|[dlnr]d|[pfvmbg])$"
)
SIGN_NAMES = english_signs.SIGN_NAMES
SYLLABLE_SPELLING = english_hyphenation.SYLLABLE_SPELLING
say_number = english_signs.say_number
usual_spelling = english_spelling.usual_spelling

_CLITIC = re.compile("'(?:s|m|re|ll|ve|d)$")  # `I'm` is as weak as `I`.
_SUNG_AS_ONE = re.compile(r"(?:ire|yre|our|oir|ir(?='))(?:s|d|'s|'d|selves|ly|some|side|place|works?|fly|flies)?$")
_ALWAYS_SHORT = re.compile(r"^every$|[^aeiou]ling$")
_TELESCOPED = re.compile(r"(?:(?:^[bpt]|fl|sh)ower|^heaven)(?:s|'s|'?e?d)?$")
_CONTRACTIBLE = re.compile(
    r"(?:AY|AW|OY|UW|IY|OW|EY)[12] (?:AH0|IH0|ER0)|V [AI]H0 [NL]|V ER0|[AI]H0 [LNT] [A-Z]+0|IH1 R [AI]H0"
)
_SYNCOPE = re.compile(
    r"(?<=[12] )(?:[A-Z]+ )*(?:ER0|[AI]H0 R|V AH0 N L|[AI]H0 [LN](?= IH0 N| ER0)) [A-Z]+0(?![A-Z ]*0)"
)
_GLIDE = re.compile(r"(?<= )(?:IY[02]|UW0|OW0) (?:[AI]H|ER|OW)0")
_TROCHEE = re.compile(r"(1 (?:[A-Z]+ )*(?:OW|IY))2(?=( [DZ])?$)")
_UNVOICED = {"Z": "S", "V": "F", "DH": "TH", "ZH": "SH", "NG": "N"}
_CONSONANT_KINDS = {
    sound: kind.split()[0]
    for kind in ("P T K", "B D G", "M N NG", "F TH S SH CH", "V DH Z ZH JH")
    for sound in kind.split()
}
# Vowels that verse has long let rhyme, as in love/prove, good/blood, come/home and heaven/given.
_KINDRED_VOWELS = {
    frozenset(pair.split("-"))
    for pair in "AA-AO AH-UW AH-UH UH-UW AH-OW AH-AA AH-AO AO-OW AA-OW OW-UW AO-UH IH-IY EH-IY EH-IH EH-EY AE-AA AE-EY "
    "AE-EH AY-OY AY-IH AW-OW EY-IY".split()
}
_OPEN_KINDRED = {frozenset(pair) for pair in (("AW", "OW"), ("AY", "OY"))}
# The cost, as log-odds, of each way to sing a line in another number of syllables.
_SAY_IN_FULL = 0.5  # wan-der-ing, man-y a
_VARIANT = 0.8  # Another pronunciation, or a contraction such as be-ing as one
_PART_FIRE = 1.0
_PART_MILE = 2.0
_ELIDE = 2.5  # th' eternal
_SOUND_ED = 3.5  # bless-ed
_BLURRED_ENDS = [{("M",), ("N",)}, {("M", "S"), ("N", "S")}, {("N",), ("N", "D")}]


def _syllables(sounds: Sounds) -> int:
    return sum(map(is_vowel, sounds))


@lru_cache(maxsize=200_000)
def _word_count(word: str, next_is_strong: bool | None) -> Count:
    """`next_is_strong` is None at the end of a line."""
    options = pronunciations(word)
    usual, written = _syllables(options[0]), " ".join(options[0])
    counts = {_syllables(sounds) for sounds in options}
    savings, additions = [_VARIANT] * (usual - min(counts)), [_VARIANT] * (max(counts) - usual)
    if _SUNG_AS_ONE.search(word) and re.search("(AY|AW)[012] ER0", written):
        return Count(usual - 1, (), (_PART_FIRE,))
    # Verse avoids two weak syllables in a row: glorious and wandering shorten inside a line, and flower
    # and heaven before a weak word.
    may_shorten = next_is_strong is not None or _ALWAYS_SHORT.search(word)
    squeezed = may_shorten and (_GLIDE.search(written) or _SYNCOPE.search(written))
    if squeezed or (_TELESCOPED.search(word) and next_is_strong is False):
        return Count(usual - 1, (), (_SAY_IN_FULL,))
    if usual > 1 and any(pattern.search(written) for pattern in (_GLIDE, _SYNCOPE, _CONTRACTIBLE)):
        savings = savings or [_VARIANT]
    elif re.search("(AY|AW|OY)[12] [RL]( [DZ])?$", written):
        additions = additions or [_PART_MILE]
    if word.endswith("ed") and options[0][-2:] not in (("IH0", "D"), ("AH0", "D")) and len(word) > 4:
        additions = additions or [_SOUND_ED]
    return Count(usual, tuple(savings), tuple(additions))


def count(words: tuple[str, ...]) -> Count:
    following = [any(stresses(word)[:1]) for word in words[1:]]
    counts = [_word_count(word, strong) for word, strong in zip(words, [*following, None], strict=True)]
    pairs = list(pairwise(words))
    elisions = [_ELIDE for first, second in pairs if first in ("the", "to") and is_vowel(pronunciations(second)[0][0])]
    many_a = sum(pair in (("many", "a"), ("many", "an")) for pair in pairs)
    return Count(
        sum(word.usual for word in counts) - many_a,
        (*elisions, *(cost for word in counts for cost in word.savings)),
        (*[_SAY_IN_FULL] * many_a, *(cost for word in counts for cost in word.additions)),
    )


def uncounted_syllables(last_word: str) -> int:
    return 0


def fewest_syllables(word: str) -> int:
    return _word_count(word, False).usual


def stresses(word: str) -> list[bool]:
    is_weak = _CLITIC.sub("", word) in UNSTRESSED
    return [sound[-1] != "0" and not is_weak for sound in pronunciations(word)[0] if is_vowel(sound)]


def _from_last(sounds: Sounds, marks: str) -> Sounds:
    """The sounds from the last vowel with one of these stress marks, or from the first vowel."""
    places = [place for place, sound in enumerate(sounds) if sound[-1] in marks]
    start = places[-1] if places else next((place for place, sound in enumerate(sounds) if is_vowel(sound)), 0)
    return tuple(sound.rstrip("012") for sound in sounds[start:])


def _usual(word: str) -> list[Sounds]:
    """Weak forms such as `ter` for `to` never end a line."""
    # The dictionary gives the end of `shadow` a second stress, but it does not rhyme with `snow`.
    options = [tuple(_TROCHEE.sub(r"\g<1>0", " ".join(sounds)).split()) for sounds in pronunciations(word)]
    return [sounds for sounds in options if any(sound[-1] in "12" for sound in sounds)] or options


@lru_cache(maxsize=200_000)
def rhyme_key(word: str) -> str:
    """Of the usual pronunciation only: nobody hears `wind` rhyme with `kind` unless the line asks for it."""
    return " ".join(_from_last(_usual(with_its_g(word))[0], "12"))


@lru_cache(maxsize=200_000)
def assonance_key(word: str) -> str:
    """The stressed vowel, and a dash for each syllable after it: time/light agree, and so do lady/baby."""
    sounds = _usual(word)[0]
    vowel, *after = _from_last(sounds, "12")
    weak_syllables = _syllables(sounds[len(sounds) - len(after) :])
    colour = "R" if after[:1] == ["R"] else ""  # The vowels of `door` and `dog` are not heard as one.
    return vowel + colour + "-" * weak_syllables


@lru_cache(maxsize=200_000)
def _endings(word: str, promoted: bool) -> frozenset[Sounds]:
    """If `promoted`, also a weak last syllable that the beat may fall on, as in `memory`."""
    endings = set()
    for sounds in _usual(word):
        stressed = _from_last(sounds, "12")
        endings |= {stressed, _from_last(sounds, "1")}
        vowels = [sound for sound in sounds if is_vowel(sound)]
        if promoted and len(vowels) > 2 and vowels[-2].endswith("0"):
            last = _from_last(sounds, "012")
            heard_as = {"IY": ("IY", "AY"), "AH": ("AH", "EH", "IH", "AA", "AE")}.get(last[0], last[:1])
            endings |= {(vowel, *last[1:]) for vowel in heard_as}
    return frozenset(map(_merged, endings))


def _merged(ending: Sounds) -> Sounds:
    """Without the differences that accents and singing blur."""
    text = " ".join([ending[0], *("AH" if sound == "IH" else _UNVOICED.get(sound, sound) for sound in ending[1:])])
    return tuple(re.sub("^(AY|AW) ER", r"\1 R", text).replace("IY R", "IH R").split())


def rhymes_nearly(first: str, second: str) -> bool:
    """The same vowels among like consonants, as in time/mine, or one consonant more, as in mind/line."""
    for one in _endings(first, False):
        for other in _endings(second, False):
            short, long = sorted(([_CONSONANT_KINDS.get(sound, sound) for sound in e] for e in (one, other)), key=len)
            if short == long or (len(short) > 1 and short == long[:-1] and long[-1] in ("P", "B", "F", "V")):
                return True
    return bool(_endings(first, True) & _endings(second, True))


def rhymes_loosely(first: str, second: str) -> bool:
    """What a reader accepts as a rhyme once the stanza leads them to expect one."""
    spelt_alike = _spelt_ending(first) == _spelt_ending(second)
    for one in _endings(first, True):
        for other in _endings(second, True):
            if one == other or (spelt_alike and _consonants(one) == _consonants(other) and len(one) + len(other) > 2):
                return True
            if one[1:] == other[1:]:
                vowels = frozenset((one[0], other[0]))
                is_open = not one[1:]
                if (spelt_alike or vowels in _OPEN_KINDRED) if is_open else vowels in _KINDRED_VOWELS:
                    return True
            elif one[0] == other[0] and {one[1:], other[1:]} in _BLURRED_ENDS:
                return True
    return False


def _consonants(ending: Sounds) -> Sounds:
    return ("R", *ending[1:]) if ending[0] == "ER" else ending[1:]


def _spelt_ending(word: str) -> str:
    match = re.search("[aeiouy]+[^aeiouy]*(e[sd]?)?$", word.replace("'d", "ed"))
    return match[0] if match else word


def rhymes_poorly(first: str, second: str) -> bool:
    """Assonance is as far as rhyme goes."""
    return False
