"""Which of a band's phrases a mashup runs through: an intro, verses and choruses, and an ending."""

from dataclasses import dataclass, replace
from itertools import cycle, pairwise

from studio.mashup.analysis.structure import BREAK, CHORUS, INTRO, OUTRO, VERSE
from studio.mashup.arrangement.matching import Track

PHRASE_BARS, SHORT_BARS = 8, 4
SHORTEST, LONGEST = 130.0, 215.0  # Seconds.


@dataclass(frozen=True)
class Slot:
    band: Track
    first: int  # A beat.
    beats: int
    kind: str
    opens_part: bool = True

    @property
    def sung(self) -> bool:
        return self.kind not in (INTRO, BREAK, OUTRO)


def solo(band: Track, gap: float, singer_seconds: float) -> list[Slot]:
    """One band throughout. `gap` is how long a beat will last."""
    intro, body, ending = _outline(band)
    frame = _seconds([intro, ending], gap)
    if _seconds(body, gap) + frame > LONGEST:
        close = _closing(body, gap, 30, 50)
        body = _opening(body, gap, 110, LONGEST - frame - _seconds(close, gap)) + close
    # A short backing goes round again, unless there is little to sing over it.
    return [intro, *_lengthened(body, body, gap, min(SHORTEST, 0.9 * singer_seconds) - frame), ending]


def duet(first: Track, second: Track, gap: float) -> list[Slot]:
    """The first band up to its chorus, then the second likewise, then the first's last chorus."""
    intro, body, ending = _outline(first)
    middle, close = _opening(_outline(second)[1], gap, 32, 64), _closing(body, gap, 24, 50)
    opening = _opening(body, gap, 40, 80)
    wanted = min(SHORTEST, max(first.song.seconds, second.song.seconds)) - _seconds(
        [intro, *middle, *close, ending], gap
    )
    opening = _lengthened(opening, body[len(opening) :] + opening, gap, wanted)
    return [intro, *opening, *middle, *close, ending]


def _outline(band: Track) -> tuple[Slot, list[Slot], Slot]:
    bar, last = band.grid.beats_per_bar, len(band.grid.times) - 1
    phrases = _phrases(band) or [Slot(band, 0, last, VERSE)]
    places = [place for place, slot in enumerate(phrases) if slot.sung] or [0]
    inner = phrases[places[0] : places[-1] + 1]
    body = [replace(inner[0], kind=VERSE) if not inner[0].sung else inner[0]]
    body += [slot for before, slot in pairwise(inner) if slot.sung or (before.sung and slot.beats * band.gap < 20)]
    start, end = body[0].first, body[-1].first + body[-1].beats
    short = bar * (SHORT_BARS if last > 24 * bar else 1)
    lead = min(start - band.part_starts[0], 2 * short if 2 * short * band.gap < 13 else short)
    intro = (
        Slot(band, start - lead, lead, INTRO)
        if lead >= min(2 * bar, short)
        else Slot(band, start, min(short, body[0].beats), INTRO)
    )
    if last - end < short:  # The song is sung to its end, so its last bars come again, alone.
        return (
            intro,
            body,
            Slot(
                band, start := max(0, band.bar_near(band.grid.times[max(0, end - short)])), max(1, last - start), OUTRO
            ),
        )
    start = end if (last - end) * band.gap < 24 else band.bar_near(band.grid.times[last] - 16)
    return intro, body, Slot(band, start, last - start, OUTRO)


def _phrases(band: Track) -> list[Slot]:
    """Each part in phrases of eight bars, or four where eight would drag."""
    slots, bar = [], band.grid.beats_per_bar
    for part, (start, end) in zip(band.song.parts, pairwise(band.part_starts), strict=True):
        size = bar * (PHRASE_BARS if PHRASE_BARS * bar * band.gap < 24 else SHORT_BARS)
        edges = [start, *range(start + size, end - SHORT_BARS * bar + 1, size), end]
        slots += [
            Slot(band, one, following - one, part.kind, one == start)
            for one, following in pairwise(edges)
            if following > one
        ]
    return slots


def _seconds(slots: list[Slot], gap: float) -> float:
    return gap * sum(slot.beats for slot in slots)


def _opening(body: list[Slot], gap: float, least: float, most: float) -> list[Slot]:
    """It ends with a chorus if it can, and otherwise where a part does."""

    def merit(count: int) -> tuple[bool, bool, bool, int]:
        whole = count == len(body) or body[count].opens_part
        chorus = whole and body[count - 1].kind == CHORUS
        return _seconds(body[:count], gap) >= least, chorus, whole and body[count - 1].sung, count

    return body[: max((n for n in range(1, len(body) + 1) if n == 1 or _seconds(body[:n], gap) <= most), key=merit)]


def _closing(body: list[Slot], gap: float, least: float, most: float) -> list[Slot]:
    def merit(first: int) -> tuple[bool, bool, bool, int]:
        slot = body[first]
        return slot.sung, _seconds(body[first:], gap) >= least, slot.opens_part and slot.kind == CHORUS, first

    firsts = (n for n in range(len(body)) if n == len(body) - 1 or _seconds(body[n:], gap) <= most)
    return body[max(firsts, key=merit) :]


def _lengthened(slots: list[Slot], more: list[Slot], gap: float, wanted: float) -> list[Slot]:
    slots, supply = list(slots), cycle(more)
    while _seconds(slots, gap) < wanted:
        slots.append(next(supply))
    return slots
