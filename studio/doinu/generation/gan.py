"""The generator, which writes a length and a pitch per syllable, and the critic that it learns to fool."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, one_hot, pad

from studio.doinu.generation.features import (
    COLUMN_SIZES,
    CONTEXTS,
    IN_PLAN,
    INTERVALS,
    LENGTH_HINTS,
    NO_LENGTH,
    NO_PITCH,
    PITCH_HINTS,
    PITCH_MOVES,
    PLAN_COLUMN_SIZES,
    Draft,
    Features,
    Tunes,
)
from studio.doinu.generation.form_priors import Habits, migrated_habits
from studio.doinu.generation.tokens import LENGTHS, LONGEST_BAR, PITCHES, Integers, Outline
from studio.runtime.model_store import Network

DROPOUT = 0.3
RECALLS = 2 * CONTEXTS  # Whether a choice was made in each context, and how often.
VOTE_GAIN = 3  # Copying and hints need large logits, which this lets a small layer reach sooner.
OUT_OF_PLAN = 20  # Nats against a pitch or a note value that the outline leaves out.
MOTIF_NOTES = 4


class Chooser(Protocol):
    """Picks each tune's next note, from logits (tunes, choices) and the earlier choices (tunes, notes so far)."""

    def length(self, logits: Tensor, so_far: Integers) -> Integers: ...

    def pitch(self, logits: Tensor, so_far: Integers) -> Integers: ...


def _silent[Layer: nn.Module](layer: Layer) -> Layer:
    """A layer that changes nothing until it is trained, so that a model from before it existed still works."""
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def _recall_measures(counts: Tensor, axis: int) -> Tensor:
    counts = counts.float()
    return torch.cat([counts.clamp(max=1), counts.log1p()], axis)


class Columns(nn.Module):
    """The sum of one embedding per column."""

    def __init__(self, sizes: Iterable[int], width: int) -> None:
        super().__init__()
        bounds = torch.tensor([0, *sizes]).cumsum(0)
        self.offsets = bounds[:-1]
        self.table = nn.EmbeddingBag(int(bounds[-1]), width, mode="sum")
        nn.init.normal_(self.table.weight, std=0.1)

    def forward(self, columns: Tensor) -> Tensor:
        rows: Tensor = self.table((columns + self.offsets.to(columns.device)).flatten(0, -2))
        return rows.unflatten(0, columns.shape[:-1])


class PlanVotes(nn.Module):
    """Logits for each choice, from its hints and its move."""

    def __init__(self, width: int, hints: int, moves: int) -> None:
        super().__init__()
        self.sizes = [hints, moves]
        self.weigh = _silent(nn.Linear(width, hints + moves))

    def forward(self, hidden: Tensor, hints: Tensor, moves: Tensor) -> Tensor:
        for_hints, for_moves = self.weigh(hidden).split(self.sizes, -1)
        votes: Tensor = VOTE_GAIN * (for_hints[..., None] * hints).sum(-2) + for_moves.gather(-1, moves.long())
        return torch.where(hints[..., IN_PLAN, :], votes, votes - OUT_OF_PLAN)


