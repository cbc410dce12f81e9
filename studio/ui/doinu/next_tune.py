"""The first tune of the next page, composed while the user listens, so that New sounds at once."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from studio.doinu.generation.request import TuneRequest
from studio.doinu.tune import Doinu
from studio.runtime.errors import Refusal
from studio.runtime.job import Job, Send
from studio.ui.doinu.jobs import compose, random_number
from studio.ui.services import Services

PAUSE_BEFORE_COMPOSING = 60  # Milliseconds without a change. The tune is then ready before a hand can reach New.


class NextTune(QObject):
    ready = Signal(object)  # The tune.

    def __init__(self, parent: QObject, services: Services, request: Callable[[], TuneRequest | None]) -> None:
        """`request` gives what New would ask for now, or None if it is not to be expected."""
        super().__init__(parent)
        self._services, self._worker, self._request = services, services.workers.doinu, request
        self._composed: dict[TuneRequest, Doinu] = {}  # At most one.
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_BEFORE_COMPOSING)
        self._pause.timeout.connect(self._compose)

    def prepare(self) -> None:
        self._pause.start()

    def take(self, request: TuneRequest) -> Doinu | None:
        """None if it was composed for other settings, or not yet."""
        self._pause.stop()
        self._worker.cancel("next tune")
        return self._composed.pop(request, None)

    def _compose(self) -> None:
        if not (request := self._request()):
            return
        if request in self._composed:
            self.ready.emit(self._composed[request])
            return
        cache, device, number = self._worker.model_cache, self._services.device, random_number()

        def work(job: Job, send: Send[Doinu]) -> None:
            with suppress(Refusal):  # New will explain.
                send(*compose(cache, request, [number], device, job))

        def keep(tune: Doinu) -> None:
            self._composed = {request: tune}
            self.ready.emit(tune)

        self._worker.submit("next tune", None, work, keep)
