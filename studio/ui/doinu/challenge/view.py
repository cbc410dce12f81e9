"""A round of Challenge: its task, the tune ticking by, and the answer. The tunes in hand are never touched."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from studio.audio.player import AudioBuffer
from studio.doinu.challenge import draw_task
from studio.doinu.generation.request import TuneRequest
from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job
from studio.song.practice.answers import Answer, opening_text
from studio.song.practice.rounds import Phase, Round
from studio.ui.doinu.challenge.answer_box import AnswerBox
from studio.ui.doinu.challenge.controls import ChallengeControls
from studio.ui.doinu.challenge.ticker import Ticker
from studio.ui.doinu.jobs import compose, random_number
from studio.ui.doinu.microphone import Backing, Microphone
from studio.ui.doinu.playback import Playback
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, button, column, label, row

PHASES = {
    Phase.LISTENING: translatable("Listen"),
    Phase.THINKING: translatable("Think: {0}"),
    Phase.COUNTING_IN: translatable("Ready: {0}"),
    Phase.SINGING: translatable("Sing"),
}
CONTROLS_WIDTH, ANSWER_WIDTH = 280, 340


class ChallengeView(QWidget):
    changed = Signal()  # Another round, or other words.

    def __init__(
        self,
        services: Services,
        playback: Playback,
        microphone: Microphone,
        request: Callable[[], TuneRequest],
        performance: Callable[[], Performance],
    ) -> None:
        super().__init__()
        self._services, self._playback, self._microphone = services, playback, microphone
        self._request, self._performance = request, performance
        self._backing: Backing | None = None
        self.phase: Phase | None = None
        self.controls, self.box, self.ticker = ChallengeControls(services), AnswerBox(services), Ticker()
        self.topic, self.rhymes = label("", "prompt", wrap=True), label("", "title", wrap=True)
        self.status = label("", "title", wrap=True)
        for each in (self.topic, self.rhymes, self.status):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.start_button = button(tr("Start"), self.start, "Ctrl+Enter", primary=True)
        self.skip_button = button(tr("Sing now"), self.skip_to_singing, tr("Skip to the count-in"))
        stage = QFrame()
        stage.setObjectName("card")
        buttons = row(STRETCH, self.start_button, self.skip_button, STRETCH)
        stage.setLayout(column(self.topic, self.rhymes, self.status, self.ticker, buttons, grow=self.ticker, margin=12))
        self.controls.setFixedWidth(CONTROLS_WIDTH)
        self.box.setFixedWidth(ANSWER_WIDTH)
        self.setLayout(row(self.controls, stage, self.box, grow=stage))
        self.box.recalled.connect(lambda answer: self._adopt(answer, play=False))
        services.transport.moved.connect(self._follow_playhead)
        self.box.editor.textChanged.connect(self.changed)
        self.forget()

    @property
    def answer(self) -> Answer | None:
        return self.box.answer

    def forget(self) -> None:
        self.controls.record.setChecked(False)
        self._backing = None
        self._show(None)

    def start(self) -> None:
        project, services = self._services.store.project, self._services
        choices, own_tune = project.challenge, project.candidates.tune
        try:
            if choices.own_tune and not own_tune:
                raise Refusal(tr("There is no tune on the roll yet. Make one, or open one from My doinus."))
            source = own_tune if choices.own_tune and own_tune else self._request()
        except Refusal as refusal:
            services.notice.say(str(refusal))
            return
        worker, device = services.workers.doinu, services.device

        def draw(job: Job) -> Answer:
            if isinstance(source, Doinu):
                tune = source
            else:
                (tune,) = compose(worker.model_cache, source, [random_number()], device, job)
            task = draw_task(choices, len(tune.neurri.puntus), random.Random())
            return Answer(datetime.now().isoformat(), tune, task, opening_text(task))

        self.start_button.setFocus()  # Out of any field, where Space would type.
        worker.call("challenge", tr("Composing"), draw, lambda answer: self._adopt(answer, play=True))

    def skip_to_singing(self) -> None:
        if self._backing:
            self._playback.offer(self._backing.clip, play=True, at=self._backing.round.count_in_at)

    def record(self) -> None:
        """From the count-in."""
        if self._backing and self.answer:
            self.skip_to_singing()
            self._microphone.record(self._backing, self.answer.task.topic)

    def transpose(self, semitones: int) -> None:
        if self.answer:
            self.box.revise(replace(self.answer, tune=self.answer.tune.transposed(semitones)))
            self.sound()

    def sound(self, *, play: bool = False) -> None:
        """Makes the round's sound, unless it is there already."""
        if not (answer := self.answer):
            self._playback.forget()
            return
        choices = self._services.store.project.challenge
        wanted = Round(answer.tune, self._performance(), choices.hear_first, choices.thinking_seconds)

        def hear(clip: AudioBuffer) -> None:
            self._backing, self.phase = Backing(wanted, clip), None
            self._playback.offer(clip, play=play)

        if not play and self._backing and self._backing.round == wanted:
            self._playback.offer(self._backing.clip, play=False)
        else:
            self._backing = None
            self._playback.render(tr("Challenge"), wanted.sound, hear)

    def _adopt(self, answer: Answer, play: bool) -> None:
        self._show(answer)
        if self.isVisible():
            self.sound(play=play)

    def _show(self, answer: Answer | None) -> None:
        self.box.display(answer)
        self.topic.setText(answer.task.topic if answer else tr("Choose what to be given, and press Start."))
        self.rhymes.setText(" · ".join(answer.task.rhyme_words) if answer else "")
        for each in (self.topic, self.rhymes):
            each.setVisible(bool(each.text()))
        self.start_button.setText(tr("Another") if answer else tr("Start"))
        self.skip_button.setVisible(answer is not None)
        self._follow_playhead()
        self.changed.emit()

    def _follow_playhead(self) -> None:
        transport, backing, tune = self._services.transport, self._backing, self.answer.tune if self.answer else None
        seconds = transport.position_in(backing.clip) if backing and transport.player.playing else None
        if not backing or seconds is None:
            self.phase = None
            self.status.setText(tune.neurri_title if tune else "")
            self.ticker.display(tune, None)
            return
        moment = backing.round.moment(seconds)
        arriving = self.phase in (None, Phase.LISTENING, Phase.THINKING)
        self.phase = moment.phase
        if arriving and moment.phase in (Phase.COUNTING_IN, Phase.SINGING) and self.controls.record.isChecked():
            self._microphone.record(backing, self.answer.task.topic if self.answer else "")
        self.status.setText(tr(PHASES[moment.phase], moment.countdown))
        self.ticker.display(tune, moment.place)
