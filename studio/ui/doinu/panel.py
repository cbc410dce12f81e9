"""Auditioning the GAN's tunes, and mending the one on the roll."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QInputDialog, QStackedWidget, QWidget

from studio.doinu import editing
from studio.doinu.bench import KEEPERS, Bench
from studio.doinu.commission import Commission, Kinship, Parent
from studio.doinu.importing import Melody, read_melodies
from studio.doinu.melody import Doinu
from studio.runtime.errors import Refusal
from studio.runtime.wording import later, tr
from studio.song.verse import Verse, mended
from studio.ui.desk import Desk, History, Panel
from studio.ui.doinu.challenge import COUNT_IN_BARS, Challenge
from studio.ui.doinu.exports import Exports
from studio.ui.doinu.jobs import compose, load_composer
from studio.ui.doinu.order import Order
from studio.ui.doinu.painting import Scene
from studio.ui.doinu.playing import Playing
from studio.ui.doinu.roll import PianoRoll
from studio.ui.doinu.sounding import Sounding, Take
from studio.ui.doinu.strip import CANDIDATES, Strip
from studio.ui.doinu.tools import Tools
from studio.ui.widgets import STRETCH, ElidedLabel, action, button, column, menu_button, named, row


class DoinuPanel(Panel):
    title = later("Doinu")
    shown = Signal()  # Another tune, or other words.
    words_found = Signal(str)  # In an imported file.

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._worker, self._history = desk.workers["doinu"], History(Bench(), depth=1000)
        self.verse: Verse | None = None
        self.order, self.strip, self.roll, self.playing = Order(), Strip(), PianoRoll(), Playing(desk)
        self.tools, self.challenge = Tools(self.roll), Challenge(self._worker)
        self.sounding, self.exports = Sounding(self), Exports(self, self.take)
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
            Kinship.LIKE: action(self, tr("More like this"), partial(self.vary, Kinship.LIKE), "Ctrl+M"),
            Kinship.LOCKED: action(
                self, tr("Rework the unlocked lines"), partial(self.vary, Kinship.LOCKED), "Ctrl+Shift+U"
            ),
            Kinship.OPENING: action(
                self, tr("Carry this opening into the chosen neurri"), partial(self.vary, Kinship.OPENING)
            ),
        }
        self.commands = [
            action(self, tr("New tunes"), self.generate),
            *self.relatives.values(),
            action(self, tr("Keep this tune, or not"), lambda: self._star(self.bench.place), "Ctrl+K"),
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
        self._stack, desk = QStackedWidget(), QWidget()
        desk.setLayout(column(row(pages, self.strip, grow=self.strip), heading, self.roll, grow=self.roll))
        self._stack.addWidget(desk)
        self._stack.addWidget(self.challenge)
        top, bottom = row(self.order, self.challenging), row(self.playing, STRETCH, self.use_button, self.export_button)
        self.setLayout(column(top, self._stack, bottom, grow=self._stack))
        self.setFocusProxy(self.strip)

    def _connect(self) -> None:
        self.order.placed.connect(self.generate)
        self.challenge.asked.connect(self.generate)
        self.challenging.toggled.connect(self._set_challenging)
        self.strip.picked.connect(lambda place: self._browse(self.bench.at(place)))
        self.strip.starred.connect(self._star)
        self.strip.turned.connect(self._turn)
        self.strip.dragged.connect(self.exports.drag)
        self.roll.edited.connect(self.edit)
        self.roll.touched.connect(self.sounding.sample)
        self.roll.sought.connect(self.sounding.seek)
        self.roll.tab_clicked.connect(lambda line: self._push(self.bench.with_lock_toggled(line)))
        self.roll.selection_changed.connect(lambda: self._sound() if self.playing.loop_line.isChecked() else None)
        self.tools.refused.connect(self.desk.notice.say)
        self.playing.changed.connect(self._sound)
        self.playing.changed.connect(self.changed)
        self.playing.loop_line.clicked.connect(lambda on: self._sound(start=on))
        self.playing.voice.activated.connect(lambda place: self.words.setChecked(self.words.isChecked() or place > 0))
        self.playing.transposed.connect(lambda step: self.edit(self.tune.transposed(step)) if self.tune else None)
        self.desk.transport.moved.connect(self._follow_playhead)

    @property
    def bench(self) -> Bench:
        return self._history.now

    @property
    def tune(self) -> Doinu | None:
        return self.bench.tune

    def take(self) -> Take | None:
        if not (tune := self.tune):
            return None
        performance = self.playing.performance()
        if self.challenging.isChecked():
            return Take(tune, replace(performance, count_in=COUNT_IN_BARS, sung=False), None)
        if self.playing.loop_line.isChecked():
            performance = replace(performance, only_line=editing.line_of(tune, min(self.roll.chosen, default=0)))
        return Take(tune, performance, self.verse)

    def restore(self, bench: Bench) -> None:
        self._worker.cancel("compose")
        self._history = History(bench, depth=1000)
        self.challenging.setChecked(False)
        self._present(refit=True)
        if bench.tune:
            self.order.show_neurri(bench.tune.neurri)

    def show_words(self, verse: Verse | None) -> None:
        if verse != self.verse:
            self.verse = verse
            self._present(refit=False)

    def warm_up(self) -> None:
        device = self.desk.device
        self._worker.submit("warm up", None, lambda job, send: self._worker.host.run(load_composer, id, device))
        self.sounding.warm_up(self.playing.performance())

    def generate(self) -> None:
        if self.bench.locked and not self.challenging.isChecked():
            self.vary(Kinship.LOCKED)
        else:
            self.commission()

    def vary(self, kinship: Kinship) -> None:
        if tune := self.tune:
            parent = Parent(tune, kinship, self.bench.locked if kinship is Kinship.LOCKED else frozenset())
            own = kinship is Kinship.OPENING
            self.commission(
                lambda asked: Commission(asked.neurri if own else tune.neurri, daring=asked.daring, parent=parent)
            )

    def commission(self, adjust: Callable[[Commission], Commission] = lambda asked: asked) -> None:
        try:
            commission = adjust(self.order.commission())
            if self.verse and tuple(line.syllables for line in self.verse.lines) == commission.neurri.lines:
                commission = replace(commission, accents=self.verse.accents())
        except Refusal as refusal:
            self.desk.notice.say(str(refusal))
            return
        challenging = self.challenging.isChecked()
        (self.challenging if challenging else self.strip).setFocus()  # Out of any field, where Space would type.

        def adopt(result: tuple[bool, tuple[Doinu, ...]]) -> None:
            first, tunes = result
            if first:
                self._push(
                    self.bench.with_page(tunes, bool(commission.parent and commission.parent.locked)), start=True
                )
            else:
                self._history.amend(self.bench.with_more(tunes))
                self.strip.display(self.bench)
                self.changed.emit()

        work = partial(compose, self._worker.host, commission, 1 if challenging else CANDIDATES, self.desk.device)
        submit = partial(self._worker.submit, "compose", tr("Composing"), work, adopt)
        self.challenge.set_task(len(commission.neurri.puntus), submit) if challenging else submit()

    def edit(self, tune: Doinu) -> None:
        self._push(self.bench.edited(tune))

    def mend(self) -> None:
        if scene := self.roll.scene:
            self.edit(mended(scene.tune, dict(scene.wanted)))

    def import_midi(self, path: Path) -> None:
        expected = self.order.chosen_neurri()
        self.desk.workers["files"].submit(
            "midi", tr("Reading {0}", path.name), lambda job, send: send(read_melodies(path, expected)), self._import
        )

    def undo(self) -> None:
        self._step(-1)

    def redo(self) -> None:
        self._step(1)

    def export(self) -> None:
        self.exports.midi.trigger()

    def _ask_for_midi(self) -> None:
        for path in self.desk.ask_open(self, tr("Import a melody"), "MIDI (*.mid *.midi *.kar)")[:1]:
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
        self.playing.tempo.setValue(melody.quarters_per_minute or self.playing.tempo.value())
        self._push(self.bench.with_page((melody.tune,)), start=True)
        if melody.words:
            self.words_found.emit(melody.words)

    def _step(self, direction: int) -> None:
        self._worker.cancel("compose")
        before = self.bench
        if self._history.step(direction):
            self._present(refit=(before.page, before.place) != (self.bench.page, self.bench.place))

    def _push(self, bench: Bench, start: bool = False) -> None:
        before = self.tune
        self._history.push(bench)
        self._present(refit=start or not before, start=start)

    def _browse(self, bench: Bench) -> None:
        self._history.amend(bench)
        self._present(refit=True, start=True)

    def _star(self, place: int) -> None:
        if self.tune:
            self._push(self.bench.with_star_toggled(place))

    def _turn(self, direction: int) -> None:
        pages = range(len(self.bench.pages))
        if (page := len(pages) - 1 if self.bench.page == KEEPERS else self.bench.page + direction) in pages:
            self._browse(self.bench.turned_to(page))

    def _show_keepers(self) -> None:
        self._browse(self.bench.turned_to(KEEPERS if self.bench.page != KEEPERS else max(0, len(self.bench.pages) - 1)))

    def _set_challenging(self, challenging: bool) -> None:
        self._stack.setCurrentIndex(int(challenging))
        self.generate() if challenging else self._sound()

    def _present(self, refit: bool, start: bool = False) -> None:
        """The roll shows the tune at once; its sound follows, if FluidSynth is there to make it."""
        bench, tune, verse = self.bench, self.tune, self.verse
        wanted = {line: tune.neurri.lines[line] for line in tune.misfits} if tune else {}
        if tune and verse:  # Where there are words, it is they that have to fit.
            wanted = {line: count for line, count in wanted.items() if line >= len(verse.lines)} | verse.misfits(tune)
        self.strip.display(bench)
        self.roll.display(
            Scene(tune, bench.locked, verse.on(tune) if verse else (), tuple(wanted.items())) if tune else None, refit
        )
        self._caption.setText(f"{tune.neurri.name.replace('-', ' ').capitalize()}, {tune.caption}" if tune else "")
        self.keepers.setText(f"★ {len(bench.keepers)}")
        self.keepers.setChecked(bench.page == KEEPERS)
        self.back.setEnabled(bench.page != 0)
        self.on.setEnabled(0 <= bench.page < len(bench.pages) - 1)
        self.mend_button.setVisible(bool(wanted))
        for command in (*self.exports.commands, *self.relatives.values()):
            command.setEnabled(tune is not None)
        self.relatives[Kinship.LOCKED].setEnabled(bool(bench.locked))
        self.exports.lrc.setEnabled(bool(tune and verse))
        self._sound(start=start)
        self.shown.emit()
        self.changed.emit()

    def _sound(self, *, start: bool = False) -> None:
        take = self.take()
        self.sounding.follow(take if not take or take.performance.sung else replace(take, verse=None), start)

    def _follow_playhead(self) -> None:
        place = self.sounding.place
        self.roll.move_playhead(place if place or self.sounding.playing else None)
        if self.challenging.isChecked():
            self.challenge.ticker.display(self.tune, place)
