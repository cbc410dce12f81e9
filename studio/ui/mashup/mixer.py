"""Keeping the transport's sound in step with the plan."""

from dataclasses import dataclass
from pathlib import Path

from studio import mashup
from studio.audio.sound import RATE
from studio.mashup.arrangement.fit_score import FitScore, score_fit
from studio.mashup.arrangement.plan import Plan
from studio.mashup.rendering import streaming
from studio.mashup.rendering.streaming import Mix, MixRequest, Pieces, with_renderer
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.ui.mashup.mix_deck import MixDeck
from studio.ui.panel import Panel
from studio.ui.worker import Scope

LEAD = RATE // 4  # The frames that a new mix needs in hand before it takes over.


@dataclass(frozen=True)
class Jump:
    """Where playback goes when the new mix is ready."""

    beat: float = 0.0
    play: bool = False


class Mixer:
    def __init__(self, panel: Panel, deck: MixDeck) -> None:
        self._panel, self._deck, self._services = panel, deck, panel.services
        self._quick, self._studio = self._services.workers.mashup, self._services.workers.demucs
        self.request: MixRequest | None = None
        self.mix: Mix | None = None  # The one in the transport.
        self.better: Pieces = {}
        self.studio_folder: Path | None = None
        self._jump: Jump | None = None
        self._remarks: tuple[str, ...] = ()
        deck.commands.looped.connect(self._start_loop)
        deck.played.connect(self._follow_playhead)

    def warm_up(self) -> None:
        """Loads the engine while a song is read, so that the first sound need not wait for it."""
        cache, device = self._quick.model_cache, self._services.device
        self._quick.call("warm up", None, lambda job: with_renderer(cache, None, device, id), scope=Scope.APP)

    def follow(self, request: MixRequest | None, jump: Jump | None = None) -> None:
        """With no `jump`, playback carries on from the same place in the music."""
        self.request, self._jump = request, (jump or self._jump) if request else None
        if request:
            self._deck.show_request(request)
            self._remix()
            self._improve()
            return
        self._quick.cancel("mix")
        self._studio.cancel("improve")
        self._put_away()

    def use_studio(self, folder: Path | None) -> None:
        self.studio_folder, had, self.better = folder, self.better, {}
        self._studio.cancel("improve")
        self._improve()
        if had:
            self._remix()

    def _follow_playhead(self) -> None:
        """The user has chosen where to listen. That overrules a jump still to come, and is mixed first."""
        if not self.mix:
            return
        start = round(RATE * (self._services.transport.position_in(self.mix.sound) or 0.0))
        if self._jump or self.mix.request is not self.request or any(start in gap for gap in self.mix.sound.missing):
            self._jump = None
            self._remix()

    def _remix(self) -> None:
        if not (request := self.request):
            return
        entry, better, device = self._entry(request.plan), self.better, self._services.device
        old_picture = self.mix.picture if self.mix else None

        def work(job: Job, send: Send[FitScore | Mix]) -> None:
            def stream(renderer: mashup.Renderer) -> None:
                for number, mix in enumerate(streaming.mixes(renderer, request, entry, better, old_picture, job)):
                    send(mix)
                    if number == 0 and not request.plan.as_is:  # After the first sound, which must not wait for it.
                        send(score_fit(request.plan, request.songs))

            with_renderer(self._quick.model_cache, None, device, stream)

        self._quick.submit("mix", tr("Mixing"), work, self._receive, self._ended)

    def _improve(self) -> None:
        if not (request := self.request) or not self.studio_folder:
            return
        folder, device, player = self.studio_folder, self._services.device, self._services.transport.player

        def work(job: Job, send: Send[Pieces]) -> None:
            with_renderer(
                self._studio.model_cache, folder, device, lambda it: streaming.improve(it, request, player, job, send)
            )

        def adopt(better: Pieces) -> None:
            fresh, self.better = better.keys() - self.better.keys(), better
            if fresh:
                self._remix()

        self._studio.submit("improve", tr("Separating in studio quality"), work, adopt)

    def _entry(self, plan: Plan) -> float:
        """Where playback should be in that plan, in seconds."""
        if self._jump:
            return float(plan.seconds_at(min(self._jump.beat, plan.bar_starts[-2])))
        if not self.mix:
            return 0.0
        now = self._services.transport.position_in(self.mix.sound) or 0.0
        return streaming.same_moment(now, self.mix.request.plan, plan)

    def _receive(self, result: FitScore | Mix) -> None:
        if isinstance(result, FitScore):
            self._deck.show_fit(result)
            if result.remarks and result.remarks != self._remarks:
                self._services.notice.add(" ".join(result.remarks))
            self._remarks = result.remarks
            return
        if not (self.mix and self.mix.sound is result.sound):
            entry = self._entry(result.request.plan)
            start = round(RATE * entry)
            if not result.sound.missing or len(result.sound.read(start, start + LEAD)) == LEAD:
                self._take_over(result, entry)
        self._deck.view.update_picture(result.picture)

    def _take_over(self, mix: Mix, entry: float) -> None:
        """The old mix plays until this moment, so that an edit leaves no silence."""
        old, jump, transport = self.mix, self._jump, self._services.transport
        self.mix, self._jump = mix, None
        self._set_loop()
        in_front = old is not None and transport.player.clip is old.sound
        if old and in_front and not jump and abs(entry - transport.player.position) < streaming.SAME_MOMENT:
            self._panel.clip = mix.sound
            transport.swap(old.sound, mix.sound)
        elif jump or in_front:
            play = (in_front and transport.player.playing) or bool(jump and jump.play)
            self._panel.offer(mix.sound, play=play, at=entry)
        elif old and self._panel.clip is old.sound:
            self._panel.clip = mix.sound
        self._deck.set_sound(mix.sound)

    def _set_loop(self) -> None:
        view = self._deck.view
        if not self.mix:
            return
        if view.loop and view.loop[1] > self.mix.request.plan.beat_count:
            view.loop = None
        self.mix.loop(view.loop)

    def _start_loop(self) -> None:
        self._set_loop()
        if self.mix and (loop := self._deck.view.loop):
            self._deck.play(float(self.mix.request.plan.seconds_at(loop[0])))

    def _ended(self) -> None:
        if self.request and not (self.mix and self.mix.request is self.request and not self.mix.sound.missing):
            self._put_away()
            self._deck.allow_recasting(True)
            self._deck.caption.setText(tr("Stopped. Press Ctrl+Enter to mix again."))

    def _put_away(self) -> None:
        if self.mix and self._panel.clip is self.mix.sound:
            self._panel.offer(None, play=False)
        self.mix = self.request = None
        self._remarks, self.better = (), {}
        self._deck.set_sound(None)
        self._deck.show_request(None)
