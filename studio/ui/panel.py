"""What the window expects of each of its three panels."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from studio.audio.player import AudioBuffer
from studio.song.project.project import Project
from studio.ui.services import Services


class Panel(QWidget):
    """A view of part of the project. It observes the store and sends it edits, and keeps no work of its own."""

    title: str
    shows: tuple[str, ...]  # Fields of the project. Undoing a change to one brings this panel forward.

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.clip: AudioBuffer | None = None  # What Play means while this panel is in front.
        self.commands: list[QAction] = []  # Its menu.

    @property
    def project(self) -> Project:
        return self.services.store.project

    def generate(self) -> None:
        """Its main action, on Ctrl+Enter."""
        raise NotImplementedError

    def export(self) -> None:
        raise NotImplementedError

    def dismiss(self) -> bool:
        """On Esc. Whether there was something to put away."""
        return False

    def offer(self, clip: AudioBuffer | None, *, play: bool, at: float | None = None) -> None:
        """Hands the transport a new sound, unless the user has moved on to another panel's."""
        replaced, self.clip = self.clip, clip
        if self.isVisible() or self.services.transport.player.clip in (None, replaced):
            self.services.transport.cue(clip, play=play and self.isVisible(), at=at)
