"""The whole song: its sections in a strip, and one of them on the roll under its chords."""

from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtCore import QPoint, QSignalBlocker
from PySide6.QtWidgets import QInputDialog, QWidget

from studio.doinu.tune import Doinu, Note
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.composition.composer import follows_words, usual_style
from studio.song.composition.composition import ChordSpan, Composition
from studio.song.composition.editing import as_doinu, sung_phrases, syllables_of, with_doinu, with_style
from studio.song.composition.form import LONGEST_NAME
from studio.song.composition.style import STYLES, load_style
from studio.song.project.store import Cause
from studio.song.project.store import Change as ProjectChange
from studio.ui.doinu.piano_roll.painting import Scene
from studio.ui.doinu.piano_roll.roll import PianoRoll
from studio.ui.doinu.piano_roll.tools import Tools
from studio.ui.panel import Panel
from studio.ui.song.chord_lane import ChordLane
from studio.ui.song.chord_menu import Change, ChordMenu
from studio.ui.song.commands import SongCommands
from studio.ui.song.controls import KeyAndTempo, Mixer
from studio.ui.song.exports import SongExports
from studio.ui.song.playback import SongPlayback
from studio.ui.song.section_strip import SectionStrip
from studio.ui.song.voice_choice import VoiceChoice
from studio.ui.widgets import STRETCH, Notice, action, button, choice, column, menu_button, row

LOWEST_ROLL = 130  # Pixels, so that the view fits a small laptop.
STALE_SHARE = 20  # The notice takes nearly all that its row has to spare.


