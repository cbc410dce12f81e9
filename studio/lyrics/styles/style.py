"""What a model keeps of its songs besides weights: their words and tags, and which lines not to repeat."""

import json
import math
import random
import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.lyrics.decoding.bigrams import word_pairs
from studio.lyrics.styles.corpus import SongText
from studio.lyrics.styles.vocabulary import Vocabulary, read_vocabulary, save_vocabulary
from studio.prosody.reader import Role, role_of
from studio.runtime.errors import Refusal
from studio.runtime.files import explained, write_text, written_whole
from studio.runtime.i18n import tr

HABITS = "habits.json"
LINES = "lines.hashes"
SHORTEST_QUOTE = 4  # Words.
MOST_FAVOURITES = 1500
LEAST_OVERUSE = 1.3  # How many times as often as usual a favourite word is used.
STRONGEST_LIKING = 4.0
MOST_EXAMPLES = 2000
EXAMPLE_LINES = 6

type Hashes = NDArray[np.uint32]


@dataclass(frozen=True, eq=False)
class Style:
    vocabulary: Vocabulary = field(default_factory=dict)
    known_lines: Hashes = field(default_factory=lambda: np.zeros(1, np.uint32))  # Sorted, and never empty.
    tags: dict[Role, str] = field(default_factory=dict)
    favourites: dict[str, float] = field(default_factory=dict)  # The log of how much more than usual it uses a word.
    examples: tuple[str, ...] = ()  # Stanzas to show to a model that learns from its prompt.

    def quotes(self, words: tuple[str, ...], typed: int = 0) -> bool:
        """Whether a training line is among the words, other than within the first `typed` ones."""
        ends = range(max(typed + 1, SHORTEST_QUOTE), len(words) + 1)
        runs = [words[first:end] for end in ends for first in range(end - SHORTEST_QUOTE + 1)]
        hashes = np.array([_hash(run) for run in runs], np.uint32)
        nearest = self.known_lines.take(np.searchsorted(self.known_lines, hashes), mode="clip")
        return bool((nearest == hashes).any())

    def save(self, folder: Path) -> None:
        save_vocabulary(self.vocabulary, folder)
        with written_whole(folder / LINES) as draft:
            draft.write_bytes(self.known_lines.astype("<u4").tobytes())
        tags = {role.value: name for role, name in self.tags.items()}
        habits = {"tags": tags, "favourites": self.favourites, "examples": self.examples}
        write_text(folder / HABITS, json.dumps(habits, ensure_ascii=False) + "\n")


def read_style(folder: Path) -> Style:
    if not (folder / HABITS).exists():  # Trained by version 0.1.
        return Style(read_vocabulary(folder))
    try:
        with explained("read", folder):
            habits = json.loads((folder / HABITS).read_bytes())
            return Style(
                vocabulary=read_vocabulary(folder),
                known_lines=np.append(np.uint32(0), np.fromfile(folder / LINES, "<u4")),
                tags={Role(role): " ".join(str(name).split()) for role, name in habits["tags"].items()},
                favourites={
                    word: min(float(liking), STRONGEST_LIKING) for word, liking in habits["favourites"].items()
                },
                examples=tuple(map(str, habits["examples"])),
            )
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Refusal(tr("{0} is damaged. Copy or learn the style again.", folder / HABITS)) from error


def line_hashes(songs: list[SongText]) -> Hashes:
    return np.array([_hash(line) for song in songs for line in song.lines if len(line) >= SHORTEST_QUOTE], np.uint32)


def find_tags(songs: list[SongText]) -> dict[Role, str]:
    """The commonest name for each part of a song, without its number."""
    tags = (line for song in songs for line in song.text.split("\n") if line.startswith("["))
    names = Counter(tag.strip("[]0123456789 ") for tag in tags)
    return {role: name for name, _ in reversed(names.most_common()) if (role := role_of(name))}


def find_favourites(songs: list[SongText], language: str) -> dict[str, float]:
    """Words that several of the songs use, and more often than verse at large does."""
    pairs = word_pairs(language)
    uses = Counter(word for song in songs for line in song.lines for word in line)
    spread = Counter(word for song in songs for word in {word for line in song.lines for word in line})
    total, liking = uses.total(), {}
    for word, count in uses.most_common():
        expected = total * float(pairs.shares[pairs.places[word]]) if word in pairs.places else 0.0
        if spread[word] > 1 and (ratio := (count + 1) / (expected + 1)) > LEAST_OVERUSE:
            liking[word] = round(min(math.log(ratio), STRONGEST_LIKING), 2)
    return dict(list(liking.items())[:MOST_FAVOURITES])


def find_examples(songs: list[SongText]) -> tuple[str, ...]:
    """A fixed sample of the songs' stanzas, without their tags."""
    stanzas: dict[str, None] = {}
    for song in songs:
        for stanza in song.text.split("\n\n"):
            if lines := [line for line in stanza.split("\n") if not line.startswith("[")]:
                stanzas["\n".join(lines[:EXAMPLE_LINES])] = None
    return tuple(random.Random(0).sample(list(stanzas), min(len(stanzas), MOST_EXAMPLES)))


def _hash(words: tuple[str, ...]) -> int:
    return zlib.crc32(" ".join(words).replace("'", "").encode())
