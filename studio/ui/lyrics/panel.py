"""The page, and beside it the suggestions, the word finder and the spare lines."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QTabWidget, QWidget

from studio.prosody.language_guess import expected_language
from studio.prosody.text import LANGUAGES
from studio.runtime.errors import Refusal
from studio.runtime.files import write_text
from studio.runtime.i18n import tr, translatable
from studio.song.project.project import LINES_TO_GUESS_FROM
from studio.song.project.store import Cause, Change
from studio.ui.binding import bind
from studio.ui.lyrics.constraint_controls import ConstraintControls
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.empty_page import EXAMPLES, EmptyPage
from studio.ui.lyrics.find import FindBar
from studio.ui.lyrics.insertion_point import Mode, insert, word_at_cursor
from studio.ui.lyrics.marking_summary import MarkingSummary
from studio.ui.lyrics.model_menu import ModelChooser
from studio.ui.lyrics.question import Question, question_at_cursor
from studio.ui.lyrics.spare_lines import SpareLines
from studio.ui.lyrics.style_menu import StyleMenu
from studio.ui.lyrics.suggestion_pane import SuggestionPane
from studio.ui.lyrics.text_binding import TextBinding
from studio.ui.lyrics.word_finder import WordFinder
from studio.ui.panel import Panel
from studio.ui.services import Services
from studio.ui.translation import interface_language
from studio.ui.widgets import STRETCH, action, button, choice, column, label, named, row, separator

SIDE_WIDTH = 460
COMPARING_WIDTH = 700
INFER_PAUSE_MS = 150
READ_AHEAD_PAUSE_MS = 500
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
        self.editor = Editor()
        self._text_binding = TextBinding(services, self.editor)
        self.empty_page = EmptyPage(self.editor)
        self.find_bar = FindBar(self.editor)
        self.footer = row(STRETCH)
        self.chooser = ModelChooser(services)
        self.styles = StyleMenu(services, self.chooser)
        self.constraints = ConstraintControls(services)
        self.mode = choice(tr("What to write"), {tr(mode.value): mode.name for mode in Mode})
        self.structure = named(QLineEdit(placeholderText=tr("The song's sections")), tr("The song's sections"))
        self.summary = label(style="muted", wrap=True)
        self.options_button = button(tr("Options"), lambda: None, tr("Theme, syllables, rhyme and more"), toggle=True)
        self.compare = button(tr("Compare"), lambda: None, tr("Two models side by side (Ctrl+Shift+C)"), toggle=True)
        self.pane = SuggestionPane(services, self.editor, self.chooser)
        self.suggestions, self.rival = self.pane.suggestions, self.pane.rival
        self.word_finder = WordFinder(services, self.editor)
        self.spare_lines = SpareLines(services, self.editor)
        self.tabs = named(QTabWidget(documentMode=True), tr("Tools"))
        self._side = QWidget()
        self._rhyme_due = ""  # The word that the next line is likeliest to answer.
        self._infer_pause = self._after_pause(INFER_PAUSE_MS, self.infer)
        self._read_pause = self._after_pause(READ_AHEAD_PAUSE_MS, self._read_ahead)
        self._lay_out()
        self.commands = self._commands()
        self._connect()
        self._set_comparing(False)
        self._schedule()

    def _lay_out(self) -> None:
        chooser, options = self.chooser, self.constraints
        options.add_option(tr("Language"), row(chooser.languages))
        options.add_option(tr("Model"), row(chooser.models, self.styles, grow=chooser.models))
        options.add_option(tr("Second model"), row(chooser.rivals, self.compare, grow=chooser.rivals))
        options.hide()
        self.structure.hide()
        self.tabs.setObjectName("tools")
        self.tabs.addTab(self.pane, tr("Suggestions"))
        self.tabs.addTab(self.word_finder, tr("Word finder"))
        self.tabs.addTab(self.spare_lines, tr("Spare lines"))
        suggest = button(tr("Suggest"), self.generate, "Ctrl+Enter", primary=True)
        asking = row(suggest, self.mode, self.options_button, grow=self.mode)
        self._side.setLayout(column(asking, self.structure, self.summary, options, self.tabs, grow=self.tabs))
        page = column(
            self.editor, MarkingSummary(self.editor), chooser.offer, self.find_bar, self.footer, grow=self.editor
        )
        self.setLayout(row(page, self._side, grow=page))
        self.setFocusProxy(self.editor)

    def _commands(self) -> list[QAction]:
        return [
            action(self, tr(Mode.NEXT.value), partial(self.ask, Mode.NEXT)),
            *(action(self, tr(mode.value), partial(self.ask, mode), key) for mode, key in MODE_KEYS.items()),
            separator(self),
            action(self, tr("More suggestions"), self.pane.more, "Ctrl+Shift+M"),
            action(self, tr("Show the next suggestion"), partial(self.pane.step, 1), "Alt+Down"),
            action(self, tr("Show the previous suggestion"), partial(self.pane.step, -1), "Alt+Up"),
            action(self, tr("Put the suggestion by"), self.pane.keep, "Ctrl+Shift+B"),
            action(self, tr("Put this line by"), self.spare_lines.take_from_page, "Ctrl+B"),
            separator(self),
            action(self, tr("Rhymes for this word"), self.find_rhymes, "Ctrl+R"),
            action(self, tr("Other words for this one"), self.find_synonyms, "Ctrl+D"),
            action(self, tr("Find and replace"), self.find_bar.open, "Ctrl+F", "Ctrl+H"),
            separator(self),
            action(self, tr("Options for new lines"), self.options_button.toggle, "Ctrl+Shift+O"),
            action(self, tr("Compare two models"), self.compare.toggle, "Ctrl+Shift+C"),
            separator(self),
            *self.styles.commands,
        ]

    def _connect(self) -> None:
        bind(self.services, self.structure, "writing.structure")
        self.services.store.observe(self._follow_project)
        for changed in (
            self.editor.textChanged,
            self.editor.cursorPositionChanged,
            self.editor.selectionChanged,
            self.constraints.changed,
            self.mode.activated,
            self.chooser.language_changed,
        ):
            changed.connect(lambda: self._schedule())
        self.editor.refused.connect(self.services.notice.say)
        self.empty_page.example_wanted.connect(self._start_example)
        self.mode.currentIndexChanged.connect(lambda: self.structure.setVisible(self._mode is Mode.SONG))
        self.options_button.toggled.connect(self._show_options)
        self.compare.toggled.connect(self._set_comparing)
        self.pane.accepted.connect(self._leave_song_mode)
        self.pane.kept.connect(self.spare_lines.add)
        self.tabs.tabBarClicked.connect(self._open_tab)

    def generate(self) -> None:
        self.ask(self._mode)

    def export(self) -> None:
        filters = {f"{tr('Text')} (*.txt)": ".txt"}
        if path := self.services.ask_save(self, tr("Export the lyrics"), tr("lyrics"), filters):
            text = self.project.words.text
            self.services.export(path, lambda job: write_text(path, text))

    def dismiss(self) -> bool:
        """Whether there was a search, suggestions or the options to put away."""
        if self.find_bar.isVisible():
            self.find_bar.finish()
        elif self.pane.active:
            self.pane.forget()
        elif self.options_button.isChecked():
            self.options_button.setChecked(False)
        else:
            return False
        self.editor.setFocus()
        self._schedule()
        return True

    def ask(self, mode: Mode) -> None:
        self.pane.forget()
        self.infer()
        if mode is Mode.SONG:  # Shows its structure.
            self.mode.setCurrentIndex(self.mode.findData(mode.name))
        try:
            self.pane.ask(self._question(mode))
        except Refusal as refusal:
            self.services.notice.say(str(refusal))
            return
        self.options_button.setChecked(False)
        self.tabs.setCurrentWidget(self.pane)
        self.editor.setFocus()  # So that Tab takes the line.
        self._show_goal()

    def find_rhymes(self) -> None:
        """For the word at the cursor or, on a blank line, for the rhyme that is due."""
        self.infer()
        word = word_at_cursor(self.editor)
        self._show_tool(self.word_finder)
        self.word_finder.search(rhyme=word.selectedText() if word else self._rhyme_due)

    def find_synonyms(self) -> None:
        """Selects the word at the cursor, so that the one chosen takes its place."""
        self.infer()
        if not self.editor.textCursor().hasSelection() and (word := word_at_cursor(self.editor)):
            self.editor.setTextCursor(word)
        self._show_tool(self.word_finder)
        self.word_finder.search(meaning=self.editor.textCursor().selectedText())

    def infer(self) -> None:
        """Brings the language, the gutter and the summary up to date with the text at the cursor."""
        number = self.editor.textCursor().blockNumber()
        near = self.editor.lines()[max(0, number - LINES_TO_GUESS_FROM) : number + LINES_TO_GUESS_FROM]
        self.chooser.guess_from("\n".join(near), expected_language(self.project.words.form, interface_language()))
        self.editor.language, self.editor.form = self.chooser.language, None
        with suppress(Refusal):  # The summary explains a half-typed form.
            self.editor.form = self.constraints.chosen_form()
        self._show_goal()
        self.editor.rescan()

    @property
    def _mode(self) -> Mode:
        return Mode[self.mode.currentData()]

    def _question(self, mode: Mode) -> Question:
        return question_at_cursor(self.editor, mode, self.constraints.preferences(), self.structure.text())

    def _next_question(self) -> Question:
        """What Suggest would ask. A whole section or song is too much to work out at each pause."""
        return self._question(Mode.NEXT if self._mode in (Mode.SECTION, Mode.SONG) else self._mode)

    def _show_goal(self) -> None:
        self._rhyme_due = ""
        try:
            request = (self.pane.question or self._next_question()).request
            goal = request.goals()[0]
        except Refusal as refusal:
            self.summary.setText(f"⚠ {refusal}")
            return
        endings = [line.words[-1] for line in request.surroundings.before]
        self._rhyme_due = goal.rhyme_word or "".join(endings[-1:])
        self.constraints.show_inferred(goal)
        self.summary.setText(" · ".join([tr(LANGUAGES[self.chooser.language]), *self.constraints.summary(goal)]))

    def _after_pause(self, milliseconds: int, act: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(act)
        return timer

    def _schedule(self) -> None:
        self._infer_pause.start()
        self._read_pause.start()

    def _read_ahead(self) -> None:
        if not self.pane.active:
            with suppress(Refusal):
                self.pane.read_ahead(self._next_question())

    def _start_example(self) -> None:
        insert(self.editor, self.editor.textCursor(), EXAMPLES[self.chooser.language])
        self.ask(Mode.NEXT)

    def _leave_song_mode(self) -> None:
        """With the song on the page, Suggest should work on it and not draft another."""
        if self._mode is Mode.SONG:
            self.mode.setCurrentIndex(self.mode.findData(Mode.NEXT.name))

    def _show_tool(self, tool: QWidget) -> None:
        self.options_button.setChecked(False)
        self.tabs.setCurrentWidget(tool)

    def _open_tab(self, number: int) -> None:
        if self.tabs.widget(number) is self.word_finder and self.word_finder.is_blank:
            self.word_finder.search(rhyme=self._rhyme_due)

    def _show_options(self, shown: bool) -> None:
        self.constraints.setVisible(shown)
        (self.constraints.theme if shown else self.editor).setFocus()

    def _set_comparing(self, comparing: bool) -> None:
        self._side.setFixedWidth(COMPARING_WIDTH if comparing else SIDE_WIDTH)
        self.chooser.rivals.setEnabled(comparing)
        self.pane.set_comparing(comparing)

    def _follow_project(self, change: Change) -> None:
        if change.cause is Cause.OPEN:
            self.pane.forget()
            self.infer()
        if change.touches("spare_lines"):
            count = len(change.after.spare_lines)
            title = tr("Spare lines ({0})", count) if count else tr("Spare lines")
            self.tabs.setTabText(self.tabs.indexOf(self.spare_lines), title)