class SongView(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._services = services = panel.services
        self.section = 0  # The one on the roll.
        self._active = False  # Whether it is the panel's view, and so the one that is heard.
        self._style_is_chosen = False
        self.playback, self.commands = SongPlayback(panel), SongCommands(services)
        self.exports = SongExports(self, services)
        self.style_choice = choice(tr("Style"), {tr(title): name for name, title in STYLES.items()})
        self.make_button = button("", self.generate, "Ctrl+Enter", primary=True)
        self.settings, self.mixer = KeyAndTempo(self.change), Mixer(self.change)
        self.voice = VoiceChoice(services, self.change)
        self.strip, self.roll = SectionStrip(), PianoRoll()
        self.lane, self.tools = ChordLane(self.roll), Tools(self.roll, whole_lines=False)
        self.alone = button(tr("This section only"), self._play_section, tr("Play one section, or all"), toggle=True)
        self.lock = button(tr("Lock"), self._toggle_lock, tr("New music leaves a locked section alone"), toggle=True)
        self.reworks = [
            action(self, tr("New tune and chords"), lambda: self.commands.rework(self.section, keep_chords=False)),
            action(self, tr("New tune on these chords"), lambda: self.commands.rework(self.section, keep_chords=True)),
            action(self, tr("Find chords for this tune"), lambda: self.commands.reharmonise(self.section)),
        ]
        self.rename = action(self, tr("Rename…"), self._ask_name)
        self.fit_button = button(tr("Fit the music to them"), self.commands.refit, primary=True)
        self.stale = Notice(self.fit_button, margins=(12, 0, 0, 0))
        self.export_button = menu_button(tr("Export"), list(self.exports.actions.values()), icon="export")
        self._lay_out()
        self._connect()
        self._present(refit=True)

    def _lay_out(self) -> None:
        self._rework_button = menu_button(tr("Rework"), self.reworks)
        self.roll.setMinimumHeight(LOWEST_ROLL)
        self.strip.addActions([*self.reworks, self.rename])
        rename = button(self.rename.text(), self.rename.trigger)
        self._needs_song = [self.settings, self.voice, self.strip, self.lane, self.mixer, self.tools]
        self._needs_song += [self.alone, self._rework_button, self.lock, rename]
        top = row(self.style_choice, self.make_button, self.settings, STRETCH, self.stale)
        top.setStretchFactor(self.stale, STALE_SHARE)
        tools = row(self.alone, self._rework_button, self.lock, rename, self.tools, STRETCH, self.voice)
        self.setLayout(column(top, self.strip, tools, self.lane, self.roll, self.mixer, grow=self.roll))

    def _connect(self) -> None:
        self._services.store.observe(self._follow_project)
        self._services.transport.moved.connect(self._follow_playhead)
        self.commands.done.connect(self._play_result)
        self.style_choice.currentIndexChanged.connect(lambda: self._restyle())
        self.strip.currentRowChanged.connect(self.select)
        self.strip.itemActivated.connect(lambda: self._play_section())
        self.lane.picked.connect(self._offer_chords)
        self.roll.edited.connect(self._take_notes)
        self.roll.touched.connect(self._sample)
        self.roll.sought.connect(lambda quarters: self._sound(at=self._first_note + quarters, play=True))
        self.tools.refused.connect(self._services.notice.say)

    @property
    def song(self) -> Composition | None:
        return self._services.store.project.song

    @property
    def _first_note(self) -> float:
        """The song's time at the roll's zero."""
        sung = sung_phrases(self.song, self.section) if self.song else []
        return sung[0].notes[0].start if sung else 0.0

    def set_active(self, active: bool) -> None:
        self._active = active
        self.export_button.setVisible(active)
        if active:
            self._sound()
        else:
            self.playback.forget()

    def make_music(self) -> None:
        """Tunes that the song has already are kept, and fitted to its words."""
        if self.song and self.song.set_to_words:
            self.commands.refit()
        else:
            self.generate()

    def generate(self) -> None:
        self._suggest_style()
        self.commands.compose(self.style_choice.currentData())

    def select(self, section: int) -> None:
        if self.song:
            self.section = section
            self._present(refit=True)
            self._sound(at=self._section_entry())

    def change(self, change: Change, gesture: Hashable = None) -> None:
        if not self.song:
            return
        try:
            self._services.edit(replace(self._services.store.project, song=change(self.song)), gesture)
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            self._present(refit=False)

    def showEvent(self, event: object) -> None:
        self._suggest_style()
        self._check_words()
        self._sound()

    def _suggest_style(self) -> None:
        """The language's usual one, until the user chooses."""
        if not self.song and not self._style_is_chosen:
            self._show_style(usual_style(self._services.store.project.words.language_at_cursor()))

    def _show_style(self, style: str) -> None:
        with QSignalBlocker(self.style_choice):
            self.style_choice.setCurrentIndex(list(STYLES).index(style))

    def _restyle(self) -> None:
        """The band changes and the tunes stay, unless the style is in another metre."""
        self._style_is_chosen = True
        style, song = self.style_choice.currentData(), self.song
        if song and song.set_to_words and song.time_signature != (load_style(style).beats_per_bar, 4):
            self.generate()
        else:
            self.change(lambda song: with_style(song, style))

    def _toggle_lock(self) -> None:
        self._change_section(locked=self.lock.isChecked())

    def _ask_name(self) -> None:
        if song := self.song:
            name, _ = QInputDialog.getText(self, tr("Rename"), tr("Name"), text=song.sections[self.section].name)
            if name := " ".join(name.split())[:LONGEST_NAME]:
                self._change_section(name=name)

    def _change_section(self, name: str = "", locked: bool | None = None) -> None:
        def changed(song: Composition) -> Composition:
            section = song.sections[self.section]
            is_locked = section.locked if locked is None else locked
            return song.with_section(self.section, replace(section, name=name or section.name, locked=is_locked))

        self.change(changed)

    def _take_notes(self, tune: Doinu) -> None:
        self.change(lambda song: with_doinu(song, self.section, tune))

    def _offer_chords(self, span: ChordSpan, where: QPoint) -> None:
        if not (song := self.song):
            return
        if (section := song.sections[self.section]).locked:
            self._services.notice.say(tr("{0} is locked. Unlock it to change it.", section.name))
        else:
            ChordMenu(self, song, span, self.playback, self.change).popup(where)

    def _sample(self, note: Note) -> None:
        if self.song and not self.playback.playing:
            self.playback.sample(as_doinu(self.song, self.section), note)

    def _section_entry(self) -> float:
        """Its first bar line, or the beat of its upbeat."""
        start = self.song.section_starts[self.section] if self.song else 0
        return min(start, self._first_note // 1) if self.roll.tune else start

    def _play_section(self) -> None:
        self._sound(at=self._section_entry(), play=True)

    def _play_result(self, section: int | None) -> None:
        if section is None and self.song:
            self.alone.setChecked(False)
            self.section = sung_phrases(self.song)[0].section
        self._present(refit=True)
        self._sound(at=0 if section is None else self._section_entry(), play=True)

    def _sound(self, *, at: float | None = None, play: bool = False) -> None:
        if self.song and self._active:
            self.playback.follow(self.song, self.section if self.alone.isChecked() else None, at=at, play=play)
        else:
            self.playback.forget()

    def _check_words(self) -> None:
        if self.song and not follows_words(self.song, self._services.store.project.words.text):
            self.stale.say(tr("The words have changed."))
        else:
            self.stale.hide()

    def _follow_project(self, change: ProjectChange) -> None:
        if change.cause is Cause.OPEN:
            self._style_is_chosen = False
            self.playback.forget()
            self.section = sung_phrases(self.song)[0].section if self.song else 0
        if change.touches("song"):
            self._present(refit=change.cause is Cause.OPEN or not change.before.song)
            self._sound()
        if self.isVisible() and change.touches("song", "words"):
            self._check_words()

    def _follow_playhead(self) -> None:
        place, song = self.playback.place, self.song
        if place is None or not song or not self.playback.playing:
            self.roll.move_playhead(None)
            return
        # The roll turns to the next section with its upbeat, but never away from notes that are being edited.
        coming = song.section_at(place + 1)
        if starts_over := place < 1:
            coming = min(self.section, sung_phrases(song)[0].section)
        turns = coming < self.section if starts_over else coming == self.section + 1
        if turns and not (self.alone.isChecked() or self.roll.chosen):
            self.section = coming
            self._present(refit=True)
        self.roll.move_playhead(place - self._first_note)

    def _present(self, refit: bool) -> None:
        song = self.song
        self.make_button.setText(tr("New music") if song else tr("Make music for this song"))
        self.export_button.setEnabled(song is not None)
        for export in self.exports.actions.values():
            export.setEnabled(song is not None)
        for widget in self._needs_song:
            widget.setVisible(song is not None)
        if not song:
            self.roll.hint = tr("Write the words in the Lyrics panel, with any chords you want. Then make the music.")
            self.roll.display(None, refit)
            return
        self.section = min(self.section, len(song.sections) - 1)
        section, scene = song.sections[self.section], None
        if section.has_tune:
            tune, syllables = as_doinu(song, self.section), syllables_of(song, self.section)
            scene = Scene(tune, syllables=syllables, in_puntus=False, in_song_at=self._first_note)
        self.roll.hint = tr("The band plays this section alone.")
        self.roll.display(scene, refit)
        self.lane.display(song.chord_spans(self.section), self._first_note - self._first_note % song.bar_length)
        self.strip.display(song, self.section)
        self.lock.setChecked(section.locked)
        self._rework_button.setEnabled(section.has_tune and not section.locked)
        for command in self.reworks:
            command.setEnabled(self._rework_button.isEnabled())
        self._show_style(song.style)
        for control in (self.settings, self.mixer, self.voice):
            control.display(song)
