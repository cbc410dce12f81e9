"""The suggestions of one model, or of two side by side, and what the writer does with them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from studio.runtime.i18n import tr
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.insertion_point import insert
from studio.ui.lyrics.model_menu import ModelChooser, ModelMenu
from studio.ui.lyrics.preview import Preview
from studio.ui.lyrics.question import Question
from studio.ui.lyrics.suggestions import ModelChoice, Suggestions
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, button, column, label, row


class SuggestionPane(QWidget):
    accepted = Signal()
    kept = Signal(str)  # Lines to put by.

    def __init__(self, services: Services, editor: Editor, chooser: ModelChooser) -> None:
        super().__init__()
        self._services, self._editor, self._chooser = services, editor, chooser
        self.question: Question | None = None  # The one that the suggestions answer.
        self.preview = Preview(editor)
        self.suggestions = Suggestions(services.workers.lyrics, tr("Suggestions"))
        self.rival = Suggestions(services.workers.rival_lyrics, tr("The other model's suggestions"))
        self._in_use = self.suggestions
        self._comparing = False
        self._headings = {self.suggestions: label(style="muted"), self.rival: label(style="muted")}
        self._remark = label(style="muted", wrap=True)
        self.use_button = button(tr("Use"), self.accept, tr("Put it on the page (Tab). Alt+↓ shows the next."))
        self.keep_button = button(tr("Put by"), self.keep, tr("Keep it among the spare lines (Ctrl+Shift+B)"))
        self.more_button = button(tr("More"), self.more, tr("Eight others (Ctrl+Shift+M)"))
        lists = row(*(column(heading, each, grow=each) for each, heading in self._headings.items()))
        buttons = row(self.use_button, self.keep_button, STRETCH, self.more_button)
        self.setLayout(column(lists, self._remark, buttons, grow=lists))
        editor.ghost_accepted.connect(self.accept)
        editor.textChanged.connect(self._edited)
        self.suggestions.answered.connect(self._answered)
        for each in (self.suggestions, self.rival):
            each.answered.connect(lambda: self._show_chosen(self._in_use))
            for picked in (each.currentRowChanged, each.itemPressed, each.itemActivated):
                picked.connect(lambda _, each=each: self._show_chosen(each))
            each.itemActivated.connect(lambda: self.accept())
        self.set_comparing(False)
        self.forget()

    @property
    def active(self) -> bool:
        """Whether suggestions are on show or on their way."""
        return bool(self._in_use.chosen or self.suggestions.busy or self.rival.busy)

    def ask(self, question: Question) -> None:
        self.forget()
        self.question = question
        self._ask(self.suggestions, self._chooser.models, question)
        if self._comparing:
            self._ask(self.rival, self._chooser.rivals, question)

    def read_ahead(self, question: Question) -> None:
        self.suggestions.read_ahead(self._choice(self._chooser.models), question.request)

    def more(self) -> None:
        if self.question:
            self.ask(self.question.without(self.suggestions.first_lines() | self.rival.first_lines()))

    def step(self, direction: int) -> None:
        self._in_use.step(direction)

    def accept(self) -> None:
        if self.question and (lines := self._in_use.chosen):
            point = self.question.point
            self.forget()
            insert(self._editor, point.place, point.text_for(lines), point.repeats)
            self.accepted.emit()

    def keep(self) -> None:
        if lines := self._in_use.chosen:
            self.kept.emit("\n".join(lines))

    def forget(self) -> None:
        self.question = None
        self.suggestions.forget()
        self.rival.forget()
        self._remark.hide()
        self._show_chosen(self.suggestions)

    def set_comparing(self, comparing: bool) -> None:
        self._comparing = comparing
        for widget in (self.rival, *self._headings.values()):
            widget.setVisible(comparing)
        self._headings[self.suggestions].setText(self._chooser.models.currentText())
        self._headings[self.rival].setText(self._chooser.rivals.currentText())
        self.rival.forget()
        self._show_chosen(self.suggestions)
        if comparing and self.question:
            self._ask(self.rival, self._chooser.rivals, self.question)

    def _choice(self, menu: ModelMenu) -> ModelChoice:
        return ModelChoice(menu.chosen, self._chooser.language, self._services.device)

    def _ask(self, suggestions: Suggestions, menu: ModelMenu, question: Question) -> None:
        self._headings[suggestions].setText(menu.currentText())
        suggestions.ask(self._choice(menu), question.request)

    def _answered(self, model: str, remarks: str) -> None:
        self._chooser.note_used(model)
        self._remark.setText(remarks)
        self._remark.setVisible(bool(remarks))

    def _show_chosen(self, source: Suggestions) -> None:
        self._in_use, lines = source, source.chosen
        if self.question and lines:
            self.preview.present(self.question.point.place, self.question.point.text_for(lines))
        else:
            self.preview.clear()
        for each in (self.use_button, self.keep_button, self.more_button):
            each.setEnabled(lines is not None)

    def _edited(self) -> None:
        if self.question:  # The suggestions answer a text that is no longer there.
            self.forget()
