"""Setting a running order on the mashup's bars, each stanza with its pickup."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from studio.mashup.analysis.stanzas import Stanza
from studio.mashup.analysis.structure import CHORUS, VERSE
from studio.mashup.arrangement.plan import Clip
from studio.mashup.arrangement.running_order import Entry
from studio.mashup.arrangement.tracks import Track

LATEST_ENTRY = 0.45  # Bars. A stanza that starts later in its bar starts with a pickup to the next.
LONGEST_KEPT_REST = 6.0  # Seconds. A longer rest between two stanzas was a solo, and is closed up.
BREATH = 0.25  # Beats left between a stanza and one that did not follow it in its song.


@dataclass(frozen=True)
class Layout:
    clips: list[Clip]
    kinds: list[str]  # Of each clip's section.
    starts: list[int]  # Of each clip's section, in beats; and then the end of the last.


def lay_out(order: list[Entry], intro_beats: int, bar: int) -> Layout:
    """`bar` is in beats."""
    clips: list[Clip] = []
    starts: list[int] = []
    offset = 0  # From a beat of the song to that beat in the mashup.
    for index, entry in enumerate(order):
        singer, stanza = entry.singer, entry.stanza
        opens, closes = stanza_beats(singer, stanza)
        downbeat = first_downbeat(singer, opens, closes)
        if not clips:
            start = max(intro_beats, bar * ceil((downbeat - opens) / bar))
            offset = start - downbeat
        elif _carries_on(order[index - 1], entry) and (downbeat + offset) % singer.grid.beats_per_bar == 0:
            start = max(bar * ceil((downbeat + offset) / bar - 0.5), starts[-1] + bar)
            # The rest stays as it was sung, with its breath, its echo and any word too faint to have been found.
            clips[-1] = singer.clip("voice", clips[-1].start - offset, opens, offset)
        else:
            start = _next_start(starts[-1], clips[-1].end + BREATH + downbeat - opens, bar)
            offset = start - downbeat
        clips.append(singer.clip("voice", opens, closes, offset))
        starts.append(start)
    starts.append(_next_start(starts[-1], clips[-1].end - LATEST_ENTRY * bar, bar))
    return Layout(clips, [CHORUS if entry.stanza.is_hook else VERSE for entry in order], starts)


def stanza_beats(singer: Track, stanza: Stanza) -> tuple[float, float]:
    """Where it opens and closes: at least a beat apart."""
    opens = singer.beat_at(stanza.start)
    return opens, max(singer.beat_at(stanza.end), opens + 1)


def first_downbeat(singer: Track, opens: float, closes: float) -> int:
    """Where a stanza's first whole bar starts. Most of its beats decide, in case the count slips among them."""
    bar, last = singer.grid.beats_per_bar, len(singer.grid.places) - 1
    beats = np.arange(int(opens), int(closes) + 1).clip(0, last)
    phase = int(np.bincount((beats - singer.grid.places[beats]) % bar).argmax())
    return phase + bar * ceil((opens - phase) / bar - LATEST_ENTRY)


def _carries_on(earlier: Entry, later: Entry) -> bool:
    return earlier.singer is later.singer and 0 <= later.stanza.start - earlier.stanza.end < LONGEST_KEPT_REST


def _next_start(start: int, earliest: float, bar: int) -> int:
    """Where the section after that at `start` can begin: after an even number of bars."""
    bars = max(1, ceil((earliest - start) / bar))
    return start + bar * (bars + bars % 2)
