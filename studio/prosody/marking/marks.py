"""The marks of a line and of a stanza."""

from dataclasses import dataclass
from enum import StrEnum

from studio.prosody.form import Form
from studio.prosody.scan import Line
from studio.prosody.syllables import Syllable, sung_syllables
from studio.prosody.text import LONGEST_LINE
from studio.runtime.i18n import tr


class Fault(StrEnum):
    SYLLABLES = "syllables"
    RHYME = "rhyme"
    POTO = "poto"
    CAESURA = "caesura"


@dataclass(frozen=True)
class Remark:
    brief: str  # For the margin.
    text: str  # A sentence.
    fault: Fault | None = None  # None for a weakness that custom allows, such as a poor rhyme.


@dataclass(frozen=True)
class MarkedLine:
    line: Line  # With the count that suits the form, and a letter or a poto only where the form has a rhyme.
    language: str
    remarks: tuple[Remark, ...] = ()

    @property
    def faults(self) -> list[Fault]:
        return [remark.fault for remark in self.remarks if remark.fault]

    @property
    def syllables(self) -> tuple[Syllable, ...]:
        """As the line is sung at its count."""
        if len(self.line.text) > LONGEST_LINE:
            return ()
        return tuple(each for each in sung_syllables(self.line.reading, self.language, self.line.notes) if each.pieces)

    @property
    def merges_to_fit(self) -> bool:
        """Whether its form takes merges that plain reading would not make."""
        return self.line.syllables < self.line.count.usual and Fault.SYLLABLES not in self.faults

    @property
    def merges(self) -> list[Syllable]:
        """The syllables in which two of speech are sung as one."""
        return [syllable for syllable in self.syllables if len(syllable.pieces) > 1]

    @property
    def division(self) -> str:
        """As in `o-gi-a‿e-ta gaz-ta`, where a tie joins merged vowels."""
        return "".join(_tied(syllable) + (" " if syllable.ends_word else "-") for syllable in self.syllables).strip()


@dataclass(frozen=True)
class MarkedStanza:
    lines: tuple[MarkedLine, ...]
    form: Form | None = None  # None if none was chosen or recognised, and then nothing is marked.
    remarks: tuple[Remark, ...] = ()  # On the whole.

    @property
    def faults(self) -> list[Fault]:
        return [fault for line in self.lines for fault in line.faults]

    def summary(self) -> list[str]:
        """In the user's language: the verdict, what is right, and then each remark."""
        if self.form is None:
            return [tr("No neurri or form is recognised. Choose one to have the stanza marked.")]
        name = self.form.title
        verdict = tr("{0}. Faults: {1}.", name, len(self.faults)) if self.faults else tr("{0}. No faults.", name)
        sentences = [" ".join([verdict, *self._praise(self.form)])]
        for number, line in enumerate(self.lines, start=1):
            sentences += [tr("Line {0}: {1}", number, remark.text) for remark in line.remarks]
        sentences += [remark.text for remark in self.remarks]
        for number, line in enumerate(self.lines, start=1):
            if line.merges_to_fit:
                sentences.append(tr("Line {0} fits by merging vowels: {1}", number, line.division))
        return sentences

    def _praise(self, form: Form) -> list[str]:
        praise = []
        if Fault.SYLLABLES not in self.faults and any(slot.syllables for slot in form.slots):
            praise.append(tr("Every line has its syllables."))
        rhymed = [marked.line.words[-1] for marked in self.lines if marked.line.rhyme]
        if len(rhymed) > 1 and not {Fault.RHYME, Fault.POTO} & set(self.faults):
            praise.append(tr("The rhymes hold: {0}.", ", ".join(rhymed)))
        return praise


def _tied(syllable: Syllable) -> str:
    return "‿".join(piece.text for piece in syllable.pieces)
