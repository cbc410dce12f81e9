"""Listening to a song for its beat, its key and its voice."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from pathlib import Path

import numpy as np
import torch

from studio.audio.loudness import rms
from studio.audio.sound import Samples, mono
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.beat_network import BeatNetwork, beat_spectrogram
from studio.mashup.analysis.beat_tracking import decode_grid, hear_beats
from studio.mashup.analysis.harmony import Harmony, find_harmony
from studio.mashup.analysis.levels import Levels
from studio.mashup.analysis.singing import Singing, find_singing
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.analysis.voice_activity import part_song
from studio.mashup.separation.mask_cache import keep_voice_mask, version_of
from studio.mashup.separation.transformer import GROUPS, MashupTransformer
from studio.runtime import array_cache
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.model_store import load_network

METHOD = 3  # Raise it when the same weights would give another analysis.


class Analyser:
    def __init__(self, device: torch.device, beats_folder: Path | None = None) -> None:
        folders = beats_folder or MODELS / BeatNetwork.kind, MODELS / MashupTransformer.kind
        self._beats = load_network(BeatNetwork, folders[0], device)
        self.transformer = load_network(MashupTransformer, folders[1], device)
        self._transformer_version = version_of(folders[1])
        self._version = f"{METHOD}-{version_of(folders[0])}-{self._transformer_version}"

    def analyse(self, path: Path, digest: str, samples: Samples, job: Job) -> AnalysedSong:
        name, level = f"analysis-{digest}-{self._version}", rms(samples)
        if kept := array_cache.recall(name):
            grid = Grid(kept["times"], kept["places"], int(kept["beats_per_bar"]))
            harmony = Harmony(kept["chroma"], kept["bass"], float(kept["tuning"]))
            levels = Levels(kept["voice"], kept["backing"])
            singing = Singing(*(kept[each.name] for each in fields(Singing)))
            return AnalysedSong(path, digest, samples, level, grid, harmony, levels, singing=singing)
        grid, harmony = self.beat_and_harmony(samples, job.part(0, 0.3))
        parted = part_song(self.transformer, samples, level, job.part(0.3, 1))
        keep_voice_mask(digest, self._transformer_version, parted.mask)
        levels = parted.levels
        singing = find_singing(parted.voice, parted.backing, harmony.tuning, job)
        found = vars(grid) | vars(harmony) | vars(levels) | vars(singing)
        array_cache.keep(name, {key: np.asarray(value) for key, value in found.items()})
        return AnalysedSong(path, digest, samples, level, grid, harmony, levels, singing=singing)

    def skim(self, path: Path, digest: str, samples: Samples, job: Job) -> AnalysedSong:
        """Without looking for the voice, which is most of the work."""
        nothing = np.zeros((1, GROUPS), np.float32)
        return AnalysedSong(
            path, digest, samples, rms(samples), *self.beat_and_harmony(samples, job), Levels(nothing, nothing)
        )

    def beat_and_harmony(self, samples: Samples, job: Job) -> tuple[Grid, Harmony]:
        signal = mono(samples)
        with ThreadPoolExecutor(1) as pool:
            harmony = pool.submit(find_harmony, signal, job)
            heard = hear_beats(self._beats, beat_spectrogram(signal, job), harmony.result(), job)
        return decode_grid(heard, job), harmony.result()
