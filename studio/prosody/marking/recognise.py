"""Recognising the neurri of a bertso, even a faulty or an unfinished one."""

from functools import cache, lru_cache

from studio.prosody.form import Form, form_of_neurri
from studio.prosody.marking.metre import FORCED
from studio.prosody.neurri import NAMED_NEURRIS, parse_neurri
from studio.prosody.syllable_count import Count

_FEWEST_LINES = 4
_SHARE_THAT_FITS = 0.7
_MISFIT_COST = 5.0  # For each syllable that a line is off by.
_UNFINISHED_COST = 1.0
_COMMONEST = "zortziko"


@lru_cache(maxsize=100)  # Each keystroke asks again about every stanza in view.
def recognise_neurri(counts: tuple[Count, ...]) -> Form | None:
    """The named neurri that lines with these counts fit with least strain, if most of them do fit it."""
    strains = {}
    for form in _named_forms():
        if not _FEWEST_LINES <= len(counts) <= len(form.slots):
            continue
        misfits = _misfits(counts, form)
        if len([misfit for misfit in misfits if misfit < FORCED]) >= _SHARE_THAT_FITS * len(counts):
            strains[form] = sum(misfits) + (_UNFINISHED_COST if len(counts) < len(form.slots) else 0)
    return min(strains, key=strains.__getitem__, default=None)


def as_written(form: Form, counts: tuple[Count, ...]) -> Form:
    """The same neurri with a puntu to a line, if that is how the bertso is set out."""
    if form.neurri is None:
        return form
    return min(form, form_of_neurri(form.neurri, puntu_to_a_line=True), key=lambda each: sum(_misfits(counts, each)))


@cache
def _named_forms() -> list[Form]:
    """Where an unfinished bertso fits several, the first is taken."""
    names = sorted(NAMED_NEURRIS, key=lambda name: not name.startswith(_COMMONEST))
    neurris = list(map(parse_neurri, names))
    return [form_of_neurri(neurri, puntu_to_a_line=whole) for whole in (False, True) for neurri in neurris]


def _misfits(counts: tuple[Count, ...], form: Form) -> list[float]:
    """What it costs each line to take its length."""
    misfits = []
    for place, count in enumerate(counts):
        syllables = form.slots[place % len(form.slots)].syllables
        wanted = syllables.start if syllables else count.usual
        nearest = min(max(wanted, count.low), count.high)
        misfits.append(count.costs[nearest] + _MISFIT_COST * abs(wanted - nearest))
    return misfits
