"""A card with a title, a spectrogram and a row of controls, for a song or for the mashup."""

from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QAction, QDrag
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from studio.audio.player import AudioBuffer
from studio.runtime.i18n import tr
from studio.ui.mashup.spectrogram import Spectrogram, View
from studio.ui.transport import Transport
from studio.ui.widgets import ElidedLabel, action, button, column, label, named, row, sign_button

BLOCK_TYPE = "application/x-kantu-block"


class Deck(QFrame):
    played = Signal()  # By the user.

    def __init__(self, name: str, hint: str, transport: Transport) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAcceptDrops(True)
        self.name, self._transport = name, transport
        self.clip: AudioBuffer | None = None
        self.caption, self.facts, self.spectrogram = ElidedLabel(), label(), named(Spectrogram(hint), name)
        self.play_button = named(button("", self._toggle), tr("Play {0}", name))
        self.spectrogram.sought.connect(self._play)
        self.spectrogram.pulled.connect(self._drag)
        self.spectrogram.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        transport.moved.connect(self._follow)
        self._follow()

    def lay_out(self, buttons: list[QWidget], controls: QLayout, commands: list[QAction]) -> None:
        zoom, zooms = self.spectrogram.zoom, (("−", 0.5, tr("Zoom out")), ("+", 2, tr("Zoom in")))
        for sign, factor, name in zooms:
            controls.addWidget(sign_button(sign, partial(zoom, factor), name))
        title = label(self.name, "title")
        heading = row(title, self.caption, self.facts, self.play_button, *buttons, grow=self.caption)
        self.setLayout(column(heading, self.spectrogram, controls, grow=self.spectrogram, margin=8))
        for command in (
            *commands,
            action(self, tr("Previous section"), partial(self._step, -1), "Left"),
            action(self, tr("Next section"), partial(self._step, 1), "Right"),
            action(self, tr("Zoom in"), partial(zoom, 2), "+", "="),
            action(self, tr("Zoom out"), partial(zoom, 0.5), "-"),
        ):
            command.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.spectrogram.addAction(command)

    def display(self, clip: AudioBuffer | None, view: View | None, caption: str = "", facts: str = "") -> None:
        self.clip = clip
        self.caption.setText(caption)
        self.facts.setText(facts)
        self.spectrogram.display(view)
        self._follow()

    @property
    def _playing(self) -> bool:
        return self._transport.player.playing and self._transport.player.clip is self.clip

    def _toggle(self) -> None:
        if self._playing:
            self._transport.toggle()
        else:
            self._play(None)

    def _play(self, at: float | None) -> None:
        if self.clip:
            self._transport.cue(self.clip, play=True, at=at)
            self.played.emit()

    def _step(self, direction: int) -> None:
        chosen = self.spectrogram.chosen
        self.spectrogram.choose(0 if chosen is None else chosen + direction)

    def _drag(self, place: int) -> None:
        drag, data = QDrag(self), QMimeData()
        data.setData(BLOCK_TYPE, f"{self.name}:{place}".encode())
        drag.setMimeData(data)
        drag.exec(Qt.DropAction.CopyAction)

    def _follow(self) -> None:
        self.play_button.setText(tr("Stop") if self._playing else tr("Play"))
        self.play_button.setEnabled(self.clip is not None)
        self.spectrogram.move_playhead(self._transport.position_in(self.clip))
