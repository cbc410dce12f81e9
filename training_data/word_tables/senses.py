"""For each lemma of a language, the concepts that it names and the share of its uses that each has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from sources import SPANISH_THESAURUS, WORDNET_TABLES
from wordnet import Concept, WordNet

from studio.prosody.dictionary import real_words

type Senses = dict[str, dict[Concept, float]]

THESAURUS_GROUP = "thesaurus"  # In place of a part of speech, for a concept that WordNet does not have.
USES_EXPONENT = 0.8  # The tagged texts are news and prose; songs use the rarer senses more.
BASQUE_ADJECTIVES = Path(__file__).with_name("basque_adjectives.txt")


def english_senses(wordnet: WordNet) -> Senses:
    return {
        lemma: _shares({sense.concept: (sense.uses + 1 / sense.number) ** USES_EXPONENT for sense in senses})
        for lemma, senses in wordnet.senses.items()
        if lemma.isalpha()
    }


def spanish_senses(wordnet: WordNet, sources: Path) -> Senses:
    """The wordnets and the thesaurus count equally."""
    senses = _translated_senses(wordnet, sources, "es")
    groups: Senses = defaultdict(dict)
    for number, (headword, synonyms) in enumerate(_thesaurus_groups(sources / SPANISH_THESAURUS)):
        for word in synonyms:
            groups[word][THESAURUS_GROUP, number] = 1.0
        groups[headword][THESAURUS_GROUP, number] = 3.0  # The others were chosen for it, not for each other.
    return {
        lemma: _shares(senses.get(lemma, {}) | _shares(groups.get(lemma, {})))
        for lemma in sorted(senses.keys() | groups.keys())
        if _is_one_word(lemma)
    }


def basque_senses(wordnet: WordNet, sources: Path) -> Senses:
    senses = _translated_senses(wordnet, sources, "eu")
    adjectives: Senses = defaultdict(dict)
    for word, concept in _listed_adjectives(wordnet):
        adjectives[word][concept] = 1.0
    for word, concept, share in _adjectives_of_qualities(wordnet, senses):
        adjectives[word].setdefault(concept, share / 2)
    for word, shares in adjectives.items():
        nouns = {concept: share / 2 for concept, share in senses.get(word, {}).items()}
        senses[word] = _shares(nouns | _shares(shares))
    return senses


def _translated_senses(wordnet: WordNet, sources: Path, language: str) -> Senses:
    """A concept that is common in English is taken to be common in the other languages."""
    uses: Counter[Concept] = Counter()
    for senses in wordnet.senses.values():
        for sense in senses:
            uses[sense.concept] += sense.uses
    weights: dict[str, Counter[Concept]] = defaultdict(Counter)
    for table in WORDNET_TABLES[language]:
        for lemma, concept in wordnet.translations(sources / table):
            if _is_one_word(lemma) and concept not in wordnet.names:
                weights[lemma][concept] += (uses[concept] + 1) ** 0.5
    return {lemma: _shares(concepts) for lemma, concepts in weights.items()}


def _thesaurus_groups(file: Path) -> Iterator[tuple[str, list[str]]]:
    headword = ""
    for line in file.read_text("latin-1").splitlines()[1:]:
        first, *rest = line.split("|")
        if first.startswith(("-", "(")):
            yield headword, [word for word in rest if _is_one_word(word)]  # Antonyms have a note after them.
        else:
            headword = first


def _listed_adjectives(wordnet: WordNet) -> Iterator[tuple[str, Concept]]:
    for english, number, words in re.findall(r"^(\w+) ?(\d?): (.*)", BASQUE_ADJECTIVES.read_text("utf-8"), re.M):
        senses = [sense for sense in wordnet.senses[english] if sense.concept[0] in "ar"]
        sense = max((sense for sense in senses if sense.number == int(number or 1)), key=lambda sense: sense.uses)
        for word in words.split():
            yield word, sense.concept


def _adjectives_of_qualities(wordnet: WordNet, senses: Senses) -> Iterator[tuple[str, Concept, float]]:
    """Since goibeltasun is sadness, goibel is sad."""
    for noun, concepts in senses.items():
        adjective = noun.removesuffix("tasun")
        if adjective != noun and adjective in real_words("eu"):
            for concept, share in concepts.items():
                for symbol, target in wordnet.pointers[concept]:
                    # An attribute has both its poles, so only a derived adjective is safe.
                    if symbol == "+" and target[0] == "a":
                        yield adjective, target, share


def _is_one_word(lemma: str) -> bool:
    return lemma.isalpha() and lemma.islower()


def _shares(weights: dict[Concept, float]) -> dict[Concept, float]:
    total = sum(weights.values())
    return {concept: weight / total for concept, weight in weights.items()}
