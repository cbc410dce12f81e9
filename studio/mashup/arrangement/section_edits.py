"""Moving, repeating and removing a whole section, with its clips on every lane. What follows closes up."""

from dataclasses import replace

from studio.mashup.arrangement.clip_edits import checked, cropped, with_ruler_fitted
from studio.mashup.arrangement.plan import Clip, Plan
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr


def moved(plan: Plan, index: int, to: int) -> Plan:
    order = list(range(len(plan.sections)))
    order.insert(max(0, to), order.pop(index))
    return reordered(plan, order)


def repeated(plan: Plan, index: int) -> Plan:
    return reordered(plan, sorted([*range(len(plan.sections)), index]))


def removed(plan: Plan, index: int) -> Plan:
    if len(plan.sections) == 1:
        raise Refusal(tr("A mashup keeps at least one section."))
    return reordered(plan, [each for each in range(len(plan.sections)) if each != index])


def without_voice(plan: Plan, index: int) -> Plan:
    """Its own pickup goes too, and the next section's stays."""
    start, end, bar = plan.section_starts[index], plan.section_starts[index + 1], plan.beats_per_bar
    clips = [clip for clip in plan.clips if clip.stem != "voice"]
    for clip in plan.clips:
        if clip.stem == "voice":
            clips += _between(clip, 0, start, bar) + _between(clip, end, plan.beat_count, bar)
    return with_ruler_fitted(plan.with_clips(clips))


def reordered(plan: Plan, order: list[int]) -> Plan:
    """With the sections of those indices, in that order. Clips are cut only where neighbours are parted."""
    runs: list[list[int]] = []
    for index in order:
        if runs and runs[-1][-1] == index - 1:
            runs[-1].append(index)
        else:
            runs.append([index])
    result = replace(plan, sections=tuple(plan.sections[index] for index in order))
    clips, position = list[Clip](), 0
    for run in runs:
        start, end = plan.section_starts[run[0]], plan.section_starts[run[-1] + 1]
        taken = (part for clip in plan.clips for part in _between(clip, start, end, plan.beats_per_bar))
        clips += [part for clip in taken for part in cropped(clip.moved(position - start), 0, result.beat_count)]
        position += end - start
    if not clips:
        raise Refusal(tr("A mashup keeps at least one clip."))
    return checked(result.with_clips(clips))


def _between(clip: Clip, start: int, end: int, bar: int) -> list[Clip]:
    """A voice's pickup and last word, which overhang by about a bar at most, stay with the rest of it."""

    def cut_at(beat: int) -> float:
        overhang = min(beat - clip.start, clip.end - beat)
        if clip.stem != "voice" or not 0 < overhang <= 1.5 * bar:
            return beat
        return clip.start if clip.middle >= beat else clip.end

    return cropped(clip, cut_at(start), cut_at(end))
