"""Choosing the language and its models, and the offer to download one."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QInputDialog, QWidget

from studio.lyrics.models.catalogue import SMOLLM_360M, best_model, bundled_models, locate, offer_for
from studio.lyrics.styles import library
from studio.prosody.language import guess_language
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.song.project.store import Cause, Change
from studio.ui.binding import bind
from studio.ui.services import Services
from studio.ui.widgets import Notice, button, row
from studio.ui.worker import Scope

AUTOMATIC, OTHER = "", "?"


class ModelMenu(QComboBox):
    """The project's model for each language. Where it has none, the one that was chosen last."""

    def __init__(self, services: Services, setting: str, default: str, name: str) -> None:
        super().__init__(minimumContentsLength=10)
        self._services, self._setting, self._default = services, setting, default
        self._field = f"{setting}s"  # Of the project's writing choices.
        self.recall_usual()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setAccessibleName(name)

    @property
    def chosen(self) -> str:
        """Empty for the best one on disk."""
        return str(self.currentData())

    def recall_usual(self) -> None:
        """Only when a project opens, so that undoing a choice brings the earlier model back."""
        settings = self._services.settings
        self._usual = {code: str(settings.value(f"{self._setting}/{code}", self._default)) for code in LANGUAGES}

    def remember(self, name: str, language: str) -> None:
        self._services.settings.setValue(f"{self._setting}/{language}", name)
        project = self._services.store.project
        choices: dict[str, Any] = {self._field: self._in_project() | {language: name}}
        self._services.edit(replace(project, writing=replace(project.writing, **choices)))

    def _in_project(self) -> dict[str, str]:
        return getattr(self._services.store.project.writing, self._field)

    def list_models(self, language: str) -> None:
        titles = {AUTOMATIC: tr("Best model on disk"), **bundled_models(language)}
        if offer := best_model(language):
            titles[offer.name] = tr("{0} (recommended)", offer.name.rpartition("/")[2])
        titles |= {style.key: style.name for style in library.saved_styles() if style.language == language}
        chosen = self._in_project().get(language, self._usual[language])
        if chosen.startswith("style:") and chosen not in titles:  # It has been deleted.
            chosen = self._default
        self.clear()
        for name, title in {**titles, chosen: titles.get(chosen, chosen), OTHER: tr("Another model…")}.items():
            self.addItem(title, name)
        self.setCurrentIndex(self.findData(chosen))


class ModelChooser(QWidget):
    language_changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._guess = services, "en"
        self.languages = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.languages.setAccessibleName(tr("Language"))
        self.languages.addItem(tr("{0} (guessed)", tr(LANGUAGES["en"])), AUTOMATIC)
        for code, name in LANGUAGES.items():
            self.languages.addItem(tr(name), code)
        self.models = ModelMenu(services, "model", AUTOMATIC, tr("Model"))
        self.rivals = ModelMenu(services, "rival", library.LSTM, tr("Model to compare with"))
        self._offered = SMOLLM_360M, self.models
        self.download_button = button(tr("Download"), self._download, primary=True)
        self.offer = Notice(self.download_button, button(tr("Not now"), self._decline))
        self.languages.currentIndexChanged.connect(lambda: self.refresh())
        for menu in (self.models, self.rivals):
            menu.activated.connect(lambda _, menu=menu: self._pick(menu))
        self.setLayout(row(self.languages))
        bind(services, self.languages, "words.language")
        services.store.observe(self._follow_project)
        self.refresh()

    @property
    def language(self) -> str:
        return str(self.languages.currentData() or self._guess)

    def guess_from(self, text: str) -> None:
        self._assume(guess_language(text) or self._guess)

    def use(self, style: library.SavedStyle) -> None:
        self.models.remember(style.key, style.language)
        self._assume(style.language)
        if self.language != style.language:
            self.languages.setCurrentIndex(self.languages.findData(style.language))
        self.refresh()

    def note_used(self, name: str) -> None:
        """Shows which model answered and, the first time, offers a better one."""
        if self.models.chosen != AUTOMATIC:
            return
        self.models.setItemText(0, tr("Best on disk: {0}", name.rpartition("/")[2]))
        better, settled = best_model(self.language), self._services.settings.value("declined")
        if better and name == library.GRU and not settled and not self._services.workers.downloads.tasks:
            self.present(better, tr("For much better English, download the recommended model"), self.models)

    def refresh(self) -> None:
        for menu in (self.models, self.rivals):
            menu.list_models(self.language)
        self.language_changed.emit()

    def present(self, offer: hub.Offer, reason: str, menu: ModelMenu) -> None:
        self._offered = offer, menu
        self.offer.say(tr("{0}: {1}. It runs on this machine; your words are never sent.", reason, offer))

    def _follow_project(self, change: Change) -> None:
        before, after = change.before.writing, change.after.writing
        if change.cause is Cause.OPEN:
            self.models.recall_usual()
            self.rivals.recall_usual()
        if change.cause is Cause.OPEN or (before.models, before.rivals) != (after.models, after.rivals):
            self.refresh()

    def _assume(self, language: str) -> None:
        if language != self._guess:
            self._guess = language
            self.languages.setItemText(0, tr("{0} (guessed)", tr(LANGUAGES[language])))
            self.refresh()

    def _pick(self, menu: ModelMenu) -> None:
        name, language = menu.chosen, self.language
        self.refresh()  # The choice shows once the model is known to be here.
        if name == OTHER:
            name, accepted = QInputDialog.getText(
                self, tr("Another model"), tr("Its folder, or its name on huggingface.co:")
            )
            if not accepted:
                return
        name = name.strip()

        def look(job: Job, send: Send[hub.Offer | None]) -> None:
            send(None if name == AUTOMATIC or locate(name, language) else offer_for(name))

        def found(offer: hub.Offer | None) -> None:
            if offer:
                self.present(offer, tr("This model has to be downloaded"), menu)
            else:
                self._adopt(menu, name, language)

        self._services.workers.files.submit("find model", tr("Looking for the model"), look, found)

    def _adopt(self, menu: ModelMenu, name: str, language: str) -> None:
        menu.remember(name, language)
        self.refresh()

    def _decline(self) -> None:
        self._services.settings.setValue("declined", True)
        self.offer.hide()

    def _download(self) -> None:
        (offer, menu), language = self._offered, self.language
        self.offer.hide()

        def arrived(folder: object) -> None:
            self._adopt(menu, AUTOMATIC if offer == best_model(language) else offer.name, language)
            self._services.notice.say(
                tr("{0} is ready, and writes your next {1} lines.", offer.name, tr(LANGUAGES[language]))
            )

        self._services.workers.downloads.call(
            "model", tr("Downloading"), lambda job: hub.download(offer, job), arrived, scope=Scope.PROTECTED
        )
