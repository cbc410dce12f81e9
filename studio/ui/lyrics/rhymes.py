"""The rhyme finder."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from studio.prosody.rhyme_kind import RhymeKind
from studio.prosody.word_tools.rhymes import Rhyme, kind_name
from studio.runtime.i18n import tr

MOST_SHOWN = 150  # Of each kind.


class RhymeList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rhymes"))
        self._heading(tr("Put the cursor on a word and press Ctrl+R."))

    def display(self, word: str, language: str, rhymes: list[Rhyme]) -> None:
        self.clear()
        if not rhymes:
            self._heading(tr("Nothing rhymes with “{0}”.", word))
        for kind in RhymeKind:
            shown = sorted(
                [rhyme for rhyme in rhymes if rhyme.kind == kind][:MOST_SHOWN], key=lambda rhyme: rhyme.syllables
            )
            for syllables, group in groupby(shown, lambda rhyme: rhyme.syllables):
                self._heading(tr("“{0}” · {1} · syllables: {2}", word, tr(kind_name(kind, language)), syllables))
                self.addItems([rhyme.word for rhyme in group])

    def _heading(self, text: str) -> None:
        QListWidgetItem(text, self).setFlags(Qt.ItemFlag.NoItemFlags)
