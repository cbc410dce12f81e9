"""How often real tunes take each melodic and rhythmic plan, so that new outlines can be drawn alike.

A plan holds no notes. The two kinds are drawn apart, so an outline is seldom that of any one real tune.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import cycle, islice

from studio.doinu.generation.tokens import LENGTHS, NEW, PITCHES, TONIC, Echoes, Outline
from studio.prosody.neurri import Neurri

type Habits = dict[str, dict[str, int]]  # As a model's settings hold them: for each kind, each plan's text and count.
type Counted[Plan] = list[tuple[Plan, int]]

FEWEST_TUNES = 12  # To draw from. A rare neurri borrows from its neighbours until it has so many.
ANY_SIZE = 0


@dataclass(frozen=True)
class MelodicPlan:
    """Written `7|minor|7 10 12 14 15|0:0 0:3`: the first line's syllables, the mode, the scale and the form."""

    first_line: int
    minor: bool
    scale: frozenset[int]
    form: Echoes

    def __str__(self) -> str:
        mode = "minor" if self.minor else "major"
        return f"{self.first_line}|{mode}|{_spaced(sorted(self.scale))}|{_form_text(self.form)}"

    @staticmethod
    def parse(text: str) -> MelodicPlan:
        first_line, mode, scale, form = text.split("|")
        return MelodicPlan(int(first_line), mode == "minor", frozenset(_numbers(scale)), _parse_form(form))


@dataclass(frozen=True)
class RhythmicPlan:
    """Written `7|6 8|30 30|3 6 12|0:0 0:2`: the first line's syllables, the signature, entries, values and form."""

    first_line: int
    time_signature: tuple[int, int]
    entries: tuple[int, ...]
    note_values: frozenset[int]
    form: Echoes

    def __str__(self) -> str:
        lists = (self.time_signature, self.entries, sorted(self.note_values))
        return "|".join([str(self.first_line), *map(_spaced, lists), _form_text(self.form)])

    @staticmethod
    def parse(text: str) -> RhythmicPlan:
        first_line, signature, entries, values, form = text.split("|")
        beats, unit = _numbers(signature)
        note_values = frozenset(_numbers(values))
        return RhythmicPlan(int(first_line), (beats, unit), _numbers(entries), note_values, _parse_form(form))

    @staticmethod
    def free(signature: tuple[int, int], lead_in: int = 0, first_line: int = ANY_SIZE) -> RhythmicPlan:
        """Any note values, with every puntu starting on the same beat."""
        return RhythmicPlan(first_line, signature, (lead_in,), frozenset(LENGTHS.tolist()), ((0, NEW),))


def count_habits(outlines: list[Outline]) -> Habits:
    trusted = [outline for outline in outlines if not outline.doubtful] or outlines
    melodies, rhythms = Counter[str](), Counter[str]()
    for each in trusted:
        first_line = each.neurri.lines[0]
        melodies[str(MelodicPlan(first_line, each.minor, each.scale, each.form))] += 1
        rhythms[
            str(RhythmicPlan(first_line, each.time_signature, each.entries, each.note_values, each.rhythmic_form))
        ] += 1
    return {"melodies": dict(sorted(melodies.items())), "rhythms": dict(sorted(rhythms.items()))}


def migrated_habits(habits: Habits) -> Habits:
    """The first models counted only modes, forms and bars, and were free to use any pitch and length."""
    if "melodies" in habits:
        return habits
    melodies, rhythms = {}, {}
    for mode, in_mode in habits["modes"].items():
        for form, in_form in habits["forms"].items():
            plan = MelodicPlan(ANY_SIZE, mode == "minor", frozenset(range(PITCHES)), _parse_form(form))
            melodies[str(plan)] = in_mode * in_form
    for bars, count in habits["bars"].items():
        first_line, beats, unit, lead_in = _numbers(bars)
        rhythms[str(RhythmicPlan.free((beats, unit), lead_in, first_line))] = count
    return {"melodies": melodies, "rhythms": rhythms}


class Priors:
    def __init__(self, habits: Habits) -> None:
        self._melodies = [(MelodicPlan.parse(text), count) for text, count in habits["melodies"].items()]
        self._rhythms = [(RhythmicPlan.parse(text), count) for text, count in habits["rhythms"].items()]
        self._melodies = _preferred(self._melodies, lambda plan: TONIC in plan.scale)

    def melodic_plan(
        self, neurri: Neurri, minor: bool | None, singable: Callable[[frozenset[int]], bool], rng: random.Random
    ) -> MelodicPlan:
        plans = _preferred(self._melodies, lambda plan: minor in (None, plan.minor))
        plan = _draw(_preferred(plans, lambda plan: singable(plan.scale)), neurri, rng)
        form = _resized(plan.form, len(neurri.puntus))
        if minor in (None, plan.minor):
            return MelodicPlan(plan.first_line, plan.minor, plan.scale, form)
        # The model learned from no tune in that mode.
        return MelodicPlan(plan.first_line, bool(minor), frozenset(range(PITCHES)), form)

    def rhythmic_plan(self, neurri: Neurri, signature: tuple[int, int] | None, rng: random.Random) -> RhythmicPlan:
        plans = self._rhythms
        if signature:
            plans = [(plan, count) for plan, count in plans if plan.time_signature == signature]
            plans = plans or [(RhythmicPlan.free(signature), 1)]
        plan, puntus = _draw(plans, neurri, rng), len(neurri.puntus)
        entries = tuple(islice(cycle(plan.entries), puntus))
        return RhythmicPlan(
            plan.first_line, plan.time_signature, entries, plan.note_values, _resized(plan.form, puntus)
        )


def _preferred[Plan](plans: Counted[Plan], wanted: Callable[[Plan], bool]) -> Counted[Plan]:
    return [(plan, count) for plan, count in plans if wanted(plan)] or plans


def _draw[Plan: (MelodicPlan, RhythmicPlan)](plans: Counted[Plan], neurri: Neurri, rng: random.Random) -> Plan:
    """From the tunes that are nearest to the neurri in their number of puntus and the length of their first line."""
    puntus, first_line = len(neurri.puntus), neurri.lines[0]
    by_distance: dict[int, Counted[Plan]] = defaultdict(list)
    for plan, count in plans:
        by_distance[abs(len(plan.form) - puntus) + abs(plan.first_line - first_line)].append((plan, count))
    near: Counted[Plan] = []
    for distance in sorted(by_distance):
        near += by_distance[distance]
        if sum(count for _, count in near) >= FEWEST_TUNES:
            break
    return rng.choices(near, [count for _, count in near])[0][0]


def _resized(form: Echoes, puntus: int) -> Echoes:
    """A long neurri goes through the form again, with new music each time."""
    resized = []
    for puntu in range(puntus):
        source, closeness = form[puntu % len(form)]
        round_start = puntu - puntu % len(form)
        resized.append((0, NEW) if closeness == NEW else (round_start + source, closeness))
    return tuple(resized)


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _form_text(form: Echoes) -> str:
    return " ".join(f"{source}:{closeness}" for source, closeness in form)


def _parse_form(text: str) -> Echoes:
    pairs = (echo.split(":") for echo in text.split())
    return tuple((int(source), int(closeness)) for source, closeness in pairs)
