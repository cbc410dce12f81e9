"""Accuracy of the prosody engine on labelled verse. docs/measurements.md describes the files.

python benchmarks/prosody.py FOLDER
"""

import csv
import random
import sys
from itertools import combinations, groupby
from pathlib import Path

from studio.prosody.scan import scan


def rows(*files):
    return [row for file in files for row in csv.DictReader(file.open(), delimiter="\t", quoting=csv.QUOTE_NONE)]


def counts(name, labelled, language, poem_column):
    alone = within = 0
    for _, group in groupby(labelled, lambda row: row[poem_column]):
        poem = list(group)
        for line in scan([row["line"] for row in poem], language):
            accepted = poem[line.number]["syllables"].split("|")
            alone += str(line.count.usual) in accepted
            within += str(line.syllables) in accepted
    print(f"{name} counts ({len(labelled)}): alone {alone / len(labelled):.1%}, in poem {within / len(labelled):.1%}")


def pairs(labels):
    return {(a, b) for a, b in combinations(range(len(labels)), 2) if labels[a] is not None and labels[a] == labels[b]}


def english_rhyme(labelled):
    right = found = wanted = 0
    for row in labelled:
        ours, theirs = (
            pairs([line.rhyme for line in scan(row["end_words"].split(), "en")]),
            pairs(row["scheme"].split()),
        )
        right, found, wanted = right + len(ours & theirs), found + len(ours), wanted + len(theirs)
    print(f"English rhyme pairs, {len(labelled)} stanzas: precision {right / found:.1%}, recall {right / wanted:.1%}")


def basque_rhyme(labelled):
    def accepted(candidates):
        return sum(scan(list(pair), "eu")[0].rhyme is not None for pair in candidates) / len(candidates)

    groups, rng = [row["end_words"].split() for row in labelled], random.Random(0)
    true_pairs = [pair for group in groups for pair in combinations(group, 2)]
    random_pairs = [[rng.choice(group) for group in rng.sample(groups, 2)] for _ in range(10_000)]
    print(
        f"Basque rhyme, {len(true_pairs)} pairs: found {accepted(true_pairs):.1%}, random {accepted(random_pairs):.1%}"
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    counts("Spanish", rows(folder / "es_sonnets.tsv", folder / "es_mixed.tsv"), "es", "file")
    counts("English", rows(folder / "en_4b4v.tsv"), "en", "file")
    counts("Basque", rows(folder / "eu_metre_pd.tsv"), "eu", "stanza")
    english_rhyme(rows(folder / "en_rhyme_chicago.tsv"))
    basque_rhyme(rows(folder / "eu_rhyme_endwords.tsv"))
