"""Which lines of a section sing an earlier line's tune again, and how high each lies."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from studio.prosody.reader import Role
from studio.song.composition.form import FormLine

# The tune of each line in four, and its semitones from the section's centre. Each form has one climax.
FORMS = {
    "ABAC": (-1, 1, -1, 3),
    "ABAB": (-1, 3, -1, 3),
    "AABA": (-1, -1, 4, -1),
    "AABC": (-1, -1, 4, 0),
    "ABCB": (1, -2, 3, -2),
}
BUILDING = "ABCD", (-1, 1, 2, 3)  # A pre-chorus climbs all the way.
HOOK_WORDS = 2  # Lines that open with this many of the same words open with the same notes.


@dataclass(frozen=True)
class LinePart:
    height: int
    restates: int | None = None  # The earlier line whose tune it takes.


def draw_line_form(lines: Sequence[FormLine], role: Role, rng: np.random.Generator) -> list[LinePart]:
    """The words come first: a line that comes back, or opens as an earlier one did, takes that one's tune."""
    letters, heights = BUILDING if role is Role.PRE_CHORUS else list(FORMS.items())[rng.integers(len(FORMS))]
    parts: list[LinePart] = []
    for index, line in enumerate(lines):
        place = index % len(letters)
        by_words = [n for n in range(index) if lines[n].words == line.words]
        by_opening = [n for n in range(index) if lines[n].words[:HOOK_WORDS] == line.words[:HOOK_WORDS]]
        by_letter = [n for n in range(index) if letters[n % len(letters)] == letters[place]]
        if models := by_words + by_opening + by_letter:
            parts.append(LinePart(parts[models[0]].height, models[0]))
        else:
            parts.append(LinePart(heights[place]))
    return parts
