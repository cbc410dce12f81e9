"""What each language's module in `languages/` provides."""

import re
from collections.abc import Hashable
from typing import Protocol

from studio.prosody.conventions import Conventions
from studio.prosody.sign_names import SignNames
from studio.prosody.syllable_count import Count
from studio.prosody.syllable_spelling import SyllableSpelling


class LanguageRules(Hashable, Protocol):
    """Words are in lower case, as `spoken_words` gives them."""

    @property
    def CONVENTIONS(self) -> Conventions: ...
    @property
    def SIGN_NAMES(self) -> SignNames: ...
    @property
    def SYLLABLE_SPELLING(self) -> SyllableSpelling: ...
    @property
    def UNSTRESSED(self) -> frozenset[str]: ...
    @property
    def CANNOT_END(self) -> frozenset[str]:
        """Words that leave a line hanging."""

    @property
    def TELLTALES(self) -> frozenset[str]:
        """Its commonest words."""

    @property
    def TYPICAL_SPELLING(self) -> re.Pattern[str]:
        """Found in many of its words, and in few of the other languages'."""

    def usual_spelling(self, word: str) -> str:
        """Of a word as a song may spell it, such as `goooo`."""

    def say_number(self, number: int, suffix: str) -> str:
        """The suffix is what is written against the figures, such as `st`."""

    def count(self, words: tuple[str, ...]) -> Count: ...
    def uncounted_syllables(self, last_word: str) -> int:
        """How many more syllables a line with this ending sounds than it counts; negative for fewer."""

    def fewest_syllables(self, word: str) -> int: ...
    def stresses(self, word: str) -> list[bool]:
        """One for each syllable of the word, said alone."""

    def rhyme_key(self, word: str) -> str:
        """Equal for words that rhyme strictly."""

    def assonance_key(self, word: str) -> str:
        """Equal for words whose vowels agree enough for a song."""

    def rhymes_nearly(self, first: str, second: str) -> bool:
        """Whether a writer who allows near rhyme would choose one for the other."""

    def rhymes_poorly(self, first: str, second: str) -> bool:
        """Whether a judge would let pass, with a remark, two words that rhyme in none of the other ways."""

    def rhymes_loosely(self, first: str, second: str) -> bool:
        """Whether a reader hears a rhyme, once the stanza leads them to expect one."""
