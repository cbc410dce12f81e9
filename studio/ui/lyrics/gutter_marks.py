"""What the editor knows about the lines in view: how each was read, and its marks."""

from dataclasses import dataclass, replace

from studio.prosody.form import Form, describe_syllables, exactly
from studio.prosody.marking import Fault, MarkedLine, MarkedStanza, mark_lines
from studio.prosody.marking.metre import length_fault
from studio.prosody.reader import CONTEXT_REACH, LineReading, read_line, read_lines
from studio.prosody.scan import METRE_REACH, Line, scan_readings, stress_marks
from studio.prosody.text import LONGEST_LINE
from studio.runtime.i18n import tr

LONGEST_STANZA = 64  # One with no break is lettered afresh after about this many lines.


@dataclass(frozen=True)
class GutterMark:
    marked: MarkedLine
    stanza: MarkedStanza
    wanted: str  # The count of the form or the tune, if the line cannot be sung in it.

    @property
    def line(self) -> Line:
        return self.marked.line

    @property
    def brief(self) -> str:
        return ", ".join(remark.brief for remark in self.marked.remarks)

    def explanation(self) -> str:
        line, count = self.line, self.line.count
        syllables = tr("{0} syllables", line.syllables)
        if count.low < count.high:
            syllables += tr(" (can be sung in {0} to {1})", count.low, count.high)
        rows = [self.marked.division, syllables, tr("Stress: {0}", stress_marks(line.words, self.marked.language))]
        rows += [remark.text for remark in self.marked.remarks]
        if line.poto and Fault.POTO not in self.marked.faults:
            rows.append(tr("Poto: this rhyme word is already used in the stanza"))
        return "\n".join(rows)


@dataclass(frozen=True)
class MarkedView:
    """Both by line number. A line longer than `LONGEST_LINE` is read by its end."""

    readings: dict[int, LineReading]
    marks: dict[int, GutterMark]


def marked_view(lines: list[str], shown: range, language: str, form: Form | None, notes: dict[int, int]) -> MarkedView:
    """Enough is scanned around the shown lines to agree with a scan of the whole text.

    `notes` says how many the tune has for each line that is set to it.
    """
    scanned = range(_stanza_start(lines, shown.start), min(len(lines), shown.stop + 2 * METRE_REACH))
    offset = max(0, scanned.start - CONTEXT_REACH)
    context = [line[-LONGEST_LINE:] for line in lines[offset : scanned.stop + CONTEXT_REACH]]
    readings = read_lines(context, range(scanned.start - offset, scanned.stop - offset))
    sung = scan_readings(readings, language)
    near_view = {line.stanza for line in sung if shown.start - 1 <= scanned.start + line.number <= shown.stop}
    marks = {}
    for stanza in mark_lines([line for line in sung if line.stanza in near_view], language, form):
        for place, marked in enumerate(stanza.lines):
            number = scanned.start + marked.line.number
            if number in notes:
                marks[number] = _on_notes(marked, stanza, notes[number])
            else:
                misses = stanza.form and Fault.SYLLABLES in marked.faults
                wanted = stanza.form.slots[place].syllables if stanza.form and misses else None
                marks[number] = GutterMark(marked, stanza, describe_syllables(wanted))
    return MarkedView(dict(zip(scanned, readings, strict=True)), marks)


def _stanza_start(lines: list[str], first_shown: int) -> int:
    start = max(0, min(first_shown, len(lines) - 1) - METRE_REACH)
    earliest = max(0, (start // LONGEST_STANZA - 1) * LONGEST_STANZA)
    while start > earliest and not read_line(lines[start][-LONGEST_LINE:]).parts_stanzas:
        start -= 1
    return start


def _on_notes(marked: MarkedLine, stanza: MarkedStanza, notes: int) -> GutterMark:
    """For a line's length, its tune overrules the form."""
    line = marked.line
    remarks = [remark for remark in marked.remarks if remark.fault is not Fault.SYLLABLES]
    if notes in line.note_costs:
        fitted = replace(line, syllables=notes - line.uncounted)
        return GutterMark(replace(marked, line=fitted, remarks=tuple(remarks)), stanza, "")
    remarks.insert(0, length_fault(line.notes_near(notes), exactly(notes)))
    return GutterMark(replace(marked, remarks=tuple(remarks)), stanza, str(notes))


def utf16_length(text: str) -> int:
    """Qt counts an emoji as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
