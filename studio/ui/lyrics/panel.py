"""The editor beside its suggestions."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidgetItem, QStackedWidget, QWidget

from studio.lyrics.request import LyricsRequest
from studio.lyrics.sections import parse_structure
from studio.lyrics.song_draft import section_again
from studio.prosody.text import WORD
from studio.prosody.word_tools.rhymes import Rhyme, find_rhymes
from studio.runtime.errors import Refusal
from studio.runtime.files import write_text
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job, Send
from studio.song.project.store import Cause, Change
from studio.ui.binding import bind
from studio.ui.lyrics.constraint_controls import ConstraintControls
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.find import FindBar
from studio.ui.lyrics.gutter_marks import utf16_length
from studio.ui.lyrics.insertion_point import (
    InsertionPoint,
    Mode,
    find_insertion_point,
    select_lines,
    song_insertion_point,
)
from studio.ui.lyrics.model_menu import ModelChooser
from studio.ui.lyrics.rhymes import RhymeList
from studio.ui.lyrics.style_menu import StyleMenu
from studio.ui.lyrics.suggestions import Suggestions
from studio.ui.lyrics.text_binding import TextBinding
from studio.ui.panel import Panel
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, action, button, choice, column, label, named, row

HINT = translatable("Ctrl+Enter suggests eight lines. Tab takes the one shown in grey; Alt+↓ shows the next.")
MODE_KEYS = {
    Mode.FINISH: "Ctrl+J",
    Mode.REST: "Ctrl+Shift+Return",
    Mode.REWRITE: "Ctrl+Shift+R",
    Mode.LEAD_UP: "Ctrl+Shift+L",
    Mode.SECTION: "Ctrl+Shift+G",
    Mode.SONG: "Ctrl+Shift+D",
}


class LyricsPanel(Panel):
    title = translatable("Lyrics")
    shows = ("words", "writing", "spare_lines")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._asked: tuple[InsertionPoint, LyricsRequest] | None = None
        self.editor, self.constraints, self.chooser = Editor(), ConstraintControls(services), ModelChooser(services)
        self.find_bar, self.footer = FindBar(self.editor), row(STRETCH)
        self.mode = choice(tr("What to write"), {tr(mode.value): mode.name for mode in Mode})
        self.mode.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.more_button = button(tr("More"), self.more, tr("Eight others (Ctrl+Shift+M)"))
        self.suggestions = Suggestions(services.workers.lyrics, tr("Suggestions"))
        self.rival = Suggestions(services.workers.rival_lyrics, tr("The other model's suggestions"))
        self._in_use = self.suggestions
        self.rhymes, self._lists, self._columns = RhymeList(), QStackedWidget(), QWidget()
        self.rhymes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._columns.setLayout(row(self.suggestions, self.rival))
        for each in (self._columns, self.rhymes):
            self._lists.addWidget(each)
        self.styles = StyleMenu(services, self.chooser)
        self.compare = button(tr("Compare"), lambda: None, tr("Two models side by side (Ctrl+Shift+C)"), toggle=True)
        self.structure = named(QLineEdit(), tr("The song's sections"))
        self.structure.hide()
        self._remark = label(tr(HINT), "muted", wrap=True)
        asking = row(
            button(tr("Suggest"), self.generate, "Ctrl+Enter", primary=True),
            self.mode,
            self.more_button,
            button(tr("Rhymes"), self.find_rhymes, tr("For the word at the cursor (Ctrl+R)")),
            grow=self.mode,
        )
        self._side = side = QWidget()
        choosing = row(self.chooser, STRETCH, self.styles, self.compare)
        menus = row(self.chooser.models, self.chooser.rivals)
        side.setLayout(
            column(
                choosing, self.constraints, asking, self.structure, menus, self._lists, self._remark, grow=self._lists
            )
        )
        page = column(self.chooser.offer, self.editor, self.find_bar, self.footer, grow=self.editor)
        self.setLayout(row(page, side, grow=page))
        self.setFocusProxy(self.editor)
        self.commands = [
            action(self, tr(Mode.NEXT.value), partial(self.ask, Mode.NEXT)),
            *(action(self, tr(mode.value), partial(self.ask, mode), key) for mode, key in MODE_KEYS.items()),
            action(self, tr("More suggestions"), self.more, "Ctrl+Shift+M"),
            action(self, tr("Show the next suggestion"), partial(self._step, 1), "Alt+Down"),
            action(self, tr("Show the previous suggestion"), partial(self._step, -1), "Alt+Up"),
            action(self, tr("Rhymes for this word"), self.find_rhymes, "Ctrl+R"),
            action(self, tr("Find and replace"), self.find_bar.open, "Ctrl+F", "Ctrl+H"),
            action(self, tr("Compare two models"), self.compare.toggle, "Ctrl+Shift+C"),
            *self.styles.commands,
        ]
        self._connect()
        self._set_comparing(False)
        self._forget()

    def _connect(self) -> None:
        self._text_binding = TextBinding(self.services, self.editor)
        bind(self.services, self.structure, "writing.structure")
        self.services.store.observe(self._follow_project)
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self.infer)
        for changed in (
            self.editor.cursorPositionChanged,
            self.editor.selectionChanged,
            self.constraints.changed,
            self.mode.activated,
        ):
            changed.connect(lambda: self._pause.start())
        self.editor.textChanged.connect(self._edited)
        self.editor.ghost_accepted.connect(self.accept)
        self.editor.refused.connect(self.services.notice.say)
        self.chooser.language_changed.connect(lambda: self._pause.start())
        self.mode.currentIndexChanged.connect(lambda: self.structure.setVisible(self._mode is Mode.SONG))
        self.compare.toggled.connect(self._set_comparing)
        self.suggestions.answered.connect(self._answered)
        for each in (self.suggestions, self.rival):
            each.answered.connect(lambda: self._show_ghost())
            for picked in (each.currentRowChanged, each.itemPressed, each.itemActivated):
                picked.connect(lambda _, each=each: self._show_ghost(each))
            each.itemActivated.connect(lambda: self.accept())
        self.rhymes.itemActivated.connect(self._insert_rhyme)

    def _follow_project(self, change: Change) -> None:
        if change.cause is Cause.OPEN:
            self._forget()
            self.infer()

    def generate(self) -> None:
        self.ask(self._mode)

    def export(self) -> None:
        if path := self.services.ask_save(
            self, tr("Export the lyrics"), tr("lyrics"), {f"{tr('Text')} (*.txt)": ".txt"}
        ):
            text = self.project.words.text
            self.services.export(path, lambda job: write_text(path, text))

    def dismiss(self) -> bool:
        """Whether there were suggestions or a search to put away."""
        if self.find_bar.isVisible():
            self.find_bar.hide()
            self.editor.setFocus()
        elif self.editor.ghost or self.suggestions.busy or self.rival.busy:
            self._forget()
        else:
            return False
        return True

    def ask(self, mode: Mode) -> None:
        self.infer()
        if mode is Mode.SONG:  # Shows its structure.
            self.mode.setCurrentIndex(self.mode.findData(mode.name))
        try:
            self._submit(*self._request(mode))
        except Refusal as refusal:
            self.services.notice.say(str(refusal))

    def more(self) -> None:
        if self._asked:
            gap, request = self._asked
            shown = self.suggestions.first_lines() | self.rival.first_lines()
            self._submit(gap, replace(request, avoid=request.avoid | shown, seed=request.seed + 1))

    def accept(self) -> None:
        if self._asked and (lines := self._in_use.chosen):
            gap = self._asked[0]
            self._insert(QTextCursor(gap.place), gap.text_for(lines), gap.repeats)

    def find_rhymes(self) -> None:
        self.infer()
        cursor, language = self.editor.textCursor(), self.chooser.language
        line = cursor.block().text()
        reached = [
            word[0] for word in WORD.finditer(line) if utf16_length(line[: word.start()]) <= cursor.positionInBlock()
        ]
        self._lists.setCurrentWidget(self.rhymes)
        for word in reached[-1:]:
            work = partial(_send_rhymes, word, language)
            self.services.workers.files.submit(
                "rhymes", tr("Finding rhymes"), work, partial(self.rhymes.display, word, language)
            )

    @property
    def _mode(self) -> Mode:
        return Mode[self.mode.currentData()]

    def _request(self, mode: Mode) -> tuple[InsertionPoint, LyricsRequest]:
        language, preferences, seed = self.chooser.language, self.constraints.preferences(), random.getrandbits(32)
        if mode is Mode.SONG:
            gap, structure = song_insertion_point(self.editor), parse_structure(self.structure.text())
            return gap, LyricsRequest(language, gap.above, preferences=preferences, seed=seed, structure=structure)
        if mode is Mode.SECTION:
            request, places = section_again(
                self.editor.lines(), self.editor.textCursor().blockNumber(), language, preferences
            )
            here, *repeats = (select_lines(self.editor, place.lines) for place in places)
            return InsertionPoint(here, (), (), repeats=tuple(repeats)), replace(request, seed=seed, count=4)
        gap = find_insertion_point(self.editor, mode)
        replaced = frozenset(gap.place.selectedText().split("\u2029"))
        return gap, LyricsRequest(
            language, gap.above, gap.typed, gap.below, gap.lines, preferences, avoid=replaced, seed=seed
        )

    def _submit(self, gap: InsertionPoint, request: LyricsRequest) -> None:
        self._forget()
        self._asked = gap, request
        self._lists.setCurrentWidget(self._columns)
        self.suggestions.ask(self.chooser.models.chosen, request, self.services.device)
        if self.compare.isChecked():
            self.rival.ask(self.chooser.rivals.chosen, request, self.services.device)

    def _answered(self, model: str, remarks: str) -> None:
        self.chooser.note_used(model)
        self._remark.setText(remarks or tr(HINT))
        self.more_button.setEnabled(True)

    def _set_comparing(self, comparing: bool) -> None:
        self._side.setFixedWidth(700 if comparing else 440)
        for widget in (self.rival, self.chooser.rivals):
            widget.setVisible(comparing)
        self.rival.forget()
        self._show_ghost(self.suggestions)
        if comparing and self._asked:
            self.rival.ask(self.chooser.rivals.chosen, self._asked[1], self.services.device)

    def _step(self, direction: int) -> None:
        self._in_use.step(direction)

    def _show_ghost(self, source: Suggestions | None = None) -> None:
        self._in_use = source or self._in_use
        gap, lines = self._asked[0] if self._asked else None, self._in_use.chosen
        self.editor.show_ghost((gap.place, gap.text_for(lines)) if gap and lines else None)

    def _insert(self, place: QTextCursor, text: str, repeats: tuple[QTextCursor, ...] = ()) -> None:
        place.beginEditBlock()
        for each in (*repeats, place):
            each.insertText(text)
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
        self.suggestions.forget()
        self.rival.forget()
        self.more_button.setEnabled(False)
        self._show_ghost(self.suggestions)

    def infer(self) -> None:
        number = self.editor.textCursor().blockNumber()
        self.chooser.guess_from("\n".join(self.editor.lines()[max(0, number - 30) : number + 30]))
        self.editor.language, self.editor.form = self.chooser.language, None
        with suppress(Refusal):  # A half-typed wish is explained when the writer asks for lines.
            self.editor.form = self.constraints.chosen_form()
            mode = self._mode
            self.constraints.show_inferred(
                self._request(Mode.NEXT if mode in (Mode.SECTION, Mode.SONG) else mode)[1].goals()[0]
            )
        self.editor.rescan()


def _send_rhymes(word: str, language: str, job: Job, send: Send[list[Rhyme]]) -> None:
    send(find_rhymes(word, language, near=True))
