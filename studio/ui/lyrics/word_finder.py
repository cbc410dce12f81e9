"""Finding a word by its rhyme, by its meaning, or by both."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from studio.prosody.rhyme_kind import RhymeKind
from studio.prosody.text import WORD
from studio.prosody.word_tools.related import RelatedWord, Relation, inflected_like, related_words
from studio.prosody.word_tools.rhymes import Rhyme, find_assonances, find_rhymes
from studio.prosody.word_tools.two_word_rhymes import find_two_word_rhymes
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job
from studio.ui.binding import leave_keys_to_window
from studio.ui.lyrics.editor import Editor
from studio.ui.lyrics.insertion_point import insert, word_at_cursor
from studio.ui.lyrics.word_grid import WordGrid, WordSection
from studio.ui.services import Services
from studio.ui.widgets import column, label, named

TYPING_PAUSE_MS = 250
LONGEST_QUERY = 100  # Characters.
LOOK_UP = "words"  # The worker's slot.
HINT = translatable(
    "Type a word to rhyme with, a meaning, or both.\n\n"
    "On the page, Ctrl+R finds rhymes for the word at the cursor, and Ctrl+D other words for it. "
    "Double-click a word to use it."
)
RHYME_TITLES = {
    RhymeKind.PERFECT: translatable("Perfect rhymes"),
    RhymeKind.NEAR: translatable("Near rhymes"),
    RhymeKind.ASSONANCE: translatable("Assonance"),
}
RELATION_TITLES = {
    Relation.SYNONYM: translatable("Synonyms"),
    Relation.RELATED: translatable("Related words"),
    Relation.OPPOSITE: translatable("Opposites"),
}


class WordFinder(QWidget):
    def __init__(self, services: Services, editor: Editor) -> None:
        super().__init__()
        self._worker, self._editor = services.workers.words, editor
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.look_up)
        self.rhyme = self._field(tr("Rhymes with"))
        self.meaning = self._field(tr("Means"))
        self.grid = WordGrid()
        self.grid.word_chosen.connect(self._use)
        fields = QGridLayout()
        fields.setVerticalSpacing(2)
        for number, field in enumerate((self.rhyme, self.meaning)):
            fields.addWidget(label(field.accessibleName(), "muted"), 0, number)
            fields.addWidget(field, 1, number)
        self.setLayout(column(fields, self.grid, grow=self.grid))
        self.look_up()

    @property
    def is_blank(self) -> bool:
        return not (self.rhyme.text() or self.meaning.text())

    def search(self, *, rhyme: str = "", meaning: str = "") -> None:
        self.rhyme.setText(rhyme)
        self.meaning.setText(meaning)
        self.look_up()

    def look_up(self) -> None:
        self._pause.stop()
        rhyme, meaning = (field.text() if WORD.search(field.text()) else "" for field in (self.rhyme, self.meaning))
        if not (rhyme or meaning):
            self._worker.cancel(LOOK_UP)
            self.grid.display([], tr(HINT))
            return
        nothing = tr("No such word was found. Check the spelling, and the language under Options.")
        if rhyme and meaning:
            nothing = tr("No word has both that rhyme and that meaning. Try a broader meaning.")
        work = partial(_find, rhyme, meaning, self._editor.language)
        self._worker.call(LOOK_UP, tr("Finding words"), work, partial(self.grid.display, hint=nothing))

    def _field(self, name: str) -> QLineEdit:
        field = named(QLineEdit(maxLength=LONGEST_QUERY), name)
        leave_keys_to_window(field)
        field.textEdited.connect(lambda: self._pause.start())
        field.returnPressed.connect(self.look_up)
        return field

    def _use(self, word: str) -> None:
        """In place of the selection, or else after the word at the cursor."""
        place = self._editor.textCursor()
        if place.hasSelection():
            insert(self._editor, place, word.capitalize() if place.selectedText().istitle() else word)
            return
        if current := word_at_cursor(self._editor):
            place.setPosition(max(place.position(), current.selectionEnd()))
        follows_text = self._editor.document().characterAt(place.position() - 1).strip("\0").strip()
        insert(self._editor, place, f" {word}" if follows_text else word)


def _find(rhyme: str, meaning: str, language: str, job: Job) -> list[WordSection]:
    if not meaning:
        return _rhyme_sections(rhyme, language)
    found = related_words(meaning, language, rhyme or None)
    if not rhyme:
        found = inflected_like(found, meaning, language)
        return [
            _section(title, (word for word in found if word.relation is relation))
            for relation, title in RELATION_TITLES.items()
        ]
    alike = [word for word in found if word.relation is not Relation.OPPOSITE]
    opposite = [word for word in found if word.relation is Relation.OPPOSITE]
    sections = [
        _section(title, (word for word in alike if word.rhyme_kind is kind)) for kind, title in RHYME_TITLES.items()
    ]
    return [*sections, _section(RELATION_TITLES[Relation.OPPOSITE], opposite)]


def _rhyme_sections(text: str, language: str) -> list[WordSection]:
    found = find_rhymes(text, language, near=True) + find_assonances(text, language)
    sections = [
        _section(title, (rhyme for rhyme in found if rhyme.kind is kind)) for kind, title in RHYME_TITLES.items()
    ]
    return [*sections, _section(translatable("Two words"), find_two_word_rhymes(text, language))]


def _section(title: str, found: Iterable[Rhyme | RelatedWord]) -> WordSection:
    return WordSection(tr(title), [(each.word, each.syllables) for each in found])
