"""Play, stop, loop and volume for whichever sound is in front."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from studio.audio.player import AudioBuffer, Player
from studio.audio.sound import Samples, clock
from studio.runtime.i18n import tr
from studio.ui.widgets import ElidedLabel, button, icon_button, label, row, slider


class Transport(QWidget):
    moved = Signal()
    message = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.player, self.sampler = Player(), Player()
        self.play_button = button(tr("Play"), self.toggle, tr("Space, or F5 while typing"), primary=True, icon="play")
        self.play_button.setMinimumWidth(self.play_button.sizeHint().width() + 24)  # Room for "Stop" too.
        self.start_button = icon_button("start", self.rewind, tr("To the start"))
        self.loop = icon_button("loop", lambda: None, tr("Loop"), toggle=True)
        self.loop.toggled.connect(lambda on: setattr(self.player, "looping", on))
        self.volume = slider(tr("Volume"), round(100 * self.player.volume), 100)
        self.volume.valueChanged.connect(lambda value: setattr(self.player, "volume", value / 100))
        self._time, self._title = label(), ElidedLabel("muted")
        self._time.setMinimumWidth(84)
        buttons = self.play_button, self.start_button, self.loop
        volume = label(tr("Volume"), "muted"), self.volume
        self.setLayout(row(*buttons, *volume, self._time, self._title, grow=self._title))
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._refresh)
        self._refresh()

    def cue(self, clip: AudioBuffer | None, *, play: bool = False, at: float | None = None) -> None:
        if clip is not self.player.clip:
            self.player.load(clip)
        if at is not None:
            self.player.seek(at)
        if play:
            self.sampler.stop()
            self.player.play()
        self._refresh()

    def swap(self, old: AudioBuffer | None, new: AudioBuffer) -> None:
        if old and old is self.player.clip:
            self.player.swap(new)
            self._refresh()

    def sample(self, samples: Samples) -> None:
        """A short sound that leaves the clip where it is."""
        if not self.player.playing:
            self.sampler.volume = self.player.volume
            self.sampler.load(AudioBuffer("", samples))
            self.sampler.play()

    def close_devices(self, seconds: float) -> bool:
        return all([player.close(seconds / 2) for player in (self.sampler, self.player)])  # noqa: C419

    def toggle(self) -> None:
        self.sampler.stop()
        if self.player.playing:
            self.player.stop()
        else:
            self.player.play()
        self._refresh()

    def rewind(self) -> None:
        self.cue(self.player.clip, at=0)

    def skip(self, seconds: float) -> None:
        self.cue(self.player.clip, at=self.player.position + seconds)

    def position_in(self, clip: AudioBuffer | None) -> float | None:
        return self.player.position if clip and clip is self.player.clip else None

    def _refresh(self) -> None:
        player, playing = self.player, self.player.playing
        self.play_button.setText(tr("Stop") if playing else tr("Play"))
        self.play_button.show_icon("stop" if playing else "play")
        self.start_button.setEnabled(player.clip is not None)
        self.play_button.setEnabled(player.clip is not None)
        self._time.setText(f"{clock(player.position)} / {clock(player.clip.seconds)}" if player.clip else "")
        self._title.setText(player.clip.title if player.clip else tr("Nothing to play yet"))
        if not playing:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        if problem := player.problem:
            player.problem = None
            self.message.emit(problem)
        self.moved.emit()
