"""Tunes as tensors, and what the networks may know before each note."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import one_hot
from torch.nn.utils.rnn import pad_sequence

from studio.doinu.generation.tokenise import Integers
from studio.doinu.generation.tokens import (
    CUE_SIZES,
    LENGTHS,
    LONGEST_BAR,
    PITCHES,
    TIME_SIGNATURES,
    Outline,
    TuneTokens,
)

NO_PITCH, NO_LENGTH = PITCHES, len(LENGTHS)
CHOICES = PITCHES + len(LENGTHS)
CLOCKS = LONGEST_BAR * len(TIME_SIGNATURES)
NOTE_SIZES = (PITCHES + 1, len(LENGTHS) + 1)
STEP_SIZES = (*CUE_SIZES, CLOCKS, *NOTE_SIZES, *NOTE_SIZES, 2 * PITCHES + 1, 3, 3, PITCHES + 1, PITCHES + 1)
PREVIOUS_PITCH, _, ECHO_PITCH, ECHO_LENGTH = range(len(CUE_SIZES) + 1, len(CUE_SIZES) + 5)

RECALLS = 12  # Two measures for each of six contexts.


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
    def blank(outlines: list[Outline], device: torch.device) -> Tunes:
        cues = pad_sequence([torch.from_numpy(outline.cues()) for outline in outlines], batch_first=True)
        echoes = pad_sequence([torch.from_numpy(outline.echoes()) for outline in outlines], True, padding_value=-2)
        bars = torch.tensor(
            [(o.bar, o.lead_in, LONGEST_BAR * TIME_SIGNATURES.index(o.time_signature)) for o in outlines]
        )
        parts = cues, echoes, echoes > -2, *bars.split(1, 1), torch.zeros_like(echoes), torch.zeros_like(echoes)
        return Tunes(*(part.to(device) for part in parts))

    @staticmethod
    def of(scores: list[TuneTokens], device: torch.device) -> Tunes:
        return replace(
            Tunes.blank([score.outline for score in scores], device),
            pitches=pad_sequence([torch.from_numpy(score.pitches) for score in scores], True).to(device),
            lengths=pad_sequence([torch.from_numpy(score.lengths) for score in scores], True).to(device),
        )

    def repeated(self, times: int) -> Tunes:
        return Tunes(*(part.repeat_interleave(times, 0) for part in vars(self).values()))

    def steps(self, place: int | None = None) -> Tensor:
        """What is known just before each note, or before one, as columns as large as `STEP_SIZES`."""
        end = self.pitches.shape[1] if place is None else place + 1
        at = slice(place or 0, end)
        # The rest is NumPy, whose small operations cost a fifth of torch's; this runs for every note sampled.
        pitches, lengths, echoes = (part.cpu().numpy()[:, :end] for part in (self.pitches, self.lengths, self.echoes))
        rows = np.arange(len(pitches))[:, None]
        places = np.arange(end)[at]
        previous = np.maximum(places - 1, 0)

        def before(values: Integers, first: int) -> Integers:
            return np.where(places > 0, values, first)

        def echoed(values: Integers, where: Integers, nothing: int) -> Integers:
            return np.where(echoes[:, where] < 0, nothing, values[rows, np.maximum(echoes[:, where], 0)])

        def copied(values: Integers) -> Integers:
            return before((echoed(values, previous, -1) == values[:, previous]) + 1 * (echoes[:, previous] >= 0), 0)

        first_clock, lead_in, bar = (part.cpu().numpy() for part in (self.first_clock, self.lead_in, self.bar))
        columns = (
            first_clock + (lead_in + before(LENGTHS[lengths].cumsum(1)[:, previous], 0)) % bar,
            before(pitches[:, previous], NO_PITCH),
            before(lengths[:, previous], NO_LENGTH),
            echoed(pitches, places, NO_PITCH),
            echoed(lengths, places, NO_LENGTH),
            before(pitches[:, previous] - pitches[:, np.maximum(places - 2, 0)] * (places > 1) + PITCHES, 0),
            copied(pitches),
            copied(lengths),
            before(np.minimum.accumulate(pitches, 1)[:, previous], NO_PITCH),
            before(np.maximum.accumulate(pitches, 1)[:, previous], NO_PITCH),
        )
        return torch.cat([self.cues[:, at], torch.from_numpy(np.stack(columns, -1)).to(self.cues.device)], -1)

    def recalls(self, place: int | None = None) -> tuple[Tensor, Tensor]:
        """How often the tune has already used each length, and each pitch, in contexts like this note's.

        A real tune keeps returning to its own figures. Both are (tunes, syllables, `RECALLS`, choices).
        """
        end = self.pitches.shape[1] if place is None else place + 1
        pitches, lengths, cues = (part.cpu().numpy()[:, :end] for part in (self.pitches, self.lengths, self.cues))
        slot = 2 * cues[..., 1] + cues[..., 2]  # Syllables to the line's end, and whether it ends a puntu.
        clock = (LENGTHS[lengths].cumsum(1) - LENGTHS[lengths]) % self.bar.cpu().numpy()
        earlier = np.arange(end) < np.arange(place or 0, end)[:, None]

        def last(values: Integers, count: int) -> Integers:
            key = np.zeros_like(values)
            for back in range(1, count + 1):
                key[:, back:] += (values[:, :-back] + 1) << 6 * back
            return key

        def counted(values: Tensor, choices: int, contexts: list[Integers]) -> Tensor:
            keys = np.stack(contexts, 1)
            alike = (keys[:, None, :, :] == keys[:, :, place or 0 :].swapaxes(1, 2)[..., None]) & earlier[:, None]
            flat = torch.from_numpy(alike).to(values.device, torch.float32).flatten(1, 2)
            counts = (flat @ one_hot(values[:, :end], choices).float()).unflatten(1, (-1, len(contexts)))
            return torch.cat([counts.clamp(max=1), counts.log1p()], 2)

        rhythms, figures = ([last(values, count) for count in range(4)] for values in (lengths, pitches))
        return (
            counted(
                self.lengths,
                len(LENGTHS),
                [rhythms[0], rhythms[1], rhythms[3], clock + rhythms[1], slot, slot + rhythms[2]],
            ),
            counted(self.pitches, PITCHES, [*figures, slot, slot + figures[1]]),
        )
