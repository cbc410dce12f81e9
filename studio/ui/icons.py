"""The drawings in assets/icons, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QPushButton

from studio.runtime.folders import ASSETS
from studio.ui.theme import colours

SHOWN = QSize(18, 18)
DRAWN = SHOWN * 4  # Sharp at any screen's scale.


class IconButton(QPushButton):
    """Its icon follows the theme, and the button's own state."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._icon_name = ""
        self.setIconSize(SHOWN)

    def show_icon(self, name: str) -> None:
        if name != self._icon_name:
            self._icon_name = name
            self._colour_icon()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._colour_icon()

    def _colour_icon(self) -> None:
        if not self._icon_name:
            return
        theme = colours()
        icon = QIcon(drawing(self._icon_name, theme.on_accent if self.objectName() == "primary" else theme.text))
        icon.addPixmap(drawing(self._icon_name, theme.accent), QIcon.Mode.Normal, QIcon.State.On)
        icon.addPixmap(drawing(self._icon_name, theme.muted), QIcon.Mode.Disabled)
        self.setIcon(icon)


@cache  # Each layout that a button joins restyles it.
def drawing(name: str, colour: str) -> QPixmap:
    source = (ASSETS / "icons" / f"{name}.svg").read_bytes()
    pixmap = QPixmap(DRAWN)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(source.replace(b"currentColor", colour.encode())).render(painter)
    return pixmap
