"""The bundled engine's masks, each worked out once. The analysis leaves a song's voice mask on disk for it."""

import threading
import zlib
from pathlib import Path

import numpy as np
import torch

from studio.audio.sound import Samples
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.separation.band_network import BandNetwork
from studio.mashup.separation.features import features, spread
from studio.mashup.separation.masking import (
    BLOCK_SLICES,
    FULL_MASK,
    Block,
    StoredMask,
    block_count,
    restored,
    stored,
    voice_mask,
)
from studio.mashup.separation.stems import BAND_STEMS, Stem
from studio.mashup.separation.transformer import MashupTransformer
from studio.runtime import array_cache
from studio.runtime.device import fast_precision, finite
from studio.runtime.folders import WEIGHTS

SONGS_IN_MEMORY = 3


def version_of(model_folder: Path) -> str:
    return f"{zlib.crc32((model_folder / WEIGHTS).read_bytes()):x}"


def keep_voice_mask(digest: str, version: str, mask: StoredMask) -> None:
    array_cache.keep(f"mask-{digest}-{version}", {"voice": mask})


class _SongMasks:
    """By block number."""

    def __init__(self, digest: str, version: str) -> None:
        self.voice: dict[int, StoredMask] = {}
        self.band: dict[int, StoredMask] = {}  # Each band stem's share of the backing.
        if kept := array_cache.recall(f"mask-{digest}-{version}"):
            self.voice = dict(enumerate(np.split(kept["voice"], kept["voice"].shape[1] // BLOCK_SLICES, 1)))


class MaskCache:
    def __init__(self, transformer: MashupTransformer, version: str, band_network: BandNetwork) -> None:
        self._transformer, self._version = transformer, version
        self._band_network = band_network
        self._device = transformer.device
        self._songs: dict[str, _SongMasks] = {}  # The one used longest ago is first.
        self._lock = threading.Lock()

    def mask(self, song: AnalysedSong, stem: Stem, slices: range) -> Samples:
        """(mid/side, slices, bands), from 0 to 1. The song's first and last slices carry on beyond it."""
        inside = np.clip(slices, 0, block_count(song.samples) * BLOCK_SLICES - 1)
        numbers = range(inside[0] // BLOCK_SLICES, inside[-1] // BLOCK_SLICES + 1)

        def joined(blocks: list[StoredMask]) -> Samples:
            return np.concatenate(blocks, -2).take(inside - numbers[0] * BLOCK_SLICES, -2) / np.float32(FULL_MASK)

        with self._lock:
            voice = joined([self._voice(song, number) for number in numbers])
            if stem not in BAND_STEMS:
                return voice if stem == "voice" else 1 - voice
            shares = joined([self._band(song, number) for number in numbers])
        return (1 - voice) * shares[BAND_STEMS.index(stem)] / shares.sum(0)

    def _of(self, song: AnalysedSong) -> _SongMasks:
        is_known = song.digest in self._songs
        self._songs[song.digest] = self._songs.pop(song.digest) if is_known else _SongMasks(song.digest, self._version)
        if len(self._songs) > SONGS_IN_MEMORY:
            del self._songs[next(iter(self._songs))]
        return self._songs[song.digest]

    def _voice(self, song: AnalysedSong, number: int) -> StoredMask:
        masks = self._of(song).voice
        if number not in masks:
            masks[number] = voice_mask(self._transformer, Block.of(song.samples, song.level, number, self._device))
        return masks[number]

    @torch.inference_mode()
    def _band(self, song: AnalysedSong, number: int) -> StoredMask:
        masks = self._of(song).band
        if number not in masks:
            spectrum = Block.of(song.samples, song.level, number, self._device).spectrum
            backing = spectrum * spread(1 - restored(self._voice(song, number), self._device))
            heard = features(backing)
            with fast_precision(self._device):
                masks[number] = stored(finite(self._band_network(heard[None])[0]))
        return masks[number]
