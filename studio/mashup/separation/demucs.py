"""The studio-quality engine: HTDemucs, run only on the bars in use."""

import json
import zlib
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError, safe_open

from studio.audio.sound import Samples, excerpt, silence
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.rendering.recipes import Recipe
from studio.runtime import array_cache
from studio.runtime.device import fast_precision, finite
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job

CLASS = "demucs.htdemucs.HTDemucs"
JOINT = 8192  # Frames that neighbouring pieces share.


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


class DemucsSeparator:
    instant = False

    def __init__(self, device: torch.device, folder: Path) -> None:
        model, self._version = load_htdemucs(folder)
        self._model, self._device = model.to(device), device
        self._piece = int(model.segment * model.samplerate)

    def source(self, song: AnalysedSong, voice: bool, start: int, end: int, job: Job) -> tuple[Samples, int]:
        """Pieces are cached wherever they fall, and new ones start exactly where those run out."""
        start, end = max(0, start), max(0, start, min(end, len(song.samples)))
        prefix = f"voice-{song.digest}-{self._version:x}-"
        known = [int(name.removeprefix(prefix)) for name in array_cache.names(prefix)]
        sung, reached = silence(end - start), start
        while reached < end:
            job.report((reached - start) / (end - start), tr("Separating in studio quality"))
            joint = min(JOINT, reached - start)
            usable = (
                first for first in known if first <= reached - joint and reached + 4 * JOINT < first + self._piece
            )
            first = max(usable, default=reached - joint)
            if not (kept := array_cache.recall(f"{prefix}{first}")):
                array_cache.keep(f"{prefix}{first}", kept := {"voice": self._separate(song, first)})
            piece = kept["voice"][reached - joint - first : end - first] * np.float32(song.level)
            share = np.minimum(np.arange(1, len(piece) + 1, dtype=np.float32) / (joint + 1), 1)[:, None]
            here = sung[reached - joint - start :][: len(piece)]
            here += share * (piece - here)
            reached = first + self._piece
        return sung if voice else song.samples[start:end] - sung, start

    def stems(self, aligned: Samples, recipe: Recipe) -> Samples:
        return aligned

    @torch.inference_mode()
    def _separate(self, song: AnalysedSong, first: int) -> np.ndarray:
        piece = torch.from_numpy(excerpt(song.samples, first, first + self._piece).T / song.level).to(self._device)
        with fast_precision(self._device):
            voice = self._model(piece[None])[0, self._model.sources.index("vocals")]
        return finite(voice).T.half().cpu().numpy()
