"""A language model that knows only the lines that a test gives it."""

import re

import numpy as np

from studio.lyrics.models.interface import Cursor, LanguageModel
from studio.lyrics.styles.style import Style

UNSCRIPTED = 1e-9


def pieces_of(text):
    return re.findall(r" ?[^\W\d]+|\W", text)


class ScriptedModel(LanguageModel):
    """Writes each line in proportion to its weight, a word to a token, and keeps the prompts that it was given."""

    beam, breadth, word_goes_on = 4, 4, 0.0
    follows_prompts = True

    def __init__(self, weights, style=None):
        super().__init__(style or Style())
        self._lines = {tuple(pieces_of(line + "\n")): weight for line, weight in weights.items()}
        fillers = [f"<{number}>" for number in range(50)]
        self.set_pieces(sorted({piece for line in self._lines for piece in line} | {"?", *fillers}))
        self.prompts, self.rows = [], []

    def words(self, language):
        return {piece.strip().lower() for piece in self.pieces if piece.strip().isalpha()}

    def encode(self, text):
        return [self.pieces.index(piece) for piece in pieces_of(text) if piece in self.pieces]

    def read_prompts(self, prompts, job):
        self.prompts.append(prompts[0])  # The song, without the blank page for proofreading.
        return [self.begin(prompt.text, job) for prompt in prompts]

    def begin(self, prompt, job):
        return self._cursor(tuple(pieces_of(prompt.rpartition("\n")[2])), 0.0)

    def extend(self, cursors, tokens):
        self.rows.append(len(cursors))
        extended = []
        for cursor, added in zip(cursors, tokens, strict=True):
            for token in added:
                line = () if self.pieces[token] == "\n" else (*cursor.state, self.pieces[token])
                cursor = self._cursor(line, cursor.score + float(cursor.logprobs[token]))
            extended.append(cursor)
        return extended

    def _cursor(self, written, score):
        chances = np.full(len(self.pieces), UNSCRIPTED)
        for line, weight in self._lines.items():
            if line[: len(written)] == written:
                chances[self.pieces.index(line[len(written)])] += weight
        return Cursor(written, np.log(chances / chances.sum()).astype(np.float32), score)
