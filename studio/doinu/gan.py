"""The generator, which writes a length and a pitch per syllable, and the critic that it learns to fool."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, one_hot, pad
from torch.nn.utils.rnn import pad_sequence

from studio.doinu.score import CUE_SIZES, LENGTHS, LONGEST_BAR, PITCHES, TIME_SIGNATURES, Outline, Score
from studio.runtime.store import Network

NO_PITCH, NO_LENGTH = PITCHES, len(LENGTHS)
CLOCKS = LONGEST_BAR * len(TIME_SIGNATURES)
_NOTE_SIZES = (PITCHES + 1, len(LENGTHS) + 1)
_STEP_SIZES = (*CUE_SIZES, CLOCKS, *_NOTE_SIZES, *_NOTE_SIZES, 2 * PITCHES + 1, 3, 3, PITCHES + 1, PITCHES + 1)
PREVIOUS_PITCH, _, ECHO_PITCH, ECHO_LENGTH = range(len(CUE_SIZES) + 1, len(CUE_SIZES) + 5)


@dataclass(frozen=True)
class Tunes:
    """A padded batch. Everything is (tunes, syllables, ...) or (tunes, 1)."""

    cues: Tensor
    echoes: Tensor
    sung: Tensor
    bar: Tensor
    lead_in: Tensor
    first_clock: Tensor
    pitches: Tensor
    lengths: Tensor

    @staticmethod
    def blank(outlines: list[Outline], device: torch.device) -> "Tunes":
        cues = pad_sequence([torch.from_numpy(outline.cues()) for outline in outlines], batch_first=True)
        echoes = pad_sequence([torch.from_numpy(outline.echoes()) for outline in outlines], True, padding_value=-2)
        bars = torch.tensor(
            [(o.bar, o.lead_in, LONGEST_BAR * TIME_SIGNATURES.index(o.time_signature)) for o in outlines]
        )
        parts = cues, echoes, echoes > -2, *bars.split(1, 1), torch.zeros_like(echoes), torch.zeros_like(echoes)
        return Tunes(*(part.to(device) for part in parts))

    @staticmethod
    def of(scores: list[Score], device: torch.device) -> "Tunes":
        return replace(
            Tunes.blank([score.outline for score in scores], device),
            pitches=pad_sequence([torch.from_numpy(score.pitches) for score in scores], True).to(device),
            lengths=pad_sequence([torch.from_numpy(score.lengths) for score in scores], True).to(device),
        )

    def starts(self) -> Tensor:
        """Ticks from the first bar line."""
        ticks = torch.from_numpy(LENGTHS).to(self.lengths.device)[self.lengths]
        return self.lead_in + ticks.cumsum(1) - ticks

    def steps(self) -> Tensor:
        """What is known just before each note, as columns as large as `_STEP_SIZES`."""

        def before(values: Tensor, first: int) -> Tensor:
            return pad(values[:, :-1], (1, 0), value=first)

        def echoed(values: Tensor, nothing: int) -> Tensor:
            return values.gather(1, self.echoes.clamp(min=0)).masked_fill(self.echoes < 0, nothing)

        def copied(values: Tensor) -> Tensor:
            return before((echoed(values, -1) == values) + (self.echoes >= 0).long(), 0)

        columns = (
            self.first_clock + self.starts() % self.bar,
            before(self.pitches, NO_PITCH),
            before(self.lengths, NO_LENGTH),
            echoed(self.pitches, NO_PITCH),
            echoed(self.lengths, NO_LENGTH),
            before(self.pitches - before(self.pitches, 0) + PITCHES, 0),
            copied(self.pitches),
            copied(self.lengths),
            before(self.pitches.cummin(1).values, NO_PITCH),
            before(self.pitches.cummax(1).values, NO_PITCH),
        )
        return torch.cat([self.cues, torch.stack(columns, -1)], -1)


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


# Given the tunes so far, the syllable and a choice's logits, returns the logits to sample from.
Rule = Callable[[Tunes, int, Tensor], Tensor]


class Generator(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.read = Columns(_STEP_SIZES, width)
        self.memory = nn.GRU(width, width, batch_first=True)
        self.blend = nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(0.3)
        self.length_head = nn.Linear(width, len(LENGTHS) + 1)
        self.chosen_length = Columns((len(LENGTHS),), width)
        self.pitch_head = nn.Linear(width, 3 * PITCHES + 1)

    def log_chances(self, tunes: Tunes) -> Tensor:
        """Of each note, given those before it."""
        steps = tunes.steps()
        thought, _ = self._think(steps, None)
        lengths = self._length_logits(thought, steps).log_softmax(-1).gather(-1, tunes.lengths[..., None])
        pitches = self._pitch_logits(thought, steps, tunes.lengths).log_softmax(-1).gather(-1, tunes.pitches[..., None])
        return (lengths + pitches)[..., 0].float()

    @torch.no_grad()
    def sample(self, tunes: Tunes, dice: torch.Generator, rules: tuple[Rule, Rule] | None = None) -> Tunes:
        """Fills in blank tunes, under `rules` for lengths and pitches if there are any."""

        def choose(logits: Tensor, place: int, which: int) -> Tensor:
            allowed = rules[which](tunes, place, logits.float()) if rules else logits.float()
            return torch.multinomial(allowed.softmax(-1).cpu(), 1, generator=dice)[:, 0].to(logits.device)

        state = None
        for place in range(tunes.pitches.shape[1]):
            step = tunes.steps()[:, place]
            thoughts, state = self._think(step[:, None], state)
            tunes.lengths[:, place] = choose(self._length_logits(thoughts[:, 0], step), place, 0)
            tunes.pitches[:, place] = choose(
                self._pitch_logits(thoughts[:, 0], step, tunes.lengths[:, place]), place, 1
            )
        return tunes

    def _think(self, steps: Tensor, state: Tensor | None) -> tuple[Tensor, Tensor]:
        read = self.dropout(self.read(steps))
        remembered, new_state = self.memory(read, state)
        return self.blend(torch.cat([read, self.dropout(remembered)], -1)), new_state

    def _length_logits(self, thought: Tensor, steps: Tensor) -> Tensor:
        own, copy = self.length_head(self.dropout(gelu(thought))).split(len(LENGTHS), -1)
        logits: Tensor = own + 3 * copy * one_hot(steps[..., ECHO_LENGTH], NO_LENGTH + 1)[..., :-1]
        return logits

    def _pitch_logits(self, thought: Tensor, steps: Tensor, lengths: Tensor) -> Tensor:
        """Votes for a scale degree, for an interval, and for copying the echoed note, added up."""
        votes = self.pitch_head(self.dropout(gelu(thought + self.chosen_length(lengths[..., None]))))
        degree, interval, copy = votes.split([PITCHES, 2 * PITCHES, 1], -1)
        leaps = torch.arange(PITCHES, device=steps.device) - steps[..., PREVIOUS_PITCH, None] + PITCHES
        echo = one_hot(steps[..., ECHO_PITCH], NO_PITCH + 1)[..., :-1]
        logits: Tensor = degree + interval.gather(-1, leaps) + 3 * copy * echo
        return logits


class Critic(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.read = Columns((*_STEP_SIZES, *_NOTE_SIZES, 2 * PITCHES + 1), width)
        self.motifs = nn.Conv1d(width, width, 4)
        self.memory = nn.GRU(width, width, batch_first=True)
        self.dropout = nn.Dropout(0.3)
        self.verdict = nn.Linear(2 * width, 1)

    def forward(self, tunes: Tunes) -> Tensor:
        """(tunes, syllables) logits that each note, after those before it, comes from a real tune."""
        steps = tunes.steps()
        notes = torch.stack([tunes.pitches, tunes.lengths, tunes.pitches - steps[..., PREVIOUS_PITCH] + PITCHES], -1)
        read = self.dropout(self.read(torch.cat([steps, notes], -1)))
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
