"""What a writer asks for, and what that means for each line to be written."""

import re
from dataclasses import dataclass, field

from studio.prosody.dictionary import last_word
from studio.prosody.form import Form, infer_form
from studio.prosody.reader import Role, ends_stanza
from studio.prosody.rhyme_kind import RhymeKind
from studio.prosody.scan import Line, scan
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

CONTEXT_LINES = 80
USUAL_STANZA = {"en": 4, "es": 4, "eu": 8}


@dataclass(frozen=True)
class Preferences:
    """What the writer has fixed. The rest is inferred from the stanza."""

    form: Form | None = None
    syllables: range | None = None
    rhyme_with: str = ""  # A word, or `line 2`.
    any_length: bool = False
    unrhymed: bool = False
    near: bool = False
    include: tuple[str, ...] = ()
    theme: str = ""
    creativity: float = 0.5
    exact: bool = False  # Whether an inferred count and rhyme are held too, or are only leanings.


@dataclass(frozen=True)
class Goal:
    syllables: range | None
    rhyme_word: str | None  # An existing word to rhyme with,
    rhyme_line: int | None  # or one of the new lines.
    answers: int  # How many later lines will have to rhyme with this one.
    near: bool
    rhyme_fixed: bool  # By the writer, so that it may not be relaxed.


@dataclass(frozen=True)
class LyricsRequest:
    language: str
    above: tuple[str, ...]
    typed: str = ""  # The start of the first new line.
    below: tuple[str, ...] = ()
    lines: int | None = 1  # None for all that the stanza lacks.
    preferences: Preferences = field(default_factory=Preferences)
    count: int = 8
    avoid: frozenset[str] = frozenset()  # Lines that were offered already.
    seed: int = 0
    structure: tuple[Role, ...] = ()  # For a whole song, which then opens with the lines above.
    relaxed: bool = False  # Whether the form's rhymes may give way, as inferred ones do.

    def stanzas(self) -> tuple[list[Line], list[Line], list[Line]]:
        """The previous stanza, and this one's lines before and after the gap."""
        above = list(self.above[-CONTEXT_LINES:])
        below = list(self.below[:CONTEXT_LINES])
        start = max((number + 1 for number, line in enumerate(above) if ends_stanza(line)), default=0)
        end = next((number for number, line in enumerate(below) if ends_stanza(line)), len(below))
        lines = scan(above + below[:end], self.language)
        past = [line for line in lines if line.number < start]
        earlier = [line for line in past if line.stanza == past[-1].stanza]
        before = [line for line in lines if start <= line.number < len(above)]
        return earlier, before, lines[len(past) + len(before) :]

    def goals(self) -> list[Goal]:
        earlier, before, after = self.stanzas()
        preferences, written = self.preferences, len(before) + len(after)
        length = (
            len(preferences.form.slots)
            if preferences.form
            else len(earlier)
            if len(earlier) > 1
            else USUAL_STANZA[self.language]
        )
        missing = self.lines or length - written % length
        stanza: list[Line | None] = [*before, *[None] * missing, *after]
        form = preferences.form or infer_form(stanza, earlier, self.language, length)
        chosen = self._chosen_rhyme(before + after)
        places = range(max(len(stanza), length))
        goals = []
        for place in range(len(before), len(before) + missing):
            slot = form.slot(place)
            partners = [p for p in places if p != place and slot.rhyme and form.slot(p).rhyme == slot.rhyme]
            partners = [] if preferences.unrhymed else partners
            written_partners = [line for p in partners if p < len(stanza) and (line := stanza[p])]
            word = chosen or (written_partners[0].words[-1] if written_partners else None)
            new = next((p - len(before) for p in partners if len(before) <= p < place), None)
            syllables = None if preferences.any_length else preferences.syllables or slot.syllables
            answers = 0 if word or new is not None else len(partners)
            goals.append(
                Goal(
                    syllables,
                    word,
                    None if word else new,
                    answers,
                    preferences.near or form.near,
                    bool(chosen or preferences.form) and not self.relaxed,
                )
            )
        return goals

    def _chosen_rhyme(self, stanza: list[Line]) -> str | None:
        text = self.preferences.rhyme_with.strip()
        if not text or self.preferences.unrhymed:
            return None
        if match := re.fullmatch(r"(?:(?:with )?line|verso|línea) ([0-9]{1,4})|([0-9]{1,4})\.? lerroa", text.lower()):
            if not 1 <= (number := int(match[1] or match[2])) <= len(stanza):
                raise Refusal(tr("This stanza has no line {0} to rhyme with. Give another line, or a word.", number))
            return stanza[number - 1].words[-1]
        return last_word(text, self.language)


@dataclass(frozen=True)
class LineFit:
    """How a suggested line sits in its stanza."""

    syllables: int
    rhyme_kind: RhymeKind | None = None
    rhyme_word: str = ""  # The ending of another line, or the writer's chosen word, that it rhymes with.


@dataclass(frozen=True)
class Suggestion:
    lines: tuple[str, ...]
    score: float
    fits: tuple[LineFit, ...] = ()  # One for each line, or none for a whole song.
    strained: bool = False  # Its words were bent to meet the count or the rhyme.


@dataclass(frozen=True)
class Answer:
    suggestions: tuple[Suggestion, ...]  # Best first, and strained ones last.
    remarks: tuple[str, ...] = ()
