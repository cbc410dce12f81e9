"""Choosing the language and its models."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QInputDialog, QWidget

from studio.lyrics.models.catalogue import (
    RECOMMENDED,
    better_model,
    bundled_models,
    fits_in_memory,
    locate,
    missing_base,
    offer_for,
    short_name,
)
from studio.lyrics.styles import library
from studio.prosody.language_guess import guess_language
from studio.prosody.text import LANGUAGES
from studio.runtime import hub
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.song.project.store import Cause, Change
from studio.ui.binding import bind
from studio.ui.lyrics.model_offer import ModelOffer
from studio.ui.services import Services
from studio.ui.translation import interface_language
from studio.ui.widgets import row

AUTOMATIC = ""
OTHER = "?"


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
        titles = {AUTOMATIC: tr("Automatic")}
        for offer in filter(fits_in_memory, RECOMMENDED[language]):
            titles[offer.name] = f"{short_name(offer.name)} ({hub.size_in_words(offer.size or 0)})"
        titles |= bundled_models(language)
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
        self._services, self._guess = services, interface_language()
        self.languages = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.languages.setAccessibleName(tr("Language"))
        self.languages.addItem(tr("{0} (guessed)", tr(LANGUAGES[self._guess])), AUTOMATIC)
        for code, name in LANGUAGES.items():
            self.languages.addItem(tr(name), code)
        self.models = ModelMenu(services, "model", AUTOMATIC, tr("Model"))
        self.rivals = ModelMenu(services, "rival", library.LSTM, tr("Model to compare with"))
        self.offer = ModelOffer(services)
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

    def guess_from(self, text: str, expected: str | None = None) -> None:
        self._assume(guess_language(text, expected) or self._guess)

    def use(self, style: library.SavedStyle) -> None:
        self.models.remember(style.key, style.language)
        self._assume(style.language)
        if self.language != style.language:
            self.languages.setCurrentIndex(self.languages.findData(style.language))
        self.refresh()
        if style.kind == library.PROMPTED:
            self._find_base(style.language)

    def note_used(self, name: str) -> None:
        """Shows which model answered and, until that is declined, offers a better one."""
        if self.models.chosen != AUTOMATIC:
            return
        title = tr("built-in") if name == library.GRU else short_name(name)
        self.models.setItemText(0, tr("Automatic ({0})", title))
        if better := better_model(self.language):
            self.offer.suggest(better, self.language)

    def refresh(self) -> None:
        for menu in (self.models, self.rivals):
            menu.list_models(self.language)
        self.offer.withdraw_unless(self.language)
        self.language_changed.emit()

    def _find_base(self, language: str) -> None:
        """A prompted style needs a large model to steer."""

        def found(offer: hub.Offer | None) -> None:
            if offer:
                self.offer.require(offer, self.refresh)

        self._services.workers.files.call("find model", None, lambda job: missing_base(language), found)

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
            adopt = partial(self._adopt, menu, name, language)
            if offer:
                self.offer.require(offer, adopt)
            else:
                adopt()

        self._services.workers.files.submit("find model", tr("Looking for the model"), look, found)

    def _adopt(self, menu: ModelMenu, name: str, language: str) -> None:
        menu.remember(name, language)
        self.refresh()
