"""Where the bertso is written down and marked, and where earlier ones are found again."""

from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from studio.runtime.i18n import tr
from studio.song.practice.answers import Answer, opening_text, with_answer
from studio.song.practice.remarks import remarks
from studio.song.project.store import Cause, Change
from studio.ui.binding import leave_keys_to_window
from studio.ui.services import Services
from studio.ui.widgets import choice, column, named

PAUSE_BEFORE_MARKING = 400  # Milliseconds.


class AnswerBox(QWidget):
    recalled = Signal(object)  # An earlier answer.

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.answer: Answer | None = None  # It enters the project with its first word.
        self.earlier = choice(tr("Earlier answers"), {})
        self.earlier.setPlaceholderText(tr("Earlier answers"))
        self.earlier.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.editor = named(QPlainTextEdit(undoRedoEnabled=False, tabChangesFocus=True), tr("Your bertso"))
        self.marks = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Marks"))
        self.marks.setPlaceholderText(tr("Marks"))
        self.setLayout(layout := column(self.earlier, self.editor, self.marks))
        layout.setStretchFactor(self.editor, 3)
        layout.setStretchFactor(self.marks, 2)
        leave_keys_to_window(self.editor)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_BEFORE_MARKING)
        self._pause.timeout.connect(self._mark)
        self.editor.textChanged.connect(self._send)
        self.earlier.activated.connect(lambda index: self.recalled.emit(services.store.project.answers[-1 - index]))
        services.store.observe(self._follow_project)
        self.display(None)

    def display(self, answer: Answer | None) -> None:
        self.answer = answer
        self.editor.setEnabled(answer is not None)
        invitation = tr("Write your bertso here. It is marked, and kept in the project.")
        self.editor.setPlaceholderText(invitation if answer else tr("Press Start first."))
        text = answer.text if answer else ""
        if self.editor.toPlainText() != text:
            self.editor.setPlainText(text)
            self.editor.moveCursor(QTextCursor.MoveOperation.End)
        self._list_answers()
        self._pause.start()

    def revise(self, answer: Answer) -> None:
        project = self._services.store.project
        edited = replace(project, answers=with_answer(project.answers, answer))
        accepted = self._services.edit(edited, gesture=("answer", answer.started))
        self.display(answer if accepted else self.answer)

    def _send(self) -> None:
        if self.answer and self.editor.toPlainText() != self.answer.text:
            self.revise(replace(self.answer, text=self.editor.toPlainText()))

    def _follow_project(self, change: Change) -> None:
        if change.cause is Cause.UNDO and change.touches("answers"):
            if restored := [each for each in change.after.answers if each not in change.before.answers]:
                if self.answer and restored[0].started == self.answer.started:
                    self.display(restored[0])
                else:
                    self.recalled.emit(restored[0])
            elif self.answer and self.answer not in change.after.answers:
                self.display(replace(self.answer, text=opening_text(self.answer.task)))
        self._list_answers()

    def _list_answers(self) -> None:
        """Newest first."""
        answers = self._services.store.project.answers[::-1]
        titles = [_title(answer) for answer in answers]
        if titles != [self.earlier.itemText(index) for index in range(self.earlier.count())]:
            self.earlier.clear()
            self.earlier.addItems(titles)
        self.earlier.setEnabled(bool(answers))
        self.earlier.setCurrentIndex(answers.index(self.answer) if self.answer in answers else -1)

    def _mark(self) -> None:
        if not (answer := self.answer) or not answer.text.strip():
            self._services.workers.files.cancel("marking")
            self.marks.clear()
            return
        self._services.workers.files.call(
            "marking", None, lambda job: remarks(answer), lambda lines: self.marks.setPlainText("\n".join(lines))
        )


def _title(answer: Answer) -> str:
    day_and_minute = answer.started[: len("2000-01-01T00:00")].replace("T", " ")
    return f"{day_and_minute} · {answer.task.topic or answer.tune.neurri_title}"
