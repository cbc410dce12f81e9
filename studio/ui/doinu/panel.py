"""Auditioning the GAN's tunes, and mending the one on the roll."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QStackedWidget, QWidget

from studio.doinu import editing
from studio.doinu.candidates import KEEPERS, Candidates
from studio.doinu.generation.request import Parent, TuneRequest, Variation
from studio.doinu.midi.read import Melody, read_melodies
from studio.doinu.tune import Doinu
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable
from studio.song.project.store import Cause, Change
from studio.song.singing.fitting import following_stress, notes_wanted
from studio.song.singing.stanza import Stanza, mended
from studio.song.singing.take import Take
from studio.ui.binding import bind
from studio.ui.doinu.candidate_strip import CANDIDATES, CandidateStrip
from studio.ui.doinu.challenge import COUNT_IN_BARS, Challenge
from studio.ui.doinu.exports import Exports
from studio.ui.doinu.generator_controls import GeneratorControls
from studio.ui.doinu.jobs import compose, load_composer
from studio.ui.doinu.piano_roll.painting import Scene
from studio.ui.doinu.piano_roll.roll import PianoRoll
from studio.ui.doinu.piano_roll.tools import Tools
from studio.ui.doinu.playback import Playback
from studio.ui.doinu.playback_controls import PlaybackControls
from studio.ui.panel import Panel
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, ElidedLabel, action, button, column, menu_button, named, row
from studio.ui.worker import Scope


class DoinuPanel(Panel):
    title = translatable("Doinu")
    shows = ("candidates", "composing", "performance", "linked")
    shown = Signal()  # Another tune, or other words.
    words_found = Signal(str)  # In an imported file.

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._worker = services.workers.doinu
        self._challenge_tune: Doinu | None = None  # No part of the project unless it is kept.
        self.stanza: Stanza | None = None
        self.order, self.strip, self.roll, self.playing = (
            GeneratorControls(services),
            CandidateStrip(),
            PianoRoll(),
            PlaybackControls(services),
        )
        self.tools, self.challenge = Tools(self.roll), Challenge(self._worker)
        self.sounding, self.exports = Playback(self), Exports(self, self.take)
        self._caption = ElidedLabel("title")
        self.back = named(button("‹", partial(self._turn, -1)), tr("Earlier tunes"))
        self.on = named(button("›", partial(self._turn, 1)), tr("Later tunes"))
        self.keepers = button("", self._show_keepers, tr("The keepers"), toggle=True)
        self.words = button(tr("Words"), lambda: None, tr("Show the stanza at the cursor under the notes"), toggle=True)
        self.mend_button = button(
            tr("Mend"), self.mend, tr("Split or join notes until the marked lines fit"), primary=True
        )
        self.challenging = button(tr("Challenge"), lambda: None, tr("Improvise on a surprise doinu"), toggle=True)
        self.relatives = {
            Variation.LIKE: action(self, tr("More like this"), partial(self.vary, Variation.LIKE), "Ctrl+M"),
            Variation.LOCKED: action(
                self, tr("Rework the unlocked lines"), partial(self.vary, Variation.LOCKED), "Ctrl+Shift+U"
            ),
            Variation.OPENING: action(
                self, tr("Carry this opening into the chosen neurri"), partial(self.vary, Variation.OPENING)
            ),
        }
        self.commands = [
            action(self, tr("New tunes"), self.generate),
            *self.relatives.values(),
            action(self, tr("Keep this tune, or not"), lambda: self._star(self.candidates.place), "Ctrl+K"),
            action(self, tr("Challenge"), self.challenging.toggle),
            action(self, tr("Import MIDI…"), self._ask_for_midi, "Ctrl+I"),
            *self.exports.commands,
            *self.playing.commands,
        ]
        self.export_button = menu_button(tr("Export"), self.exports.commands)
        self.use_button = menu_button(tr("Use"), [])  # The link between the panels fills it.
        self._lay_out()
        self._connect()
        self._present(refit=True)

    def _lay_out(self) -> None:
        vary = menu_button(tr("Vary"), list(self.relatives.values()))
        heading = row(self._caption, self.mend_button, self.words, vary, self.tools, grow=self._caption)
        pages = column(row(self.back, self.on), self.keepers)
        self._stack, services = QStackedWidget(), QWidget()
        services.setLayout(column(row(pages, self.strip, grow=self.strip), heading, self.roll, grow=self.roll))
        self._stack.addWidget(services)
        self._stack.addWidget(self.challenge)
        top, bottom = row(self.order, self.challenging), row(self.playing, STRETCH, self.use_button, self.export_button)
        self.setLayout(column(top, self._stack, bottom, grow=self._stack))
        self.setFocusProxy(self.strip)

    def _connect(self) -> None:
        bind(self.services, self.words, "linked")
        self.services.store.observe(self._follow_project)
        self.order.placed.connect(self.generate)
        self.challenge.asked.connect(self.generate)
        self.challenging.toggled.connect(self._set_challenging)
        self.strip.picked.connect(lambda place: self._browse(self.candidates.at(place)))
        self.strip.starred.connect(self._star)
        self.strip.turned.connect(self._turn)
        self.strip.dragged.connect(self.exports.drag)
        self.roll.edited.connect(self.edit)
        self.roll.touched.connect(self.sounding.sample)
        self.roll.sought.connect(self.sounding.seek)
        self.roll.tab_clicked.connect(lambda line: self._push(self.candidates.with_lock_toggled(line)))
        self.roll.selection_changed.connect(lambda: self._sound() if self.playing.loop_line.isChecked() else None)
        self.tools.refused.connect(self.services.notice.say)
        self.playing.changed.connect(self._sound)
        self.playing.loop_line.clicked.connect(lambda on: self._sound(start=on))
        self.playing.transposed.connect(lambda step: self.edit(self.tune.transposed(step)) if self.tune else None)
        self.services.transport.moved.connect(self._follow_playhead)

    @property
    def candidates(self) -> Candidates:
        return self.project.candidates

    @property
    def tune(self) -> Doinu | None:
        return self._challenge_tune if self.challenging.isChecked() else self.candidates.tune

    def take(self) -> Take | None:
        if not (tune := self.tune):
            return None
        performance = self.playing.performance()
        if self.challenging.isChecked():
            return Take(tune, replace(performance, count_in=COUNT_IN_BARS, sung=False), None)
        if self.playing.loop_line.isChecked():
            performance = replace(performance, only_line=editing.line_of(tune, min(self.roll.chosen, default=0)))
        return Take(tune, performance, self.stanza)

    def show_words(self, stanza: Stanza | None) -> None:
        if stanza != self.stanza:
            self.stanza = stanza
            self._present(refit=False)

    def warm_up(self) -> None:
        device = self.services.device
        self._worker.call(
            "warm up", None, lambda job: self._worker.model_cache.run(load_composer, id, device), scope=Scope.APP
        )
        self.sounding.warm_up(self.playing.performance())

    def generate(self) -> None:
        if self.candidates.locked and not self.challenging.isChecked():
            self.vary(Variation.LOCKED)
        else:
            self.commission()

    def vary(self, kinship: Variation) -> None:
        if tune := self.tune:
            parent = Parent(tune, kinship, self.candidates.locked if kinship is Variation.LOCKED else frozenset())
            own = kinship is Variation.OPENING
            self.commission(
                lambda asked: TuneRequest(asked.neurri if own else tune.neurri, daring=asked.daring, parent=parent)
            )

    def commission(self, adjust: Callable[[TuneRequest], TuneRequest] = lambda asked: asked) -> None:
        try:
            commission = following_stress(adjust(self.order.commission()), self.stanza)
        except Refusal as refusal:
            self.services.notice.say(str(refusal))
            return
        challenging = self.challenging.isChecked()
        (self.challenging if challenging else self.strip).setFocus()  # Out of any field, where Space would type.

        def adopt(result: tuple[bool, tuple[Doinu, ...]]) -> None:
            first, tunes = result
            if challenging:
                self._set_challenge_tune(tunes[0], start=True)
            elif first:
                self._push(
                    self.candidates.with_page(tunes, bool(commission.parent and commission.parent.locked)), start=True
                )
            else:
                self.services.store.amend(replace(self.project, candidates=self.candidates.with_more(tunes)))

        work = partial(
            compose, self._worker.model_cache, commission, 1 if challenging else CANDIDATES, self.services.device
        )
        submit = partial(self._worker.submit, "compose", tr("Composing"), work, adopt)
        self.challenge.set_task(len(commission.neurri.puntus), submit) if challenging else submit()

    def edit(self, tune: Doinu) -> None:
        if self.challenging.isChecked():
            self._set_challenge_tune(tune)
        else:
            self._push(self.candidates.edited(tune))

    def mend(self) -> None:
        if scene := self.roll.scene:
            self.edit(mended(scene.tune, dict(scene.wanted)))

    def import_midi(self, path: Path) -> None:
        expected = self.order.chosen_neurri()
        self.services.workers.files.call(
            "midi", tr("Reading {0}", path.name), lambda job: read_melodies(path, expected), self._import
        )

    def export(self) -> None:
        self.exports.midi.trigger()

    def _ask_for_midi(self) -> None:
        for path in self.services.ask_open(self, tr("Import a melody"), "MIDI (*.mid *.midi *.kar)")[:1]:
            self.import_midi(path)

    def _import(self, melodies: list[Melody]) -> None:
        melody, parts = melodies[0], [melody.part for melody in melodies]
        if len(melodies) > 1 and sum(each.likely for each in melodies) != 1:
            part, accepted = QInputDialog.getItem(
                self, tr("Import a melody"), tr("Which part is the melody?"), parts, 0, False
            )
            if not accepted:
                return
            melody = melodies[parts.index(part)]
        self._worker.cancel("compose")
        self.challenging.setChecked(False)
        with self.services.store.one_step():
            self.playing.tempo.setValue(melody.quarters_per_minute or self.playing.tempo.value())
            self._push(self.candidates.with_page((melody.tune,)), start=True)
            if melody.words:
                self.words_found.emit(melody.words)

    def _follow_project(self, change: Change) -> None:
        before, after = change.before.candidates, change.after.candidates
        if change.cause is Cause.OPEN:
            self.challenging.setChecked(False)
            self.sounding.forget()
        if change.cause is Cause.UNDO and change.touches("candidates"):
            self._worker.cancel("compose")  # The rest of its page has nowhere to go.
            self.challenging.setChecked(False)
        if change.touches("candidates"):
            other_tune = (before.page, before.place) != (after.page, after.place) or not before.tune
            self._present(refit=other_tune or change.cause is Cause.OPEN)
        elif change.touches("performance"):
            self._sound()

    def _push(self, candidates: Candidates, start: bool = False) -> None:
        """`start` plays the tune from the top."""
        accepted = self.services.edit(replace(self.project, candidates=candidates))
        if start or not accepted:
            self._present(refit=start, start=start and accepted)

    def _browse(self, candidates: Candidates) -> None:
        self.services.store.amend(replace(self.project, candidates=candidates))
        self._present(refit=True, start=True)

    def _star(self, place: int) -> None:
        if self.challenging.isChecked():
            if self.tune and self.tune not in self.candidates.keepers:
                self._push(replace(self.candidates, keepers=(*self.candidates.keepers, self.tune)))
        elif self.tune:
            self._push(self.candidates.with_star_toggled(place))

    def _turn(self, direction: int) -> None:
        pages = range(len(self.candidates.pages))
        if (page := len(pages) - 1 if self.candidates.page == KEEPERS else self.candidates.page + direction) in pages:
            self._browse(self.candidates.turned_to(page))

    def _show_keepers(self) -> None:
        self._browse(
            self.candidates.turned_to(
                KEEPERS if self.candidates.page != KEEPERS else max(0, len(self.candidates.pages) - 1)
            )
        )

    def _set_challenging(self, challenging: bool) -> None:
        self._stack.setCurrentIndex(int(challenging))
        for slot in ("challenge", "compose"):
            self._worker.cancel(slot)
        self._set_challenge_tune(None)
        if challenging:
            self.generate()

    def _set_challenge_tune(self, tune: Doinu | None, start: bool = False) -> None:
        self._challenge_tune = tune
        self._present(refit=True, start=start)

    def _present(self, refit: bool, start: bool = False) -> None:
        """The roll shows the tune at once; its sound follows, if FluidSynth is there to make it."""
        candidates, tune, stanza = self.candidates, self.tune, self.stanza
        wanted = notes_wanted(tune, stanza) if tune else {}
        self.strip.display(candidates)
        self.roll.display(
            Scene(tune, candidates.locked, stanza.on(tune) if stanza else (), tuple(wanted.items())) if tune else None,
            refit,
        )
        self._caption.setText(f"{tune.neurri.name.replace('-', ' ').capitalize()}, {tune.caption}" if tune else "")
        self.keepers.setText(f"★ {len(candidates.keepers)}")
        self.keepers.setChecked(candidates.page == KEEPERS)
        self.back.setEnabled(candidates.page != 0)
        self.on.setEnabled(0 <= candidates.page < len(candidates.pages) - 1)
        self.mend_button.setVisible(bool(wanted))
        for command in (*self.exports.commands, *self.relatives.values()):
            command.setEnabled(tune is not None)
        self.relatives[Variation.LOCKED].setEnabled(bool(candidates.locked))
        self.exports.lrc.setEnabled(bool(tune and stanza))
        self._sound(start=start)
        self.shown.emit()

    def _sound(self, *, start: bool = False) -> None:
        take = self.take()
        self.sounding.follow(take if not take or take.performance.sung else replace(take, stanza=None), start)

    def _follow_playhead(self) -> None:
        place = self.sounding.place
        self.roll.move_playhead(place if place or self.sounding.playing else None)
        if self.challenging.isChecked():
            self.challenge.ticker.display(self.tune, place)
