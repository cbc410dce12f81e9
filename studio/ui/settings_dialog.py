"""The Settings window: the interface's language, the processor for models, and the downloaded models."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QListWidget, QMessageBox, QWidget

from studio.runtime.hub import size_in_words
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.downloads import Download, downloads, remove
from studio.ui.services import Services
from studio.ui.translation import INTERFACE_LANGUAGES, SETTING
from studio.ui.widgets import STRETCH, ask, button, choice, column, label, named, row
from studio.ui.worker import Scope


class SettingsDialog(QDialog):
    def __init__(self, services: Services, window: QWidget, device: str | None) -> None:
        """`device` overrules the saved choice, for this run."""
        super().__init__(window)
        self._services = services
        self._downloads: list[Download] = []
        self._wanted_device = device or str(services.settings.value("device", "auto"))
        services.device = "cpu" if self._wanted_device == "cpu" else "auto"  # Until torch has listed the devices.
        self.setWindowTitle(tr("Settings"))
        languages = {tr("As the system"): ""} | {name: code for code, name in INTERFACE_LANGUAGES.items()}
        self.languages = choice(tr("Interface language"), languages)
        self.languages.setCurrentIndex(max(0, self.languages.findData(services.settings.value(SETTING, ""))))
        self.languages.activated.connect(self._choose_language)
        self.devices = named(QComboBox(placeholderText=tr("Looking…")), tr("Processor for models"))
        self.devices.activated.connect(self._choose_device)
        self.models = named(QListWidget(), tr("Downloaded models"))
        self.remove_button = button(tr("Remove"), self._remove)
        self.remove_button.setEnabled(False)
        self.models.currentRowChanged.connect(lambda index: self.remove_button.setEnabled(index >= 0))
        self._total = label("", "muted")
        self._note = label("", "muted", wrap=True)
        self._lay_out()

    def list_devices(self, devices: list[str]) -> None:
        """The best first."""
        self.devices.addItem(tr("{0} (automatic)", devices[0].upper()), "auto")
        for device in devices:
            self.devices.addItem(device.upper(), device)
        self.devices.setCurrentIndex(max(0, self.devices.findData(self._wanted_device)))
        self._services.device = self.devices.currentData()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._services.workers.files.call("downloads", None, lambda job: downloads(), self._list, scope=Scope.APP)

    def _lay_out(self) -> None:
        form = QGridLayout()
        form.setColumnStretch(1, 1)
        menus = {tr("Interface language"): self.languages, tr("Models run on"): self.devices}
        for number, (name, menu) in enumerate(menus.items()):
            form.addWidget(label(name), number, 0)
            form.addWidget(menu, number, 1)
        buttons = row(self.remove_button, self._total, STRETCH, button(tr("Close"), self.hide))
        heading = label(tr("Downloaded models"), "title")
        sizes = label(
            tr("A lyrics model's size includes a faster copy, made when it is first used."), "muted", wrap=True
        )
        self.setLayout(column(form, self._note, heading, self.models, sizes, buttons, grow=self.models, margin=16))
        self.resize(560, 420)

    def _choose_language(self) -> None:
        self._services.settings.setValue(SETTING, self.languages.currentData())
        self._note.setText(tr("The language changes the next time that Kantu Studio starts."))

    def _choose_device(self) -> None:
        self._services.device = self.devices.currentData()
        self._services.settings.setValue("device", self._services.device)

    def _list(self, found: list[Download]) -> None:
        self._downloads = found
        self.models.clear()
        self.models.addItems([f"{download.name}  ·  {size_in_words(download.size)}" for download in found])
        total = sum(download.size for download in found)
        self._total.setText(tr("{0} in all", size_in_words(total)) if found else tr("Nothing has been downloaded."))

    def _remove(self) -> None:
        download = self._downloads[self.models.currentRow()]
        question = tr("Remove {0} from this machine? It can be downloaded again.", download.name)
        if not ask(self, question, {tr("Remove"): QMessageBox.ButtonRole.DestructiveRole}):
            return
        workers = self._services.workers
        workers.release_downloaded_models(
            partial(workers.files.call, download.name, None, partial(_without, download), self._list, scope=Scope.APP)
        )


def _without(download: Download, job: Job) -> list[Download]:
    remove(download)
    return downloads()
