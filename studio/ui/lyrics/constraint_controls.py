"""The constraints on the next line: inferred ones show through until the writer types over them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from studio.lyrics.request import Goal, Preferences
from studio.prosody.form import NAMED_FORMS, Form, describe_syllables, parse_form
from studio.prosody.neurri import NAMED_NEURRIS
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.ui.binding import bind
from studio.ui.services import Services
from studio.ui.widgets import button, column, label, row, slider


class ConstraintControls(QWidget):
    changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.counted = button(tr("Syllables"), self.changed.emit, tr("Switch off for lines of any length"), toggle=True)
        self.rhymed = button(
            tr("Rhyme"), self.changed.emit, tr("Switch off for lines that need not rhyme"), toggle=True
        )
        self.near = button(tr("Near"), self.changed.emit, tr("Allow near rhymes"), toggle=True)
        self.syllables, self.rhyme = QLineEdit(maxLength=5), QLineEdit()
        self.rhyme.setToolTip(tr("A word, or “line 2”"))
        self.include, self.theme = (
            QLineEdit(placeholderText=tr("Words to include")),
            QLineEdit(placeholderText=tr("Theme or mood")),
        )
        self.form = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.form.addItems(["", *(name.replace("-", " ") for name in (*NAMED_FORMS, *NAMED_NEURRIS))])
        if field := self.form.lineEdit():
            field.setPlaceholderText(tr("Form: as written, or 8A 6B 8A 6B"))
        self.creativity = slider(tr("Creativity"), 50, 96)
        self.syllables.setFixedWidth(52)
        for chip, field in ((self.counted, self.syllables), (self.rhymed, self.rhyme)):
            chip.setChecked(True)
            chip.toggled.connect(field.setEnabled)
            chip.toggled.connect(lambda: self.changed.emit())
            field.setAccessibleName(chip.text())
            field.textChanged.connect(lambda: self.changed.emit())
        self.form.currentTextChanged.connect(lambda: self.changed.emit())
        self.form.setAccessibleName(tr("Form"))
        bind(services, self.form, "words.form")
        for name in ("counted", "syllables", "rhymed", "rhyme", "near", "include", "theme", "creativity"):
            bind(services, getattr(self, name), f"writing.{name}")
        self.setLayout(
            column(
                row(self.counted, self.syllables, self.rhymed, self.rhyme, self.near),
                row(self.form, label(tr("Creativity"), "muted"), self.creativity, grow=self.form),
                row(self.include, self.theme),
            )
        )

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
            creativity=self.creativity.value() / 100,
        )

    def show_inferred(self, goal: Goal) -> None:
        self.syllables.setPlaceholderText(describe_syllables(goal.syllables) or tr("any"))
        self.rhyme.setPlaceholderText(goal.rhyme_word or (tr("a new rhyme") if goal.answers else tr("none")))

    def _chosen_syllables(self) -> range | None:
        if not (text := self.syllables.text().strip()) or not self.counted.isChecked():
            return None
        if not text.replace("-", "").isdecimal():
            raise Refusal(tr("“{0}” is not a number of syllables. Give one such as 8, or a range such as 8-9.", text))
        return parse_form(text).slots[0].syllables
