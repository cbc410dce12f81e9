"""One song: its words, its tunes and its mashup."""

from dataclasses import dataclass, field

from studio.doinu.candidates import Candidates
from studio.doinu.performance import Performance
from studio.mashup.pairing import Pairing

ENDING = ".kantu"


@dataclass(frozen=True)
class Words:
    text: str = ""
    language: str = ""  # Guessed from the text while it is empty.
    form: str = ""
    cursor_line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Project:
    words: Words = field(default_factory=Words)
    candidates: Candidates = field(default_factory=Candidates)
    performance: Performance = field(default_factory=Performance)
    linked: bool = False  # Whether the stanza at the cursor is set to the tune.
    pairing: Pairing = field(default_factory=Pairing)

    @property
    def has_music(self) -> bool:
        return bool(self.candidates.pages or self.candidates.keepers or self.pairing.sources)
