"""Marking whole stanzas."""

from dataclasses import replace
from itertools import batched, groupby

from studio.prosody.form import Form, form_of_neurri
from studio.prosody.language import conventions
from studio.prosody.marking.marks import Fault, MarkedLine, MarkedStanza, Remark
from studio.prosody.marking.metre import fitted_count, metre_remarks
from studio.prosody.marking.recognise import as_written, recognise_neurri
from studio.prosody.marking.rhyme import RhymeMark, rhyme_marks, shared_suffix
from studio.prosody.neurri import Neurri
from studio.prosody.scan import Line, scan
from studio.prosody.text import split_lines
from studio.runtime.i18n import tr


def mark(text: str, language: str, form: Form | Neurri | None = None) -> list[MarkedStanza]:
    """Each stanza of a text. With no form, a Basque stanza is marked in the neurri that it is recognised to have."""
    chosen = form_of_neurri(form) if isinstance(form, Neurri) else form
    return mark_lines(scan(split_lines(text), language), language, chosen)


def mark_lines(lines: list[Line], language: str, form: Form | None) -> list[MarkedStanza]:
    """The same for lines that are already scanned. A stanza longer than its form starts the form again."""
    marked = []
    for _, group in groupby(lines, lambda line: line.stanza):
        stanza = list(group)
        counts = tuple(line.count for line in stanza)
        if form:
            own_form: Form | None = as_written(form, counts)
        else:
            own_form = recognise_neurri(counts) if conventions(language).uses_neurris else None
        if own_form is None:
            marked.append(MarkedStanza(tuple(MarkedLine(line, language) for line in stanza)))
        else:
            laps = batched(stanza, len(own_form.slots), strict=False)
            marked += [_marked(list(lap), language, own_form) for lap in laps]
    return marked


def _marked(lines: list[Line], language: str, form: Form) -> MarkedStanza:
    slots = form.slots[: len(lines)]
    rhymes: dict[int, RhymeMark] = {}
    on_the_whole = []
    for letter in dict.fromkeys(slot.rhyme for slot in slots if slot.rhyme):
        places = [place for place, slot in enumerate(slots) if slot.rhyme == letter]
        together = [lines[place] for place in places]
        rhymes.update(zip(places, rhyme_marks(together, language, takes_assonance=form.near), strict=True))
        if remark := shared_suffix(together, language):
            on_the_whole.append(remark)
    if len(lines) < len(form.slots):
        text = tr("It has {0} of its {1} lines.", len(lines), len(form.slots))
        on_the_whole.append(Remark(tr("unfinished"), text))

    marked = []
    for place, (line, slot) in enumerate(zip(lines, slots, strict=True)):
        rhyme = rhymes.get(place, RhymeMark(rhymes=False))
        fitted = replace(
            line,
            syllables=fitted_count(line, slot.syllables),
            rhyme=slot.rhyme if rhyme.rhymes else None,
            poto=rhyme.remark is not None and rhyme.remark.fault is Fault.POTO,
        )
        remarks = [*metre_remarks(fitted, slot.syllables, language), *filter(None, [rhyme.remark])]
        marked.append(MarkedLine(fitted, language, tuple(remarks)))
    return MarkedStanza(tuple(marked), form, tuple(on_the_whole))
