"""Basque spelling: where words break, and stretched vowels."""

import re

from studio.prosody.syllable_spelling import VOWELS, phonetic_spelling

SYLLABLE_SPELLING = phonetic_spelling(
    nucleus=rf"(?:(?!(?<=q)u)[{VOWELS}]|y(?![{VOWELS}]))+",
    onset="[bfgkp][lr]|[dt]r|t[szxt]|ch|dd|ll|rr|qu|.",
    diphthong="[aeo][iy]|[ae]u",
)
_RUN = re.compile(r"(\w)\1{2,}")


def usual_spelling(word: str) -> str:
    return _RUN.sub(lambda run: "rr" if run[1] == "r" else run[1], word.strip("'"))
