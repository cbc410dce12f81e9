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

Vocabulary = dict[str, list[str]]


def learn_vocabulary(songs: list[SongText], language: str, few: bool, standard: bool, job: Job) -> Vocabulary:
    """Every word of a `few` songs, and of many the words that recur. If `standard`, only dictionary words."""
    ranks, rhyme_key = real_words(language), RULES[language].rhyme_key
    met: Counter[str] = Counter()
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for song in songs:
        job.check()
        for first in range(0, len(song.lines), PASSAGE_LINES):
            passage = {
                w for line in song.lines[first : first + PASSAGE_LINES] for w in line if not standard or w in ranks
            }
            met.update(passage)
            telling = [word for word in passage if ranks.get(word, COMMON_RANK) >= COMMON_RANK][:30]
            for word in telling:
                together[word].update(telling)
    telling_total = sum(met[word] for word in together)

    def companions(word: str) -> list[str]:
        job.check()
        share = together[word].total() / max(telling_total, 1)
        pull = {
            other: math.sqrt(count) * math.log(count / (met[other] * share))
            for other, count in together[word].items()
            if count > 2 and rhyme_key(other) != rhyme_key(word)
        }
        return [other for other in sorted(pull, key=pull.__getitem__, reverse=True)[:COMPANIONS] if pull[other] > 2]

    return {word: companions(word) for word, count in sorted(met.items()) if few or count > 2 - standard}


def save_vocabulary(vocabulary: Vocabulary, folder: Path) -> None:
    with explained("create", folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_text(folder / FILE, "".join(" ".join([word, *others]) + "\n" for word, others in vocabulary.items()))


def read_vocabulary(folder: Path) -> Vocabulary:
    with explained("read", folder / FILE):
        rows = map(str.split, (folder / FILE).read_text("utf-8", "replace").splitlines())
    return {row[0]: row[1:] for row in rows if row}
