"""The Doinu panel's five views, and the tune that the one in front shows."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from studio.runtime.i18n import tr
from studio.song.project.store import Cause, Change
from studio.song.singing.take import Take
from studio.ui.doinu.challenge.view import ChallengeView
from studio.ui.doinu.generator_controls import GeneratorControls
from studio.ui.doinu.library_view import LibraryView
from studio.ui.doinu.microphone import Microphone
from studio.ui.doinu.playback import Playback
from studio.ui.doinu.playback_controls import PlaybackControls
from studio.ui.doinu.recordings_view import RecordingsView
from studio.ui.doinu.tunes_view import TunesView
from studio.ui.panel import Panel
from studio.ui.song.view import SongView
from studio.ui.widgets import named


class Views(QStackedWidget):
    leaving = Signal()  # While the old view is still in front.

    def __init__(
        self,
        panel: Panel,
        controls: GeneratorControls,
        playing: PlaybackControls,
        sounding: Playback,
        microphone: Microphone,
    ) -> None:
        super().__init__()
        services = panel.services
        self._store, self._playing = services.store, playing
        self.tunes = TunesView(services, controls)
        self.library = LibraryView(services)
        self.challenge = ChallengeView(services, sounding, microphone, controls.request, playing.performance)
        self.recordings = RecordingsView(services, sounding, controls.chosen_neurri)
        self.song = SongView(panel)
        self.tabs = named(QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), tr("Doinu"))
        self.tabs.setStyleSheet("QTabBar::tab { padding: 6px 14px; font-size: 13px; }")
        titled = {
            tr("Tunes"): self.tunes,
            tr("Song"): self.song,
            tr("My doinus"): self.library,
            tr("Challenge"): self.challenge,
            tr("Recordings"): self.recordings,
        }
        for title, view in titled.items():
            self.tabs.addTab(title)
            self.addWidget(view)
        self.tabs.currentChanged.connect(self._turn_to)

    @property
    def front(self) -> QWidget:
        return self.currentWidget() or self.tunes

    def bring_forward(self, view: QWidget) -> None:
        self.tabs.setCurrentIndex(self.indexOf(view))

    def follow_project(self, change: Change) -> None:
        """An opened project shows its song if it has one, and an undo shows what it changed."""
        if change.cause is Cause.OPEN:
            self.challenge.forget()
            self.bring_forward(self.song if change.after.song else self.tunes)
        elif change.cause is Cause.UNDO:
            by_field = {
                "song": self.song,
                "candidates": self.tunes,
                "answers": self.challenge,
                "recordings": self.recordings,
            }
            for field, view in by_field.items():
                if change.touches(field):
                    self.bring_forward(view)

    def take_on_roll(self) -> Take | None:
        tune = self.tunes.tune
        return Take(tune, self._playing.performance(), self.tunes.stanza) if tune else None

    def take_in_front(self) -> Take | None:
        performance = self._playing.performance()
        if self.front is self.library:
            return Take(self.library.tune, performance, self.tunes.stanza) if self.library.tune else None
        if self.front is self.challenge:
            return self.challenge.answer.take(performance) if self.challenge.answer else None
        return self.take_on_roll() if self.front is self.tunes else None

    def take_to_export(self) -> Take | None:
        """With the project's heading. An answer keeps its own words and topic."""
        if not (take := self.take_in_front()):
            return None
        heading = self._store.project.heading
        if self.front is self.challenge:
            return replace(take, heading=replace(heading, topic=take.heading.topic or heading.topic))
        return replace(take, heading=heading, lyrics=self._store.project.words.text)

    def _turn_to(self, index: int) -> None:
        self.leaving.emit()
        self.setCurrentIndex(index)
