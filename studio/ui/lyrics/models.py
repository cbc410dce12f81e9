"""Choosing the language and its model, and the offer to download one."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QInputDialog, QWidget

from studio.lyrics.catalogue import BUNDLED, RECOMMENDED, locate, offer_for
from studio.prosody.language import guess_language
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.job import Job
from studio.ui.desk import Desk
from studio.ui.widgets import Notice, button, row

AUTOMATIC, OTHER = "", "?"


class ModelChooser(QWidget):
    language_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._offered = desk, RECOMMENDED["en"]
        self._guess = "en"
        self.languages, self.models = QComboBox(), QComboBox(minimumContentsLength=16)
        self.languages.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.models.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.languages.setAccessibleName("Language")
        self.models.setAccessibleName("Model")
        self.languages.addItem("English (guessed)", AUTOMATIC)
        for code, name in LANGUAGES.items():
            self.languages.addItem(name, code)
        self.download_button = button("Download", self._download, primary=True)
        self.offer = Notice(self.download_button, button("Not now", self._decline))
        self.languages.currentIndexChanged.connect(lambda: self._list_models())
        self.models.activated.connect(lambda: self._pick())
        self.setLayout(row(self.languages, self.models, grow=self.models))
        self._list_models()

    @property
    def language(self) -> str:
        return str(self.languages.currentData() or self._guess)

    @property
    def model(self) -> str:
        """Empty for the best one on disk."""
        return str(self._desk.settings.value(f"model/{self.language}", AUTOMATIC))

    def guess_from(self, text: str) -> None:
        if (guess := guess_language(text) or self._guess) != self._guess:
            self._guess = guess
            self.languages.setItemText(0, f"{LANGUAGES[guess]} (guessed)")
            self._list_models()

    def note_used(self, name: str) -> None:
        """Shows which model answered and, the first time, offers a better one."""
        if self.model != AUTOMATIC:
            return
        self.models.setItemText(0, f"Best on disk: {name.rpartition('/')[2]}")
        better = RECOMMENDED.get(self.language)
        if (
            better
            and name == BUNDLED
            and not self._desk.settings.value("declined")
            and not self._desk.workers["downloads"].tasks
        ):
            self._present(better, "For much better English, download the recommended model")

    def _list_models(self) -> None:
        self.models.clear()
        self.models.addItem("Best model on disk", AUTOMATIC)
        self.models.addItem("Bundled character GRU", BUNDLED)
        if offer := RECOMMENDED.get(self.language):
            self.models.addItem(f"{offer.name.rpartition('/')[2]} (recommended)", offer.name)
        if self.models.findData(self.model) < 0:
            self.models.addItem(self.model, self.model)
        self.models.addItem("Another model…", OTHER)
        self.models.setCurrentIndex(self.models.findData(self.model))
        self.language_changed.emit()

    def _pick(self) -> None:
        name, language = self.models.currentData(), self.language
        self._list_models()  # The choice shows once the model is known to be here.
        if name == OTHER:
            name, accepted = QInputDialog.getText(self, "Another model", "Its folder, or its name on huggingface.co:")
            if not accepted:
                return
        name = name.strip()

        def look(job: Job, send: Callable[[Any], None]) -> None:
            send(None if name == AUTOMATIC or locate(name, language) else offer_for(name))

        def found(offer: hub.Offer | None) -> None:
            if offer:
                self._present(offer, "This model has to be downloaded")
            else:
                self._adopt(name, language)

        self._desk.workers["files"].submit("find model", "Looking for the model", look, found)

    def _adopt(self, name: str, language: str) -> None:
        self._desk.settings.setValue(f"model/{language}", name)
        self._list_models()

    def _present(self, offer: hub.Offer, reason: str) -> None:
        self._offered = offer
        self.offer.say(f"{reason}: {offer}. It runs on this machine; your words are never sent.")

    def _decline(self) -> None:
        self._desk.settings.setValue("declined", True)
        self.offer.hide()

    def _download(self) -> None:
        offer, language = self._offered, self.language
        self.offer.hide()

        def arrived(folder: object) -> None:
            self._adopt(AUTOMATIC if offer == RECOMMENDED.get(language) else offer.name, language)
            self._desk.notice.say(f"{offer.name} is ready, and writes your next {LANGUAGES[language]} lines.")

        self._desk.workers["downloads"].submit(
            "model", "Downloading", lambda job, send: send(hub.download(offer, job)), arrived
        )