class Generator(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.read = Columns(COLUMN_SIZES.values(), width)
        self.read_plan = _silent(Columns(PLAN_COLUMN_SIZES.values(), width))
        self.memory = nn.GRU(width, width, batch_first=True)
        self.blend = nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(DROPOUT)
        self.length_head = nn.Linear(width, len(LENGTHS) + 1)
        self.length_recall = _silent(nn.Linear(width, RECALLS))
        self.length_plan = PlanVotes(width, LENGTH_HINTS, LONGEST_BAR)
        self.chosen_length = Columns([len(LENGTHS)], width)
        self.pitch_head = nn.Linear(width, 3 * PITCHES + 1)
        self.pitch_recall = _silent(nn.Linear(width, RECALLS))
        self.pitch_plan = PlanVotes(width, PITCH_HINTS, PITCH_MOVES)

    def logprobs(self, tunes: Tunes) -> Tensor:
        """(tunes, syllables): of each note, given those before it."""
        hidden, _ = self._hidden(tunes.features, None)
        lengths = self._length_logits(hidden, tunes.features).log_softmax(-1)
        pitches = self._pitch_logits(hidden, tunes.features, tunes.lengths).log_softmax(-1)
        both = lengths.gather(-1, tunes.lengths[..., None]) + pitches.gather(-1, tunes.pitches[..., None])
        return both[..., 0].float()

    @torch.no_grad()
    def sample(self, outlines: list[Outline], choose: Chooser, report: Callable[[float], None] | None = None) -> Tunes:
        draft, state, device = Draft(outlines), None, self.blend.weight.device
        for place in range(draft.syllables):
            if report:
                report(place / draft.syllables)
            features = draft.next_features().to(device)
            hidden, state = self._hidden(features, state)
            lengths = choose.length(self._length_logits(hidden, features)[:, 0], draft.lengths)
            logits = self._pitch_logits(hidden, features, torch.from_numpy(lengths[:, None]).to(device))
            draft.append(lengths, choose.pitch(logits[:, 0], draft.pitches))
        return draft.finished(device)

    def _hidden(self, features: Features, state: Tensor | None) -> tuple[Tensor, Tensor]:
        read = self.dropout(self.read(features.columns) + self.read_plan(features.plan_columns))
        remembered, new_state = self.memory(read, state)
        return self.blend(torch.cat([read, self.dropout(remembered)], -1)), new_state

    def _length_logits(self, hidden: Tensor, features: Features) -> Tensor:
        """Votes for a length itself, for copying the echoed note, for the tune's own figures and for its plan."""
        hidden = self.dropout(gelu(hidden))
        own, copy = self.length_head(hidden).split(len(LENGTHS), -1)
        echo = one_hot(features.column("echo_length"), NO_LENGTH + 1)[..., :NO_LENGTH]
        figures = (self.length_recall(hidden)[..., None] * _recall_measures(features.length_recalls, -2)).sum(-2)
        plan = self.length_plan(hidden, features.length_hints, features.length_moves)
        logits: Tensor = own + VOTE_GAIN * copy * echo + figures + plan
        return logits

    def _pitch_logits(self, hidden: Tensor, features: Features, lengths: Tensor) -> Tensor:
        """As for lengths, with a vote for each interval as well."""
        hidden = self.dropout(gelu(hidden + self.chosen_length(lengths[..., None])))
        own, for_intervals, copy = self.pitch_head(hidden).split([PITCHES, 2 * PITCHES, 1], -1)
        intervals = torch.arange(PITCHES, device=hidden.device) - features.column("last_pitch")[..., None] + PITCHES
        echo = one_hot(features.column("echo_pitch"), NO_PITCH + 1)[..., :NO_PITCH]
        figures = (self.pitch_recall(hidden)[..., None] * _recall_measures(features.pitch_recalls, -2)).sum(-2)
        plan = self.pitch_plan(hidden, features.pitch_hints, features.pitch_moves)
        logits: Tensor = own + for_intervals.gather(-1, intervals) + VOTE_GAIN * copy * echo + figures + plan
        return logits


class Realness(NamedTuple):
    """The critic's logits that what it sees comes from a real tune."""

    notes: Tensor  # (tunes, syllables): each note, after those before it.
    whole: Tensor  # (tunes,)


class Critic(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.read = Columns([*COLUMN_SIZES.values(), PITCHES + 1, len(LENGTHS) + 1, INTERVALS], width)
        self.read_recall = _silent(nn.Linear(2 * RECALLS, width))
        self.read_plan = _silent(Columns(PLAN_COLUMN_SIZES.values(), width))
        self.read_hints = _silent(nn.Linear(LENGTH_HINTS + PITCH_HINTS, width))
        self.motifs = nn.Conv1d(width, width, MOTIF_NOTES)
        self.memory = nn.GRU(width, width, batch_first=True)
        self.dropout = nn.Dropout(DROPOUT)
        self.verdict = nn.Linear(2 * width, 1)
        self.whole_verdict = nn.Sequential(nn.Linear(2 * width, width), nn.GELU(), _silent(nn.Linear(width, 1)))

    def forward(self, tunes: Tunes) -> Realness:
        read = self.dropout(self._read_notes(tunes))
        motifs = gelu(self.motifs(pad(read.mT, (MOTIF_NOTES - 1, 0)))).mT
        heard = self.dropout(torch.cat([motifs, self.memory(motifs)[0]], -1))
        sung = tunes.sung[..., None]
        whole = self.whole_verdict((heard * sung).sum(1) / sung.sum(1))
        return Realness(self.verdict(heard)[..., 0].float(), whole[..., 0].float())

    def _read_notes(self, tunes: Tunes) -> Tensor:
        def of_choice(options: Tensor, chosen: Tensor) -> Tensor:
            return options.take_along_dim(chosen[..., None, None], -1)[..., 0].float()

        features = tunes.features
        intervals = tunes.pitches - features.column("last_pitch") + PITCHES
        notes = torch.stack([tunes.pitches, tunes.lengths, intervals], -1)
        recalls = [
            _recall_measures(of_choice(features.length_recalls, tunes.lengths), -1),
            _recall_measures(of_choice(features.pitch_recalls, tunes.pitches), -1),
        ]
        hints = [of_choice(features.length_hints, tunes.lengths), of_choice(features.pitch_hints, tunes.pitches)]
        read: Tensor = self.read(torch.cat([features.columns, notes], -1)) + self.read_plan(features.plan_columns)
        read = read + self.read_recall(torch.cat(recalls, -1)) + self.read_hints(torch.cat(hints, -1))
        return read


class DoinuGan(Network):
    kind = "doinu-gan"

    def __init__(self, habits: Habits, width: int = 128, critic_width: int = 64) -> None:
        super().__init__()
        self.settings = {"width": width, "critic_width": critic_width, "habits": migrated_habits(habits)}
        self.generator = Generator(width)
        self.critic = Critic(critic_width)

    def migrated(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        """Earlier models lack these layers, which are silent as they are built."""
        later = ("_recall.", "_plan.", "_hints.", "whole_verdict.")
        return {
            name: value for name, value in self.state_dict().items() if any(part in name for part in later)
        } | weights
