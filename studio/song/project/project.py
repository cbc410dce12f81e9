"""One song: its words, its tunes, its mashup, and all that the user has chosen for them."""

from dataclasses import dataclass, field

from studio.doinu.candidates import Candidates
from studio.doinu.challenge import ChallengeChoices
from studio.doinu.performance import Performance
from studio.mashup.pairing import Pairing
from studio.prosody.language_guess import expected_language, guess_language
from studio.song.composition.composition import Composition
from studio.song.export.sheet import Heading
from studio.song.practice.answers import Answer
from studio.song.practice.recordings import Recording
from studio.song.project.choices import TuneChoices, WritingChoices

ENDING = ".kantu"
LINES_TO_GUESS_FROM = 30  # On each side of the cursor.


@dataclass(frozen=True)
class Words:
    text: str = ""
    language: str = ""  # Guessed from the text while it is empty.
    form: str = ""
    cursor_line: int = field(default=0, compare=False)

    def language_at_cursor(self) -> str:
        lines = self.text.split("\n")
        first = max(0, self.cursor_line - LINES_TO_GUESS_FROM)
        near = lines[first : self.cursor_line + LINES_TO_GUESS_FROM]
        return self.language or guess_language("\n".join(near), expected_language(self.form)) or "en"


@dataclass(frozen=True)
class Project:
    words: Words = field(default_factory=Words)
    candidates: Candidates = field(default_factory=Candidates)
    performance: Performance = field(default_factory=Performance)
    linked: bool = False  # Whether the stanza at the cursor is set to the tune.
    pairing: Pairing = field(default_factory=Pairing)
    spare_lines: tuple[str, ...] = ()
    writing: WritingChoices = field(default_factory=WritingChoices)
    composing: TuneChoices = field(default_factory=TuneChoices)
    song: Composition | None = None  # The music for the whole of the words.
    heading: Heading = field(default_factory=Heading)
    challenge: ChallengeChoices = field(default_factory=ChallengeChoices)
    answers: tuple[Answer, ...] = ()
    recordings: tuple[Recording, ...] = ()

    @property
    def has_tunes(self) -> bool:
        return bool(self.candidates.pages or self.candidates.keepers)

    @property
    def needs_project_file(self) -> bool:
        """Whether it holds work that a plain text cannot."""
        return self.has_tunes or bool(
            self.song or self.pairing.sources or self.spare_lines or self.answers or self.recordings
        )
