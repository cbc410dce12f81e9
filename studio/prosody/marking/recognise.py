"""Recognising the neurri of a bertso, even a faulty or an unfinished one."""

from functools import cache

from studio.prosody.form import Form, form_of_neurri
from studio.prosody.marking.metre import FORCED
from studio.prosody.neurri import NAMED_NEURRIS, parse_neurri
from studio.prosody.scan import Line

_FEWEST_LINES = 4
_SHARE_THAT_FITS = 0.7
_MISFIT_COST = 5.0  # For each syllable that a line is off by.
_UNFINISHED_COST = 1.0
_COMMONEST = "zortziko"


def recognise_neurri(lines: list[Line]) -> Form | None:
    """The named neurri that the lines fit with least strain, if most of them do fit it."""
    forms = [form for form in _named_forms() if _FEWEST_LINES <= len(lines) <= len(form.slots)]
    fitting = [form for form in forms if _lines_that_fit(lines, form) >= _SHARE_THAT_FITS * len(lines)]
    return min(fitting, key=lambda form: _strain(lines, form), default=None)


def as_written(form: Form, lines: list[Line]) -> Form:
    """The same neurri with a puntu to a line, if that is how the bertso is set out."""
    if form.neurri is None:
        return form
    by_puntu = form_of_neurri(form.neurri, puntu_to_a_line=True)
    return min(form, by_puntu, key=lambda each: sum(_misfit(line, each, place) for place, line in enumerate(lines)))


@cache
def _named_forms() -> list[Form]:
    names = sorted(NAMED_NEURRIS, key=lambda name: not name.startswith(_COMMONEST))
    neurris = list(map(parse_neurri, names))
    return [form_of_neurri(neurri, puntu_to_a_line=whole) for whole in (False, True) for neurri in neurris]


def _misfit(line: Line, form: Form, place: int) -> float:
    wanted = (form.slots[place % len(form.slots)].syllables or [line.syllables])[0]
    nearest = min(max(wanted, line.count.low), line.count.high)
    return line.count.costs[nearest] + _MISFIT_COST * abs(wanted - nearest)


def _lines_that_fit(lines: list[Line], form: Form) -> int:
    return sum(_misfit(line, form, place) < FORCED for place, line in enumerate(lines))


def _strain(lines: list[Line], form: Form) -> float:
    strain = sum(_misfit(line, form, place) for place, line in enumerate(lines))
    return strain + _UNFINISHED_COST if len(lines) < len(form.slots) else strain
