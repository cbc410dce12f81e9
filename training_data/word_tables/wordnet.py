"""Reads Princeton WordNet 3.0, and the other languages' wordnets that hang on its concepts."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PARTS_BY_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

type Concept = tuple[str, int]  # A synset: its part of speech, and its offset in that part's file.


@dataclass(frozen=True)
class Sense:
    concept: Concept
    number: int  # From 1, the commonest, within its part of speech.
    uses: int  # In the texts that WordNet's makers tagged.


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.pointers: dict[Concept, list[tuple[str, Concept]]] = {}
        self.definitions: dict[Concept, str] = {}
        self.names: set[Concept] = set()
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.irregular_forms: dict[str, list[str]] = defaultdict(list)
        self._spellings: dict[Concept, list[str]] = {}
        self._offsets: dict[str, list[int]] = defaultdict(list)
        for part, name in PARTS_OF_SPEECH.items():
            for line in _lines(folder / f"data.{name}"):
                self._read_concept(part, line)
            for form, *lemmas in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular_forms[form] += lemmas
        for key, offset, number, uses in map(str.split, _lines(folder / "index.sense")):
            lemma, _, position = key.partition("%")
            concept = _PARTS_BY_SENSE_KEY[position[0]], int(offset)
            if lemma in self._spellings[concept]:  # Otherwise it is written with a capital in this sense.
                self.senses[lemma].append(Sense(concept, int(number), int(uses)))

    def _read_concept(self, part: str, line: str) -> None:
        head, _, gloss = line.partition(" | ")
        offset, _, _, word_count, *fields = head.split()
        concept = part, int(offset)
        words_end = 2 * int(word_count, 16)
        self._spellings[concept] = [re.sub(r"\(.*", "", word) for word in fields[:words_end:2]]
        if not any(word.islower() for word in self._spellings[concept]):
            self.names.add(concept)
        pointers = fields[words_end + 1 : words_end + 1 + 4 * int(fields[words_end])]
        self.pointers[concept] = [
            (symbol, (target_part, int(target)))
            for symbol, target, target_part in zip(pointers[::4], pointers[1::4], pointers[2::4], strict=True)
        ]
        self.definitions[concept] = gloss.partition('"')[0]
        self._offsets[part].append(int(offset))

    def translations(self, file: Path) -> Iterator[tuple[str, Concept]]:
        """The lemmas in a table of the Open Multilingual Wordnet."""
        for line in _lines(file):
            key, kind, lemma = line.split("\t")[:3]
            if kind.endswith("lemma"):
                offset, part = key.split("-")
                yield lemma, self._nearest(part, int(offset))

    def _nearest(self, part: str, offset: int) -> Concept:
        """Debian's corrections move some verbs and adjectives by a few bytes, far less than the length of an entry."""
        offsets = self._offsets[part]
        place = bisect_left(offsets, offset)
        return part, min(offsets[max(0, place - 1) : place + 1], key=lambda other: abs(other - offset))


def _lines(file: Path) -> list[str]:
    """Without the licence and comments."""
    return [line for line in file.read_text("utf-8").splitlines() if line and line[0] not in " #"]
