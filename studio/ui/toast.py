"""A message that floats over the page, and goes once there has been time to read it."""

from PySide6.QtCore import QEvent, QObject, QTimer, Slot
from PySide6.QtWidgets import QWidget

from studio.runtime.i18n import tr
from studio.ui.widgets import Notice, icon_button

SHORTEST_MS = 6000
MS_PER_CHARACTER = 80
WIDEST = 720
FRAME_WIDTH = 90  # The margins and the button.
GAP = 56  # Above the page's lower edge, to clear a row of controls.


class Toast(Notice):
    def __init__(self) -> None:
        super().__init__(icon_button("close", lambda: self.hide(), tr("Dismiss")))
        self.setObjectName("toast")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._expire)

    def float_over(self, page: QWidget) -> None:
        self.setParent(page.window())
        self._page = page
        page.installEventFilter(self)

    @Slot(str)
    def say(self, text: str) -> None:
        super().say(text)
        self._place()
        self._timer.start(max(SHORTEST_MS, MS_PER_CHARACTER * len(text)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        page = self._page.rect().translated(self._page.mapTo(self._page.window(), self._page.rect().topLeft()))
        width = min(self.text.fontMetrics().horizontalAdvance(self.text.text()) + FRAME_WIDTH, WIDEST, page.width())
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        self.setGeometry(page.center().x() - width // 2, page.bottom() - GAP - height, width, height)
        self.raise_()

    def _expire(self) -> None:
        if self.underMouse():
            self._timer.start(SHORTEST_MS)
        else:
            self.hide()
