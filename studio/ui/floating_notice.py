"""A notice that moves nothing when it shows."""

from PySide6.QtCore import QEvent, QObject, Slot
from PySide6.QtWidgets import QWidget

from studio.ui.widgets import Notice

SPARE_WIDTH = 24  # Pixels beside the text.


class FloatingNotice(Notice):
    def float_over(self, space: QWidget) -> None:
        """At its top and in its middle, and hanging below it if need be."""
        self.setObjectName("floating")
        self.setParent(space.parentWidget())
        self._space = space
        space.installEventFilter(self)

    @Slot(str)
    def say(self, text: str) -> None:
        super().say(text)
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._place()
        return False

    def _place(self) -> None:
        space, least = self._space.geometry(), self.minimumSizeHint()
        text_width = self.text.fontMetrics().size(0, self.text.text()).width()
        width = min(text_width + SPARE_WIDTH + least.width(), space.width())
        self.setGeometry(space.center().x() - width // 2, space.top(), width, self.heightForWidth(width))
        self.raise_()
