"""The rhyme finder."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from studio.prosody.dictionary import KINDS, Rhyme

MOST_SHOWN = 150  # Of each kind.


class RhymeList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Rhymes")
        self._heading("Put the cursor on a word and press Ctrl+R.")

    def display(self, word: str, language: str, rhymes: list[Rhyme]) -> None:
        self.clear()
        if not rhymes:
            self._heading(f"Nothing rhymes with “{word}”.")
        for kind in KINDS[language]:
            shown = sorted(
                [rhyme for rhyme in rhymes if rhyme.kind == kind][:MOST_SHOWN], key=lambda rhyme: rhyme.syllables
            )
            for syllables, group in groupby(shown, lambda rhyme: rhyme.syllables):
                self._heading(f"{kind.capitalize()} rhymes for “{word}”, {syllables} syllable{'s' * (syllables > 1)}")
                self.addItems([rhyme.word for rhyme in group])

    def _heading(self, text: str) -> None:
        QListWidgetItem(text, self).setFlags(Qt.ItemFlag.NoItemFlags)
