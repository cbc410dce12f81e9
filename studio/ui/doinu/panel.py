"""The Doinu panel: it lays out its views and their shared controls, and connects them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from studio.doinu.candidates import Candidates
from studio.doinu.tune import Doinu
from studio.runtime.i18n import tr, translatable
from studio.song.project.store import Cause, Change
from studio.song.singing.stanza import Stanza
from studio.song.singing.take import Take
from studio.ui.doinu.exports import Exports
from studio.ui.doinu.generator_controls import GeneratorControls
from studio.ui.doinu.imports import Imports
from studio.ui.doinu.jobs import load_composer
from studio.ui.doinu.microphone import Microphone
from studio.ui.doinu.playback import Playback
from studio.ui.doinu.playback_controls import PlaybackControls
from studio.ui.doinu.tune_commands import TuneCommands
from studio.ui.doinu.view_sound import ViewSound
from studio.ui.doinu.views import Views
from studio.ui.panel import Panel
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, action, column, menu_button, row, separator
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
        self._views = views = Views(self, self.controls, self.playing, self.sounding, self.microphone)
        self.tunes, self.song, self.library = views.tunes, views.song, views.library
        self.challenge, self.recordings = views.challenge, views.recordings
        self.tabs, self.roll = views.tabs, views.tunes.roll
        self.exports = Exports(self, views.take_to_export)
        self._imports = Imports(self, views, self.controls, self.playing)
        self._on_tune = TuneCommands(self, views)
        self._view_sound = ViewSound(views, self.playing, self.sounding, self.microphone)
        self.commands = [
            action(self, tr("New tunes"), lambda: self._in(self.tunes, self.tunes.generate)),
            *self.tunes.variations.values(),
            separator(self),
            *self._on_tune.actions,
            separator(self),
            action(self, tr("Challenge"), lambda: self._in(self.challenge, self.challenge.start)),
            action(self, tr("Record"), self._view_sound.record, "F9"),
            action(self, tr("Hum a tune"), self._hum),
            separator(self),
            action(self, tr("Import MIDI…"), self._imports.ask_for_midi, "Ctrl+I"),
            action(self, tr("Import a folder…"), lambda: self._in(self.library, self.library.ask_for_folder)),
            separator(self),
            *self.exports.commands,
            separator(self),
            *self.playing.commands,
        ]
        self.export_button = menu_button(tr("Export"), self.exports.commands, icon="export")
        self.use_button = menu_button(tr("Use"), self._on_tune.actions)  # The link between the panels adds to it.
        self._lay_out()
        self._connect()
        self._follow_view()

    def _lay_out(self) -> None:
        top = row(self.tabs, STRETCH, self.microphone, self.use_button, self.export_button, self.song.export_button)
        self.setLayout(column(top, self.controls, self._views, row(self.playing, STRETCH), grow=self._views))
        self.setFocusProxy(self.roll)

    def _connect(self) -> None:
        self.services.store.observe(self._follow_project)
        self._views.leaving.connect(self._leave_view)
        self._views.currentChanged.connect(lambda: self._follow_view())
        self._imports.words_found.connect(self.words_found)
        self.controls.asked.connect(self.generate)
        self.tunes.shown.connect(self._follow_roll)
        self.tunes.next_tune.ready.connect(lambda tune: self.sounding.prepare(tune, self.playing.performance()))
        self.tunes.strip.dragged.connect(self.exports.drag)
        for command in self.tunes.variations.values():
            command.triggered.connect(lambda: self.show_view(self.tunes))
        self.roll.touched.connect(self.sounding.sample)
        self.roll.sought.connect(self.sounding.seek)
        self.roll.selection_changed.connect(lambda: self._sound() if self.playing.loop_line.isChecked() else None)
        self.library.picked.connect(lambda start: self._sound(start=start) if self.view is self.library else None)
        self.challenge.changed.connect(self._enable_commands)
        self.library.opened.connect(self._imports.open)
        self.microphone.record_asked.connect(self._view_sound.record)
        self.microphone.hum_asked.connect(self._hum)
        self.microphone.hummed.connect(self._imports.open_transcription)
        self.microphone.stopped.connect(self._sound)
        self.recordings.transcribed.connect(self._imports.open_transcription)
        self.playing.changed.connect(self._sound)
        self.playing.loop_line.clicked.connect(lambda on: self._sound(start=on))
        self.playing.transposed.connect(self._on_tune.transpose)
        self.services.transport.moved.connect(self._view_sound.move_playhead)

    @property
    def view(self) -> QWidget:
        return self._views.front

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
        self._views.bring_forward(view)

    def take(self) -> Take | None:
        """The tune on the roll, with its words."""
        return self._views.take_on_roll()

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
        self._imports.read_midi(path)

    def _in(self, view: QWidget, command: Callable[[], None]) -> None:
        self.show_view(view)
        command()

    def _hum(self) -> None:
        if self.services.transport.player.playing:  # The microphone would hear it.
            self.services.transport.toggle()
        self.services.notice.say(tr("Hum or sing the tune, a note to each syllable. Then press Stop recording."))
        self.microphone.hum(self.controls.chosen_neurri())

    def _follow_project(self, change: Change) -> None:
        if change.cause is Cause.OPEN:
            self.sounding.forget()
        self._views.follow_project(change)
        if change.touches("performance", "challenge"):
            self._sound()

    def _leave_view(self) -> None:
        self.microphone.stop()
        self.services.workers.doinu.cancel("challenge")
        self.sounding.forget()

    def _follow_view(self) -> None:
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
        take = self._views.take_in_front()
        for command in self.exports.commands:
            command.setEnabled(take is not None)
        self.exports.lrc.setEnabled(bool(take and take.stanza))
        self._on_tune.enable()

    def _sound(self, *, start: bool = False) -> None:
        self._enable_commands()
        self._view_sound.update(start=start)
