"""Other chords for one place. Each is heard while the pointer or the keyboard rests on it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.composition.chords import LONGEST_NAME, Chord, parse_chord
from studio.song.composition.composition import ChordSpan, Composition
from studio.song.composition.editing import with_chord
from studio.song.composition.from_tune import section_melody
from studio.song.composition.harmony import alternatives
from studio.ui.song.playback import SongPlayback
from studio.ui.widgets import action

type Change = Callable[[Composition], Composition]


class ChordMenu(QMenu):
    def __init__(
        self,
        parent: QWidget,
        song: Composition,
        span: ChordSpan,
        playback: SongPlayback,
        change: Callable[[Change], object],
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._span, self._change = span, change
        self._section = section = song.section_at(span.start)
        origin = song.section_starts[section]
        for chord in alternatives(section_melody(song, section), span.start - origin, span.end - origin, span.chord):
            choice = action(self, str(chord), partial(self._put, span.start, chord))
            choice.hovered.connect(
                lambda chord=chord: playback.audition(
                    with_chord(song, section, span.start, chord), span.start, span.end
                )
            )
            self.addAction(choice)
        self.addSeparator()
        self.addAction(action(self, tr("Another chord…"), partial(self._ask, parent, span.start)))
        middle = span.start + (span.end - span.start) // 2
        if middle > span.start:
            self.addAction(action(self, tr("Add a chord halfway…"), partial(self._ask, parent, middle)))
        earlier = [each.chord for each in song.chord_spans(section) if each.start < span.start]
        if earlier:
            self.addAction(action(self, tr("Remove"), partial(self._put, span.start, earlier[-1])))

    def _put(self, start: float, chord: Chord) -> None:
        self._change(lambda song: with_chord(song, self._section, start, chord))

    def _ask(self, parent: QWidget, start: float) -> None:
        name, accepted = QInputDialog.getText(parent, tr("Chord"), tr("Chord"), text=str(self._span.chord))
        if accepted:
            self._change(lambda song: with_chord(song, self._section, start, _typed_chord(name)))


def _typed_chord(name: str) -> Chord:
    if not (chord := parse_chord(name)):
        raise Refusal(tr("“{0}” is not a chord. Type one such as Em, G7 or D/F#.", name[:LONGEST_NAME]))
    return chord
