"""The generator, which writes a length and a pitch per syllable, and the critic that it learns to fool."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, one_hot, pad

from studio.doinu.generation.features import (
    ECHO_LENGTH,
    ECHO_PITCH,
    NO_LENGTH,
    NO_PITCH,
    NOTE_SIZES,
    PREVIOUS_PITCH,
    RECALLS,
    STEP_SIZES,
    Tunes,
)
from studio.doinu.generation.tokens import LENGTHS, PITCHES
from studio.runtime.model_store import Network


class Columns(nn.Module):
    """The sum of one embedding per column."""

    def __init__(self, sizes: tuple[int, ...], width: int) -> None:
        super().__init__()
        self.offsets = torch.tensor([0, *sizes[:-1]]).cumsum(0)
        self.table = nn.EmbeddingBag(sum(sizes), width, mode="sum")
        nn.init.normal_(self.table.weight, std=0.1)

    def forward(self, columns: Tensor) -> Tensor:
        rows: Tensor = self.table((columns + self.offsets.to(columns.device)).flatten(0, -2))
        return rows.unflatten(0, columns.shape[:-1])


# Picks each tune's next length or pitch, given its logits, the lengths or pitches so far, and whether it is a pitch.
Chooser = Callable[[Tensor, Tensor, bool], Tensor]


def _silent(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


class Generator(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.read = Columns(STEP_SIZES, width)
        self.memory = nn.GRU(width, width, batch_first=True)
        self.blend = nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(0.3)
        self.length_head = nn.Linear(width, len(LENGTHS) + 1)
        self.chosen_length = Columns((len(LENGTHS),), width)
        self.pitch_head = nn.Linear(width, 3 * PITCHES + 1)
        self.length_recall, self.pitch_recall = _silent(width, RECALLS), _silent(width, RECALLS)

    def log_chances(self, tunes: Tunes) -> Tensor:
        """Of each note, given those before it."""
        steps = tunes.steps()
        thought, _ = self._think(steps, None)
        rhythms, figures = tunes.recalls()
        lengths = self._length_logits(thought, steps, rhythms).log_softmax(-1)
        pitches = self._pitch_logits(thought, steps, figures, tunes.lengths).log_softmax(-1)
        return (lengths.gather(-1, tunes.lengths[..., None]) + pitches.gather(-1, tunes.pitches[..., None]))[
            ..., 0
        ].float()

    @torch.no_grad()
    def sample(self, tunes: Tunes, choose: Chooser) -> Tunes:
        """Fills in blank tunes."""
        state = None
        for place in range(tunes.pitches.shape[1]):
            step = tunes.steps(place)
            thought, state = self._think(step, state)
            rhythms, figures = tunes.recalls(place)
            logits = self._length_logits(thought, step, rhythms)
            tunes.lengths[:, place] = choose(logits[:, 0], tunes.lengths[:, :place], False)
            logits = self._pitch_logits(thought, step, figures, tunes.lengths[:, place, None])
            tunes.pitches[:, place] = choose(logits[:, 0], tunes.pitches[:, :place], True)
        return tunes

    def _think(self, steps: Tensor, state: Tensor | None) -> tuple[Tensor, Tensor]:
        read = self.dropout(self.read(steps))
        remembered, new_state = self.memory(read, state)
        return self.blend(torch.cat([read, self.dropout(remembered)], -1)), new_state

    def _length_logits(self, thought: Tensor, steps: Tensor, recalls: Tensor) -> Tensor:
        own, copy = self.length_head(thought := self.dropout(gelu(thought))).split(len(LENGTHS), -1)
        own = own + (self.length_recall(thought)[..., None] * recalls).sum(-2)
        logits: Tensor = own + 3 * copy * one_hot(steps[..., ECHO_LENGTH], NO_LENGTH + 1)[..., :-1]
        return logits

    def _pitch_logits(self, thought: Tensor, steps: Tensor, recalls: Tensor, lengths: Tensor) -> Tensor:
        """Votes for a scale degree, for an interval, for its own figures and for copying the echoed note, added up."""
        thought = self.dropout(gelu(thought + self.chosen_length(lengths[..., None])))
        degree, interval, copy = self.pitch_head(thought).split([PITCHES, 2 * PITCHES, 1], -1)
        degree = degree + (self.pitch_recall(thought)[..., None] * recalls).sum(-2)
        leaps = torch.arange(PITCHES, device=steps.device) - steps[..., PREVIOUS_PITCH, None] + PITCHES
        echo = one_hot(steps[..., ECHO_PITCH], NO_PITCH + 1)[..., :-1]
        logits: Tensor = degree + interval.gather(-1, leaps) + 3 * copy * echo
        return logits


class Critic(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.read = Columns((*STEP_SIZES, *NOTE_SIZES, 2 * PITCHES + 1), width)
        self.read_recall = _silent(2 * RECALLS, width)
        self.motifs = nn.Conv1d(width, width, 4)
        self.memory = nn.GRU(width, width, batch_first=True)
        self.dropout = nn.Dropout(0.3)
        self.verdict = nn.Linear(2 * width, 1)

    def forward(self, tunes: Tunes) -> Tensor:
        """(tunes, syllables) logits that each note, after those before it, comes from a real tune."""
        steps = tunes.steps()
        notes = torch.stack([tunes.pitches, tunes.lengths, tunes.pitches - steps[..., PREVIOUS_PITCH] + PITCHES], -1)
        recalled = [
            recalls.take_along_dim(values[..., None, None], -1)[..., 0]
            for recalls, values in zip(tunes.recalls(), (tunes.lengths, tunes.pitches), strict=True)
        ]
        read = self.dropout(self.read(torch.cat([steps, notes], -1)) + self.read_recall(torch.cat(recalled, -1)))
        motifs = gelu(self.motifs(pad(read.mT, (3, 0)))).mT
        logits: Tensor = self.verdict(self.dropout(torch.cat([motifs, self.memory(motifs)[0]], -1)))
        return logits[..., 0].float()


class DoinuGan(Network):
    kind = "doinu-gan"

    def __init__(self, habits: dict[str, Any], width: int = 128, critic_width: int = 64) -> None:
        super().__init__()
        self.settings = {"width": width, "critic_width": critic_width, "habits": habits}
        self.generator = Generator(width)
        self.critic = Critic(critic_width)

    def migrated(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        """Version 0.1 had no recall layers, which change nothing while they are zero."""
        return {name: value for name, value in self.state_dict().items() if "_recall." in name} | weights
