"""Picks plainly worded English verse out of the GutenTag poetry corpus (tnhaider/english-gutenberg-poetry).

.venv/bin/python training_data/english_verse.py CORPUS_FOLDER OUT_FOLDER TEST_FILE...

Writes plain.jsonl, and unseen.jsonl from one author in sixteen. A poem that shares a line with a TEST_FILE is left out.
"""

import json
import re
import sys
import zlib
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from studio.prosody.dictionary import real_words
from studio.prosody.reader import words

MOST_PER_AUTHOR, LONGEST_POEM = 400_000, 5000
LAST_DEATH = 1960  # The corpus has later poets, whose work is still in copyright.
COMMON_RANK, COMMON_SHARE = 20_000, 0.89
ARCHAIC = frozenset("thee thou thy thine hath doth hast shalt wilt dost ye nay lo o'er e'er ne'er 'tis 'twas".split())
CLEAN_LINE = re.compile(r"[\"(']?[A-Z][A-Za-z ,.;:!?'\"()—-]{10,62}")
JOINS = [
    ("[‘’]", "'"),
    (r" ?' ?(s|d|ll|re|ve|m|t|er|en)\b", r"'\1"),
    (r" n't\b", "n't"),
    (r"' (?=(?i:tis|twas|twere|twill|neath|mid|em)\b)", "'"),
    (r"(?<=\w) '(?= |$)", "'"),
    (r"(?<=[“(]) | (?=[”),.;:!?])", ""),
    (" ?— ?", "—"),
    ("[“”]", '"'),
    (r"\b([Cc])an not\b", r"\1annot"),
]


def detokenised(line):
    for pattern, joined in JOINS:
        line = re.sub(pattern, joined, line)
    return line.strip()


def is_whole(stanza):
    """The corpus wraps long lines, and takes some prose for verse."""
    text = "\n".join(stanza)
    clean = all(CLEAN_LINE.fullmatch(line) and not re.search(r"(^| )['\"]( |$)|[A-Z]{3}", line) for line in stanza)
    return len(stanza) > 1 and clean and text.count("(") == text.count(")") and text.count('"') % 2 == 0


def is_plain(text):
    found, ranks = words(text), real_words("en")
    common = sum(ranks.get(word, COMMON_RANK) < COMMON_RANK for word in found)
    return common >= COMMON_SHARE * len(found) and sum(word in ARCHAIC for word in found) <= len(found) / 60


def poems(book):
    for poem in book.iterfind(".//{*}lg[@type='poem']"):
        stanzas = [
            [detokenised("".join(line.itertext())) for line in stanza.iterfind("{*}l")]
            for stanza in poem.iterfind("{*}lg")
        ]
        whole = [stanza for stanza in stanzas if is_whole(stanza)]
        text = "\n\n".join(map("\n".join, whole))
        if len(whole) > 0.6 * len(stanzas) and 100 < len(text) < LONGEST_POEM and is_plain(text):
            yield text


def long_lines(text):
    return {tuple(found) for line in re.split(r"\\n|\n|\t", text) if len(found := words(line)) > 4}


if __name__ == "__main__":
    corpus, out, *tests = map(Path, sys.argv[1:])
    seen, sizes = set().union(*(long_lines(test.read_text()) for test in tests)), Counter()
    with (out / "plain.jsonl").open("w") as plain, (out / "unseen.jsonl").open("w") as unseen:
        for file in sorted(corpus.glob("18*/*.xml"), reverse=True):
            try:
                book = ElementTree.parse(file)
            except ElementTree.ParseError:
                continue
            author = book.findtext(".//{*}titleStmt/{*}author") or ""
            died = book.findtext(".//{*}death/{*}date") or ""
            for text in poems(book) if died.isdigit() and int(died) < LAST_DEATH else []:
                if sizes[author] < MOST_PER_AUTHOR and seen.isdisjoint(lines := long_lines(text)):
                    seen |= lines
                    sizes[author] += len(text)
                    print(
                        json.dumps({"author": author, "text": text}),
                        file=plain if zlib.crc32(author.encode()) % 16 else unseen,
                    )
