"""Keeping the transport's sound in step with the plan."""

from functools import partial
from pathlib import Path

from studio import mashup
from studio.audio.encode import write_audio
from studio.audio.sound import RATE, Samples
from studio.mashup.arrangement.fit_score import FitScore, score_fit
from studio.mashup.arrangement.plan import Plan
from studio.mashup.rendering import streaming
from studio.mashup.rendering.recipes import Recipe
from studio.mashup.rendering.streaming import Mix, MixRequest, with_renderer
from studio.runtime.files import check_writable
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.ui.mashup.mix_deck import MixDeck
from studio.ui.panel import Panel
from studio.ui.worker import Scope

LEAD = RATE // 2  # The frames that a new mix needs in hand before it takes over.


class Mixer:
    def __init__(self, panel: Panel, deck: MixDeck) -> None:
        self._panel, self._deck, self._services = panel, deck, panel.services
        self._quick, self._studio = self._services.workers.mashup, self._services.workers.demucs
        self.order: MixRequest | None = None
        self.mix: Mix | None = None  # The one in the transport.
        self.better: dict[Recipe, mashup.SectionAudio] = {}
        self._studio_folder: Path | None = None
        self._jump: tuple[int, bool] | None = None  # The section to go to, and whether to start playing.
        self._verdict: FitScore | None = None

    def follow(self, order: MixRequest | None, jump: tuple[int, bool] | None = None) -> None:
        """With no `jump`, playback carries on from the same place in the music."""
        self.order, self._jump = order, (jump or self._jump) if order else None
        if order:
            self._deck.show_order(order)
            self._remix()
            self._improve()
            return
        self._quick.cancel("mix")
        self._studio.cancel("improve")
        self._put_away()

    def use_studio(self, folder: Path | None) -> None:
        self._studio_folder, had, self.better = folder, self.better, {}
        self._studio.cancel("improve")
        self._improve()
        if had:
            self._remix()

    def export(self, order: MixRequest, paths: list[Path]) -> None:
        """To one file, or the voice and the backing to two. It queues behind the rendering that it needs."""
        worker, device = self._studio if self._studio_folder else self._quick, self._services.device
        folder, sources = self._studio_folder, [song.path for song in order.songs.values()]

        def render(job: Job, send: Send[list[Samples]]) -> None:
            for path in paths:
                check_writable(path, replace=True, sources=sources)
            with_renderer(
                worker.model_cache,
                folder,
                device,
                lambda it: send(streaming.final_sounds(it, order, len(paths) > 1, job)),
            )

        def write(sounds: list[Samples]) -> None:
            for path, samples in zip(paths, sounds, strict=True):
                self._services.export(path, partial(write_audio, samples, path))

        worker.submit(str(paths), tr("Writing {0}", paths[0].name), render, write, scope=Scope.PROTECTED)

    def _remix(self) -> None:
        if not (order := self.order):
            return
        first, better, device = order.plan.place_at(self._entry(order.plan) + 1e-3), self.better, self._services.device

        def work(job: Job, send: Send[FitScore | Mix]) -> None:
            send(score_fit(order.plan, order.songs))
            with_renderer(
                self._quick.model_cache, None, device, lambda it: streaming.mix(it, order, first, better, job, send)
            )

        self._quick.submit("mix", tr("Mixing"), work, self._receive, self._ended)

    def _improve(self) -> None:
        if not (order := self.order) or not self._studio_folder:
            return
        folder, device, player = self._studio_folder, self._services.device, self._services.transport.player

        def work(job: Job, send: Send[dict[Recipe, mashup.SectionAudio]]) -> None:
            with_renderer(
                self._studio.model_cache, folder, device, lambda it: streaming.improve(it, order, player, job, send)
            )

        def adopt(better: dict[Recipe, mashup.SectionAudio]) -> None:
            fresh, self.better = better.keys() - self.better.keys(), better
            if fresh:
                self._remix()

        self._studio.submit("improve", tr("Separating in studio quality"), work, adopt)

    def _entry(self, plan: Plan) -> float:
        """Where playback should be in that plan."""
        if self._jump:
            return plan.starts[min(self._jump[0], len(plan.sections) - 1)]
        if not self.mix:
            return 0.0
        now = self._services.transport.position_in(self.mix.clip) or 0.0
        return streaming.same_moment(now, self.mix.order.plan, plan)

    def _receive(self, result: FitScore | Mix) -> None:
        if isinstance(result, FitScore):
            if result.remarks and result.remarks != (self._verdict and self._verdict.remarks):
                self._services.notice.say(" ".join(result.remarks))
            self._verdict = result
            return
        if not (self.mix and self.mix.clip is result.clip):
            start = round(RATE * (entry := self._entry(result.order.plan)))
            if not result.clip.missing or len(result.clip.read(start, start + LEAD)) == LEAD:
                self._take_over(result, entry)
        self._deck.show_progress(result.picture, self._verdict)

    def _take_over(self, mix: Mix, entry: float) -> None:
        """The old mix plays until this moment, so that an edit leaves no silence."""
        old, jump, transport = self.mix, self._jump, self._services.transport
        self.mix, self._jump, self._deck.clip = mix, None, mix.clip
        in_front = old is not None and transport.player.clip is old.clip
        if old and in_front and not jump and old.order.plan.starts == mix.order.plan.starts:
            self._panel.clip = mix.clip
            transport.swap(old.clip, mix.clip)
        elif jump or in_front:
            self._panel.offer(
                mix.clip, play=(in_front and transport.player.playing) or bool(jump and jump[1]), at=entry
            )
        elif old and self._panel.clip is old.clip:
            self._panel.clip = mix.clip

    def _ended(self) -> None:
        if self.order and not (self.mix and self.mix.order is self.order and not self.mix.clip.missing):
            self._put_away()
            self._deck.caption.setText(tr("Stopped. Press Ctrl+Enter to mix again."))

    def _put_away(self) -> None:
        if self.mix and self._panel.clip is self.mix.clip:
            self._panel.offer(None, play=False)
        self.mix = self.order = self._verdict = None
        self._deck.display(None, None)
