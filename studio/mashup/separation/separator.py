"""What turns two aligned songs into a voice and a backing, and the bundled way of doing it."""

from pathlib import Path
from typing import Protocol

import torch

from studio.audio.sound import Samples, silence
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.rendering.recipes import Recipe
from studio.mashup.separation.features import features, spread, to_spectrum, to_stereo
from studio.mashup.separation.mask_cache import MaskCache, version_of
from studio.mashup.separation.masking import masked, pieces
from studio.mashup.separation.stems import Stem, StemSource
from studio.mashup.separation.transformer import MashupTransformer
from studio.runtime.device import fast_precision, finite
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.model_store import load_network


class Separator(Protocol):
    """An engine may separate before the songs are warped, or after."""

    instant: bool  # Whether `source` takes no time.

    def stem(self, song: AnalysedSong, stem: Stem, start: int, end: int, job: Job) -> Samples:
        """Those frames, at the song's own level, and silent outside the song. Any thread may ask."""

    def source(self, song: AnalysedSong, voice: bool, start: int, end: int, job: Job) -> tuple[Samples, int]:
        """Sound to warp that covers those frames of the song, and the frame at which it starts."""

    def stems(self, aligned: Samples, recipe: Recipe) -> Samples:
        """Both are (voice/backing, frames, 2), scaled as their songs are to an RMS of 1."""


class TransformerSeparator(StemSource):
    instant = True

    def __init__(self, device: torch.device, folder: Path | None = None) -> None:
        folder = folder or MODELS / MashupTransformer.kind
        self.network = load_network(MashupTransformer, folder, device)
        self._masks = MaskCache(self.network, version_of(folder))

    def stem(self, song: AnalysedSong, stem: Stem, start: int, end: int, job: Job) -> Samples:
        sound = silence(end - start)
        for frames, slices in pieces(max(start, 0), min(end, len(song.samples))):
            job.check()
            mask = self._masks.mask(song, stem, slices)
            sound[frames.start - start : frames.stop - start] = masked(song.samples, mask, frames, slices)
        return sound

    def source(self, song: AnalysedSong, voice: bool, start: int, end: int, job: Job) -> tuple[Samples, int]:
        return song.samples, 0

    @torch.inference_mode()
    def stems(self, aligned: Samples, recipe: Recipe) -> Samples:
        wholes = [not passage or passage.whole for passage in (recipe.voice, recipe.backing)]
        if all(wholes):
            return aligned
        spectra = to_spectrum(torch.from_numpy(aligned).to(self.network.device))
        with fast_precision(self.network.device):
            masks = finite(self.network(features(spectra)[None], recipe.blend * bool(recipe.voice))[0])
        masks[wholes] = 1
        return to_stereo(spectra * spread(masks), aligned.shape[1]).cpu().numpy()
