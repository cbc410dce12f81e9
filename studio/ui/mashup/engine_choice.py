"""The offer of HTDemucs, and the switch that uses it."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from studio.mashup.pairing import Engine
from studio.mashup.rendering.streaming import with_renderer
from studio.mashup.separation.demucs_download import OFFER, downloaded
from studio.runtime import hub
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.song.project.store import Cause, Change
from studio.ui.floating_notice import FloatingNotice
from studio.ui.services import Services
from studio.ui.widgets import button
from studio.ui.worker import Scope

SETTING = "demucs_folder"


class EngineChoice(FloatingNotice):
    chosen = Signal(object)  # The model's folder, or None for the bundled engine.

    def __init__(self, services: Services, switch: QPushButton) -> None:
        self.download_button = button(tr("Download"), self._download, primary=True)
        self.folder_button = button(tr("Use a folder…"), self._ask_folder)
        super().__init__(self.download_button, self.folder_button, button(tr("Not now"), lambda: self.hide()))
        self._services, self._switch = services, switch
        switch.clicked.connect(self._switched)
        services.store.observe(self._follow_project)

    def _switched(self, on: bool) -> None:
        self._switch.setChecked(False)
        if on:
            self._find()
        else:
            self._choose("transformer")

    def _follow_project(self, change: Change) -> None:
        engine = change.after.pairing.engine
        if engine == change.before.pairing.engine and change.cause is not Cause.OPEN:
            return
        if engine == "transformer":
            self.hide()
            self._services.workers.demucs.cancel("load")
            self._switch.setChecked(False)
            self.chosen.emit(None)
        elif not self._switch.isChecked():
            self._find()

    def _choose(self, engine: Engine) -> None:
        project = self._services.store.project
        self._services.edit(replace(project, pairing=replace(project.pairing, engine=engine)))

    def _find(self) -> None:
        known = Path(name) if (name := str(self._services.settings.value(SETTING, ""))) else None
        if folder := known if known and known.is_dir() else downloaded():
            self._try(folder)
        else:
            gain = tr("Studio quality parts voices and bands more cleanly, with a model that has to be downloaded.")
            self.say(f"{gain}\n{OFFER}. {tr('Your songs stay on this machine.')}")

    def _download(self) -> None:
        self.hide()
        self._services.workers.downloads.call(
            "demucs",
            tr("Downloading {0}", OFFER.name),
            lambda job: hub.download(OFFER, job),
            self._try,
            scope=Scope.PROTECTED,
        )

    def _ask_folder(self) -> None:
        for folder in self._services.ask_folder(self, tr("The folder that holds HTDemucs")):
            self.hide()
            self._try(folder)

    def _try(self, folder: Path) -> None:
        """The switch goes on only once the model has loaded."""
        worker, device = self._services.workers.demucs, self._services.device

        def load(job: Job, send: Send[None]) -> None:
            with_renderer(worker.model_cache, folder, device, lambda _: send(None))

        def adopt(_: object) -> None:
            self._services.settings.setValue(SETTING, str(folder))
            self._switch.setChecked(True)
            self._choose("demucs")
            self.chosen.emit(folder)

        worker.submit("load", tr("Loading {0}", "HTDemucs"), load, adopt)
