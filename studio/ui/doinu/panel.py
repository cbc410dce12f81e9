"""The Doinu panel: its five views, which of them is heard, and the commands that they share."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QStackedWidget, QTabBar, QWidget

from studio import doinu
from studio.doinu import editing
from studio.doinu.candidates import Candidates
from studio.doinu.midi.read import Melody, read_melodies
from studio.doinu.performance import TEMPOS
from studio.doinu.tune import Doinu
from studio.runtime.i18n import tr, translatable
from studio.song.practice.rounds import Round
from studio.song.project.store import Cause, Change
from studio.song.singing.stanza import Stanza
from studio.song.singing.take import Take
from studio.ui.doinu.challenge.view import ChallengeView
from studio.ui.doinu.exports import Exports
from studio.ui.doinu.generator_controls import GeneratorControls
from studio.ui.doinu.jobs import load_composer
from studio.ui.doinu.library_view import LibraryView
from studio.ui.doinu.microphone import Microphone
from studio.ui.doinu.naming import ask_name
from studio.ui.doinu.playback import Playback
from studio.ui.doinu.playback_controls import PlaybackControls
from studio.ui.doinu.recordings_view import RecordingsView
from studio.ui.doinu.tunes_view import TunesView
from studio.ui.panel import Panel
from studio.ui.services import Services
from studio.ui.song.view import SongView
from studio.ui.widgets import STRETCH, action, column, menu_button, named, row
from studio.ui.worker import Scope


class DoinuPanel(Panel):
    title = translatable("Doinu")
    shows = (
        "song",
        "candidates",
        "composing",
        "performance",
        "linked",
        "heading",
        "challenge",
        "answers",
        "recordings",
    )
    shown = Signal()  # Another tune on the roll, or other words.
    words_found = Signal(str)  # In an imported file.

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.controls, self.playing = GeneratorControls(services), PlaybackControls(services)
        self.sounding, self.microphone = Playback(self), Microphone(services)
        self.tunes, self.library = TunesView(services, self.controls), LibraryView(services)
        self.challenge = ChallengeView(
            services, self.sounding, self.microphone, self.controls.request, self.playing.performance
        )
        self.recordings = RecordingsView(services, self.sounding, self.controls.chosen_neurri)
        self.song = SongView(self)
        self.roll, self.exports = self.tunes.roll, Exports(self, self._take_to_export)
        self._add_to_library = action(self, tr("Add to My doinus…"), self._ask_to_add)
        keep = action(self, tr("Keep this tune, or not"), self._keep, "Ctrl+K")
        name = action(self, tr("Name this tune…"), self._ask_name, "F2")
        self._on_tune = [keep, name, self._add_to_library]
        self.commands = [
            action(self, tr("New tunes"), lambda: self._in(self.tunes, self.tunes.generate)),
            *self.tunes.variations.values(),
            *self._on_tune,
            action(self, tr("Challenge"), lambda: self._in(self.challenge, self.challenge.start)),
            action(self, tr("Record"), self._record, "F9"),
            action(self, tr("Hum a tune"), self._hum),
            action(self, tr("Import MIDI…"), self._ask_for_midi, "Ctrl+I"),
            action(self, tr("Import a folder…"), lambda: self._in(self.library, self.library.ask_for_folder)),
            *self.exports.commands,
            *self.playing.commands,
        ]
        self.export_button = menu_button(tr("Export"), self.exports.commands, icon="export")
        self.use_button = menu_button(tr("Use"), self._on_tune)  # The link between the panels adds to it.
        self._lay_out()
        self._connect()
        self._follow_view()

    def _lay_out(self) -> None:
        self.tabs, self._stack = named(QTabBar(drawBase=False, expanding=False), tr("Doinu")), QStackedWidget()
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setStyleSheet("QTabBar::tab { padding: 6px 14px; font-size: 13px; }")
        views = {
            tr("Tunes"): self.tunes,
            tr("Song"): self.song,
            tr("My doinus"): self.library,
            tr("Challenge"): self.challenge,
            tr("Recordings"): self.recordings,
        }
        for title, view in views.items():
            self.tabs.addTab(title)
            self._stack.addWidget(view)
        top = row(self.tabs, STRETCH, self.microphone, self.use_button, self.export_button, self.song.export_button)
        self.setLayout(column(top, self.controls, self._stack, row(self.playing, STRETCH), grow=self._stack))
        self.setFocusProxy(self.roll)

    def _connect(self) -> None:
        self.services.store.observe(self._follow_project)
        self.tabs.currentChanged.connect(lambda: self._follow_view())
        self.controls.asked.connect(self.generate)
        self.tunes.shown.connect(self._follow_roll)
        self.tunes.strip.dragged.connect(self.exports.drag)
        for command in self.tunes.variations.values():
            command.triggered.connect(lambda: self.show_view(self.tunes))
        self.roll.touched.connect(self.sounding.sample)
        self.roll.sought.connect(self.sounding.seek)
        self.roll.selection_changed.connect(lambda: self._sound() if self.playing.loop_line.isChecked() else None)
        self.library.picked.connect(lambda start: self._sound(start=start) if self.view is self.library else None)
        self.challenge.changed.connect(self._enable_commands)
        self.library.opened.connect(self._open)
        self.microphone.record_asked.connect(self._record)
        self.microphone.hum_asked.connect(self._hum)
        self.microphone.hummed.connect(self._open_transcription)
        self.microphone.stopped.connect(self._sound)
        self.recordings.transcribed.connect(self._open_transcription)
        self.playing.changed.connect(self._sound)
        self.playing.loop_line.clicked.connect(lambda on: self._sound(start=on))
        self.playing.transposed.connect(self._transpose)
        self.services.transport.moved.connect(self._follow_playhead)

    @property
    def view(self) -> QWidget:
        return self._stack.currentWidget() or self.tunes

    @property
    def candidates(self) -> Candidates:
        return self.project.candidates

    @property
    def tune(self) -> Doinu | None:
        """The one on the roll."""
        return self.candidates.tune

    @property
    def stanza(self) -> Stanza | None:
        return self.tunes.stanza

    def show_view(self, view: QWidget) -> None:
        self.tabs.setCurrentIndex(self._stack.indexOf(view))

    def take(self) -> Take | None:
        """The tune on the roll, with its words."""
        return Take(self.tune, self.playing.performance(), self.stanza) if self.tune else None

    def warm_up(self) -> None:
        worker, device = self.services.workers.doinu, self.services.device
        worker.call("warm up", None, lambda job: worker.model_cache.run(load_composer, id, device), scope=Scope.APP)
        self.sounding.warm_up(self.playing.performance())

    def generate(self) -> None:
        if self.view is self.challenge:
            self.challenge.start()
        elif self.view is self.song:
            self.song.generate()
        elif self.view is self.library and self.library.tune:
            self.library.open()
        else:
            self._in(self.tunes, self.tunes.generate)

    def compose_afresh(self) -> None:
        """Whatever lines are locked."""
        self._in(self.tunes, self.tunes.compose)

    def export(self) -> None:
        if self.view is self.recordings:
            self.recordings.export()
        elif self.view is self.song:
            self.song.exports.actions["audio"].trigger()
        else:
            self.exports.midi.trigger()

    def dismiss(self) -> bool:
        return self.microphone.stop()

    def import_midi(self, path: Path) -> None:
        expected = self.controls.chosen_neurri()
        self.services.workers.files.call(
            "midi", tr("Reading {0}", path.name), lambda job: read_melodies(path, expected), self._import
        )

    def _in(self, view: QWidget, command: Callable[[], None]) -> None:
        self.show_view(view)
        command()

    def _take_in_view(self) -> Take | None:
        performance = self.playing.performance()
        if self.view is self.library:
            return Take(self.library.tune, performance, self.stanza) if self.library.tune else None
        if self.view is self.challenge:
            return self.challenge.answer.take(performance) if self.challenge.answer else None
        return self.take() if self.view is self.tunes else None

    def _take_to_export(self) -> Take | None:
        take = self._take_in_view()
        if take and self.view is not self.challenge:
            return replace(take, heading=self.project.heading, lyrics=self.project.words.text)
        if take:
            typed = self.project.heading
            return replace(take, heading=replace(typed, topic=take.heading.topic or typed.topic))
        return None

    def _ask_for_midi(self) -> None:
        for path in self.services.ask_open(self, tr("Import a melody"), "MIDI (*.mid *.midi *.kar)")[:1]:
            self.import_midi(path)

    def _import(self, melodies: list[Melody]) -> None:
        melody, parts = melodies[0], [melody.part for melody in melodies]
        if len(melodies) > 1 and len([each for each in melodies if each.likely]) != 1:
            question = tr("Which part is the melody?")
            part, accepted = QInputDialog.getItem(self, tr("Import a melody"), question, parts, editable=False)
            if not accepted:
                return
            melody = melodies[parts.index(part)]
        with self.services.store.one_step():
            self._open(melody.tune, melody.quarters_per_minute)
            if melody.words:
                self.words_found.emit(melody.words)

    def _open_transcription(self, transcription: doinu.Transcription) -> None:
        self._open(transcription.tune, transcription.quarters_per_minute)

    def _open(self, tune: Doinu, tempo: int | None = None) -> None:
        self.show_view(self.tunes)
        with self.services.store.one_step():
            if tempo:
                self.playing.tempo.setValue(min(max(tempo, TEMPOS[0]), TEMPOS[-1]))
            self.tunes.open(tune)

    def _keep(self) -> None:
        if self.view is self.tunes:
            self.tunes.star(self.candidates.place)
        elif take := self._take_in_view():
            self.tunes.keep(take.tune)

    def _named(self) -> Doinu | None:
        """The tune in view, under the name that the user gives it."""
        take = self._take_in_view()
        if not take or not (name := ask_name(self, take.tune.shown_name)):
            return None
        tune = replace(take.tune, title=name, number=None)
        if take.tune == self.tune:
            self.tunes.edit(tune)
        return tune

    def _ask_name(self) -> None:
        if self.view is self.library:
            self.library.rename()
        elif (tune := self._named()) and self.view is self.challenge:
            self.tunes.keep(tune)

    def _ask_to_add(self) -> None:
        if tune := self._named():
            self.library.add(tune)

    def _transpose(self, semitones: int) -> None:
        if self.view is self.challenge:
            self.challenge.transpose(semitones)
        elif self.tune:
            self.tunes.edit(self.tune.transposed(semitones))

    def _hum(self) -> None:
        if self.services.transport.player.playing:  # The microphone would hear it.
            self.services.transport.toggle()
        self.microphone.hum(self.controls.chosen_neurri())

    def _record(self) -> None:
        """Over the tune in view, or else the voice alone."""
        if self.microphone.stop():
            return
        if not (take := self._take_in_view()):
            self.microphone.record(None, "")
        elif self.view is self.challenge:
            self.challenge.record()
        else:
            self.microphone.record_over(Round(take.tune, take.performance), self.sounding)

    def _follow_project(self, change: Change) -> None:
        if change.cause is Cause.OPEN:
            self.sounding.forget()
            self.challenge.forget()
            self.show_view(self.song if change.after.song else self.tunes)
        elif change.cause is Cause.UNDO:
            views = {
                "song": self.song,
                "candidates": self.tunes,
                "answers": self.challenge,
                "recordings": self.recordings,
            }
            for field, view in views.items():
                if change.touches(field):
                    self.show_view(view)
        if change.touches("performance", "challenge"):
            self._sound()

    def _follow_view(self) -> None:
        if self.tabs.currentIndex() != self._stack.currentIndex():
            self.microphone.stop()
            self.services.workers.doinu.cancel("challenge")
            self.sounding.forget()
        self._stack.setCurrentIndex(self.tabs.currentIndex())
        self.controls.setVisible(self.view in (self.tunes, self.challenge))
        self.controls.new_button.setVisible(self.view is self.tunes)
        self.playing.setVisible(self.view not in (self.recordings, self.song))
        for widget in (self.microphone, self.use_button, self.export_button):
            widget.setVisible(self.view is not self.song)
        self.song.set_active(self.view is self.song)
        self.playing.offer(
            transposing=self.view in (self.tunes, self.challenge),
            voice=self.view is not self.challenge,
            looping=self.view is self.tunes,
        )
        self._sound()

    def _follow_roll(self, start: bool) -> None:
        self.setFocusProxy(self.tunes.strip if self.project.has_tunes else self.roll)
        if self.view in (self.tunes, self.library):
            self._sound(start=start and self.view is self.tunes)
        self.shown.emit()

    def _enable_commands(self) -> None:
        take = self._take_in_view()
        for command in (*self.exports.commands, *self._on_tune):
            command.setEnabled(take is not None)
        self.exports.lrc.setEnabled(bool(take and take.stanza))
        self._add_to_library.setEnabled(take is not None and self.view is not self.library)

    def _sound(self, *, start: bool = False) -> None:
        """Brings the sound up to date with the view."""
        self._enable_commands()
        take = self._take_in_view()
        if self.microphone.recorder:
            return  # The singer goes on hearing what they began with.
        if self.view is self.challenge:
            self.challenge.sound()
        elif self.view is self.recordings:
            self.recordings.sound()
        elif self.view is not self.song:
            if take and self.view is self.tunes and self.playing.loop_line.isChecked():
                line = editing.line_of(take.tune, min(self.roll.chosen, default=0))
                take = replace(take, performance=replace(take.performance, only_line=line))
            if take and not take.performance.sung:
                take = replace(take, stanza=None)  # So that typing does not render it again.
            self.sounding.follow(take, start)

    def _follow_playhead(self) -> None:
        if self.view is not self.tunes:
            self.roll.move_playhead(None)
        elif self.microphone.recorder:
            self.roll.move_playhead(self.microphone.place)
        else:
            place = self.sounding.place
            self.roll.move_playhead(place if place or self.sounding.playing else None)
