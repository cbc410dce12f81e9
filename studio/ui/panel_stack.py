"""The panels, one in front, and the tabs that choose it."""

from PySide6.QtWidgets import QStackedWidget, QTabBar

from studio.runtime.i18n import tr
from studio.song.project.store import Cause, Change
from studio.ui.doinu.panel import DoinuPanel
from studio.ui.lyrics.panel import LyricsPanel
from studio.ui.mashup.panel import MashupPanel
from studio.ui.panel import Panel
from studio.ui.services import Services


class PanelStack(QStackedWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._transport = services.transport
        self.lyrics = LyricsPanel(services)
        self.doinu = DoinuPanel(services)
        self.mashup = MashupPanel(services)
        self.all: list[Panel] = [self.lyrics, self.doinu, self.mashup]
        self.tabs = QTabBar(drawBase=False)
        for number, panel in enumerate(self.all, 1):
            self.tabs.setTabToolTip(self.tabs.addTab(tr(panel.title)), f"Ctrl+{number}")
            self.addWidget(panel)
        self.tabs.currentChanged.connect(self._follow_tabs)
        services.store.observe(self._follow_project)

    @property
    def front(self) -> Panel:
        return self.all[self.tabs.currentIndex()]

    def bring_forward(self, panel: Panel) -> None:
        self.tabs.setCurrentIndex(self.all.index(panel))

    def _follow_tabs(self, index: int) -> None:
        self.setCurrentIndex(index)
        if not self.tabs.hasFocus():
            self.front.setFocus()
        if self.front.clip and not self._transport.player.playing:
            self._transport.cue(self.front.clip)

    def _follow_project(self, change: Change) -> None:
        """So that an undo is never out of sight, and an opened project never looks empty."""
        project = change.after
        if change.cause is Cause.UNDO:
            wanted = [panel for panel in self.all if change.touches(*panel.shows)]
        elif change.cause is Cause.OPEN:
            contents = project.words.text.strip(), project.has_tunes or project.song, project.pairing.sources
            wanted = [panel for panel, content in zip(self.all, contents, strict=True) if content]
        else:
            return
        if wanted and self.front not in wanted:
            self.bring_forward(wanted[0])
