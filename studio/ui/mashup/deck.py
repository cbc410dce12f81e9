"""A card with a title, a view of a sound and rows of controls, for a song or for the mashup."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from studio.audio.player import AudioBuffer
from studio.runtime.i18n import tr
from studio.ui.mashup.spectrogram import Spectrogram
from studio.ui.timeline import ZOOM_STEP
from studio.ui.transport import Transport
from studio.ui.widgets import ElidedLabel, action, column, icon_button, label, named, row


class Deck[View: Spectrogram](QFrame):
    played = Signal()  # By the user.

    def __init__(self, name: str, view: View, transport: Transport) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAcceptDrops(True)
        self.name, self.view, self._transport = name, named(view, name), transport
        self.sound: AudioBuffer | None = None
        self.caption, self.facts = ElidedLabel(), label()
        self.play_button = icon_button("play", self._toggle, tr("Play {0}", name))
        view.sought.connect(self.play)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        transport.moved.connect(self._follow)
        self._follow()

    def lay_out(self, buttons: list[QWidget], rows: Sequence[QLayout], commands: Sequence[QAction]) -> None:
        """The zoom buttons end the last row. `commands` have their keys while the view has the focus."""
        zoom_out = partial(self.view.zoom_at_playhead, 1 / ZOOM_STEP)
        zoom_in = partial(self.view.zoom_at_playhead, ZOOM_STEP)
        rows[-1].addWidget(icon_button("zoom-out", zoom_out, tr("Zoom out")))
        rows[-1].addWidget(icon_button("zoom-in", zoom_in, tr("Zoom in")))
        title = label(self.name, "title")
        heading = row(title, self.caption, self.facts, self.play_button, *buttons, grow=self.caption)
        layout = column(heading, self.view, *rows, grow=self.view, margin=8)
        layout.setSpacing(4)
        self.setLayout(layout)
        zooms = action(self, tr("Zoom in"), zoom_in, "+", "="), action(self, tr("Zoom out"), zoom_out, "-")
        for command in (*commands, *zooms):
            command.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.view.addAction(command)

    def set_sound(self, sound: AudioBuffer | None) -> None:
        self.sound = sound
        self._follow()

    def play(self, at: float | None) -> None:
        if self.sound:
            self._transport.cue(self.sound, play=True, at=at)
            self.played.emit()

    @property
    def is_playing(self) -> bool:
        return self._transport.player.playing and self._transport.player.clip is self.sound

    def _toggle(self) -> None:
        if self.is_playing:
            self._transport.toggle()
        else:
            self.play(None)

    def _follow(self) -> None:
        self.play_button.show_icon("stop" if self.is_playing else "play")
        self.play_button.setEnabled(self.sound is not None)
        self.view.move_playhead(self._transport.position_in(self.sound))
