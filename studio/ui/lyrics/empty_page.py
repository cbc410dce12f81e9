"""What an empty page says, and the example that it offers."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from studio.runtime.i18n import tr
from studio.ui.lyrics.editor import Editor
from studio.ui.widgets import STRETCH, button, column, label, row

# The opening of a song in each language, which stops one line short of a stanza.
EXAMPLES = {
    "en": "[Verse]\nThe last bus left an hour ago\nI'm walking home in the rain\nYour kitchen light is burning low",
    "es": "[Estrofa]\nSe ha ido el último tren\nY yo sigo en la estación\nCon tu abrigo entre las manos",
    "eu": "[Ahapaldia]\nAzken trena joan da\nilundu du gaua\nzure zain nago hemen",
}


class EmptyPage(QWidget):
    """Lies in the middle of the editor until there is a text."""

    example_wanted = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        editor.setPlaceholderText(tr("Your first line…"))
        title = label(tr("Write a line or two, then press Suggest"), "title")
        detail = label(tr("You can also paste a song, or drop its file here."), "muted")
        for text in (title, detail):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.example_button = button(tr("Start from an example"), self.example_wanted.emit)
        self.setLayout(column(title, detail, row(STRETCH, self.example_button, STRETCH)))
        editor.viewport().setLayout(column(STRETCH, row(STRETCH, self, STRETCH), STRETCH))
        editor.textChanged.connect(self._follow_text)

    def _follow_text(self) -> None:
        self.setVisible(self._editor.document().isEmpty())
