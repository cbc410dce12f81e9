"""How many of the words that end real lines the word tools can help with.

python benchmarks/word_tools.py LANGUAGE FILE

FILE is JSON Lines with a song in each `text`, or a table with words in its `end_words` column.
"""

import csv
import json
import sys
from pathlib import Path

from studio.prosody.language import spoken_words
from studio.prosody.word_tools.related import related_words
from studio.prosody.word_tools.rhymes import find_rhymes

ENOUGH = 5  # Words found, for a search to count as helpful.


def lines_of(file: Path) -> list[str]:
    rows = file.read_text("utf-8").splitlines()
    if file.suffix == ".jsonl":
        return [line for row in rows for line in json.loads(row)["text"].splitlines()]
    return [word for row in csv.DictReader(rows, delimiter="\t") for word in row["end_words"].split()]


if __name__ == "__main__":
    language, file = sys.argv[1:]
    endings = sorted({word for line in lines_of(Path(file)) for word in spoken_words(line, language)[-1:]})
    related = sum(len(related_words(word, language)) >= ENOUGH for word in endings)
    rhymed = sum(len(find_rhymes(word, language, near=False)) >= ENOUGH for word in endings)
    print(f"{len(endings)} distinct last words")
    print(f"With {ENOUGH} or more related words: {related / len(endings):.0%}")
    print(f"With {ENOUGH} or more strict rhymes: {rhymed / len(endings):.0%}")
