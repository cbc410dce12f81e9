"""A few lines sampled freely, to show what a network has learned so far."""

import numpy as np

from studio.lyrics.models.interface import StepwiseModel
from studio.prosody.slurs import is_slur
from studio.prosody.text import WORD
from studio.runtime.job import Job

LINES = 4
MOST_CHARACTERS = 200
TEMPERATURE = 0.75


def sample_lines(model: StepwiseModel, language: str, job: Job) -> str:
    rng, text = np.random.default_rng(), ""
    cursor = model.begin(model.prompt([]), job)
    while text.lstrip().count("\n") < LINES and len(text) < MOST_CHARACTERS:
        job.check()
        token = int(np.argmax(cursor.logprobs / TEMPERATURE + rng.gumbel(size=len(cursor.logprobs))))
        text += model.spell(token, text)
        (cursor,) = model.extend([cursor], [[token]])
    shown = "".join(character for character in text if character.isprintable() or character == "\n")
    return WORD.sub(lambda word: "…" if is_slur(word[0].lower(), language) else word[0], shown).strip()
