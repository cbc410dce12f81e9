"""The window's threads, and the model that each keeps loaded."""

from collections.abc import Callable, Iterator
from typing import Any

from studio import doinu, mashup
from studio.lyrics.models.interface import LanguageModel
from studio.song.project.store import ProjectStore
from studio.ui.worker import Scope, Task, Worker


class Workers:
    def __init__(self, store: ProjectStore) -> None:
        self.lyrics: Worker[LanguageModel] = Worker("lyrics", store)
        self.rival_lyrics: Worker[LanguageModel] = Worker("rival lyrics", store)
        self.words: Worker[None] = Worker("words", store)
        self.doinu: Worker[doinu.Composer] = Worker("doinu", store)
        self.synth: Worker[None] = Worker("synth", store)
        self.microphone: Worker[None] = Worker("microphone", store)
        self.library: Worker[None] = Worker("library", store)
        self.song: Worker[None] = Worker("song", store)
        self.analysis: Worker[mashup.Analyser] = Worker("analysis", store)
        self.partners: Worker[mashup.Analyser] = Worker("partners", store)
        self.mashup: Worker[mashup.Renderer] = Worker("mashup", store)
        self.demucs: Worker[mashup.Renderer] = Worker("demucs", store)
        self.files: Worker[None] = Worker("files", store)
        self.exports: Worker[None] = Worker("exports", store)
        self.downloads: Worker[None] = Worker("downloads", store)
        self.training: Worker[None] = Worker("training", store)
        self.autosave: Worker[None] = Worker("autosave", store)

    def __iter__(self) -> Iterator[Worker[Any]]:
        return iter(vars(self).values())

    def release_downloaded_models(self, then: Callable[[], object]) -> None:
        """Each on its own thread, one after another."""

        def release(workers: list[Worker[Any]]) -> None:
            if not workers:
                then()
                return
            first, *rest = workers
            first.call(
                "release", None, lambda job: first.model_cache.release(), lambda _: release(rest), scope=Scope.APP
            )

        release([self.lyrics, self.rival_lyrics, self.demucs])

    def protected_tasks(self) -> list[Task]:
        return [task for worker in self for task in worker.tasks.values() if task.scope is Scope.PROTECTED]
