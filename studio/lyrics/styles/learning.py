"""A style from start to end: reading the songs, learning, and clearing up however that ends."""

import shutil
from dataclasses import dataclass
from typing import TYPE_CHECKING

from studio import lyrics
from studio.lyrics.styles import library
from studio.lyrics.styles.corpus import Selection, read_corpus
from studio.runtime.errors import Refusal
from studio.runtime.folders import CHECKPOINT
from studio.runtime.job import Job, Send
from studio.runtime.model_cache import ModelCache

if TYPE_CHECKING:
    import torch

READING_SHARE = 0.05  # Of the progress bar.


@dataclass(frozen=True)
class StyleRequest:
    songs: Selection
    name: str
    kind: str
    from_scratch: bool = False


def learn_style(
    request: StyleRequest, device: str, notify: Send[str], job: Job, send: Send[str | lyrics.TrainingProgress]
) -> None:
    """Sends what was read, and then the progress. Stopped early, it keeps the best so far, or leaves nothing."""
    folder = library.make_room(request.name)
    options = lyrics.TrainingOptions(request.songs.language, request.kind, from_scratch=request.from_scratch)
    try:
        corpus = read_corpus(request.songs, job.part(0, READING_SHARE))
        send("\n".join(corpus.report()))

        def train(processor: torch.device) -> None:
            lyrics.train_lyrics(corpus, options, folder, processor, job.part(READING_SHARE, 1), send)

        processors: ModelCache[torch.device] = ModelCache(notify)  # For its fallback to the CPU.
        processors.run(lambda processor: processor, train, device)
    except Refusal as refusal:
        send(str(refusal))
        raise
    finally:
        unwanted = folder / CHECKPOINT if library.describe(folder) else folder
        shutil.rmtree(unwanted, ignore_errors=True)
