"""Keeping, naming and transposing the tune in view, whichever view that is."""

from dataclasses import replace

from studio.doinu.tune import Doinu
from studio.runtime.i18n import tr
from studio.ui.doinu.naming import ask_name
from studio.ui.doinu.views import Views
from studio.ui.panel import Panel
from studio.ui.widgets import action


class TuneCommands:
    def __init__(self, panel: Panel, views: Views) -> None:
        self._panel, self._views = panel, views
        self._add_to_library = action(panel, tr("Add to My doinus…"), self._ask_to_add)
        self.actions = [
            action(panel, tr("Keep this tune, or not"), self._keep, "Ctrl+K"),
            action(panel, tr("Name this tune…"), self._ask_name, "F2"),
            self._add_to_library,
        ]

    def enable(self) -> None:
        has_tune = self._views.take_in_front() is not None
        for command in self.actions:
            command.setEnabled(has_tune)
        self._add_to_library.setEnabled(has_tune and self._views.front is not self._views.library)

    def transpose(self, semitones: int) -> None:
        views = self._views
        if views.front is views.challenge:
            views.challenge.transpose(semitones)
        elif tune := views.tunes.tune:
            views.tunes.edit(tune.transposed(semitones))

    def _keep(self) -> None:
        views = self._views
        if views.front is views.tunes:
            views.tunes.star(views.tunes.candidates.place)
        elif take := views.take_in_front():
            views.tunes.keep(take.tune)

    def _named(self) -> Doinu | None:
        """The tune in view, under the name that the user gives it."""
        take = self._views.take_in_front()
        if not take or not (name := ask_name(self._panel, take.tune.shown_name)):
            return None
        tune = replace(take.tune, title=name, number=None)
        if take.tune == self._views.tunes.tune:
            self._views.tunes.edit(tune)
        return tune

    def _ask_name(self) -> None:
        views = self._views
        if views.front is views.library:
            views.library.rename()
        elif (tune := self._named()) and views.front is views.challenge:
            views.tunes.keep(tune)

    def _ask_to_add(self) -> None:
        if tune := self._named():
            self._views.library.add(tune)
