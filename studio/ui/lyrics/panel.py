"""The editor beside its suggestions."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from studio.lyrics.catalogue import default_model, load_model, locate
from studio.lyrics.model import LanguageModel
from studio.lyrics.request import Answer, Request
from studio.lyrics.writer import suggest
from studio.prosody.dictionary import find_rhymes
from studio.prosody.text import WORD
from studio.runtime.errors import Refusal
from studio.runtime.host import ModelHost
from studio.runtime.job import Job
from studio.ui.desk import Desk, Panel
from studio.ui.lyrics.chips import Chips
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.file import LyricsFile
from studio.ui.lyrics.find import FindBar
from studio.ui.lyrics.gap import Gap, Mode, find_gap
from studio.ui.lyrics.marks import utf16_length
from studio.ui.lyrics.models import ModelChooser
from studio.ui.lyrics.rhymes import RhymeList
from studio.ui.widgets import action, button, column, label, row

HINT = "Ctrl+Enter suggests eight lines. Tab takes the one shown in grey; Alt+↓ shows the next."
MODE_KEYS = {
    Mode.FINISH: "Ctrl+J",
    Mode.REST: "Ctrl+Shift+Return",
    Mode.REWRITE: "Ctrl+Shift+R",
    Mode.LEAD_UP: "Ctrl+Shift+L",
}


class LyricsPanel(Panel):
    title = "Lyrics"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._worker = desk.workers["lyrics"]
        self._asked: tuple[Gap, Request] | None = None
        self.editor, self.chips, self.chooser = Editor(), Chips(), ModelChooser(desk)
        self.file, self.find_bar = LyricsFile(self.editor, desk), FindBar(self.editor)
        self.mode = QComboBox()
        self.mode.addItems([mode.value for mode in Mode])
        self.mode.setAccessibleName("What to write")
        self.more_button = button("More", self.more, "Eight others (Ctrl+Shift+M)")
        self.suggestions, self.rhymes, self._lists = QListWidget(), RhymeList(), QStackedWidget()
        self.suggestions.setWordWrap(True)
        self.suggestions.setAccessibleName("Suggestions")
        for each in (self.suggestions, self.rhymes):
            each.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self._lists.addWidget(each)
        self._remark = label(HINT, "muted", wrap=True)
        asking = row(
            button("Suggest", self.generate, "Ctrl+Enter", primary=True),
            self.mode,
            self.more_button,
            button("Rhymes", self.find_rhymes, "For the word at the cursor (Ctrl+R)"),
            grow=self.mode,
        )
        side = QWidget()
        side.setFixedWidth(440)
        side.setLayout(column(self.chooser, self.chips, asking, self._lists, self._remark, grow=self._lists))
        page = column(self.chooser.offer, self.editor, self.find_bar, grow=self.editor)
        self.setLayout(row(page, side, grow=page))
        self.setFocusProxy(self.editor)
        self.commands = [
            action(self, Mode.NEXT.value, partial(self.ask, Mode.NEXT)),
            *(action(self, mode.value, partial(self.ask, mode), key) for mode, key in MODE_KEYS.items()),
            action(self, "More suggestions", self.more, "Ctrl+Shift+M"),
            action(self, "Show the next suggestion", partial(self._step, 1), "Alt+Down"),
            action(self, "Show the previous suggestion", partial(self._step, -1), "Alt+Up"),
            action(self, "Rhymes for this word", self.find_rhymes, "Ctrl+R"),
            action(self, "Find and replace", self.find_bar.open, "Ctrl+F", "Ctrl+H"),
        ]
        self._connect()
        self._forget()

    def _connect(self) -> None:
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._infer)
        for changed in (
            self.editor.cursorPositionChanged,
            self.editor.selectionChanged,
            self.chips.changed,
            self.mode.activated,
        ):
            changed.connect(lambda: self._pause.start())
        self.editor.textChanged.connect(self._edited)
        self.editor.ghost_accepted.connect(self.accept)
        self.editor.refused.connect(self.desk.notice.say)
        self.file.replaced.connect(self._infer)
        self.chooser.language_changed.connect(lambda: self._pause.start())
        self.suggestions.currentRowChanged.connect(lambda: self._show_ghost())
        self.suggestions.itemActivated.connect(lambda: self.accept())
        self.rhymes.itemActivated.connect(self._insert_rhyme)

    def generate(self) -> None:
        self.ask(Mode(self.mode.currentText()))

    def export(self) -> None:
        self.file.save_as()

    def undo(self) -> None:
        self.editor.undo()

    def redo(self) -> None:
        self.editor.redo()

    def dismiss(self) -> bool:
        """Whether there were suggestions or a search to put away."""
        if self.find_bar.isVisible():
            self.find_bar.hide()
            self.editor.setFocus()
        elif self.editor.ghost or self._worker.tasks:
            self._forget()
        else:
            return False
        return True

    def ask(self, mode: Mode) -> None:
        self._infer()
        try:
            gap = find_gap(self.editor, mode)
            self._submit(gap, self._request(gap))
        except Refusal as refusal:
            self.desk.notice.say(str(refusal))

    def more(self) -> None:
        if self._asked:
            gap, request = self._asked
            shown = {self._lines_at(row)[0] for row in range(self.suggestions.count())}
            self._submit(gap, replace(request, avoid=request.avoid | shown, seed=request.seed + 1))

    def accept(self) -> None:
        if self._asked and self.suggestions.currentRow() >= 0:
            gap = self._asked[0]
            self._insert(QTextCursor(gap.place), gap.text_for(self._lines_at(self.suggestions.currentRow())))

    def find_rhymes(self) -> None:
        self._infer()
        cursor, language = self.editor.textCursor(), self.chooser.language
        line = cursor.block().text()
        reached = [
            word[0] for word in WORD.finditer(line) if utf16_length(line[: word.start()]) <= cursor.positionInBlock()
        ]
        self._lists.setCurrentWidget(self.rhymes)
        for word in reached[-1:]:
            work = partial(_send_rhymes, word, language)
            self.desk.workers["files"].submit(
                "rhymes", "Finding rhymes", work, partial(self.rhymes.display, word, language)
            )

    def _request(self, gap: Gap) -> Request:
        replaced = frozenset(gap.place.selectedText().split("\u2029"))
        wishes, seed = self.chips.wishes(), random.getrandbits(32)
        return Request(
            self.chooser.language, gap.above, gap.typed, gap.below, gap.lines, wishes, avoid=replaced, seed=seed
        )

    def _submit(self, gap: Gap, request: Request) -> None:
        self._forget()
        self._asked = gap, request
        self._lists.setCurrentWidget(self.suggestions)
        work = partial(_write, self._worker.host, self.chooser.model, request, self.desk.device)
        self._worker.submit("suggest", "Loading the model", work, self._show_answer)

    def _show_answer(self, result: tuple[str, Answer]) -> None:
        name, answer = result
        self.chooser.note_used(name)
        # Later arrivals must not move a choice that the writer has already made.
        chosen = self.suggestions.currentItem().text() if self.suggestions.currentRow() > 0 else None
        texts = ["\n".join(suggestion.lines) for suggestion in answer.suggestions]
        self.suggestions.clear()
        self.suggestions.addItems(texts)
        self.suggestions.setCurrentRow(texts.index(chosen) if chosen in texts else 0)
        self._remark.setText(" ".join(answer.remarks) or HINT)
        self.more_button.setEnabled(True)

    def _lines_at(self, place: int) -> tuple[str, ...]:
        return tuple(self.suggestions.item(place).text().split("\n"))

    def _step(self, direction: int) -> None:
        if count := self.suggestions.count():
            self.suggestions.setCurrentRow((self.suggestions.currentRow() + direction) % count)

    def _show_ghost(self) -> None:
        place, gap = self.suggestions.currentRow(), self._asked[0] if self._asked else None
        self.editor.show_ghost((gap.place, gap.text_for(self._lines_at(place))) if gap and place >= 0 else None)

    def _insert(self, place: QTextCursor, text: str) -> None:
        place.beginEditBlock()
        place.insertText(text)
        place.endEditBlock()
        self.editor.setTextCursor(place)
        self.editor.setFocus()

    def _insert_rhyme(self, item: QListWidgetItem) -> None:
        cursor = self.editor.textCursor()
        if not cursor.hasSelection():
            cursor.movePosition(QTextCursor.MoveOperation.EndOfWord)
        spaced = not cursor.hasSelection() and self.editor.document().characterAt(cursor.position() - 1).strip()
        self._insert(cursor, " " * bool(spaced) + item.text())

    def _edited(self) -> None:
        if self._asked:  # They answer a text that is no longer there.
            self._forget()

    def _forget(self) -> None:
        self._asked = None
        self._worker.cancel("suggest")
        self.suggestions.clear()
        self.more_button.setEnabled(False)
        self._show_ghost()

    def _infer(self) -> None:
        number = self.editor.textCursor().blockNumber()
        self.chooser.guess_from("\n".join(self.editor.lines()[max(0, number - 30) : number + 30]))
        self.editor.language, self.editor.form = self.chooser.language, None
        with suppress(Refusal):  # A half-typed wish is explained when the writer asks for lines.
            self.editor.form = self.chips.chosen_form()
            self.chips.show_inferred(self._request(find_gap(self.editor, Mode(self.mode.currentText()))).goals()[0])
        self.editor.rescan()


def _send_rhymes(word: str, language: str, job: Job, send: Callable[[Any], None]) -> None:
    send(find_rhymes(word, language, near=True))


def _write(
    host: ModelHost[LanguageModel], chosen: str, request: Request, device: str, job: Job, send: Callable[[Any], None]
) -> None:
    name = chosen or default_model(request.language)
    if not (folder := locate(name, request.language)):
        raise Refusal(f"{name} is no longer on this machine. Choose it again in the model menu to download it.")

    def write(model: LanguageModel) -> None:
        for answer in suggest(model, request, job):
            send((name, answer))

    host.run(partial(load_model, folder, request.language), write, device, f"{folder} {request.language}")
