"""The writer's wishes for new lines. What is inferred shows through a field until the writer types over it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QGridLayout, QLayout, QLineEdit, QWidget

from studio.lyrics.request import Goal, Preferences
from studio.prosody.form import NAMED_FORMS, Form, describe_syllables, parse_form
from studio.prosody.neurri import NAMED_NEURRIS
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.project.store import Change
from studio.ui.binding import bind
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, label, named, row, slider

USUAL_CREATIVITY = 50
SLIDER_WIDTH = 150
LONGEST_RANGE = len("10-12")
LONGEST_QUOTE = 40  # Characters of the writer's own words that the summary repeats.
MARGIN = 10


class ConstraintControls(QFrame):
    changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("card")
        self.theme = _field(tr("Theme"), tr("What the song is about"))
        self.include = _field(tr("Include"), tr("Words that the line must have"))
        self.counted = _switch(tr("Syllables"), tr("Switch off for lines of any length"))
        self.syllables = _field(tr("Number of syllables"), tip=tr("A number such as 8, or a range such as 8-9"))
        self.syllables.setMaxLength(LONGEST_RANGE)
        self.exact = _switch(tr("Exactly"), tr("Hold the count and rhyme that are shown in grey, too"))
        self.rhymed = _switch(tr("Rhyme"), tr("Switch off for lines that need not rhyme"))
        self.rhyme = _field(tr("Word to rhyme with"), tip=tr("A word, or “line 2”"))
        self.near = _switch(tr("Or nearly"), tr("Let a near rhyme meet the word that you give"))
        self.form = _form_menu()
        self.creativity = slider(tr("Creativity"), USUAL_CREATIVITY, SLIDER_WIDTH)
        self.counted.toggled.connect(self.syllables.setEnabled)
        self.rhymed.toggled.connect(self.rhyme.setEnabled)
        bind(services, self.form, "words.form")
        for name in ("theme", "include", "counted", "syllables", "exact", "rhymed", "rhyme", "near", "creativity"):
            bind(services, getattr(self, name), f"writing.{name}")
        services.store.observe(self._follow_project)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self._grid.setColumnStretch(1, 1)
        self._add_row(label(tr("Theme")), self.theme)
        self._add_row(label(tr("Include")), self.include)
        self._add_row(self.counted, self.syllables, self.exact)
        self._add_row(self.rhymed, self.rhyme, self.near)
        self._add_row(label(tr("Form")), self.form)
        self.add_option(tr("Creativity"), row(self.creativity, STRETCH))

    def add_option(self, name: str, controls: QLayout) -> None:
        self._grid.addWidget(label(name), self._grid.rowCount(), 0)
        self._grid.addLayout(controls, self._grid.rowCount() - 1, 1, 1, 2)

    def chosen_form(self) -> Form | None:
        return parse_form(self.form.currentText()) if self.form.currentText().strip() else None

    def preferences(self) -> Preferences:
        return Preferences(
            form=self.chosen_form(),
            syllables=self._chosen_syllables(),
            rhyme_with=self.rhyme.text(),
            any_length=not self.counted.isChecked(),
            unrhymed=not self.rhymed.isChecked(),
            near=self.near.isChecked(),
            include=tuple(self.include.text().split()),
            theme=self.theme.text(),
            creativity=self.creativity.value() / self.creativity.maximum(),
            exact=self.exact.isChecked(),
        )

    def show_inferred(self, goal: Goal) -> None:
        self.syllables.setPlaceholderText(self._count_wording(goal) if goal.syllables else tr("any"))
        self.rhyme.setPlaceholderText(goal.rhyme_word or (tr("a new rhyme") if goal.answers else tr("any")))

    def summary(self, goal: Goal) -> list[str]:
        """All that will shape the next line, so that no wish acts unseen while these controls are put away."""
        parts = [_shortened(self.form.currentText())]
        if goal.syllables:
            parts.append(tr("{0} syllables", self._count_wording(goal)))
        else:
            parts.append(tr("any length"))
        if not self.rhymed.isChecked():
            parts.append(tr("no rhyme"))
        elif goal.rhyme_word and (goal.rhyme_fixed or self.exact.isChecked()):
            parts.append(tr("rhymes with “{0}”", _shortened(goal.rhyme_word)))
        elif goal.rhyme_word:
            parts.append(tr("may rhyme with “{0}”", _shortened(goal.rhyme_word)))
        if theme := _shortened(self.theme.text()):
            parts.append(tr("theme: {0}", theme))
        if include := _shortened(self.include.text()):
            parts.append(tr("includes “{0}”", include))
        return [part for part in parts if part]

    def _count_wording(self, goal: Goal) -> str:
        count = describe_syllables(goal.syllables)
        return count if goal.count_fixed or self.exact.isChecked() else tr("about {0}", count)

    def _add_row(self, heading: QWidget, field: QWidget, switch: QCheckBox | None = None) -> None:
        number = self._grid.rowCount()
        self._grid.addWidget(heading, number, 0)
        self._grid.addWidget(field, number, 1, 1, 1 if switch else 2)
        if switch:
            self._grid.addWidget(switch, number, 2)

    def _follow_project(self, change: Change) -> None:
        if change.touches("writing") or change.before.words.form != change.after.words.form:
            self.changed.emit()

    def _chosen_syllables(self) -> range | None:
        if not (text := self.syllables.text().strip()) or not self.counted.isChecked():
            return None
        if not text.replace("-", "").isdecimal():
            raise Refusal(tr("“{0}” is not a number of syllables. Give one such as 8, or a range such as 8-9.", text))
        return parse_form(text).slots[0].syllables


def _field(name: str, placeholder: str = "", tip: str = "") -> QLineEdit:
    field = named(QLineEdit(placeholderText=placeholder), name)
    field.setToolTip(tip)
    return field


def _switch(name: str, tip: str) -> QCheckBox:
    switch = named(QCheckBox(name), name)
    switch.setToolTip(tip)
    switch.setChecked(True)
    return switch


def _form_menu() -> QComboBox:
    menu = named(QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert), tr("Form"))
    menu.addItems(["", *(name.replace("-", " ") for name in (*NAMED_FORMS, *NAMED_NEURRIS))])
    menu.setToolTip(tr("Choose one, or type each line's syllables and rhyme letter, such as 8A 6B 8A 6B"))
    if field := menu.lineEdit():
        field.setPlaceholderText(tr("Follows your lines"))
    return menu


def _shortened(text: str) -> str:
    text = text.strip()
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].rstrip() + "…"
