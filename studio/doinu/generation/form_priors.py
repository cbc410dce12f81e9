"""How often real tunes use each mode, bar and form, so that new outlines can be drawn alike."""

import random
from collections import Counter

from studio.doinu.generation.tokens import NEW, Outline
from studio.prosody.neurri import Neurri

Habits = dict[str, dict[str, int]]


def count_habits(outlines: list[Outline]) -> Habits:
    outlines = [outline for outline in outlines if not outline.doubtful] or outlines
    steady = [outline for outline in outlines if outline.regular] or outlines
    return {
        "modes": dict(Counter("minor" if outline.minor else "major" for outline in outlines)),
        "bars": dict(Counter("{} {} {} {}".format(o.neurri.lines[0], *o.time_signature, o.lead_in) for o in steady)),
        "forms": dict(Counter(" ".join(f"{source}:{close}" for source, close in o.form) for o in outlines)),
    }


def draw_outline(
    habits: Habits, neurri: Neurri, minor: bool | None, signature: tuple[int, int] | None, rng: random.Random
) -> Outline:
    def draw(counts: dict[str, int]) -> str:
        return rng.choices(list(counts), list(counts.values()))[0]

    def draw_nearest(counts: dict[str, int], sizes: list[int], wanted: int) -> str:
        nearest = min(sizes, key=lambda size: abs(size - wanted))
        return draw({key: count for (key, count), size in zip(counts.items(), sizes, strict=True) if size == nearest})

    bars, forms = habits["bars"], habits["forms"]
    if signature:
        fitting = {key: count for key, count in bars.items() if key.split()[1:3] == [*map(str, signature)]}
        bars = fitting or {"0 {} {} 0".format(*signature): 1}
    _, beats, unit, lead_in = map(
        int, draw_nearest(bars, [int(key.split()[0]) for key in bars], neurri.lines[0]).split()
    )
    form: list[tuple[int, int]] = []
    while (missing := len(neurri.puntus) - len(form)) > 0:  # A long neurri is several forms in a row.
        drawn = draw_nearest(forms, [len(key.split()) for key in forms], missing)
        echoes = (map(int, echo.split(":")) for echo in drawn.split()[:missing])
        form += [(len(form) + source if close != NEW else 0, close) for source, close in echoes]
    usual_mode = draw(habits["modes"]) == "minor"
    return Outline(neurri, usual_mode if minor is None else minor, (beats, unit), lead_in, True, tuple(form))
