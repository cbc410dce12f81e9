"""The bundled engine: stems cut out by masks, the transformer's for the voice and the band network's for the rest."""

from pathlib import Path

import torch

from studio.audio.sound import Samples, silence
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.separation.band_network import BandNetwork
from studio.mashup.separation.mask_cache import MaskCache, version_of
from studio.mashup.separation.masking import masked, pieces
from studio.mashup.separation.stems import Separator, Stem
from studio.mashup.separation.transformer import MashupTransformer
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.model_store import load_network


class TransformerSeparator(Separator):
    instant = True

    def __init__(self, device: torch.device, folder: Path | None = None) -> None:
        folder = folder or MODELS / MashupTransformer.kind
        self.network = load_network(MashupTransformer, folder, device)
        band_network = load_network(BandNetwork, MODELS / BandNetwork.kind, device)
        self._masks = MaskCache(self.network, version_of(folder), band_network)

    def stem(self, song: AnalysedSong, stem: Stem, start: int, end: int, job: Job) -> Samples:
        sound = silence(end - start)
        for frames, slices in pieces(max(start, 0), min(end, len(song.samples))):
            job.check()
            mask = self._masks.mask(song, stem, slices)
            sound[frames.start - start : frames.stop - start] = masked(song.samples, mask, frames, slices)
        return sound
