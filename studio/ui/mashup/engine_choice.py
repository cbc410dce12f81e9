"""The offer of HTDemucs, and the switch that uses it."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from studio.mashup.separation.demucs_download import OFFER, downloaded
from studio.runtime import hub
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.ui.mashup.jobs import with_renderer
from studio.ui.services import Services
from studio.ui.widgets import Notice, button
from studio.ui.worker import Send

SETTING = "demucs_folder"


class EngineChoice(Notice):
    chosen = Signal(object)  # The model's folder, or None for the bundled engine.

    def __init__(self, services: Services, switch: QPushButton) -> None:
        self.download_button = button(tr("Download"), self._download, primary=True)
        self.folder_button = button(tr("Use a folder…"), self._ask_folder)
        super().__init__(self.download_button, self.folder_button, button(tr("Not now"), lambda: self.hide()))
        self._services, self._switch = services, switch
        switch.clicked.connect(self._switched)

    def _switched(self, on: bool) -> None:
        self._switch.setChecked(False)
        known = Path(name) if (name := str(self._services.settings.value(SETTING, ""))) else None
        if not on:
            self.chosen.emit(None)
        elif folder := known if known and known.is_dir() else downloaded():
            self._try(folder)
        else:
            self.say(tr("Studio quality needs {0}. Your songs stay on this machine.", OFFER))

    def _download(self) -> None:
        self.hide()
        self._services.workers["downloads"].submit(
            "demucs", tr("Downloading {0}", OFFER.name), lambda job, send: send(hub.download(OFFER, job)), self._try
        )

    def _ask_folder(self) -> None:
        for folder in self._services.ask_folder(self, tr("The folder that holds HTDemucs")):
            self.hide()
            self._try(folder)

    def _try(self, folder: Path) -> None:
        """The switch goes on only once the model has loaded."""
        worker, device = self._services.workers["demucs"], self._services.device

        def load(job: Job, send: Send) -> None:
            with_renderer(worker.host, folder, device, lambda _: send(None))

        def adopt(_: object) -> None:
            self._services.settings.setValue(SETTING, str(folder))
            self._switch.setChecked(True)
            self.chosen.emit(folder)

        worker.submit("load", tr("Loading {0}", "HTDemucs"), load, adopt)
