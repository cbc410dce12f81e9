"""A tune, how it is played, and any words that go with it: what is heard, printed and exported."""

from dataclasses import dataclass, field

from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.song.export.sheet import Heading
from studio.song.singing.stanza import Stanza


@dataclass(frozen=True)
class Take:
    tune: Doinu
    performance: Performance
    stanza: Stanza | None
    # For a sheet:
    heading: Heading = field(default_factory=Heading)
    lyrics: str = ""  # The whole text that the stanza is from.
