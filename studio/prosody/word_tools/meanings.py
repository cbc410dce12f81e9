"""How near each lemma is to a meaning. Weight spreads from the meaning's concepts along the wordnet's links."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from studio.prosody.word_tools.tables import Links, read_links

STEP_WEIGHTS = (0.9, 0.9, 0.9)  # What is left of the weight after each further link.
HUB_EXPONENT = 0.5  # A concept with many links passes less along each, and takes less from each.

type Weights = NDArray[np.float64]


@dataclass(frozen=True)
class Nearness:
    """Each array is (lemmas,), from 0 to about 1."""

    same: Weights  # By the concepts that a lemma shares with the meaning.
    linked: Weights  # By those a few links away.
    opposite: Weights


def nearness(meaning: Weights, language: str) -> Nearness:
    """`meaning` is (lemmas,): the weight of each of the language's lemmas in it."""
    senses = _senses(language)
    links, antonyms = _concept_links()
    concept_count = int(max(senses.targets.max(), links.targets.max())) + 1

    def lemma_weights(concepts: Weights) -> Weights:
        return _follow(_reversed(senses), concepts, len(meaning))

    own = _follow(senses, meaning, concept_count)
    reached = own
    linked = np.zeros(concept_count)
    for step_weight in STEP_WEIGHTS:
        reached = step_weight * _follow(links, reached, concept_count)
        linked += reached
    opposite = _follow(antonyms, own, concept_count)
    return Nearness(lemma_weights(own), lemma_weights(linked), lemma_weights(opposite))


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
def _concept_links() -> tuple[Links, Links]:
    """Those between near concepts, and those between opposites."""
    links = _both_ways(read_links("concepts"))
    degrees = np.bincount(links.sources, links.weights) + 1
    weights = links.weights / (degrees[links.sources] * degrees[links.targets]) ** HUB_EXPONENT
    return Links(links.sources, links.targets, weights), _both_ways(read_links("antonyms"))
