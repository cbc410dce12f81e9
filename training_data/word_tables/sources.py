"""Where the sources lie under the folder that the scripts are given. The tables' README lists them."""

import json
from collections.abc import Iterator
from pathlib import Path

WORDNET = "usr/share/wordnet"
SPANISH_THESAURUS = "usr/share/mythes/th_es_ES_v2.dat"
SPANISH_SPELLER = "usr/share/hunspell/es_ES"
WORDNET_TABLES = {"es": ("wn-data-spa.tab", "wn-wikt-spa.tab"), "eu": ("wn-data-eus.tab", "wn-wikt-eus.tab")}
TATOEBA_COLUMNS = {"en": 0, "es": 1}


def verse_lines(sources: Path, language: str) -> Iterator[str]:
    for file in sorted((sources / "verse" / language).glob("*.jsonl")):
        if not file.name.startswith("prose-"):
            yield from _lines(file)


def everyday_sentences(sources: Path, language: str) -> Iterator[str]:
    if language in TATOEBA_COLUMNS:
        pairs = (sources / "spa.txt").read_text("utf-8").splitlines()
        yield from dict.fromkeys(pair.split("\t")[TATOEBA_COLUMNS[language]] for pair in pairs)
    else:
        yield from _lines(sources / "verse" / language / "prose-commonvoice.jsonl")


def _lines(file: Path) -> Iterator[str]:
    for record in file.read_text("utf-8").splitlines():
        yield from json.loads(record)["text"].splitlines()
