"""Rebuilds the lemmas, their senses and the links between concepts in models/word-tables. Run build_words.py first.

python training_data/word_tables/build_meanings.py SOURCES
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from senses import Senses, basque_senses, english_senses, spanish_senses
from sources import SPANISH_SPELLER, WORDNET
from word_forms import basque_lemmas, ending_rules, english_lemmas, spanish_lemmas
from wordfreq import top_n_list
from wordnet import Concept, WordNet

from studio.prosody.dictionary import commonness, real_words
from studio.prosody.word_tools.tables import write_links, write_table

ENGLISH_WORDS_KEPT = 80_000  # Rarer lemmas can be neither looked up nor suggested.
SMALLEST_SHARE = 0.01  # Of a lemma's uses, for a sense to be kept.
UNLISTED_COMMONNESS = 0.1  # For a lemma with no form in the dictionary: offered only where it is very near.
ANTONYM = "!"
# How near in meaning each of WordNet's pointers leads. Each is followed both ways.
POINTER_WEIGHTS = {
    "&": 1.0,  # Similar adjective.
    "$": 1.0,  # Similar verb.
    "+": 0.9,  # Derived word.
    "@": 0.8,  # Kind of.
    "^": 0.8,  # See also.
    "\\": 0.7,  # Pertains to.
    "=": 0.6,  # Attribute of.
    ">": 0.6,  # Causes.
    "*": 0.6,  # Entails.
    "%p": 0.6,  # Has part.
    "%s": 0.5,  # Made of.
    "%m": 0.4,  # Has member.
}
DEFINITION_WEIGHT = 0.5  # For a concept that another's definition mentions.
MOST_MENTIONS = 450  # A word in more definitions than this, such as "used" or "small", says little about any.
SURE_SENSE = 0.25  # A word in a definition is taken in its main sense, if that has this share of its uses.

type Links = dict[tuple[Concept, Concept], float]


def concept_links(wordnet: WordNet, english: Senses, concepts: set[Concept]) -> Links:
    links = _definition_links(wordnet, english)
    for concept, pointers in wordnet.pointers.items():
        for symbol, target in pointers:
            if symbol in POINTER_WEIGHTS:
                pair = _in_order(concept, target)
                links[pair] = max(links.get(pair, 0.0), POINTER_WEIGHTS[symbol])
    for pair in antonyms(wordnet, concepts):
        links.pop(pair, None)
    return {pair: weight for pair, weight in links.items() if concepts.issuperset(pair) and pair[0] != pair[1]}


def antonyms(wordnet: WordNet, concepts: set[Concept]) -> Links:
    return {
        _in_order(concept, target): 1.0
        for concept, pointers in wordnet.pointers.items()
        for symbol, target in pointers
        if symbol == ANTONYM and concepts.issuperset((concept, target))
    }


def _definition_links(wordnet: WordNet, english: Senses) -> Links:
    # What follows a negation is what the concept is not.
    affirmed = {
        concept: re.sub(r"\b(?:not|no|without|lack\w*|absence|free|devoid|opposite)\b[^;]*", "", definition)
        for concept, definition in wordnet.definitions.items()
    }
    mentioned = {concept: set(re.findall(r"\b[a-z]{3,}\b", definition)) for concept, definition in affirmed.items()}
    mentions = Counter(word for words in mentioned.values() for word in words)
    lemmas = english_lemmas(mentions, wordnet)
    links = {}
    for concept, words in mentioned.items():
        for word in sorted(words):
            shares = english.get(word) or english.get(next(iter(lemmas[word]), ""))
            if shares and mentions[word] <= MOST_MENTIONS and max(shares.values()) >= SURE_SENSE:
                links[_in_order(concept, max(shares, key=shares.__getitem__))] = DEFINITION_WEIGHT
    return links


def _in_order(first: Concept, second: Concept) -> tuple[Concept, Concept]:
    return min(first, second), max(first, second)


def write_language(language: str, senses: Senses, forms: dict[str, list[str]], numbers: dict[Concept, int]) -> None:
    forms = {word: [lemma for lemma in found if lemma in senses and lemma != word] for word, found in forms.items()}
    forms = {word: list(dict.fromkeys(found)) for word, found in sorted(forms.items()) if found}
    # A lemma is as common as its commonest form: few Basque nouns are ever met bare.
    scores = defaultdict(lambda: UNLISTED_COMMONNESS, commonness(language))
    for word, found in forms.items():
        if word not in senses and len(found) == 1:
            scores[found[0]] = max(scores[found[0]], scores[word])
    lemmas = sorted(senses)
    write_table(language, "lemmas", [(lemma, f"{scores[lemma]:.2f}") for lemma in lemmas])
    write_table(language, "forms", [(word, *found) for word, found in forms.items()])
    write_table(language, "inflections", ending_rules(forms))
    links = [
        (number, numbers[concept], share**0.5)
        for number, lemma in enumerate(lemmas)
        for concept, share in senses[lemma].items()
        if share >= SMALLEST_SHARE
    ]
    write_links(f"{language}-senses", links)


if __name__ == "__main__":
    sources = Path(sys.argv[1])
    wordnet = WordNet(sources / WORDNET)
    known = set(top_n_list("en", ENGLISH_WORDS_KEPT))
    english = {lemma: shares for lemma, shares in english_senses(wordnet).items() if lemma in known}
    spanish = spanish_senses(wordnet, sources)
    basque = basque_senses(wordnet, sources)
    concepts = {concept for senses in (english, spanish, basque) for shares in senses.values() for concept in shares}
    numbers = {concept: number for number, concept in enumerate(sorted(concepts))}
    for name, links in (
        ("concepts", concept_links(wordnet, english, concepts)),
        ("antonyms", antonyms(wordnet, concepts)),
    ):
        write_links(name, [(numbers[first], numbers[second], weight) for (first, second), weight in links.items()])
    basque_verbs = [lemma for lemma, shares in basque.items() if any(part == "v" for part, _ in shares)]
    write_language("en", english, english_lemmas(real_words("en"), wordnet), numbers)
    write_language("es", spanish, spanish_lemmas(real_words("es"), sources / SPANISH_SPELLER), numbers)
    write_language("eu", basque, basque_lemmas(real_words("eu"), basque, basque_verbs), numbers)
