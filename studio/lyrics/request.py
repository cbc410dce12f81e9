"""What a writer asks for, what that means for each line to be written, and what comes back."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from studio.lyrics.surroundings import CONTEXT_LINES as CONTEXT_LINES
from studio.lyrics.surroundings import LONGEST_LINE, Surroundings, read_surroundings
from studio.prosody.dictionary import last_word
from studio.prosody.form import Form, exactly, infer_form
from studio.prosody.language import conventions, spoken_words
from studio.prosody.reader import Role
from studio.prosody.rhyme_kind import RhymeKind
from studio.prosody.scan import Line, count_words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

ROOM_TO_FINISH = 2  # The fewest syllables that an inferred count leaves after the words already typed.
_LINE_NUMBER = re.compile(r"(?:(?:with )?line|verso|línea) ([0-9]{1,4})|([0-9]{1,4})\.? lerroa")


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


@dataclass(frozen=True, kw_only=True)
class Goal:
    """The count and rhyme of one new line. Each is guaranteed if it is fixed, and is otherwise a leaning."""

    syllables: range | None
    count_fixed: bool
    rhyme_word: str | None  # An existing word to rhyme with,
    rhyme_line: int | None  # or one of the new lines.
    rhyme_fixed: bool
    near: bool  # Whether a near rhyme meets a fixed one.
    answers: int  # How many later lines will have to rhyme with this one.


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
    inferred_form: Form | None = None  # The stanza's shape, where more is known of it than its lines show.

    @cached_property
    def surroundings(self) -> Surroundings:
        return read_surroundings(self.above, self.below, self.language)

    def goals(self) -> list[Goal]:
        """One for each new line. Refuses wishes that cannot be read."""
        self._check_sizes()
        preferences, before, after = self.preferences, self.surroundings.before, self.surroundings.after
        length = self._stanza_length()
        missing = self.lines or length - (len(before) + len(after)) % length
        stanza: list[Line | None] = [*before, *[None] * missing, *after]
        pattern = list(self.surroundings.pattern)
        form = preferences.form or self.inferred_form or infer_form(stanza, pattern, self.language, length)
        chosen_rhyme = self._chosen_rhyme([*before, *after])
        goals = []
        for place in range(len(before), len(before) + missing):
            partners = [] if preferences.unrhymed else _partners(form, place, max(len(stanza), length))
            endings = [line.words[-1] for other in partners if other < len(stanza) and (line := stanza[other])]
            new_lines = [other - len(before) for other in partners if len(before) <= other < place]
            rhyme_word = chosen_rhyme or next(iter(endings), None)
            syllables = None if preferences.any_length else preferences.syllables or form.slot(place).syllables
            count_fixed = bool(syllables and (preferences.syllables or preferences.form))
            if syllables and not count_fixed and place == len(before):
                syllables = self._with_room_to_finish(syllables)
            goal = Goal(
                syllables=syllables,
                count_fixed=count_fixed,
                rhyme_word=rhyme_word,
                rhyme_line=new_lines[0] if new_lines and not rhyme_word else None,
                rhyme_fixed=bool(chosen_rhyme or (preferences.form and partners)),
                near=preferences.near or form.near,
                answers=0 if rhyme_word or new_lines else len(partners),
            )
            goals.append(goal)
        return goals

    def _check_sizes(self) -> None:
        preferences = self.preferences
        if len(self.typed) > LONGEST_LINE:
            raise Refusal(tr("A line to finish has up to {0} characters. Break it into lines.", LONGEST_LINE))
        if max(len(" ".join(preferences.include)), len(preferences.rhyme_with)) > LONGEST_LINE:
            raise Refusal(tr("The words to include or to rhyme with have up to {0} characters.", LONGEST_LINE))

    def _stanza_length(self) -> int:
        if form := self.preferences.form or self.inferred_form:
            return len(form.slots)
        pattern = self.surroundings.pattern
        return len(pattern) if len(pattern) > 1 else conventions(self.language).usual_stanza

    def _with_room_to_finish(self, syllables: range) -> range:
        typed = spoken_words(self.typed, self.language)
        taken = count_words(typed, self.language).usual if typed else 0
        return syllables if taken < syllables[-1] else exactly(taken + ROOM_TO_FINISH)

    def _chosen_rhyme(self, stanza: list[Line]) -> str | None:
        text = self.preferences.rhyme_with.strip()
        if not text or self.preferences.unrhymed:
            return None
        if match := _LINE_NUMBER.fullmatch(text.lower()):
            number = int(match[1] or match[2])
            if not 1 <= number <= len(stanza):
                raise Refusal(tr("This stanza has no line {0} to rhyme with. Give another line, or a word.", number))
            return stanza[number - 1].words[-1]
        return last_word(text, self.language)


def _partners(form: Form, place: int, length: int) -> list[int]:
    """The other lines of a stanza that the form rhymes with the one at `place`."""
    rhyme = form.slot(place).rhyme
    return [other for other in range(length) if rhyme and other != place and form.slot(other).rhyme == rhyme]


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
