"""How much of two words sounds alike, counted from their ends."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from studio.prosody.languages.english_pronunciation import pronunciations
from studio.prosody.text import bare_name

type Sounds = tuple[str, ...]

_SAME_SOUND = str.maketrans("vz", "bs")
_SPELT_SOUND = re.compile("rr|ll|ch|t[sxz]|[^h]")


@lru_cache(maxsize=100_000)
def sounds_of(word: str, language: str) -> Sounds:
    return _READERS[language](word)


def vowels_among(sounds: Sequence[str]) -> list[str]:
    return [sound for sound in sounds if is_vowel(sound)]


def is_vowel(sound: str) -> bool:
    return sound[0] in "aeiouAEIOU"


def richness(first: Sounds, second: Sounds) -> int:
    """The last sounds that agree, plus the last vowels that agree: baserria and herria share erria, and e-i-a."""
    return shared_end(first, second) + shared_end(vowels_among(first), vowels_among(second))


def shared_end(first: Sequence[str], second: Sequence[str]) -> int:
    pairs: Iterable[tuple[str, str]] = zip(reversed(first), reversed(second), strict=False)
    differences = (place for place, (one, other) in enumerate(pairs) if one != other)
    return next(differences, min(len(first), len(second)))


def _from_dictionary(word: str) -> Sounds:
    """Weak vowels all sound alike when sung."""
    return tuple("AH" if sound == "IH0" else sound.rstrip("012") for sound in pronunciations(word)[0])


def _from_spelling(word: str) -> Sounds:
    return tuple(_SPELT_SOUND.findall(bare_name(word).translate(_SAME_SOUND)))


_READERS: dict[str, Callable[[str], Sounds]] = {"en": _from_dictionary, "es": _from_spelling, "eu": _from_spelling}
