"""The changes to a song that run the networks, off the window's thread."""

import random
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.composition.composer import SongRequest, compose, refitted, reworked
from studio.song.composition.composition import Composition
from studio.song.composition.from_tune import reharmonised, song_from_tune
from studio.song.singing.take import Take
from studio.ui.services import Services

SEEDS = 10**9


class SongCommands(QObject):
    done = Signal(object)  # The section to play from, or None for the top.

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def compose(self, style: str) -> None:
        project = self._services.store.project
        language = project.words.language_at_cursor()
        request = SongRequest(text=project.words.text, language=language, style=style, seed=random.randrange(SEEDS))
        self._run(lambda job: compose(request, job, project.song))

    def refit(self) -> None:
        project = self._services.store.project
        if song := project.song:
            self._run(lambda job: refitted(song, project.words.text, job))

    def rework(self, section: int, *, keep_chords: bool) -> None:
        seed = random.randrange(SEEDS)
        if song := self._services.store.project.song:
            self._run(lambda job: reworked(song, section, seed, keep_chords=keep_chords), section)

    def reharmonise(self, section: int) -> None:
        if song := self._services.store.project.song:
            self._run(lambda job: reharmonised(song, section), section)

    def accompany(self, take: Take) -> None:
        language = take.stanza.language if take.stanza else self._services.store.project.words.language_at_cursor()
        lines = [line.reading.sung for line in take.stanza.lines] if take.stanza else []
        self._run(lambda job: song_from_tune(take.tune, lines, language, take.performance.quarters_per_minute))

    def _run(self, work: Callable[[Job], Composition], section: int | None = None) -> None:
        store = self._services.store
        before = store.project.song

        def adopt(song: Composition) -> None:
            # An edit that was made meanwhile wins.
            if store.project.song is before and self._services.edit(replace(store.project, song=song)):
                self.done.emit(section)

        self._services.workers.synth.call("song", tr("Composing"), work, adopt)
