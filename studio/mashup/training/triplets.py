"""Training examples from finished mashups and the two songs that each was made of."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from studio.audio.decode import read_audio
from studio.audio.sound import AUDIO_ENDINGS, RATE, Samples, excerpt
from studio.audio.stretch import stretched
from studio.mashup.analysis.analyser import Analyser
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import Side
from studio.mashup.separation.features import band_product, features, to_spectrum
from studio.mashup.separation.transformer import MashupTransformer
from studio.mashup.training.align_triplet import Match, Origin, align
from studio.mashup.training.stem_pairs import FRAMES
from studio.runtime.errors import Refusal
from studio.runtime.files import find_files
from studio.runtime.job import Job

MOST_WINDOWS = 2000  # Two hours, in 2.5 GB. Beyond that, a sample of each mashup is used.
LOUDNESS_EXPONENT = 0.3  # Of power, as the ear has it.
GAIN_ITERATIONS = 8
_MASHUP = re.compile(r"mash|(?<![a-z])mix", re.IGNORECASE)

Triplet = tuple[Path, Path, Path]


@dataclass(frozen=True)
class Examples:
    """A mashup's phase is not its songs', so only band magnitudes are compared."""

    features: Tensor  # (examples, A/B, 3, slices, bands)
    song_power: Tensor  # (examples, A/B, mid/side, slices, bands)
    wanted_power: Tensor  # (examples, mid/side, slices, bands), of the mashup.

    @staticmethod
    def joined(examples: list[Examples], device: torch.device) -> Examples:
        parts = zip(*(vars(each).values() for each in examples), strict=True)
        return Examples(*(torch.cat([each.float() for each in part]).to(device) for part in parts))

    def decibels(self, network: MashupTransformer) -> Tensor:
        error = (self._power(network).sqrt() - self.wanted_power.sqrt()).square()
        return 10 * torch.log10(self.wanted_power.flatten(1).sum(1) / error.flatten(1).sum(1))

    def loss(self, network: MashupTransformer) -> Tensor:
        wanted = (self.wanted_power + 1) ** LOUDNESS_EXPONENT
        return (self._power(network) ** LOUDNESS_EXPONENT - wanted).abs().mean() / wanted.mean()

    def _power(self, network: MashupTransformer) -> Tensor:
        """With the two gains that fit best, since a mashup's balance is the plan's business and not the model's."""
        stems = network(self.features, blend=1.0) ** 2 * self.song_power
        with torch.no_grad(), torch.autocast(stems.device.type, enabled=False):
            gains = torch.ones_like(stems[:, :, :1, :1, :1])
            for _ in range(GAIN_ITERATIONS):
                misfit = (self.wanted_power + 1) / ((gains * stems).sum(1) + 1)
                gains *= ((stems * misfit[:, None]).sum((2, 3, 4)) / (stems.sum((2, 3, 4)) + 1)).view(gains.shape)
        return (gains * stems).sum(1) + 1


def find_triplets(paths: list[Path]) -> list[Triplet]:
    """Three files named in that order, or folders of three in which one has “mashup” or “mix” in its name."""
    if len(paths) == 3 and all(path.is_file() for path in paths):
        return [(paths[0], paths[1], paths[2])]
    folders = defaultdict(list)
    for file in find_files(paths, AUDIO_ENDINGS):
        folders[file.parent].append(file)
    triplets = []
    for files in folders.values():
        mashups = [file for file in files if _MASHUP.search(file.stem)]
        songs = [file for file in files if file not in mashups]
        if len(songs) == 2 and len(mashups) == 1:
            triplets.append((songs[0], songs[1], mashups[0]))
    return triplets


def read_triplets(triplets: list[Triplet], device: torch.device, job: Job) -> list[Examples]:
    """One for each window that was found in both songs."""
    analyser, examples = Analyser(device), []
    for triplet in triplets:
        job.report(0, f"Aligning {triplet[2].name}")
        a, b, mashup = (analyser.skim(path, "", read_audio(path, job), job) for path in triplet)
        songs: dict[Side, AnalysedSong] = {"a": a, "b": b}
        if len(matches := align(analyser.transformer, songs, mashup, job)) < 2:
            raise Refusal(f"{triplet[2]} does not seem to be made of {a.path.name} and {b.path.name}. Check the files.")
        sample = random.Random(0).sample(matches, min(len(matches), MOST_WINDOWS // len(triplets) + 1))
        for match in sorted(sample, key=lambda match: match.start):
            job.check()
            examples.append(_example(match, songs, mashup))
    return examples


def _example(match: Match, songs: dict[Side, AnalysedSong], mashup: AnalysedSong) -> Examples:
    start = round(match.start * RATE)
    sounds = [_treated(origin, songs[origin.side]) for origin in (match.voice, match.backing)]
    sounds.append(excerpt(mashup.samples, start, start + FRAMES) / mashup.level)
    spectra = to_spectrum(torch.from_numpy(np.stack(sounds)))
    power = band_product(spectra, spectra).bfloat16()
    return Examples(features(spectra[:2]).half()[None], power[None, :2], power[None, 2])


def _treated(origin: Origin, song: AnalysedSong) -> Samples:
    sound = stretched(song.samples, origin.start * RATE, FRAMES, origin.pace, round(origin.semitones, 1))
    return sound / np.float32(song.level)
