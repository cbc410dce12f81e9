"""The timeline's commands, for its menu and the keyboard. Each acts on the chosen clip, section or bars."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from studio.mashup.arrangement import clip_edits, section_edits
from studio.mashup.arrangement.plan import LANES, Clip, Lane, Plan
from studio.runtime.i18n import tr
from studio.ui.mashup.lanes.selection import Bars, Selection, across, beside, section_bars
from studio.ui.mashup.lanes.view import LaneView
from studio.ui.widgets import action

type Command = Callable[[Plan, Clip | Bars], object]


class Commands(QObject):
    looped = Signal()

    def __init__(self, view: LaneView) -> None:
        super().__init__(view)
        self._view = view
        add = self._action
        self.next_stanza = add(tr("Try the singer's next stanza here"), self._next_stanza, "N")
        self.edits = [
            self.next_stanza,
            add(tr("No voice here"), partial(self._clear, ("voice",)), "M"),
            add(tr("Only drums in the band here"), partial(self._clear, ("bass", "other")), "D"),
            add(tr("Repeat"), self._repeat, "R"),
            add(tr("Delete"), self._delete, "Del", "Backspace"),
            add(tr("Split at the playhead"), self._split, "S"),
            add(tr("Part the band into drums, bass and the rest"), self._part, "U"),
            add(tr("Lock or unlock"), self._lock, "L"),
            add(tr("Loop it, or stop looping"), self._loop, "P"),
            add(tr("Play from its start"), self._play, "Return", "Enter"),
        ]
        self.moves = [
            add(tr("Move earlier"), partial(self._move, -1), "Alt+Left"),
            add(tr("Move later"), partial(self._move, 1), "Alt+Right"),
            add(tr("Slide a beat earlier"), partial(self._slide, -1), "Alt+Shift+Left"),
            add(tr("Slide a beat later"), partial(self._slide, 1), "Alt+Shift+Right"),
            add(tr("End earlier"), partial(self._trim, 0, -1), "Shift+Left"),
            add(tr("End later"), partial(self._trim, 0, 1), "Shift+Right"),
            add(tr("Start earlier"), partial(self._trim, -1, 0), "Ctrl+Shift+Left"),
            add(tr("Start later"), partial(self._trim, 1, 0), "Ctrl+Shift+Right"),
        ]
        self.steps = [
            action(view, tr("Choose the previous"), partial(self._step, beside, -1), "Left"),
            action(view, tr("Choose the next"), partial(self._step, beside, 1), "Right"),
            action(view, tr("Choose above"), partial(self._step, across, -1), "Up"),
            action(view, tr("Choose below"), partial(self._step, across, 1), "Down"),
        ]

    def target(self, plan: Plan) -> Clip | Bars:
        """What is chosen, or else the section that is playing."""
        return self._view.chosen or section_bars(plan, plan.section_at(plan.beat_at(self._view.playhead or 0)))

    def _action(self, text: str, command: Command, *keys: str) -> QAction:
        def run() -> None:
            if plan := self._view.plan:
                command(plan, self.target(plan))

        return action(self._view, text, run, *keys)

    def _step(self, step: Callable[[Plan, Selection, int], Selection], direction: int) -> None:
        view = self._view
        if view.plan and (chosen := step(view.plan, view.chosen, direction)):
            view.choose(chosen)
            view.reveal(float(view.plan.seconds_at(chosen.start)))

    def _clips_in(self, plan: Plan, target: Clip | Bars) -> list[Clip]:
        if isinstance(target, Clip):
            return [target]
        return [clip for clip in plan.clips if target.start <= clip.middle < target.end]

    def _next_stanza(self, plan: Plan, target: Clip | Bars) -> None:
        view = self._view
        old = next((clip for clip in self._clips_in(plan, target) if clip.stem == "voice"), None)
        new = clip_edits.next_stanza(plan, old, target.start, view.songs)
        if view.commit(lambda plan: clip_edits.replaced(plan, old, new), max(new.start, 0)):
            view.choose(target if isinstance(target, Bars) else new)

    def _clear(self, lanes: tuple[Lane, ...], plan: Plan, target: Clip | Bars) -> None:
        """A section's voice goes with its pickup, and the next section's pickup stays."""
        if lanes == ("voice",) and isinstance(target, Bars) and target.section is not None:
            self._view.commit(partial(section_edits.without_voice, index=target.section))
        elif lanes == ("voice",) or isinstance(target, Bars):
            self._view.commit(lambda plan: clip_edits.emptied(plan, target.start, target.end, lanes))
        else:  # The band changes on beats, even under a voice's pickup.
            self._view.commit(lambda plan: clip_edits.emptied(plan, round(target.start), round(target.end), lanes))

    def _repeat(self, plan: Plan, target: Clip | Bars) -> None:
        if isinstance(target, Clip):
            self._view.put(None, clip_edits.repetition(target, plan.beats_per_bar))
        elif (index := target.section) is not None:
            if self._view.commit(partial(section_edits.repeated, index=index), target.end):
                self._view.choose(replace(target, section=index + 1))
        elif self._view.commit(lambda plan: clip_edits.with_bars_repeated(plan, target.start, target.end)):
            self._view.choose(Bars(target.end, 2 * target.end - target.start))

    def _delete(self, plan: Plan, target: Clip | Bars) -> None:
        if isinstance(target, Clip):
            self._view.commit(lambda plan: clip_edits.replaced(plan, target))
        elif target.section is not None:
            self._view.commit(partial(section_edits.removed, index=target.section), target.start)
        else:
            self._clear(LANES, plan, target)

    def _split(self, plan: Plan, target: Clip | Bars) -> None:
        """On the nearest beat: the chosen clip, or else every clip there."""
        beat = round(plan.beat_at(self._view.playhead or 0))
        self._view.commit(
            lambda plan: clip_edits.split(plan, beat, [target] if isinstance(target, Clip) else plan.clips)
        )

    def _part(self, plan: Plan, target: Clip | Bars) -> None:
        self._view.commit(partial(clip_edits.parted, clips=self._clips_in(plan, target)))

    def _lock(self, plan: Plan, target: Clip | Bars) -> None:
        clips = self._clips_in(plan, target)
        locked = not all(clip.locked for clip in clips)
        self._view.commit(lambda plan: clip_edits.changed(plan, clips, locked=locked))

    def _loop(self, plan: Plan, target: Clip | Bars) -> None:
        """A clip loops on whole bars, so that it comes round in time."""
        start = max(line for line in plan.bar_starts if line <= target.start)
        end = min(line for line in plan.bar_starts if line >= target.end)
        stops = self._view.loop == (start, end) or (self._view.loop and not self._view.chosen)
        self._view.loop = None if stops else (start, end)
        self._view.viewport().update()
        self.looped.emit()

    def _play(self, plan: Plan, target: Clip | Bars) -> None:
        self._view.sought.emit(float(plan.seconds_at(target.start)))

    def _move(self, direction: int, plan: Plan, target: Clip | Bars) -> None:
        """A clip by a bar, and a section past its neighbour."""
        if isinstance(target, Clip):
            self._slide(direction * plan.beats_per_bar, plan, target)
        elif (index := target.section) is not None:
            if self._view.commit(partial(section_edits.moved, index=index, to=index + direction)):
                self._view.choose(replace(target, section=index + direction))
        else:
            self._trim(direction, direction, plan, target)

    def _slide(self, beats: int, plan: Plan, target: Clip | Bars) -> None:
        if isinstance(target, Clip) and target.start + beats >= 0:
            self._view.put(target, target.moved(beats))

    def _trim(self, start_steps: int, end_steps: int, plan: Plan, target: Clip | Bars) -> None:
        """A clip's edge by a beat. Of bars, it changes by a bar which are chosen."""
        unit = 1 if isinstance(target, Clip) else plan.beats_per_bar
        start, end = max(target.start + unit * start_steps, 0), target.end + unit * end_steps
        if end - start < clip_edits.SHORTEST_CLIP:
            return
        if isinstance(target, Clip):
            self._view.put(target, clip_edits.trimmed(target, start, end, self._view.track(target.side)))
        else:
            self._view.choose(Bars(int(start), int(end)))
