"""Auditioning the GAN's tunes, and mending the one on the roll."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from studio.doinu.candidates import KEEPERS, Candidates
from studio.doinu.generation.request import Parent, TuneRequest, Variation
from studio.doinu.tune import Doinu
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.project.store import Cause, Change
from studio.song.singing.fitting import following_stress, notes_wanted
from studio.song.singing.stanza import Stanza, mended
from studio.ui.binding import bind
from studio.ui.doinu.candidate_strip import CandidateStrip
from studio.ui.doinu.generator_controls import GeneratorControls
from studio.ui.doinu.jobs import Composed, compose_page
from studio.ui.doinu.next_tune import NextTune
from studio.ui.doinu.piano_roll.painting import Scene
from studio.ui.doinu.piano_roll.roll import PianoRoll
from studio.ui.doinu.piano_roll.tools import Tools
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, ElidedLabel, action, button, column, menu_button, named, row

EXAMPLE_MARGIN = 24  # Pixels under the button of the empty roll.


class TunesView(QWidget):
    shown = Signal(bool)  # Another tune, or other words. True if it is to play from the top.

    def __init__(self, services: Services, controls: GeneratorControls) -> None:
        super().__init__()
        self._services, self._controls, self._worker = services, controls, services.workers.doinu
        self.stanza: Stanza | None = None
        self.strip, self.roll = CandidateStrip(), PianoRoll()
        self.tools = Tools(self.roll)
        self.next_tune = NextTune(self, services, self._expected_request)
        self._caption = ElidedLabel("title")
        self.back = named(button("‹", partial(self._turn, -1), tr("Earlier tunes")), tr("Earlier tunes"))
        self.on = named(button("›", partial(self._turn, 1), tr("Later tunes")), tr("Later tunes"))
        self.keepers = named(button("", self._toggle_keepers, tr("The keepers"), toggle=True), tr("The keepers"))
        self.words = button(tr("Words"), lambda: None, tr("Show the stanza at the cursor under the notes"), toggle=True)
        self.mend_button = button(
            tr("Mend"), self.mend, tr("Split or join notes until the marked lines fit"), primary=True
        )
        variations = {
            Variation.LIKE: (tr("More like this"), ["Ctrl+M"]),
            Variation.LOCKED: (tr("Rework the unlocked lines"), ["Ctrl+Shift+U"]),
            Variation.OPENING: (tr("Carry this opening into the chosen neurri"), []),
        }
        self.variations = {
            kind: action(self, title, partial(self.vary, kind), *keys) for kind, (title, keys) in variations.items()
        }
        self._vary_button = menu_button(tr("Vary"), list(self.variations.values()))
        self.example = button(tr("Hear an example"), self.generate)
        self.example.setObjectName("example")
        self._lay_out()
        self._connect()
        self._present(refit=True)

    def _lay_out(self) -> None:
        self._above_roll = QWidget()  # Hidden until there is a tune, so that an empty panel shows only what to do.
        pages = column(row(self.back, self.on), self.keepers)
        heading = row(self._caption, self.mend_button, self.words, self._vary_button, self.tools, grow=self._caption)
        self._above_roll.setLayout(column(row(pages, self.strip, grow=self.strip), heading))
        self.roll.viewport().setLayout(column(STRETCH, row(STRETCH, self.example, STRETCH), margin=EXAMPLE_MARGIN))
        self.setLayout(column(self._above_roll, self.roll, grow=self.roll))

    def _connect(self) -> None:
        bind(self._services, self.words, "linked")
        self._services.store.observe(self._follow_project)
        self.strip.picked.connect(lambda place: self._browse(self.candidates.at(place)))
        self.strip.starred.connect(self.star)
        self.strip.turned.connect(self._turn)
        self.roll.edited.connect(self.edit)
        self.roll.tab_clicked.connect(lambda line: self._push(self.candidates.with_lock_toggled(line)))
        self.tools.refused.connect(self._services.notice.say)

    @property
    def candidates(self) -> Candidates:
        return self._services.store.project.candidates

    @property
    def tune(self) -> Doinu | None:
        return self.candidates.tune

    def show_words(self, stanza: Stanza | None) -> None:
        if stanza != self.stanza:
            self.stanza = stanza
            self._present(refit=False)
            self.next_tune.prepare()

    def showEvent(self, event: object) -> None:
        self.next_tune.prepare()

    def generate(self) -> None:
        if self.candidates.locked:
            self._services.notice.say(tr("These tunes keep the locked lines. Click a line's heading to unlock it."))
            self.vary(Variation.LOCKED)
        else:
            self.compose()

    def vary(self, variation: Variation) -> None:
        if self.tune:
            locked = self.candidates.locked if variation is Variation.LOCKED else frozenset()
            self.compose(Parent(self.tune, variation, locked))

    def compose(self, parent: Parent | None = None) -> None:
        try:
            request = self._controls.request()
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return
        if parent:
            neurri = request.neurri if parent.variation is Variation.OPENING else parent.tune.neurri
            request = TuneRequest(neurri, daring=request.daring, parent=parent)
        self._above_roll.show()
        self.strip.setFocus()  # Out of any field, where Space would type.

        def adopt(composed: Composed) -> None:
            store = self._services.store
            if composed.starts_page:
                keep_locks = bool(parent and parent.locked)
                self._push(self.candidates.with_page(composed.tunes, keep_locks), start=True)
            else:
                store.amend(replace(store.project, candidates=self.candidates.with_more(composed.tunes)))

        request = following_stress(request, self.stanza)
        first = self.next_tune.take(request)
        work = partial(compose_page, self._worker.model_cache, request, first, self._services.device)
        self._worker.submit("compose", tr("Composing"), work, adopt, self.next_tune.prepare)

    def open(self, tune: Doinu) -> None:
        """On a page of its own."""
        self._worker.cancel("compose")
        self._push(self.candidates.with_page((tune,)), start=True)

    def edit(self, tune: Doinu) -> None:
        self._push(self.candidates.edited(tune))

    def mend(self) -> None:
        if scene := self.roll.scene:
            tune = mended(scene.tune, dict(scene.wanted))
            with self._services.store.one_step():
                self.edit(tune)
                if self.stanza and self._controls.chosen_neurri() == scene.tune.neurri:
                    self._controls.show_neurri(tune.neurri)  # So that New fits the words too.

    def star(self, place: int) -> None:
        if self.tune:
            self._push(self.candidates.with_star_toggled(place))

    def keep(self, tune: Doinu) -> None:
        """One from elsewhere."""
        if tune not in self.candidates.keepers:
            self._push(replace(self.candidates, keepers=(*self.candidates.keepers, tune)))

    def _expected_request(self) -> TuneRequest | None:
        try:
            return following_stress(self._controls.request(), self.stanza) if self.isVisible() else None
        except Refusal:  # A field is half typed.
            return None

    def _follow_project(self, change: Change) -> None:
        if change.touches("composing", "performance"):
            self.next_tune.prepare()
        if change.touches("candidates"):
            if change.cause is Cause.UNDO:
                self._worker.cancel("compose")  # The rest of its page has nowhere to go.
            before, after = change.before.candidates, change.after.candidates
            other_tune = (before.page, before.place) != (after.page, after.place) or not before.tune
            self._present(refit=other_tune or change.cause is Cause.OPEN)

    def _push(self, candidates: Candidates, start: bool = False) -> None:
        """`start` plays the tune from the top."""
        accepted = self._services.edit(replace(self._services.store.project, candidates=candidates))
        if start or not accepted:
            self._present(refit=start, start=start and accepted)

    def _browse(self, candidates: Candidates) -> None:
        store = self._services.store
        store.amend(replace(store.project, candidates=candidates))
        self._present(refit=True, start=True)

    def _turn(self, direction: int) -> None:
        pages = range(len(self.candidates.pages))
        page = len(pages) - 1 if self.candidates.page == KEEPERS else self.candidates.page + direction
        if page in pages:
            self._browse(self.candidates.turned_to(page))

    def _toggle_keepers(self) -> None:
        newest = max(0, len(self.candidates.pages) - 1)
        self._browse(self.candidates.turned_to(newest if self.candidates.page == KEEPERS else KEEPERS))

    def _present(self, refit: bool, start: bool = False) -> None:
        """The roll shows the tune at once, and its sound follows."""
        candidates, tune, stanza = self.candidates, self.tune, self.stanza
        scene = None
        if tune:
            wanted = tuple(notes_wanted(tune, stanza).items())
            scene = Scene(tune, candidates.locked, stanza.on(tune) if stanza else (), wanted)
        if candidates.page == KEEPERS:
            self.roll.hint = tr("No keepers yet. Press K, or a tune's star, to keep it.")
        else:
            self.roll.hint = tr(
                "Choose a neurri (a metre) and press New (Ctrl+Enter), hum a tune, or drop a MIDI file here."
            )
        self._above_roll.setVisible(self._services.store.project.has_tunes)
        self.example.setVisible(not self._services.store.project.has_tunes)
        self.strip.display(candidates)
        self.roll.display(scene, refit)
        self._caption.setText(f"{tune.neurri_title}, {tune.caption}" if tune else "")
        self.keepers.setText(f"★ {len(candidates.keepers)}")
        self.keepers.setChecked(candidates.page == KEEPERS)
        self.back.setEnabled(candidates.page != 0)
        self.on.setEnabled(0 <= candidates.page < len(candidates.pages) - 1)
        self.mend_button.setVisible(bool(scene and scene.wanted))
        for command in self.variations.values():
            command.setEnabled(tune is not None)
        self.variations[Variation.LOCKED].setEnabled(bool(candidates.locked))
        self.shown.emit(start)
