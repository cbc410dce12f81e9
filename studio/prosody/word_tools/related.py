"""Synonyms, related words and opposites, alone or among a word's rhymes."""

from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from studio.prosody.dictionary import LONGEST_QUOTE, commonness, last_word
from studio.prosody.language import RULES, said_aloud
from studio.prosody.rhyme_kind import RhymeKind, rhyme_kind
from studio.prosody.word_tools.lemmas import lemmas_of
from studio.prosody.word_tools.meanings import Nearness, Weights, nearness
from studio.prosody.word_tools.rhymes import syllable_count
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable

MOST_WORDS_READ = 50
MOST_FOUND = 80
MOST_OPPOSITES = 8
LESSER_LEMMA = 0.35  # The weight of `tear` in "tears", and of `rise` in "rose".
FAINT_SENSE = 0.1  # Two words that share less of their meanings than this are not called synonyms.
OPPOSITE_WEIGHT = 0.1
# Below these scores a word has little to do with the meaning. A rhyme is worth a longer reach.
LEAST_SCORE = 0.0025
LEAST_RHYME_SCORE = 0.0002
RHYME_WEIGHTS = {RhymeKind.PERFECT: 1.0, RhymeKind.NEAR: 0.2, RhymeKind.ASSONANCE: 0.1}


class Relation(Enum):
    SYNONYM = translatable("synonym")
    RELATED = translatable("related")
    OPPOSITE = translatable("opposite")


@dataclass(frozen=True)
class RelatedWord:
    word: str
    syllables: int
    relation: Relation
    rhyme_kind: RhymeKind | None = None  # Where a rhyme was asked for.


def related_words(text: str, language: str, rhyme_with: str | None = None) -> list[RelatedWord]:
    """For a word or a few, best first and opposites last. Empty if the tables know none of them."""
    words = said_aloud(text, language)[:MOST_WORDS_READ]
    if not words:
        raise Refusal(tr("“{0}” has no word to look up. Give a word.", text[:LONGEST_QUOTE]))
    meaning = _meaning(words, language)
    near = nearness(meaning, language)
    if rhyme_with is None:
        found = _nearest_lemmas(meaning, near, language)
    else:
        rhymes = _nearest_rhymes(last_word(rhyme_with, language), near, language)
        found = [rhyme for rhyme in rhymes if rhyme.word not in words]
    alike = [word for word in found if word.relation is not Relation.OPPOSITE]
    opposite = [word for word in found if word.relation is Relation.OPPOSITE]
    return alike[:MOST_FOUND] + opposite[:MOST_OPPOSITES]


def inflected_like(found: list[RelatedWord], text: str, language: str) -> list[RelatedWord]:
    """With the ending of `text`, if it is one inflected word, so that they can take its place in a line."""
    model, *others = said_aloud(text, language)
    if others:
        return found
    by_form: dict[str, RelatedWord] = {}
    for each in found:
        form = lemmas_of(language).inflected_like(each.word, model)
        by_form.setdefault(form, replace(each, word=form, syllables=syllable_count(form, language)))
    return list(by_form.values())


def _meaning(words: tuple[str, ...], language: str) -> Weights:
    """(lemmas,): the weight of each lemma in the words."""
    lemmas = lemmas_of(language)
    telling = [word for word in words if word not in RULES[language].CANNOT_END] or words
    meaning = np.zeros(len(lemmas.words))
    for word in telling:
        for place, lemma in enumerate(lemmas.find(word)):
            meaning[lemmas.numbers[lemma]] += LESSER_LEMMA if place > 0 else 1.0
    return meaning


def _nearest_lemmas(meaning: Weights, near: Nearness, language: str) -> list[RelatedWord]:
    lemmas = lemmas_of(language)
    scores = _closeness(near) * lemmas.commonness
    numbers = np.flatnonzero((scores >= LEAST_SCORE) & (meaning == 0))
    return [
        RelatedWord(lemmas.words[number], syllable_count(lemmas.words[number], language), _relation(near, number))
        for number in sorted(numbers.tolist(), key=lambda number: -scores[number])
        if lemmas.words[number] not in RULES[language].CANNOT_END
    ]


def _nearest_rhymes(word: str, near: Nearness, language: str) -> list[RelatedWord]:
    """Among inflected words too, each lemma in the form that rhymes best: "fears" for "years"."""
    lemmas, closeness = lemmas_of(language), _closeness(near)
    best_forms: dict[int, tuple[float, RelatedWord]] = {}
    for other, usual in commonness(language).items():
        numbers = [lemmas.numbers[lemma] for lemma in lemmas.listed(other)]
        if not numbers or other in RULES[language].CANNOT_END:
            continue
        number = max(numbers, key=closeness.__getitem__)
        score = closeness[number] * usual
        if score < LEAST_RHYME_SCORE or not (kind := rhyme_kind(word, other, language)):
            continue
        score *= RHYME_WEIGHTS[kind]
        if number not in best_forms or score > best_forms[number][0]:
            found = RelatedWord(other, syllable_count(other, language), _relation(near, number), kind)
            best_forms[number] = score, found
    scored = sorted(best_forms.values(), key=lambda entry: -entry[0])
    return [found for score, found in scored if score >= LEAST_RHYME_SCORE]


def _closeness(near: Nearness) -> Weights:
    return near.close + OPPOSITE_WEIGHT * near.opposite


def _relation(near: Nearness, number: int) -> Relation:
    if near.opposite[number] > max(FAINT_SENSE, near.synonymous[number]):
        return Relation.OPPOSITE
    return Relation.SYNONYM if near.synonymous[number] >= FAINT_SENSE else Relation.RELATED
