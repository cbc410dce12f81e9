"""One model's suggestions, written in that model's own thread."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget

from studio.lyrics.models.catalogue import default_model, load_model, locate
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import Answer, LyricsRequest
from studio.lyrics.song_draft import answers
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.runtime.model_cache import ModelCache
from studio.ui.worker import Worker


class Suggestions(QListWidget):
    answered = Signal(str, str)  # The model's name, and any remarks.

    def __init__(self, worker: Worker[LanguageModel], name: str) -> None:
        super().__init__()
        self._worker = worker
        self.setWordWrap(True)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    @property
    def busy(self) -> bool:
        return bool(self._worker.tasks)

    @property
    def chosen(self) -> tuple[str, ...] | None:
        return tuple(self.currentItem().text().split("\n")) if self.currentRow() >= 0 else None

    def first_lines(self) -> set[str]:
        return {self.item(place).text().partition("\n")[0] for place in range(self.count())}

    def ask(self, model: str, request: LyricsRequest, device: str) -> None:
        work = partial(_write, self._worker.model_cache, model, request, device)
        self._worker.submit("suggest", tr("Loading the model"), work, self._show)

    def forget(self) -> None:
        self._worker.cancel("suggest")
        self.clear()

    def step(self, direction: int) -> None:
        if count := self.count():
            self.setCurrentRow((self.currentRow() + direction) % count)

    def _show(self, result: tuple[str, Answer]) -> None:
        name, answer = result
        # Later arrivals must not move a choice that the writer has already made.
        chosen = self.currentItem().text() if self.currentRow() > 0 else None
        texts = ["\n".join(suggestion.lines) for suggestion in answer.suggestions]
        self.blockSignals(True)
        self.clear()
        self.addItems(texts)
        self.setCurrentRow(texts.index(chosen) if chosen in texts else 0)
        self.blockSignals(False)
        self.answered.emit(name, " ".join(answer.remarks))


def _write(
    host: ModelCache[LanguageModel],
    chosen: str,
    request: LyricsRequest,
    device: str,
    job: Job,
    send: Send[tuple[str, Answer]],
) -> None:
    name = chosen or default_model(request.language)
    if not (folder := locate(name, request.language)):
        raise Refusal(tr("{0} is no longer on this machine. Choose it again in the model menu to download it.", name))

    def write(model: LanguageModel) -> None:
        for answer in answers(model, request, job):
            send((name, answer))

    version = folder.stat().st_mtime_ns  # A style may have gone on learning since it was loaded.
    host.run(partial(load_model, folder, request.language), write, device, f"{folder} {version} {request.language}")
