"""A tune, how it is played, and any words that go with it: what is heard, printed and exported."""

from dataclasses import dataclass

from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.song.singing.stanza import Stanza


@dataclass(frozen=True)
class Take:
    tune: Doinu
    performance: Performance
    stanza: Stanza | None
