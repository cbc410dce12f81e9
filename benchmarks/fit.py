"""How often a model finds eight lines of exact count and rhyme, and how clean its drafted songs are.

python benchmarks/fit.py LANGUAGE MODEL POEMS PROMPTS SECTIONS
"""

import random
import re
import sys
from collections import Counter
from pathlib import Path

import torch

from studio.lyrics.models.catalogue import load_model, locate
from studio.lyrics.request import LyricsRequest, Preferences
from studio.lyrics.sections import find_sections
from studio.lyrics.song_draft import answers
from studio.lyrics.styles.corpus import Selection, read_corpus
from studio.prosody.dictionary import real_words
from studio.prosody.language import RULES
from studio.prosody.reader import Role, is_tag, words
from studio.prosody.scan import scan
from studio.runtime.job import Job

STRUCTURE = (Role.VERSE, Role.CHORUS, Role.BRIDGE, Role.OUTRO)
PAIRS = ["()", "[]", "«»", "“”", "¿?", "¡!"]


def prompts(path, language):
    """The first one to three lines of stanzas, endlessly."""
    songs, rng = read_corpus(Selection((Path(path),), language), Job()).songs, random.Random(0)
    while True:
        stanza = rng.choice(rng.choice(songs).text.split("\n\n"))
        if lines := [line for line in stanza.split("\n") if not is_tag(line)][: rng.randint(1, 3)]:
            yield tuple(lines)


def fits(text, goal, answer, language):
    (line,), rules = scan([text], language), RULES[language]
    rhymed = not goal.rhyme_word or rules.rhyme_key(line.words[-1]) == rules.rhyme_key(goal.rhyme_word)
    return (not goal.syllables or line.syllables in goal.syllables) and (rhymed or bool(answer.remarks))


def is_closed(text):
    return text.count('"') % 2 == 0 and not any(re.search(f"{re.escape(a)}[^{re.escape(b)}]*$", text) for a, b in PAIRS)


def misspelt(lines, request):
    written = {word for line in lines for word in words(line)}
    return written - set(words(" ".join(request.above))) - real_words(request.language).keys()


def measure_lines(model, requests):
    totals = Counter()
    for request in requests:
        *_, answer = answers(model, request, Job())
        lines, (goal,) = {suggestion.lines[0] for suggestion in answer.suggestions}, request.goals()
        totals["prompts"] += 1
        if len(lines) == request.count:
            totals["with eight distinct lines"] += 1
        if answer.remarks:
            totals["with a remark"] += 1
        totals["lines that do not fit"] += len(
            [line for line in lines if not fits(line, goal, answer, request.language)]
        )
        totals["words outside the dictionary and the seed"] += len(misspelt(lines, request))
    return totals


def measure_songs(model, requests):
    totals = Counter()
    for request in requests:
        *_, answer = answers(model, request, Job())
        song = list(answer.suggestions[0].lines)
        texts = ["\n".join(song[section.lines.start : section.lines.stop]) for section in find_sections(song)]
        totals["sections"] += len(texts)
        totals["unclosed"] += len([text for text in texts if not is_closed(text)])
        totals["words outside the dictionary and the seed"] += len(misspelt(song, request))
    return totals


if __name__ == "__main__":
    language, name, poems, prompt_count, section_count = sys.argv[1:]
    model, seeds = load_model(locate(name, language), language, torch.device("cpu")), prompts(poems, language)
    exact = Preferences(exact=True)
    lines = [LyricsRequest(language, next(seeds), preferences=exact) for _ in range(int(prompt_count))]
    songs = [
        LyricsRequest(language, next(seeds), structure=STRUCTURE, seed=seed)
        for seed in range(0, int(section_count), len(STRUCTURE))
    ]
    print(dict(measure_lines(model, lines)))
    print(dict(measure_songs(model, songs)))
