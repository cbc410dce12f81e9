"""The plan of a mashup: plain data that the renderer follows."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["a", "b"]
SIDES: tuple[Side, Side] = ("a", "b")


def other(side: Side) -> Side:
    return "b" if side == "a" else "a"


@dataclass(frozen=True)
class Anchor:
    """A beat's time in the mashup, and in the songs that give the voice and the backing."""

    time: float
    voice: float | None
    backing: float


@dataclass(frozen=True)
class Section:
    voice: Side | None
    backing: Side
    anchors: tuple[Anchor, ...]  # At least its start and its end.

    @property
    def start(self) -> float:
        return self.anchors[0].time

    @property
    def end(self) -> float:
        return self.anchors[-1].time


@dataclass(frozen=True)
class Plan:
    sections: tuple[Section, ...]
    bpm: float | None
    semitones: dict[Side, int]
    voice_tuning: float = 0.0  # A further fraction of a semitone, for songs tuned differently.
    as_is: bool = False
    remarks: tuple[str, ...] = ()

    def __str__(self) -> str:
        backing = self.sections[0].backing
        roles = {other(backing): "voice", backing: "band"}
        parts = [f"{other(backing).upper()}'s voice over {backing.upper()}'s band"]
        parts += [f"{self.bpm:.0f} BPM"] if self.bpm else []
        parts += [
            f"{roles[side]} {shift:+} semitone{'s' * (abs(shift) > 1)}"
            for side, shift in self.semitones.items()
            if shift
        ]
        return " · ".join(parts)

    @property
    def seconds(self) -> float:
        return self.sections[-1].end
