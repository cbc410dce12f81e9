"""What joins the panels: words set to the tune, a tune made for the words, and both sent to the mashup."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextCursor

from studio.doinu.editing import line_of
from studio.mashup.arrangement.plan import SIDES
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.singing.guide_track import guide_track
from studio.song.singing.stanza import Stanza, form_of, stanza_at
from studio.ui.doinu.panel import DoinuPanel
from studio.ui.lyrics.panel import LyricsPanel
from studio.ui.mashup.panel import MashupPanel
from studio.ui.widgets import action, button


class SongActions(QObject):
    wanted = Signal(object)  # The panel to bring forward.

    def __init__(self, lyrics: LyricsPanel, doinu: DoinuPanel, mashup: MashupPanel) -> None:
        super().__init__(lyrics)
        self._lyrics, self._doinu, self._mashup, self._services = lyrics, doinu, mashup, lyrics.services
        self.make_tune = action(lyrics, tr("Make a tune for this stanza"), self._make_tune, "Ctrl+T")
        self.write_words = action(doinu, tr("Write words for this tune"), self._write_words, "Ctrl+Shift+W")
        self.send_voice = action(doinu, tr("Sing it over a song"), self._send_voice)
        self.commands = [self.make_tune, self.write_words, self.send_voice]
        self.mend_button = button(tr("Mend the tune"), doinu.mend, tr("Split or join notes until the marked lines fit"))
        lyrics.footer.insertWidget(0, self.mend_button)
        lyrics.footer.insertWidget(0, button(self.make_tune.text(), self._make_tune, "Ctrl+T"))
        doinu.use_button.menu().addActions([self.write_words, self.send_voice])
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._set_words)
        for moved in (lyrics.editor.cursorPositionChanged, lyrics.changed, lyrics.chooser.language_changed):
            moved.connect(lambda: self._pause.start())
        doinu.words.toggled.connect(lambda: self._set_words())
        doinu.shown.connect(self._mark_misfits)
        doinu.words_found.connect(self._take_words)
        self._services.transport.moved.connect(self._light_syllable)
        self._mark_misfits()

    def _stanza(self) -> Stanza:
        editor = self._lyrics.editor
        return stanza_at(editor.lines(), editor.textCursor().blockNumber(), self._lyrics.chooser.language)

    def _set_words(self) -> None:
        stanza = self._stanza() if self._doinu.words.isChecked() else None
        self._doinu.show_words(stanza if stanza and stanza.lines else None)

    def _make_tune(self) -> None:
        self._lyrics.infer()
        stanza, doinu = self._stanza(), self._doinu
        try:
            doinu.order.show_neurri(stanza.neurri())
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return
        doinu.challenging.setChecked(False)
        doinu.words.setChecked(True)
        self._set_words()
        self.wanted.emit(doinu)
        doinu.commission()

    def _write_words(self) -> None:
        if tune := self._doinu.tune:
            self._lyrics.constraints.form.setCurrentText(form_of(tune))
            self._doinu.words.setChecked(True)
            self.wanted.emit(self._lyrics)

    def _send_voice(self) -> None:
        self._doinu.words.setChecked(True)
        self._set_words()
        if not (take := self._doinu.take()) or not (stanza := take.stanza):
            self._services.notice.say(tr("Put the cursor in a stanza first."))
            return
        performance, sources = replace(take.performance, only_line=None), self._mashup.pairing.sources
        # It takes the place of an earlier doinu, or else a free deck, or else A.
        sides = [side for side in SIDES if side in sources and sources[side].key]
        side = [*sides, *(side for side in SIDES if side not in sources), SIDES[0]][0]
        self._services.workers["synth"].submit(
            "guide track",
            tr("Singing"),
            lambda job, send: send(guide_track(take.tune, performance, stanza, job)),
            lambda source: self._mashup.put(side, source),
        )
        self.wanted.emit(self._mashup)

    def _take_words(self, words: str) -> None:
        """Below what is written already, unless they are part of it."""
        editor = self._lyrics.editor
        text, cursor = "\n".join(editor.lines()), editor.textCursor()
        if words in text:
            cursor = QTextCursor(editor.document().findBlockByNumber(text.count("\n", 0, text.index(words))))
        else:
            cursor.movePosition(QTextCursor.MoveOperation.End)
            cursor.insertText("\n\n" * bool(text.strip()) + words)
        editor.setTextCursor(cursor)
        self._lyrics.infer()
        self._doinu.words.setChecked(True)

    def _mark_misfits(self) -> None:
        stanza, tune, editor = self._doinu.stanza, self._doinu.tune, self._lyrics.editor
        lines = zip(stanza.lines, tune.lines, strict=False) if stanza and tune else ()
        notes = {stanza.first + line.number: len(sung) for line, sung in lines if stanza}
        if notes != editor.notes:
            editor.notes = notes
            editor.rescan()
        self.mend_button.setVisible(bool(stanza and tune and stanza.misfits(tune)))
        for command in (self.write_words, self.send_voice):
            command.setEnabled(tune is not None)

    def _light_syllable(self) -> None:
        doinu, editor, lit = self._doinu, self._lyrics.editor, None
        scene, now, stanza = doinu.roll.scene, doinu.roll.playhead, doinu.stanza
        place = scene.tune.place_at(now) if scene and now is not None and doinu.sounding.playing else None
        if stanza and scene and place is not None and place < len(scene.syllables):
            line, pieces = line_of(scene.tune, place), scene.syllables[place].pieces
            if pieces and line < len(stanza.lines):
                lit = stanza.first + stanza.lines[line].number, pieces[0].span[0], pieces[-1].span[1]
        if lit != editor.lit:
            editor.lit = lit
            editor.rescan()
