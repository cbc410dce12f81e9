"""How near each lemma is to a meaning. Weight spreads from the meaning's concepts along the wordnet's links."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from studio.prosody.word_tools.tables import Links, read_links

STEPS = 3
STEP_WEIGHT = 0.9  # What is left of the weight after each link.
SIMILAR_WEIGHT = 0.4
HUB_EXPONENT = 0.5  # A concept with many links passes less along each, and takes less from each.

type Weights = NDArray[np.float64]


@dataclass(frozen=True)
class Nearness:
    """Each array is (lemmas,), from 0 to about 1."""

    close: Weights  # By the meaning's main concepts, and those a few links away.
    synonymous: Weights  # By any concept that a lemma shares with the meaning, or that is filed as similar.
    opposite: Weights


def nearness(meaning: Weights, language: str) -> Nearness:
    """`meaning` is (lemmas,): the weight of each of the language's lemmas in it."""
    senses = _senses(language)
    links, similar, antonyms = _concept_links()
    concept_count = int(max(senses.targets.max(), links.targets.max())) + 1

    def lemma_weights(concepts: Weights) -> Weights:
        return _follow(_reversed(senses), concepts, len(meaning))

    own = _follow(_main_senses(language), meaning, concept_count)
    reached = own
    close = own.copy()
    for _ in range(STEPS):
        reached = STEP_WEIGHT * _follow(links, reached, concept_count)
        close += reached
    synonymous = _follow(senses, meaning, concept_count) + SIMILAR_WEIGHT * _follow(similar, own, concept_count)
    opposite = _follow(antonyms, own, concept_count)
    return Nearness(lemma_weights(close), lemma_weights(synonymous), lemma_weights(opposite))


def _follow(links: Links, weights: Weights, target_count: int) -> Weights:
    return np.bincount(links.targets, weights[links.sources] * links.weights, target_count).astype(np.float64)


def _reversed(links: Links) -> Links:
    return Links(links.targets, links.sources, links.weights)


def _both_ways(links: Links) -> Links:
    return Links(
        np.concatenate([links.sources, links.targets]),
        np.concatenate([links.targets, links.sources]),
        np.tile(links.weights, 2),
    )


@cache
def _senses(language: str) -> Links:
    """From lemmas to concepts. A weight is the square root of the sense's share of the lemma's uses."""
    return read_links(f"{language}-senses")


@cache
def _main_senses(language: str) -> Links:
    """With the lesser senses weaker still: whoever looks up "star" seldom means a virtuoso."""
    senses = _senses(language)
    strongest = np.zeros(senses.sources.max() + 1)
    np.maximum.at(strongest, senses.sources, senses.weights)
    return Links(senses.sources, senses.targets, senses.weights**2 / strongest[senses.sources])


@cache
def _concept_links() -> tuple[Links, Links, Links]:
    """Those between near concepts; the strongest of them, as from beautiful to gorgeous; and those of opposites."""
    links = _both_ways(read_links("concepts"))
    degrees = np.bincount(links.sources, links.weights) + 1
    weights = links.weights / (degrees[links.sources] * degrees[links.targets]) ** HUB_EXPONENT
    strongest = Links(links.sources, links.targets, np.floor(links.weights))
    return Links(links.sources, links.targets, weights), strongest, _both_ways(read_links("antonyms"))
