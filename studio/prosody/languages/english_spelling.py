"""English as songs spell it: stretched, respelt, starred, or without its apostrophes."""

import re
from itertools import product

from studio.prosody.languages.english_pronunciation import listed
from studio.prosody.text import pairs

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
