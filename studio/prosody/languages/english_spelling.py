"""English as songs spell it: stretched, respelt, starred, or without its apostrophes."""

import re
from itertools import product

from studio.prosody.languages.english_pronunciation import listed
from studio.prosody.syllable_spelling import VOWELS, Firmness, SyllableSpelling
from studio.prosody.text import pairs

_NUCLEUS = re.compile(rf"(?:(?!(?<=q)u)[{VOWELS}]|(?<=\w)y|(?<=[aeo])w(?=e[rl]|ing|[^aeiou]|$))+")
_ONSET = re.compile("(?:[bcfgp][lr]|[dt]r|[cpstw]h|qu|[^aeiou]l(?=e[sd]?$)|(?<!c)k|[^kx'])?(?=[aeiouy]|$)")
_SILENT_E = re.compile("e(?:'?[sd]|ly|ful|less|ment|ness|thing|times?|where|one|body|ways?|light|'ll|'re|'ve)?'?$")
_ENDING_ING = re.compile(r"(?<!th)(?<!bb|dd|gg|mm|nn|pp|tt)in[g']s?$")
_HIATUS = re.compile("[iyu][aoe]|[aeiouwy]i(?=ng)|[wy]e[rl]|e[ao]|oe")

_RESPELT = pairs(
    "woah:whoa luv:love ur:your cuz:'cause coz:'cause cos:'cause tha:the wuz:was wat:what wut:what "
    "boi:boy gurl:girl dem:them bae:bay ayy:ay ima:imma i'ma:imma im:i'm ive:i've wont:won't cant:can't yall:y'all "
    "dr:doctor oo:ooh ooo:ooh yeh:yeah"
)
_RUN = re.compile(r"([a-z])\1{2,}")
_MOST_RUNS = 4
# Both spellings are words, and the stretched one is far more often this.
_SINGLE = frozenset("so no go do me be we he she you oh yo stop hot not lot got lost".split())
_CONTRACTION = re.compile("(.+n)(t)|(you|they|we|i|s?he|it|that|there|what|who|[cw]ould|should)(re|ve|ll|d|s)|(c)(mon)")
_OFTEN_STARRED = (
    "fuck shit bitch damn ass hell dick fucks fucked fucking fuckin' fuckin fucker bitches shitty pussy asshole "
    "bullshit goddamn motherfucker motherfuckers motherfucking motherfuckin'"
).split()


def usual_spelling(word: str) -> str:
    if "*" in word:
        return _unstarred(word)
    if word in _RESPELT:
        return _RESPELT[word]
    if listed(word):
        return word
    if match := _CONTRACTION.fullmatch(word):
        contraction = "'".join(filter(None, match.groups()))
        if listed(contraction):
            return contraction
    return _unstretched(word)


def _unstarred(word: str) -> str:
    pattern = re.compile(re.escape(word).replace(r"\*", "."))
    return next(filter(pattern.fullmatch, _OFTEN_STARRED), re.sub(r"\*+", "u", word))


def _unstretched(word: str) -> str:
    """Each run of a letter stands for two of it or for one, whichever makes a word."""
    pieces = _RUN.split(word)  # The runs' letters are at the odd places.
    if len(pieces) == 1:
        shorter = word[:-1] if word[-2:-1] == word[-1:] != "e" else word  # As in `youu`.
        return shorter if listed(shorter) and len(shorter) > 1 else word
    single = "".join(pieces)
    if single in _SINGLE or len(pieces) // 2 > _MOST_RUNS:
        return single
    options = [(2 * piece, piece) if place % 2 else (piece,) for place, piece in enumerate(pieces)]
    spellings = (_RESPELT.get(spelling, spelling) for spelling in map("".join, product(*options)))
    return next(filter(listed, spellings), single)


def _break_between(word: str, first: re.Match[str], second: re.Match[str]) -> tuple[int, float]:
    if _ENDING_ING.match(word, second.start()):
        at = second.start()  # `go-ing` and `sing-ing`, but `run-ning`.
    else:
        at = next(onset for onset in _ONSET.finditer(word, first.end()) if onset.end() >= second.start()).start()
    is_syllabic_l = re.search("[^aeioul]l$", word[first.end() : second.start()])  # As in `ket-tle`.
    if second[0] != "e" or is_syllabic_l:
        return at, Firmness.CONSONANT
    if not _SILENT_E.match(word, second.start()):
        return at, Firmness.DOUBTFUL_E
    return at, Firmness.SILENT_ED if word[second.start() :] == "ed" else Firmness.NEVER


def _break_within(word: str, at: int) -> float:
    return Firmness.DIPHTHONG if _HIATUS.match(word, at - 1) else Firmness.NEVER


def _vowels_meet(before: str, word: str) -> bool:
    return before in ("the", "to", "many") and _NUCLEUS.match(word) is not None


SYLLABLE_SPELLING = SyllableSpelling(_NUCLEUS, _break_between, _break_within, _vowels_meet, drops_weak_vowels=True)
