"""Rebuilds each language's words and line endings in models/word-tables.

python training_data/word_tables/build_words.py SOURCES
"""

import math
import re
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from sources import everyday_sentences, verse_lines
from word_lists import word_frequencies

from studio.prosody.language import RULES
from studio.prosody.text import LANGUAGES, WORD, plain
from studio.prosody.word_tools.tables import write_table

# Commonness runs from 0 to 1 between these shares of all words.
RAREST = 3e-8
COMMONEST = 1e-3
UNSEEN_USES = 0.3  # What a word that a corpus lacks is taken to have there.
NAME_DISCOUNT = 0.3  # Names are common words that seldom suit a song.
NAME_CAPITALS = 0.85  # The share of a name's uses, inside a line, that have a capital.
MOST_ENDINGS = 20_000
# A pair that opens on one of these is hardly more than its last word.
LOOSE_OPENERS = {
    "en": "a an the my your his her its our their thy thine this that these those and or but",
    "es": "el la los las un una unos unas mi mis tu tus su sus del al este esta ese esa y e o ni que",
    "eu": "eta ta edo bat da dira zen ziren du dute zuen zuten ditu naiz",
}


class Usage:
    """How a corpus uses words."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.words: Counter[str] = Counter()
        self.last_words: Counter[str] = Counter()
        self.last_pairs: Counter[tuple[str, str]] = Counter()
        self.inner_spellings: Counter[str] = Counter()
        for line in lines:
            for clause in re.split("[,.;:!?¿¡—()]", plain(line)):
                self._count(WORD.findall(clause))

    def _count(self, written: list[str]) -> None:
        words = [word.lower() for word in written]
        self.words.update(words)
        self.last_words.update(words[-1:])
        self.inner_spellings.update(written[1:])
        if len(words) > 1:
            self.last_pairs[words[-2], words[-1]] += 1


def commonness(frequencies: dict[str, float], verse: Usage, speech: Usage) -> dict[str, float]:
    """From 0 to 1: the geometric mean of a word's share of general text, of speech, and of the line ends of verse."""
    corpora = [(counts, counts.total()) for counts in (speech.words, verse.last_words)]
    spellings = verse.inner_spellings + speech.inner_spellings
    scores = {}
    for word, frequency in frequencies.items():
        shares = [frequency, *((counts[word] + UNSEEN_USES) / total for counts, total in corpora)]
        mean_share = math.prod(shares) ** (1 / len(shares))
        score = min(1.0, max(0.0, math.log(mean_share / RAREST) / math.log(COMMONEST / RAREST)))
        capitalised = spellings[word.capitalize()]
        is_name = capitalised > NAME_CAPITALS * (capitalised + spellings[word]) and not re.match(
            "i\\b|god$|dios$", word
        )
        scores[word] = score * NAME_DISCOUNT if is_name else score
    return scores


def line_endings(language: str, scores: dict[str, float], verse: Usage, speech: Usage) -> list[tuple[str, float]]:
    """Pairs of words that close a line or a clause, each with how well it stands alone, from 0 to 1."""
    uses = verse.words + speech.words
    loose_openers = LOOSE_OPENERS[language].split()
    endings = []
    for (first, last), count in (verse.last_pairs + speech.last_pairs).items():
        if count < 2 or first == last or first in loose_openers or last in RULES[language].CANNOT_END:
            continue
        plainness = min(scores.get(first, 0.0), scores.get(last, 0.0))
        if plainness > NAME_DISCOUNT:
            cohesion = count / math.sqrt(uses[first] * uses[last])
            endings.append((f"{first} {last}", plainness * math.log1p(count) * cohesion**0.25))
    endings.sort(key=lambda ending: -ending[1])
    return [(pair, 1 - rank / MOST_ENDINGS) for rank, (pair, _) in enumerate(endings[:MOST_ENDINGS])]


if __name__ == "__main__":
    sources = Path(sys.argv[1])
    for language in LANGUAGES:
        verse, speech = Usage(verse_lines(sources, language)), Usage(everyday_sentences(sources, language))
        scores = commonness(word_frequencies(language), verse, speech)
        write_table(language, "words", [(word, f"{score:.2f}") for word, score in scores.items()])
        endings = line_endings(language, scores, verse, speech)
        write_table(language, "endings", [(pair, f"{score:.2f}") for pair, score in endings])
