"""What can be chosen on the timeline: a clip, or bars on every lane."""

from dataclasses import dataclass

from studio.mashup.arrangement.plan import LANES, Clip, Lane, Plan


@dataclass(frozen=True)
class Bars:
    start: int  # Beats.
    end: int
    section: int | None = None  # Its index, where they are a whole one.


type Selection = Clip | Bars | None


def section_bars(plan: Plan, index: int) -> Bars:
    """Of the nearest section that there is."""
    index = min(max(index, 0), len(plan.sections) - 1)
    return Bars(plan.section_starts[index], plan.section_starts[index + 1], index)


def found_in(plan: Plan, chosen: Selection) -> Selection:
    """What stands in its place, after an edit or an undo."""
    match chosen:
        case Clip():
            return chosen if chosen in plan.clips else plan.clip_at(chosen.middle, chosen.lanes[0])
        case Bars(section=int(index)):
            return section_bars(plan, index)
        case Bars() if chosen.start < plan.beat_count:
            return Bars(chosen.start, min(chosen.end, plan.beat_count))
    return None


def beside(plan: Plan, chosen: Selection, direction: int) -> Selection:
    """The next clip on its lane, or the next section; the previous for a negative direction."""
    if isinstance(chosen, Clip):
        lane = _on_lane(plan, chosen.lanes[0])
        return lane[min(max(lane.index(chosen) + direction, 0), len(lane) - 1)]
    return section_bars(plan, plan.section_at(chosen.start) + direction if chosen else 0)


def across(plan: Plan, chosen: Selection, direction: int) -> Selection:
    """The nearest clip on the next lane down that has any, or up for a negative direction. Sections are on top."""
    if chosen is None:
        return section_bars(plan, 0)
    middle = (chosen.start + chosen.end) / 2
    if direction > 0:
        lanes = LANES[LANES.index(chosen.lanes[-1]) + 1 :] if isinstance(chosen, Clip) else LANES
    else:
        lanes = LANES[: LANES.index(chosen.lanes[0])][::-1] if isinstance(chosen, Clip) else ()
    for lane in lanes:
        if clips := _on_lane(plan, lane):
            return min(clips, key=lambda clip: max(clip.start - middle, middle - clip.end))
    return chosen if direction > 0 else section_bars(plan, plan.section_at(middle))


def _on_lane(plan: Plan, lane: Lane) -> list[Clip]:
    return [clip for clip in plan.clips if lane in clip.lanes]
