"""From a plan of sections, each with one voice and one backing, to a plan of clips that sounds the same."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

LAST_FADE = 2.0  # Seconds. Every mashup ended with it.


class _Excerpt(Struct):
    song: str
    beats: Annotated[list[float], Meta(min_length=2)]


class _Section(Struct, kw_only=True):
    kind: Any = "verse"
    voice: _Excerpt | None = None
    backing: _Excerpt


class _Plan(Struct):
    leader: str
    paces: dict[str, Annotated[float, Meta(gt=0)]]
    sections: Annotated[list[_Section], Meta(min_length=1)]


def sections_to_clips(content: dict[str, Any], folder: Path) -> None:
    match content:
        case {"mashup": {"plan": dict(plan)}}:
            with suppress(msgspec.ValidationError, UnicodeError, KeyError):  # The checks will say that it is damaged.
                plan.update(_as_clips(msgspec.convert(plan, _Plan)))


def _as_clips(old: _Plan) -> dict[str, Any]:
    sections, clips, start = [], [], 0
    for section in old.sections:
        timing = section.voice if section.voice and section.backing.song != old.leader else section.backing
        pace = old.paces[timing.song] / old.paces[old.leader]
        lengths = [pace * (later - time) for time, later in pairwise(timing.beats)]
        sections.append({"kind": section.kind, "beat_lengths": lengths})
        for stem, excerpt in (("voice", section.voice), ("backing", section.backing)):
            if excerpt:
                clip = {
                    "song": excerpt.song,
                    "stem": stem,
                    "start": start,
                    "end": start + len(lengths),
                    "beats": excerpt.beats,
                    "fade_out": LAST_FADE if section is old.sections[-1] else 0.0,
                    "seeks_breaths": stem == "voice",  # Its true edges were found anew for each mix, and not saved.
                }
                clips.append(clip)
        start += len(lengths)
    counts = [len(section["beat_lengths"]) for section in sections]
    in_threes, in_fours = (sum(count % bar == 0 for count in counts) for bar in (3, 4))
    is_waltz = in_threes >= in_fours and in_threes > 0.75 * len(counts)
    return {"sections": sections, "clips": clips, "beats_per_bar": 3 if is_waltz else 4}
