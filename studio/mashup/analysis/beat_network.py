"""The network that hears beats and downbeats."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, interpolate, log_softmax, pad

from studio.audio.sound import RATE, Samples
from studio.audio.spectrum import mel_power
from studio.mashup.analysis.harmony import CHANGE_SPANS, Harmony
from studio.runtime.device import finite
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.runtime.model_store import Network

SLICES_PER_SECOND = 50
MEL_BANDS = 64
FRAME = 2048
HIGHEST_HERTZ = 10_000
QUIET_POWER = 0.01  # Under this, levels count in proportion and not by their logarithm.
ONSET_CHANNELS = 16
ONSET_POOL = 4  # Mel bands.
TEMPOS = np.geomspace(45, 260, 40)  # Beats a minute.
CHUNK_SLICES = 6000
CONTEXT_SLICES = 400  # About as far as the network hears to either side.
STRETCHES = (1.0, 0.87, 1.15)  # Its slips differ from one tempo to the next, and the beat does not.
NO_BEAT, OTHER_BEAT, DOWNBEAT = range(3)


def beat_spectrogram(signal: Samples, job: Job) -> Samples:
    """Mel power, (slices, MEL_BANDS), scaled so that the level of the recording does not matter."""
    power = mel_power(signal, FRAME, RATE // SLICES_PER_SECOND, MEL_BANDS, HIGHEST_HERTZ, job)
    return power / np.float32(power.mean() + 1e-12)


def chord_changes(harmony: Harmony, slices: int, start_seconds: float = 0.0) -> Samples:
    return harmony.changes(start_seconds + np.arange(slices) / SLICES_PER_SECOND)


class BeatNetwork(Network):
    kind = "beat-tracker"

    def __init__(self, width: int, dilations: Sequence[int], front_layers: int = 0) -> None:
        super().__init__()
        self.settings = {"width": width, "dilations": list(dilations), "front_layers": front_layers}
        self.onsets = nn.Conv2d(2, ONSET_CHANNELS, kernel_size=(3, 6), stride=(1, ONSET_POOL), padding=1)
        self.front = nn.ModuleList(
            nn.Conv2d(ONSET_CHANNELS, ONSET_CHANNELS, 3, padding=(2**depth, 1), dilation=(2**depth, 1))
            for depth in range(front_layers)
        )
        self.summary = nn.Linear(ONSET_CHANNELS * MEL_BANDS // ONSET_POOL, width)
        self.chords = nn.Linear(2 * len(CHANGE_SPANS), width, bias=False)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in dilations)
        self.echoes = nn.ModuleList(nn.Conv1d(width, width, 5, dilation=gap, padding=2 * gap) for gap in dilations)
        self.mixes = nn.ModuleList(nn.Linear(width, width) for _ in dilations)
        self.dropout = nn.Dropout1d(0.1)
        self.output = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3))
        self.tempo = nn.Linear(width, len(TEMPOS), bias=False)
        nn.init.zeros_(self.chords.weight)
        nn.init.zeros_(self.tempo.weight)

    def migrated(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        """Earlier versions lack chord changes or the tempo, which do nothing while their weights are zero."""
        return self.chords.state_dict(prefix="chords.") | self.tempo.state_dict(prefix="tempo.") | weights

    def forward(self, power: Tensor, changes: Tensor) -> tuple[Tensor, Tensor]:
        """From (batch, slices, bands) and chord changes, each slice's log-probabilities.

        The first are of (no beat, other beat, downbeat), and the second of TEMPOS.
        """
        level = (power / QUIET_POWER).log1p()
        rise = pad(level.diff(dim=1), (0, 0, 1, 0)).relu()
        picture = torch.stack([level / 3 - 0.7, rise], -1)  # The level is brought to a mean near 0.
        onsets = gelu(self.onsets(picture.permute(0, 3, 1, 2)))
        for layer in self.front:
            onsets = onsets + gelu(layer(onsets))
        flow = self.summary(onsets.permute(0, 2, 3, 1).flatten(2)) + self.chords(changes)
        for norm, echo, mix in zip(self.norms, self.echoes, self.mixes, strict=True):
            flow = flow + mix(self.dropout(gelu(echo(norm(flow).mT))).mT)
        last_norm, classify = self.output
        normed = last_norm(flow)
        return log_softmax(classify(normed).float(), -1), log_softmax(self.tempo(normed).float(), -1)


@dataclass(frozen=True)
class Opinion:
    """What the network makes of a song."""

    chances: Samples  # (slices, no beat/other beat/downbeat)
    tempo_chances: Samples  # Of each of TEMPOS, over the whole song.


@torch.inference_mode()
def hear_beats(
    network: BeatNetwork, power: Samples, changes: Samples, job: Job, stretches: Sequence[float] = STRETCHES
) -> Opinion:
    """Averaged over copies of the song that are that many times as long."""
    inputs = [torch.from_numpy(each).to(network.device) for each in (power, changes)]
    chances, tempo_chances = [], []
    for number, stretch in enumerate(stretches):
        job.report(number / len(stretches), tr("Finding the beat"))
        slices = max(1, round(len(power) * stretch))
        of_beats, of_tempos = _in_chunks(network, [_resampled(each, slices) for each in inputs], job)
        chances.append(finite(_resampled(of_beats, len(power))).cpu().numpy())
        tempo_chances.append(np.interp(TEMPOS / stretch, TEMPOS, of_tempos.mean(0).cpu().numpy()))
    return Opinion(np.mean(chances, 0), np.mean(tempo_chances, 0, np.float32))


def _resampled(rows: Tensor, slices: int) -> Tensor:
    return interpolate(rows.T[None], slices, mode="linear", align_corners=True)[0].T


def _in_chunks(network: BeatNetwork, inputs: list[Tensor], job: Job) -> list[Tensor]:
    chunks = []
    for start in range(0, len(inputs[0]), CHUNK_SLICES):
        job.check()
        first = max(0, start - CONTEXT_SLICES)
        heard = network(*(each[None, first : start + CHUNK_SLICES + CONTEXT_SLICES] for each in inputs))
        chunks.append([each[0, start - first :][:CHUNK_SLICES].exp() for each in heard])
    return [torch.cat(column) for column in zip(*chunks, strict=True)]
