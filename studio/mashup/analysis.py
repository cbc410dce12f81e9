"""Listening to a song for its beat and key."""

from pathlib import Path

import torch

from studio.audio.loudness import rms
from studio.audio.sound import Samples, mono
from studio.mashup.beat_network import BeatNetwork
from studio.mashup.beats import track_beats
from studio.mashup.harmony import find_harmony
from studio.mashup.song import Song
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.store import load_network


class Analyser:
    def __init__(self, device: torch.device, folder: Path | None = None) -> None:
        self._network = load_network(BeatNetwork, folder or MODELS / BeatNetwork.kind, device)

    def analyse(self, path: Path, samples: Samples, job: Job) -> Song:
        signal = mono(samples)
        grid = track_beats(self._network, signal, job.part(0, 0.6))
        job.report(0.6, "Finding the key")
        return Song(path, samples, rms(samples), grid, find_harmony(signal, job))
