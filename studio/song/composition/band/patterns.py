"""A style's patterns as strokes in time, and plain ones for a metre that the style does not play."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from studio.song.composition.melody.metre import STEPS_PER_QUARTER, steps
from studio.song.composition.style import BandStyle, Groove

DRUMS = {  # General MIDI keys.
    "kick": 36,
    "rim": 37,
    "snare": 38,
    "clap": 39,
    "tight_snare": 40,
    "hat": 42,
    "low_tom": 43,
    "open_hat": 46,
    "high_tom": 48,
    "crash": 49,
    "ride": 51,
    "tambourine": 54,
    "high_timbale": 65,
    "low_timbale": 66,
    "shaker": 70,
}
_STROKE = re.compile(r"[^.-]-*")


@dataclass(frozen=True)
class Stroke:
    mark: str
    start: float  # Quarter notes.
    end: float


def strokes(pattern: str, bars: range, bar_length: float) -> Iterator[Stroke]:
    """A mark starts a stroke, a dash holds it and a dot rests. A pattern of several bars goes round."""
    rows = pattern.split("|")
    for bar in bars:
        for match in _STROKE.finditer(rows[bar % len(rows)]):
            start, end = (bar * bar_length + step / STEPS_PER_QUARTER for step in match.span())
            yield Stroke(match[0][0], start, end)


def in_metre(band: BandStyle, beats: Sequence[float], bar_length: float) -> BandStyle:
    """The same instruments, with the bass on the bar line and a chord on each beat."""
    length = max(1, steps(bar_length))
    on_beats = {steps(beat) for beat in beats}

    def pattern(first: str, other_beats: str, between: str) -> str:
        return first + "".join(other_beats if step in on_beats else between for step in range(1, length))

    drums = {"kick": pattern("x", ".", "."), "hat": pattern("o", "o", ".")}
    verse = Groove(drums, bass=pattern("1", "-", "-"), chords=pattern("x", "o", "-"))
    fuller = drums | {"tambourine": pattern(".", "x", ".")}
    chorus = Groove(fuller, bass=verse.bass, chords=pattern("X", "x", "-"), pad=pattern("x", "-", "-"))
    return replace(band, verse=verse, chorus=chorus, fill=fuller)
