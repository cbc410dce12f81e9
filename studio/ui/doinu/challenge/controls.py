"""The controls that say what a round of Challenge asks."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from studio.doinu.challenge import LONGEST_THINKING
from studio.runtime.i18n import tr
from studio.ui.binding import bind
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, choice, column, label, named, row

LONGEST_TEXT = 300


class ChallengeControls(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.tune = choice(tr("Tune"), {tr("A surprise tune"): False, tr("The tune on the roll"): True})
        self.with_topic = QCheckBox(tr("Topic (gaia)"))
        self.topic = _field(tr("Your own topic"), tr("Drawn for you, or type one"))
        self.with_rhymes = QCheckBox(tr("Rhyme words (oinak)"))
        self.rhyme_words = _field(tr("Your own rhyme words"), tr("Drawn for you, or type them"))
        self.first_puntu = _field(tr("First puntu"), tr("Optional; put / between lines"))
        self.hear_first = QCheckBox(tr("Hear the tune first"))
        self.thinking = named(QSpinBox(maximum=LONGEST_THINKING, singleStep=5, suffix=" s"), tr("Thinking time"))
        # Never saved: a project from someone else must not be able to turn the microphone on.
        self.record = QCheckBox(tr("Record my bertso"))
        for box, field in ((self.with_topic, self.topic), (self.with_rhymes, self.rhyme_words)):
            field.setEnabled(False)
            box.toggled.connect(field.setEnabled)
        bound = {
            "own_tune": self.tune,
            "with_topic": self.with_topic,
            "topic": self.topic,
            "with_rhymes": self.with_rhymes,
            "rhyme_words": self.rhyme_words,
            "first_puntu": self.first_puntu,
            "hear_first": self.hear_first,
        }
        for name, control in (bound | {"thinking_seconds": self.thinking}).items():
            bind(services, control, f"challenge.{name}")
        thinking = row(label(tr("Thinking time")), self.thinking, STRETCH)
        given = self.with_topic, self.topic, self.with_rhymes, self.rhyme_words
        opening = label(tr("First puntu")), self.first_puntu
        self.setLayout(column(self.tune, *given, *opening, self.hear_first, thinking, self.record, STRETCH))


def _field(name: str, hint: str) -> QLineEdit:
    field = named(QLineEdit(placeholderText=hint, maxLength=LONGEST_TEXT), name)
    field.setToolTip(hint)
    return field
