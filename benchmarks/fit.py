"""How often a model finds eight fitting lines for ordinary prompts, and how clean its drafted songs are.

python benchmarks/fit.py LANGUAGE MODEL POEMS PROMPTS SECTIONS
"""

import random
import re
import sys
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


if __name__ == "__main__":
    language, name, poems, wanted_prompts, wanted_sections = sys.argv[1:]
    model, seeds = load_model(locate(name, language), language, torch.device("cpu")), prompts(poems, language)
    full = relaxed = misfits = strange = unclosed = sections = 0

    def misspelt(lines, seed):
        return len(
            {word for line in lines for word in words(line)} - {*words(" ".join(seed))} - real_words(language).keys()
        )

    for _ in range(int(wanted_prompts)):
        *_, answer = answers(
            model, request := LyricsRequest(language, next(seeds), preferences=Preferences(exact=True)), Job()
        )
        lines = {suggestion.lines[0] for suggestion in answer.suggestions}
        full, relaxed = full + (len(lines) == 8), relaxed + bool(answer.remarks)
        misfits += sum(not fits(line, request.goals()[0], answer, language) for line in lines)
        strange += misspelt(lines, request.above)
    while sections < int(wanted_sections):
        structure = Role.VERSE, Role.CHORUS, Role.BRIDGE, Role.OUTRO
        *_, answer = answers(
            model, request := LyricsRequest(language, next(seeds), structure=structure, seed=sections), Job()
        )
        song = answer.suggestions[0].lines
        texts = ["\n".join(song[s.lines.start : s.lines.stop]) for s in find_sections(list(song))]
        sections, unclosed = sections + len(texts), unclosed + sum(not is_closed(text) for text in texts)
        strange += misspelt(song, request.above)
    print(
        f"8 distinct for {full} of {wanted_prompts} prompts ({relaxed} with a remark), {misfits} lines that do not fit"
    )
    print(f"{unclosed} of {sections} sections unclosed; {strange} words outside the dictionary and the seed")
