"""The studio-quality engine: HTDemucs, run only on the bars in use."""

import json
import threading
import zlib
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from studio.audio.sound import Samples, excerpt, silence
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.separation.stems import Separator, Stem
from studio.runtime import array_cache
from studio.runtime.device import fast_precision, finite
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

CLASS = "demucs.htdemucs.HTDemucs"
JOINT = 8192  # Frames that neighbouring pieces share.
LEAST_GAIN = 4 * JOINT  # A cached piece is used if it adds this many frames.
SOURCES: dict[Stem, str] = {"voice": "vocals", "drums": "drums", "bass": "bass"}  # As the model names them.
VOICE_ALONE: tuple[Stem] = ("voice",)


def load_htdemucs(folder: Path) -> tuple[Any, int]:
    """Also a checksum. The package's own loader would call whatever class a file names, so it is not used."""
    from demucs.htdemucs import HTDemucs

    def with_fractions(value: dict[str, Any]) -> object:
        return Fraction(value["numerator"], value["denominator"]) if value.get("_type") == "fraction" else value

    try:
        (file,) = folder.glob("*.safetensors")
        with safe_open(file, "pt") as stored:
            description, weights = stored.metadata(), {name: stored.get_tensor(name) for name in list(stored.keys())}
        if description["klass"] != CLASS:
            raise ValueError(description["klass"])
        model = HTDemucs(
            *json.loads(description["args"]), **json.loads(description["kwargs"], object_hook=with_fractions)
        )
        model.load_state_dict(weights)
        model.sources.index("vocals")
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, AssertionError, SafetensorError) as error:
        raise Refusal(
            tr("{0} does not hold HTDemucs as one .safetensors file. Choose another folder.", folder)
        ) from error
    return model.eval(), zlib.crc32(file.read_bytes())


class DemucsSeparator(Separator):
    instant = False

    def __init__(self, device: torch.device, folder: Path) -> None:
        model, self._version = load_htdemucs(folder)
        self._model, self._device = model.to(device), device
        self._piece_frames = int(model.segment * model.samplerate)
        self._lock = threading.Lock()  # So that two threads never separate the same bars.

    def stem(self, song: AnalysedSong, stem: Stem, start: int, end: int, job: Job) -> Samples:
        """What the model leaves unexplained goes to the backing and to `other`, so that the stems add up."""
        if stem in SOURCES:
            first, last = max(start, 0), min(end, len(song.samples))
            separated = self._joined(song, stem, first, max(first, last), job)
            return excerpt(separated, start - first, end - first)
        rest = excerpt(song.samples, start, end)
        for each in SOURCES if stem == "other" else VOICE_ALONE:
            rest -= self.stem(song, each, start, end, job)
        return rest

    def _joined(self, song: AnalysedSong, stem: Stem, start: int, end: int, job: Job) -> Samples:
        """Pieces are cached wherever they fall, and new ones start exactly where those run out."""
        sound, reached = silence(end - start), start
        while reached < end:
            job.report((reached - start) / (end - start), tr("Separating in studio quality"))
            joint = min(JOINT, reached - start)
            with self._lock:
                first, piece = self._piece_at(song, stem, reached, joint)
            piece = piece[reached - joint - first : end - first] * np.float32(song.level)
            fade_in = np.minimum(np.arange(1, len(piece) + 1, dtype=np.float32) / (joint + 1), 1)[:, None]
            here = sound[reached - joint - start :][: len(piece)]
            here += fade_in * (piece - here)
            reached = first + self._piece_frames
        return sound

    def _piece_at(self, song: AnalysedSong, stem: Stem, frame: int, joint: int) -> tuple[int, NDArray[np.float16]]:
        """The first frame and the sound of a piece that covers the joint before `frame`, and enough after it."""
        prefix = f"{stem}-{song.digest}-{self._version:x}-"
        known = (int(name.removeprefix(prefix)) for name in array_cache.names(prefix))
        usable = [first for first in known if frame + LEAST_GAIN - self._piece_frames < first <= frame - joint]
        first = max(usable, default=frame - joint)
        if kept := array_cache.recall(f"{prefix}{first}"):
            return first, kept[stem]
        separated = self._separate(song, first)
        for each, sound in separated.items():
            array_cache.keep(f"{each}{prefix.removeprefix(stem)}{first}", {each: sound})
        return first, separated[stem]

    @torch.inference_mode()
    def _separate(self, song: AnalysedSong, first: int) -> dict[Stem, NDArray[np.float16]]:
        """(frames, 2) each, of the song scaled to an RMS of 1."""
        piece = excerpt(song.samples, first, first + self._piece_frames) / np.float32(song.level)
        with fast_precision(self._device):
            sources = self._model(torch.from_numpy(piece.T).to(self._device)[None])[0]
        sounds = dict(zip(self._model.sources, finite(sources).mT.half().cpu().numpy(), strict=True))
        return {stem: sounds.get(source, np.zeros(piece.shape, np.float16)) for stem, source in SOURCES.items()}
