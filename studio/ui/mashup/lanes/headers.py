"""Each lane's name, with its mute and solo, in the margin of the timeline."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from studio.mashup.arrangement.plan import LANES, Lane, Plan
from studio.runtime.i18n import tr
from studio.ui.mashup.lanes.painting import stem_name
from studio.ui.mashup.lanes.view import LaneView
from studio.ui.widgets import STRETCH, button, label, named, row

SWITCH_SIZE = 22  # Pixels.
GAP = 4


class LaneHeaders:
    def __init__(self, view: LaneView) -> None:
        self._view = view
        self.mutes: dict[Lane, QPushButton] = {}
        self.solos: dict[Lane, QPushButton] = {}
        self._rows: dict[Lane, QWidget] = {}
        for lane in LANES:
            name = stem_name(lane)
            self.mutes[lane] = _switch("M", tr("Mute: {0}", name), partial(self._mute, lane))
            self.solos[lane] = _switch("S", tr("Solo: {0}", name), partial(self._solo, lane))
            self._rows[lane] = QWidget(view)
            layout = row(label(name), STRETCH, self.mutes[lane], self.solos[lane])
            layout.setSpacing(2)
            self._rows[lane].setLayout(layout)
        view.laid_out.connect(self._place)

    def show_plan(self, plan: Plan | None) -> None:
        for lane, header in self._rows.items():
            header.setVisible(plan is not None)
            self.mutes[lane].setChecked(plan is not None and lane in plan.muted)
            self.solos[lane].setChecked(plan is not None and lane in plan.soloed)
        self._view.setViewportMargins(self._width + GAP if plan else 0, 0, 0, 0)
        self._place()

    @property
    def _width(self) -> int:
        return max(header.sizeHint().width() for header in self._rows.values()) + GAP

    def _place(self) -> None:
        for lane, header in self._rows.items():
            lane_row = self._view.lane_row(lane).toRect()
            header.setGeometry(0, lane_row.top(), self._width, lane_row.height())

    def _mute(self, lane: Lane) -> None:
        self._view.commit(lambda plan: replace(plan, muted=plan.muted ^ {lane}))

    def _solo(self, lane: Lane) -> None:
        self._view.commit(lambda plan: replace(plan, soloed=plan.soloed ^ {lane}))


def _switch(letter: str, name: str, act: partial[None]) -> QPushButton:
    switch = named(button(letter, act, name, toggle=True), name)
    switch.setStyleSheet("QPushButton { padding: 0; } QPushButton:checked { font-weight: bold; }")
    switch.setFixedSize(SWITCH_SIZE, SWITCH_SIZE)
    return switch
