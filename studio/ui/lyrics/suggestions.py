"""One model's suggestions, written in that model's own thread and shown as they arrive."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal

from studio.lyrics.models.catalogue import default_model, load_model, locate
from studio.lyrics.models.interface import LanguageModel
from studio.lyrics.request import Answer, LyricsRequest, Suggestion
from studio.lyrics.song_draft import answers, read_ahead
from studio.prosody.reader import words
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job, Send
from studio.runtime.model_cache import ModelCache
from studio.ui.lyrics.line_list import LineList, Note
from studio.ui.worker import Worker

EMPTY_HINT = translatable(
    "Press Suggest for eight ways to go on from the line at the cursor.\n\n"
    "Highlight some lines first to take their metre and rhyme."
)
WRITING = "suggest"  # The worker's slots.
READING = "read ahead"


@dataclass(frozen=True)
class ModelChoice:
    name: str  # Empty for the best one on this machine.
    language: str
    device: str


@dataclass(frozen=True)
class _FoundModel:
    name: str
    folder: Path
    cache_key: str


class Suggestions(LineList):
    answered = Signal(str, str)  # The model's name, and any remarks.

    def __init__(self, worker: Worker[LanguageModel], name: str) -> None:
        super().__init__(name, tr(EMPTY_HINT))
        self._worker = worker
        self._has_answered = False

    @property
    def busy(self) -> bool:
        return WRITING in self._worker.tasks

    @property
    def chosen(self) -> tuple[str, ...] | None:
        return tuple(self.currentItem().text().split("\n")) if self.currentRow() >= 0 else None

    def first_lines(self) -> set[str]:
        return {self.item(row).text().partition("\n")[0] for row in range(self.count())}

    def ask(self, choice: ModelChoice, request: LyricsRequest) -> None:
        self.set_hint(tr("Writing…"))
        work = partial(_write, self._worker.model_cache, choice, request)
        self._worker.submit(WRITING, tr("Getting ready to write"), work, self._show, self._end)

    def read_ahead(self, choice: ModelChoice, request: LyricsRequest) -> None:
        """Lets a model that is already loaded read the song, so that it answers sooner when it is asked."""
        if self._has_answered:
            self._worker.call(READING, None, partial(_read, self._worker.model_cache, choice, request))

    def forget(self) -> None:
        self._worker.cancel(WRITING)
        self.clear()

    def step(self, direction: int) -> None:
        if count := self.count():
            self.setCurrentRow((self.currentRow() + direction) % count)

    def _show(self, result: tuple[str, Answer]) -> None:
        name, answer = result
        self._has_answered = True
        # Later arrivals must not move a choice that the writer has already made.
        chosen = self.chosen if self.currentRow() > 0 else None
        offered = [suggestion.lines for suggestion in answer.suggestions]
        with QSignalBlocker(self):
            self.clear()
            for suggestion in answer.suggestions:
                self.add_line("\n".join(suggestion.lines), describe(suggestion))
            self.setCurrentRow(offered.index(chosen) if chosen in offered else 0)
        self.answered.emit(name, " ".join(answer.remarks))

    def _end(self) -> None:
        self.set_hint(tr(EMPTY_HINT))


def describe(suggestion: Suggestion) -> Note | None:
    """Its count, how it rhymes, and whether it is strained."""
    fits = suggestion.fits
    if not fits:
        return None
    parts = [tr("{0} syllables", ", ".join(str(fit.syllables) for fit in fits))]
    parts.append(_describe_rhymes(suggestion))
    if suggestion.strained:
        parts.insert(0, "⚠ " + tr("strained"))
    return Note(" · ".join(parts), is_warning=suggestion.strained)


def _describe_rhymes(suggestion: Suggestion) -> str:
    """The kind of a single line's rhyme, or the words that rhyme in several."""
    first, *later = suggestion.fits
    if first.rhyme_kind and not later:
        return tr("{0} with “{1}”", tr(first.rhyme_kind.value), first.rhyme_word)
    families: list[list[str]] = []
    for line, fit in zip(suggestion.lines, suggestion.fits, strict=False):
        if fit.rhyme_kind:
            if not (family := next((known for known in families if fit.rhyme_word in known), None)):
                families.append(family := [fit.rhyme_word])
            family.append(words(line)[-1])
    return tr("rhymes: {0}", ", ".join(map("/".join, families))) if families else tr("no rhyme")


def _write(
    cache: ModelCache[LanguageModel],
    choice: ModelChoice,
    request: LyricsRequest,
    job: Job,
    send: Send[tuple[str, Answer]],
) -> None:
    found = _find(choice)

    def write(model: LanguageModel) -> None:
        for answer in answers(model, request, job):
            send((found.name, answer))

    cache.run(partial(load_model, found.folder, choice.language, job=job), write, choice.device, found.cache_key)


def _read(cache: ModelCache[LanguageModel], choice: ModelChoice, request: LyricsRequest, job: Job) -> None:
    with suppress(Refusal):  # The writer hears of it on asking.
        found = _find(choice)
        if cache.holds(found.cache_key):
            load = partial(load_model, found.folder, choice.language, job=job)
            cache.run(load, lambda model: read_ahead(model, request, job), choice.device, found.cache_key)


def _find(choice: ModelChoice) -> _FoundModel:
    name = choice.name or default_model(choice.language)
    if not (folder := locate(name, choice.language)):
        raise Refusal(tr("{0} is no longer on this machine. Choose it again under Options to download it.", name))
    version = folder.stat().st_mtime_ns  # A style may have gone on learning since it was loaded.
    return _FoundModel(name, folder, cache_key=f"{folder} {version} {choice.language}")
