"""The piano roll: what is in view, what is selected, and the mouse."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap

from studio.doinu import editing
from studio.doinu.tune import Doinu, ticks
from studio.runtime.i18n import tr
from studio.ui.doinu.piano_roll import underlay
from studio.ui.doinu.piano_roll.geometry import HEADER, KEYBOARD, RULER, RollGeometry, pitches_for
from studio.ui.doinu.piano_roll.gestures import Chosen, Gesture, cursor_at, start_gesture
from studio.ui.doinu.piano_roll.painting import Scene, paint_grid, paint_lines
from studio.ui.theme import colours, tint
from studio.ui.timeline import Timeline

WIDEST_FIRST_VIEW = 96.0  # Quarter notes.
Modifier = Qt.KeyboardModifier


class PianoRoll(Timeline):
    edited = Signal(object)
    touched = Signal(object)  # A note to be heard.
    sought = Signal(float)  # Quarter notes.
    tab_clicked = Signal(int)
    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Piano roll"))
        self.setMinimumHeight(200)
        self.viewport().setMouseTracking(True)
        self.scene: Scene | None = None
        self.chosen: Chosen = frozenset()
        self.playhead: float | None = None
        self.snap = 3
        self.hint = ""  # Shown while there is no tune.
        self._pitches = range(60, 72)
        self._drag: tuple[Gesture, QPointF, Doinu] | None = None
        self._band = QRectF()
        self._backdrop: tuple[object, QPixmap] | None = None
        self.labels: list[underlay.Label] = []

    @property
    def tune(self) -> Doinu | None:
        return self.scene.tune if self.scene else None

    def time_area(self) -> QRectF:
        below = RULER + underlay.HEIGHT if self.scene and self.scene.syllables else RULER
        return QRectF(self.viewport().rect()).adjusted(KEYBOARD, HEADER, -6, -below)

    @property
    def scale(self) -> RollGeometry:
        return RollGeometry(self.time_area(), self._pitches, self.first - self._lead_in, self.span)

    @property
    def _lead_in(self) -> float:
        """The timeline starts at the first bar line, and the tune's own times at its first note."""
        return self.tune.lead_in if self.tune else 0

    def display(self, scene: Scene | None, refit: bool) -> None:
        """The view stays still under an edit, unless the notes leave it."""
        self.scene, self._drag, self._band = scene, None, QRectF()
        if scene:
            tune = scene.tune
            if refit or not all(note.pitch in self._pitches[1:-1] for note in tune.notes):
                self._pitches = pitches_for(tune)
            if refit:
                self.set_length(tune.length)
                self.set_span(WIDEST_FIRST_VIEW)
                self.choose(frozenset())
            else:
                self.set_length(max(self.length, tune.length))
                self.choose(self.chosen.intersection(range(len(tune.notes))))
        self.viewport().update()

    def choose(self, chosen: Chosen) -> None:
        self.chosen = chosen
        self.selection_changed.emit()
        self.viewport().update()

    def selectAll(self) -> None:
        self.choose(frozenset(range(len(self.tune.notes) if self.tune else 0)))

    def move_playhead(self, quarters: float | None) -> None:
        if quarters != self.playhead:
            self.playhead = quarters
            if quarters is not None and not self._drag:
                self.reveal_place(quarters)
            self.viewport().update()

    def reveal_place(self, quarters: float) -> None:
        self.reveal(self._lead_in + quarters)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (tune := self.tune):
            return
        scale, point = self.scale, event.position()
        adding = bool(event.modifiers() & (Modifier.ShiftModifier | Modifier.ControlModifier))
        if (place := scale.note_at(tune, point)) is not None:
            if adding:
                self.choose(self.chosen ^ {place})
            elif place not in self.chosen:
                self.choose(frozenset({place}))
            self.touched.emit(tune.notes[place])
        elif scale.area.contains(point) and not adding:
            self.choose(frozenset())
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if gesture := start_gesture(tune, scale, point, self.chosen, self.snap):
            self._drag = gesture, point, tune
        elif point.x() < KEYBOARD and scale.pitch(point.y()) in self._pitches:
            self.touched.emit(replace(tune.notes[0], pitch=min(127, scale.pitch(point.y())), length=1))
        elif point.y() < HEADER:
            self.tab_clicked.emit(scale.line_at(tune, point.x()))
        else:
            self.sought.emit(max(0.0, scale.quarters(point.x())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.scene:
            return
        if not self._drag:
            self.viewport().setCursor(cursor_at(self.scene.tune, self.scale, event.position()))
            return
        gesture, origin, original = self._drag
        before, (tune, chosen) = self.scene.tune, gesture(event.position())
        if chosen and tune.notes[min(chosen)].pitch != before.notes[min(chosen)].pitch:
            self.touched.emit(tune.notes[min(chosen)])
        selecting = self.scale.area.contains(origin) and tune is original and self.scale.note_at(tune, origin) is None
        self.scene = replace(self.scene, tune=tune)
        self._band = QRectF(origin, event.position() if selecting else origin)
        self.choose(chosen)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag, self._band = self._drag, None, QRectF()
        if drag and self.tune != drag[2]:
            self.edited.emit(self.tune)
        self.viewport().update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        tune, scale, point = self.tune, self.scale, event.position()
        if not (tune and scale.area.contains(point) and scale.note_at(tune, point) is None):
            self.mousePressEvent(event)
            return
        lead_in = ticks(tune.lead_in)
        at = int((scale.ticks(point.x()) + lead_in) // self.snap) * self.snap - lead_in
        tune, place = editing.add(tune, at, scale.pitch(point.y()), max(self.snap, 6))
        self.edited.emit(tune)
        self.choose(frozenset({place}))
        self.touched.emit(tune.notes[place])

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = colours(), self.scale
        with QPainter(self.viewport()) as painter:
            if not (scene := self.scene):
                painter.setPen(QColor(theme.muted))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.hint)
                return
            painter.drawPixmap(0, 0, self._still_parts(scene, scale))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(scale.area)
            painter.fillRect(self._band.normalized(), tint(theme.text, 0.15))
            painter.setPen(QPen(QColor(theme.text), 2))
            notes = scene.tune.notes
            for place in self.chosen:
                painter.drawRoundedRect(scale.box(notes[place]), 3, 3)
            if (now := self.playhead) is not None:
                painter.drawLine(QLineF(scale.x(now), HEADER, scale.x(now), scale.area.bottom()))
                if (sounding := scene.tune.place_at(now)) is not None:
                    painter.fillRect(scale.box(notes[sounding]).adjusted(1, 1, -1, -1), tint(theme.text, 0.6))
                    painter.setClipping(False)
                    lit = (label for label in self.labels if label.place == sounding)
                    underlay.paint_labels(painter, scale, lit, theme.accent)

    def _still_parts(self, scene: Scene, scale: RollGeometry) -> QPixmap:
        theme, ratio = colours(), self.devicePixelRatioF()
        if not self._backdrop or self._backdrop[0] != (scene, scale, ratio, theme):
            pixmap = QPixmap(self.viewport().size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(self.font())
                paint_grid(painter, scale, scene, theme)
                painter.setClipRect(scale.area.adjusted(0, -HEADER, 0, RULER + underlay.HEIGHT))
                paint_lines(painter, scale, scene, theme)
                self.labels = underlay.labels_for(scene.tune, scene.syllables, scale, self.font())
                underlay.paint_labels(painter, scale, self.labels, theme.text)
            self._backdrop = (scene, scale, ratio, theme), pixmap
        return self._backdrop[1]
