"""What joins the panels: words set to the tune, a tune made for the words, and both sent to the mashup."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QMessageBox

from studio.mashup.arrangement.plan import SIDES
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.project.store import Cause, Change
from studio.song.singing.fitting import notes_by_text_line, sung_at
from studio.song.singing.guide_track import guide_track
from studio.song.singing.stanza import Stanza, form_of, stanza_at
from studio.ui.panel_stack import PanelStack
from studio.ui.services import Services
from studio.ui.widgets import action, ask, button


class SongActions(QObject):
    def __init__(self, services: Services, panels: PanelStack) -> None:
        super().__init__(panels)
        self._services = services
        self._panels = panels
        self._lyrics = lyrics = panels.lyrics
        self._doinu = doinu = panels.doinu
        self._mashup = panels.mashup
        self.make_tune = action(lyrics, tr("Make a tune for this stanza"), self._make_tune, "Ctrl+T")
        self.write_words = action(doinu, tr("Write words for this tune"), self._write_words, "Ctrl+Shift+W")
        self.send_voice = action(doinu, tr("Sing it over a song"), self._send_voice)
        self.make_music = action(lyrics, tr("Make music for this song"), self._make_music, "Ctrl+Shift+K")
        self.add_chords = action(doinu, tr("Add chords and a band"), self._add_chords)
        self.commands = [self.make_music, self.add_chords, self.make_tune, self.write_words, self.send_voice]
        self.mend_button = button(
            tr("Mend the tune"), doinu.tunes.mend, tr("Split or join notes until the marked lines fit")
        )
        lyrics.footer.insertWidget(0, self.mend_button)
        lyrics.footer.insertWidget(0, button(self.make_tune.text(), self._make_tune, "Ctrl+T"))
        lyrics.footer.insertWidget(0, button(self.make_music.text(), self._make_music, "Ctrl+Shift+K"))
        doinu.use_button.menu().addActions([self.add_chords, self.write_words, self.send_voice])
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._set_words)
        for moved in (lyrics.editor.cursorPositionChanged, lyrics.chooser.language_changed):
            moved.connect(lambda: self._pause.start())
        services.store.observe(self._follow_project)
        doinu.shown.connect(self._mark_misfits)
        doinu.tabs.currentChanged.connect(lambda: self._mark_misfits())
        doinu.words_found.connect(self._take_words)
        self._services.transport.moved.connect(self._light_syllable)
        self._mark_misfits()

    def _follow_project(self, change: Change) -> None:
        if change.cause is Cause.OPEN or change.touches("linked"):
            self._set_words()
        elif change.touches("words"):
            self._pause.start()

    def _stanza(self) -> Stanza:
        editor = self._lyrics.editor
        return stanza_at(editor.lines(), editor.textCursor().blockNumber(), self._lyrics.chooser.language)

    def _set_words(self) -> None:
        stanza = self._stanza() if self._services.store.project.linked else None
        self._doinu.tunes.show_words(stanza if stanza and stanza.lines else None)

    def _make_tune(self) -> None:
        self._lyrics.infer()
        stanza, doinu = self._stanza(), self._doinu
        try:
            neurri = stanza.neurri()
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return
        with self._services.store.one_step():
            doinu.controls.show_neurri(neurri)
            doinu.tunes.words.setChecked(True)
        self._set_words()
        self._panels.bring_forward(doinu)
        doinu.compose_afresh()

    def _make_music(self) -> None:
        if self._doinu.tune and self._doinu.stanza and not self._services.store.project.song:
            message = tr("The song gets a melody of its own. To keep your tune, choose Song › Add chords and a band.")
            self._services.notice.say(message)
        self._doinu.song.make_music()
        self._show_song()

    def _add_chords(self) -> None:
        replacing = {tr("Replace"): QMessageBox.ButtonRole.DestructiveRole}
        question = tr("This project has a song already. Replace its music with this tune?")
        take = self._doinu.take()
        if take and (not self._services.store.project.song or ask(self._doinu, question, replacing)):
            self._doinu.song.commands.accompany(take)
            self._show_song()

    def _show_song(self) -> None:
        self._doinu.show_view(self._doinu.song)
        self._panels.bring_forward(self._doinu)

    def _write_words(self) -> None:
        if tune := self._doinu.tune:
            project = self._services.store.project
            self._services.edit(replace(project, words=replace(project.words, form=form_of(tune)), linked=True))
            self._panels.bring_forward(self._lyrics)

    def _send_voice(self) -> None:
        self._doinu.tunes.words.setChecked(True)
        self._set_words()
        if not (take := self._doinu.take()) or not (stanza := take.stanza):
            self._services.notice.say(tr("Put the cursor in a stanza first."))
            return
        performance, sources = replace(take.performance, only_line=None), self._mashup.pairing.sources
        # It takes the place of an earlier doinu, or else a free deck, or else A.
        sides = [side for side in SIDES if side in sources and sources[side].key]
        side = [*sides, *(side for side in SIDES if side not in sources), SIDES[0]][0]
        self._services.workers.synth.call(
            "guide track",
            tr("Singing"),
            lambda job: guide_track(take.tune, performance, stanza, job),
            lambda source: self._mashup.put(side, source),
        )
        self._panels.bring_forward(self._mashup)

    def _take_words(self, words: str) -> None:
        """Below what is written already, unless they are part of it."""
        editor = self._lyrics.editor
        text, cursor = "\n".join(editor.lines()), editor.textCursor()
        if words in text:
            cursor = QTextCursor(editor.document().findBlockByNumber(text.count("\n", 0, text.index(words))))
        else:
            cursor.movePosition(QTextCursor.MoveOperation.End)
            cursor.insertText(f"\n\n{words}" if text.strip() else words)
        editor.setTextCursor(cursor)
        self._lyrics.infer()
        self._doinu.tunes.words.setChecked(True)

    def _mark_misfits(self) -> None:
        """Not while the writer is working on the song, whose music is fitted to the words."""
        tune, editor = self._doinu.tune, self._lyrics.editor
        stanza = None if self._doinu.view is self._doinu.song else self._doinu.stanza
        notes = notes_by_text_line(tune, stanza) if tune and stanza else {}
        if notes != editor.notes:
            editor.notes = notes
            editor.rescan()
        self.mend_button.setVisible(bool(stanza and tune and stanza.misfits(tune)))
        for command in (self.add_chords, self.write_words, self.send_voice):
            command.setEnabled(tune is not None)

    def _light_syllable(self) -> None:
        doinu, editor, lit = self._doinu, self._lyrics.editor, None
        scene, now, stanza = doinu.roll.scene, doinu.roll.playhead, doinu.stanza
        if scene and stanza and now is not None and doinu.sounding.playing:
            lit = sung_at(now, scene.tune, stanza, scene.syllables)
        if lit != editor.lit:
            editor.lit = lit
            editor.rescan()
