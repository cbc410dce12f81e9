"""Learning a style from the user's songs, beside the editor."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLineEdit, QPlainTextEdit, QWidget

from studio import lyrics
from studio.lyrics.models.catalogue import missing_base
from studio.lyrics.styles import library
from studio.lyrics.styles.corpus import Selection, likely_language
from studio.lyrics.styles.learning import StyleRequest, learn_style
from studio.prosody.text import LANGUAGES
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job, Send
from studio.ui.lyrics.loss_curve import LossCurve
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, ElidedLabel, button, column, dropped_files, label, named, row
from studio.ui.worker import Scope

KINDS = {
    library.PROMPTED: translatable("Use them as examples: best lines, ready at once"),
    library.GRU: translatable("Train letter by letter: learns spelling and slang"),
    library.LSTM: translatable("Train word by word: keeps closest to their words"),
}
LISTED_FILES = 20
INVITATION = translatable("Drop a folder or files of lyrics here: text, Word, LRC, ChordPro or a table.")


class LearnDialog(QDialog):
    learned = Signal(object)

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._services, self._worker = services, services.workers.training
        self._paths: tuple[Path, ...] = ()
        self.setWindowTitle(tr("Learn a style"))
        self.setAcceptDrops(True)
        self._sources = ElidedLabel()
        self._sources.setText(tr(INVITATION))
        self.name = QLineEdit(placeholderText=tr("Name of the style"), maxLength=library.LONGEST_NAME)
        self.artist = QLineEdit(placeholderText=tr("Only this artist (if a table names them)"))
        self.genre = QLineEdit(placeholderText=tr("Only this genre (if a table names them)"))
        self.languages, self.kinds = named(QComboBox(), tr("Language")), named(QComboBox(), tr("Kind of model"))
        for menu, choices in ((self.languages, LANGUAGES), (self.kinds, KINDS)):
            for value, title in choices.items():
                menu.addItem(tr(title), value)
        self.from_scratch = QCheckBox(tr("From scratch (for millions of characters; takes up to two hours)"))
        self.kinds.currentIndexChanged.connect(self._follow_kind)
        self._form = self._make_form()
        self.report, self.curve = label(wrap=True), LossCurve()
        self.sample = QPlainTextEdit(readOnly=True, placeholderText=tr("What it writes, as it learns"))
        self.sample.setFixedHeight(110)
        self.start_button = button(tr("Learn"), self.start, primary=True)
        self.stop_button = button(tr("Stop and keep the best"), partial(self._worker.cancel, "learn"))
        buttons = row(
            STRETCH, self.start_button, self.stop_button, button(tr("Close"), self.hide, tr("Learning carries on"))
        )
        self.setLayout(column(self._form, self.report, self.curve, self.sample, buttons, grow=self.curve, margin=14))
        self.resize(840, 520)
        self._follow_kind()
        self._set_running(False)

    def propose(self, paths: list[Path], language: str) -> None:
        self.show()
        self.raise_()
        if self._running:
            self._services.notice.say(
                tr("One style is still being learned. Stop it, or wait, before starting another.")
            )
            return
        self.languages.setCurrentIndex(self.languages.findData(language))
        if paths:
            self._paths = tuple(paths)
            self._sources.setText(", ".join(path.name for path in paths[:LISTED_FILES]))
            if not (self.name.isModified() and self.name.text()):  # A name that was typed stays.
                self.name.setText(paths[0].stem if len(paths) == 1 else paths[0].parent.name)
            self.name.setFocus()
            self.name.selectAll()
            self._services.workers.files.call(
                "guess", None, partial(_likely_choices, paths, language), self._choose, scope=Scope.APP
            )

    def start(self) -> None:
        try:
            if not self._paths:
                raise Refusal(tr(INVITATION))
            name = library.free_name(self.name.text())
        except Refusal as refusal:
            self.report.setText(str(refusal))
            return
        selection = Selection(self._paths, self.languages.currentData(), self.artist.text(), self.genre.text())
        request = StyleRequest(selection, name, self.kinds.currentData(), self.from_scratch.isChecked())
        device, notify = self._services.device, self._worker.message.emit

        def work(job: Job, send: Send[str | lyrics.TrainingProgress]) -> None:
            # The curve shows the steps and losses that training reports.
            plain = replace(job, on_progress=lambda fraction, _: job.on_progress(fraction, tr("Learning")))
            learn_style(request, device, notify, plain, send)

        self.name.setModified(False)
        self._set_running(True)
        for view in (self.curve, self.sample, self.report):
            view.clear()
        self._worker.submit("learn", tr("Reading the songs"), work, self._show, scope=Scope.PROTECTED)
        # Queued behind it, so that it runs however the learning ends.
        self._worker.call("shelve", None, lambda job: library.find(name), self._finish, scope=Scope.APP)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        self.propose(dropped_files(event), self.languages.currentData())

    def _make_form(self) -> QWidget:
        choosers = button(tr("Files…"), self._ask_files), button(tr("Folder…"), self._ask_folder)
        form = QWidget()
        form.setLayout(
            column(
                row(self._sources, *choosers, grow=self._sources),
                row(self.name, self.languages, self.kinds, grow=self.name),
                row(self.artist, self.genre),
                self.from_scratch,
            )
        )
        return form

    def _follow_kind(self) -> None:
        self.from_scratch.setEnabled(self.kinds.currentData() != library.PROMPTED)

    def _ask_files(self) -> None:
        self.propose(
            self._services.ask_open(self, tr("Songs to learn from"), f"{tr('All files')} (*)"),
            self.languages.currentData(),
        )

    def _ask_folder(self) -> None:
        self.propose(self._services.ask_folder(self, tr("A folder of songs")), self.languages.currentData())

    def _choose(self, choices: tuple[str, str]) -> None:
        language, kind = choices
        if not self._running:
            self.languages.setCurrentIndex(self.languages.findData(language))
            self.kinds.setCurrentIndex(self.kinds.findData(kind))

    def _show(self, news: str | lyrics.TrainingProgress) -> None:
        if isinstance(news, str):
            self.report.setText(news)
            return
        self.curve.add(news.progress, news.loss, news.held_out)
        if news.sample:
            self.sample.setPlainText(news.sample)

    def _finish(self, style: library.SavedStyle | None) -> None:
        self._set_running(False)
        if style:
            self.report.setText(self.report.text() + "\n" + tr("“{0}” is in the model menu.", style.name))
            self.learned.emit(style)

    def _set_running(self, running: bool) -> None:
        self._running = running
        self._form.setEnabled(not running)
        self.start_button.setEnabled(not running)
        self.stop_button.setEnabled(running)


def _likely_choices(paths: list[Path], usual_language: str, job: Job) -> tuple[str, str]:
    """The songs' language, and the best kind of style for it that needs no download."""
    language = likely_language(paths, job) or usual_language
    return language, library.GRU if missing_base(language) else library.PROMPTED
