"""A mashup's plan as `kantu mashup --json` gives it."""

from itertools import pairwise

import numpy as np

from studio.mashup.arrangement.plan import SIDES, Clip, Plan, Side

DECIMALS = 4
SHORTEST_STEP = 0.01  # Seconds. A beat nearer than this to a clip's edge is not listed beside it.


def described_clips(plan: Plan) -> list[dict[str, object]]:
    return [
        {"song": clip.side, "stem": clip.stem, "semitones": plan.shift_of(clip), "times": _times(plan, clip)}
        for clip in plan.clips
    ]


def described_sections(plan: Plan) -> list[dict[str, object]]:
    return [
        _section(plan, section.kind, start, end)
        for section, (start, end) in zip(plan.sections, pairwise(plan.section_starts), strict=True)
    ]


def _times(plan: Plan, clip: Clip) -> list[list[float]]:
    first, *beats, last = np.column_stack(plan.time_map(clip)).round(DECIMALS).tolist()
    return [first, *(beat for beat in beats if first[0] + SHORTEST_STEP < beat[0] < last[0] - SHORTEST_STEP), last]


def _section(plan: Plan, kind: str, start: int, end: int) -> dict[str, object]:
    own = [clip for clip in plan.clips if clip.start < end and start < clip.end]
    voice = next((clip for clip in own if clip.stem == "voice" and start <= clip.middle < end), None)
    band = [clip for clip in own if clip.stem != "voice"]

    def song_seconds(side: Side, beat: int) -> float | None:
        """The section's last beat ends a clip, and its others start or lie in one."""
        inside = min(beat, end - 1) + 0.5
        clips = [voice] if voice and voice.side == side else [each for each in band if each.start < inside < each.end]
        return next((round(float(clip.song_seconds(beat)), DECIMALS) for clip in clips if clip.side == side), None)

    times = plan.beat_times.round(DECIMALS).tolist()
    return {
        "start": times[start],
        "end": times[end],
        "kind": kind,
        "voice": voice and voice.side,
        "backing": band[0].side if band else None,
        "beats": [(times[beat], *(song_seconds(side, beat) for side in SIDES)) for beat in range(start, end + 1)],
    }
