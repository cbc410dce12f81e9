"""A message that goes once there has been time to read it."""

from PySide6.QtCore import QTimer, Slot

from studio.runtime.i18n import tr
from studio.ui.floating_notice import FloatingNotice
from studio.ui.widgets import icon_button

SHORTEST_MS = 6000
MS_PER_CHARACTER = 80


class Toast(FloatingNotice):
    def __init__(self) -> None:
        super().__init__(icon_button("close", lambda: self.hide(), tr("Dismiss")), margins=(12, 3, 3, 3))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._expire)
        self._said = ""

    @Slot(str)
    def say(self, text: str) -> None:
        self._said = text
        self._present(text)

    def add(self, text: str) -> None:
        """After the message that is still on show, if any."""
        if self.isHidden():
            self._said = ""
        self._present(f"{self._said} {text}".strip())

    def _present(self, text: str) -> None:
        super().say(text)
        self._timer.start(max(SHORTEST_MS, MS_PER_CHARACTER * len(text)))

    def _expire(self) -> None:
        if self.underMouse():
            self._timer.start(SHORTEST_MS)
        else:
            self.hide()
