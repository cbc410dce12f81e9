"""The words that a network has met, each with the words that keep it company."""

import math
from collections import Counter, defaultdict
from pathlib import Path

from studio.lyrics.styles.corpus import SongText
from studio.prosody.dictionary import real_words
from studio.prosody.language import RULES
from studio.runtime.files import explained, write_text
from studio.runtime.job import Job

FILE = "words.txt"
PASSAGE_LINES = 3
COMMON_RANK = 130  # Words commoner than this say nothing about a theme.
COMPANIONS = 10
MOST_TELLING_WORDS = 30  # Of one passage, since each is paired with every other.
FEWEST_MEETINGS = 3  # Of a word and a companion.
WEAKEST_PULL = 2.0

type Vocabulary = dict[str, list[str]]


def learn_vocabulary(songs: list[SongText], language: str, few: bool, standard: bool, job: Job) -> Vocabulary:
    """Every word of a `few` songs, and of many the words that recur. If `standard`, only dictionary words."""
    ranks, rhyme_key = real_words(language), RULES[language].rhyme_key
    met: Counter[str] = Counter()
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for song in songs:
        job.check()
        for first in range(0, len(song.lines), PASSAGE_LINES):
            passage = {word for line in song.lines[first : first + PASSAGE_LINES] for word in line}
            if standard:
                passage = {word for word in passage if word in ranks}
            met.update(passage)
            telling = [word for word in passage if ranks.get(word, COMMON_RANK) >= COMMON_RANK][:MOST_TELLING_WORDS]
            for word in telling:
                together[word].update(telling)
    telling_total = sum(met[word] for word in together)

    def companions(word: str) -> list[str]:
        job.check()
        share = together[word].total() / max(telling_total, 1)
        pull = {
            other: math.sqrt(count) * math.log(count / (met[other] * share))
            for other, count in together[word].items()
            if count >= FEWEST_MEETINGS and rhyme_key(other) != rhyme_key(word)
        }
        strongest = sorted(pull, key=pull.__getitem__, reverse=True)[:COMPANIONS]
        return [other for other in strongest if pull[other] > WEAKEST_PULL]

    fewest_uses = 1 if few else 2 if standard else 3
    return {word: companions(word) for word, count in sorted(met.items()) if count >= fewest_uses}


def save_vocabulary(vocabulary: Vocabulary, folder: Path) -> None:
    with explained("create", folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_text(folder / FILE, "".join(" ".join([word, *others]) + "\n" for word, others in vocabulary.items()))


def read_vocabulary(folder: Path) -> Vocabulary:
    with explained("read", folder / FILE):
        rows = map(str.split, (folder / FILE).read_text("utf-8", "replace").splitlines())
    return {row[0]: row[1:] for row in rows if row}
