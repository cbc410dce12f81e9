"""What goes on a sheet to hand out."""

from dataclasses import dataclass, field

from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.song.singing.stanza import Stanza


@dataclass(frozen=True)
class Heading:
    title: str = ""
    author: str = ""
    topic: str = ""


@dataclass(frozen=True)
class Sheet:
    tune: Doinu
    performance: Performance
    heading: Heading = field(default_factory=Heading)
    stanzas: tuple[Stanza, ...] = ()  # In the order that they are sung.
    under_notes: int = 0  # Which of them is printed under the notes.
    caption: str = ""  # Stands in the place of the neurri's name.
    staff_height: int = 7  # Millimetres.
