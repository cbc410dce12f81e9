"""The network that hears beats and downbeats."""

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

    def __init__(self, width: int = 48, dilations: tuple[int, ...] = (1, 2, 4, 8, 16, 32, 64, 1, 6, 24)) -> None:
        super().__init__()
        self.settings = {"width": width, "dilations": list(dilations)}
        self.onsets = nn.Conv2d(2, ONSET_CHANNELS, kernel_size=(3, 6), stride=(1, ONSET_POOL), padding=1)
        self.summary = nn.Linear(ONSET_CHANNELS * MEL_BANDS // ONSET_POOL, width)
        self.chords = nn.Linear(2 * len(CHANGE_SPANS), width, bias=False)
        nn.init.zeros_(self.chords.weight)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in dilations)
        self.echoes = nn.ModuleList(nn.Conv1d(width, width, 5, dilation=gap, padding=2 * gap) for gap in dilations)
        self.mixes = nn.ModuleList(nn.Linear(width, width) for _ in dilations)
        self.dropout = nn.Dropout1d(0.1)
        self.output = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3))

    def migrated(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        """Version 0.1 did not hear chord changes, which do nothing while their weights are zero."""
        return self.chords.state_dict(prefix="chords.") | weights

    def forward(self, power: Tensor, changes: Tensor) -> Tensor:
        """(batch, slices, bands) and chord changes to log-probabilities of (no beat, other beat, downbeat)."""
        level = (power / QUIET_POWER).log1p()
        rise = pad(level.diff(dim=1), (0, 0, 1, 0)).relu()
        picture = torch.stack([level / 3 - 0.7, rise], -1)  # The level is brought to a mean near 0.
        onsets = gelu(self.onsets(picture.permute(0, 3, 1, 2))).permute(0, 2, 3, 1)
        flow = self.summary(onsets.flatten(2)) + self.chords(changes)
        for norm, echo, mix in zip(self.norms, self.echoes, self.mixes, strict=True):
            flow = flow + mix(self.dropout(gelu(echo(norm(flow).mT))).mT)
        return log_softmax(self.output(flow).float(), -1)


@torch.inference_mode()
def hear_beats(network: BeatNetwork, power: Samples, changes: Samples, job: Job) -> Samples:
    """The chances of (no beat, other beat, downbeat) in each slice, averaged over stretched copies of the song."""
    inputs = [torch.from_numpy(each).to(network.device) for each in (power, changes)]
    opinions = []
    for number, stretch in enumerate(STRETCHES):
        job.report(number / len(STRETCHES), tr("Finding the beat"))
        slices = max(1, round(len(power) * stretch))
        chances = _in_chunks(network, [_resampled(each, slices) for each in inputs], job)
        opinions.append(_resampled(chances, len(power)))
    return finite(torch.stack(opinions).mean(0)).cpu().numpy()


def _resampled(rows: Tensor, slices: int) -> Tensor:
    return interpolate(rows.T[None], slices, mode="linear", align_corners=True)[0].T


def _in_chunks(network: BeatNetwork, inputs: list[Tensor], job: Job) -> Tensor:
    chunks = []
    for start in range(0, len(inputs[0]), CHUNK_SLICES):
        job.check()
        first = max(0, start - CONTEXT_SLICES)
        heard = network(*(each[None, first : start + CHUNK_SLICES + CONTEXT_SLICES] for each in inputs))[0]
        chunks.append(heard[start - first :][:CHUNK_SLICES].exp())
    return torch.cat(chunks)
