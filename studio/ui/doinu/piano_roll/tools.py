"""The piano roll's editing commands, as keys, a context menu and a few buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from studio.doinu import editing
from studio.doinu.tune import Doinu
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.ui.doinu.piano_roll.gestures import Chosen
from studio.ui.doinu.piano_roll.roll import PianoRoll
from studio.ui.timeline import ZOOM_STEP
from studio.ui.widgets import action, choice, icon_button, menu_button, row

Edit = Callable[[Doinu, Chosen], Doinu]


class Tools(QWidget):
    refused = Signal(str)

    def __init__(self, roll: PianoRoll, *, whole_lines: bool = True) -> None:
        """`whole_lines` adds the commands that change a doinu's lines and neurri."""
        super().__init__()
        self._roll = roll
        self.snap = choice(tr("Snap"), {"1/16": 3, "1/12": 4, "1/8": 6, "1/4": 12})
        self.snap.currentIndexChanged.connect(lambda: setattr(roll, "snap", self.snap.currentData()))
        edits: list[tuple[str, Edit, list[str]]] = [
            (tr("Split"), lambda tune, chosen: editing.split(tune, chosen, roll.snap), ["S"]),
            (tr("Join"), editing.join, ["J"]),
            (tr("Delete"), editing.delete, ["Del", "Backspace"]),
            (tr("A semitone up"), partial(editing.move, delay=0, semitones=1), ["Up"]),
            (tr("A semitone down"), partial(editing.move, delay=0, semitones=-1), ["Down"]),
            (tr("Earlier"), lambda tune, chosen: editing.move(tune, chosen, -roll.snap, 0), ["Alt+Left"]),
            (tr("Later"), lambda tune, chosen: editing.move(tune, chosen, roll.snap, 0), ["Alt+Right"]),
            (tr("Shorter"), lambda tune, chosen: editing.resize(tune, chosen, -roll.snap), ["Shift+Left"]),
            (tr("Longer"), lambda tune, chosen: editing.resize(tune, chosen, roll.snap), ["Shift+Right"]),
        ]
        line_edits: list[tuple[str, Edit, list[str]]] = [
            (
                tr("Start a line here, or join it to the last"),
                lambda tune, chosen: editing.toggle_break(tune, min(chosen)),
                ["B"],
            ),
            (
                tr("End a puntu on this line, or not"),
                lambda tune, chosen: editing.toggle_puntu(tune, editing.line_of(tune, min(chosen))),
                ["P"],
            ),
        ]
        self._on_notes = [action(roll, text, partial(self._apply, edit), *keys) for text, edit, keys in edits]
        on_neurri = []
        if whole_lines:
            self._on_notes += [action(roll, text, partial(self._apply, edit), *keys) for text, edit, keys in line_edits]
            self._on_notes.append(action(roll, tr("Lock or unlock this line"), self._lock, "L"))
            on_neurri.append(action(roll, tr("Make the neurri match the notes"), self._adopt_counts))
        actions = [
            *self._on_notes,
            *on_neurri,
            action(roll, tr("Previous note"), partial(self._step, -1), "Left"),
            action(roll, tr("Next note"), partial(self._step, 1), "Right"),
            action(roll, tr("Zoom in"), partial(roll.zoom, ZOOM_STEP), "+", "="),
            action(roll, tr("Zoom out"), partial(roll.zoom, 1 / ZOOM_STEP), "-"),
        ]
        for each in actions:
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        roll.addActions(actions)
        roll.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        roll.selection_changed.connect(self._enable)
        zoom_in = icon_button("zoom-in", partial(roll.zoom, ZOOM_STEP), tr("Zoom in"))
        zoom_out = icon_button("zoom-out", partial(roll.zoom, 1 / ZOOM_STEP), tr("Zoom out"))
        self.setLayout(row(menu_button(tr("Edit"), actions), self.snap, zoom_out, zoom_in))
        self._enable()

    def _enable(self) -> None:
        for each in self._on_notes:
            each.setEnabled(bool(self._roll.chosen))

    def _apply(self, edit: Edit) -> None:
        roll = self._roll
        if not (tune := roll.tune) or not (chosen := roll.chosen):
            return
        try:
            edited = edit(tune, chosen)
        except Refusal as refusal:
            self.refused.emit(str(refusal))
            return
        first = min(*chosen, len(edited.notes) - 1)
        if edited != tune:
            roll.edited.emit(edited)
            roll.choose(chosen if len(edited.notes) == len(tune.notes) else frozenset({first}))
            roll.touched.emit(edited.notes[first])

    def _step(self, direction: int) -> None:
        if tune := self._roll.tune:
            place = (min(self._roll.chosen, default=min(0, -direction)) + direction) % len(tune.notes)
            self._roll.choose(frozenset({place}))
            self._roll.reveal_place(tune.notes[place].start)
            self._roll.touched.emit(tune.notes[place])

    def _lock(self) -> None:
        if (tune := self._roll.tune) and self._roll.chosen:
            self._roll.tab_clicked.emit(editing.line_of(tune, min(self._roll.chosen)))

    def _adopt_counts(self) -> None:
        if (tune := self._roll.tune) and tune.misfits:
            self._roll.edited.emit(editing.adopt_counts(tune))
