"""Sampling singable, original doinus from the GAN."""

import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from studio.audio.keys import Key
from studio.doinu.gan import DoinuGan, Tunes
from studio.doinu.habits import draw_outline
from studio.doinu.melody import Doinu, Note
from studio.doinu.originality import LONGEST_QUOTE, KnownPhrases
from studio.doinu.score import LENGTHS, PITCHES, TICKS_PER_QUARTER, TONIC, Outline, puntu_bounds
from studio.prosody.neurri import Neurri
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.store import load_network

CANDIDATES = 8
WIDEST_RANGE, MOST_EQUAL_NOTES = 17, 8
MIDDLE_PITCH = 67
FORBIDDEN, AVOIDED = 1e4, 1e2  # Penalties, not infinities, so that some choice always remains.


class Composer:
    def __init__(self, device: torch.device, folder: Path | None = None) -> None:
        folder = folder or MODELS / DoinuGan.kind
        self._gan = load_network(DoinuGan, folder, device)
        self._known = KnownPhrases(folder)

    @torch.inference_mode()
    def compose(self, neurri: Neurri, number: int, job: Job) -> Doinu:
        """Samples several tunes on one outline, and lets the critic choose among those that cadence well."""
        dice = random.Random(number)
        outline = draw_outline(self._gan.settings["habits"], neurri, dice)
        rules = _Rules(outline, self._known, job)
        tunes = self._gan.generator.sample(
            Tunes.blank([outline] * CANDIDATES, self._gan.device),
            torch.Generator().manual_seed(dice.getrandbits(31)),
            (rules.for_length, rules.for_pitch),
        )
        off_tonic = tunes.pitches[:, -1] != TONIC
        leaps_home = (tunes.pitches[:, -2:] - TONIC).abs().amax(1) > 7
        best = int((self._gan.critic(tunes).mean(1) - FORBIDDEN * off_tonic - AVOIDED * leaps_home).argmax())
        return _to_doinu(outline, tunes.pitches[best].tolist(), LENGTHS[tunes.lengths[best].tolist()].tolist(), number)


class _Rules:
    def __init__(self, outline: Outline, known: KnownPhrases, job: Job) -> None:
        self._outline, self._known, self._job = outline, known, job
        self._puntu_ends = set(puntu_bounds(outline.neurri) - 1)
        self._last = sum(outline.neurri.lines) - 1

    def for_length(self, tunes: Tunes, place: int, logits: Tensor) -> Tensor:
        self._job.report(place / (self._last + 1), "Composing")
        start = tunes.starts()[:, place, None].cpu().numpy()
        end = start + LENGTHS
        in_triplet = (start % 4 == 0) & (end % 4 == 0)
        penalty = AVOIDED * ((end % 3 != 0) & ~in_triplet)
        if place in self._puntu_ends:
            penalty += FORBIDDEN * (LENGTHS < TICKS_PER_QUARTER)
            if place < self._last:
                penalty += AVOIDED * (end % self._outline.bar != self._outline.lead_in)
        return logits - torch.from_numpy(penalty).to(logits)

    def for_pitch(self, tunes: Tunes, place: int, logits: Tensor) -> Tensor:
        sung, choices = tunes.pitches[:, :place].cpu().numpy(), np.arange(PITCHES)
        low, high = sung.min(1, initial=TONIC, keepdims=True), sung.max(1, initial=TONIC, keepdims=True)
        forbidden = np.maximum(high, choices) - np.minimum(low, choices) > WIDEST_RANGE
        if place >= MOST_EQUAL_NOTES:
            forbidden |= (sung[:, -MOST_EQUAL_NOTES:, None] == choices).all(1)
        if place >= LONGEST_QUOTE:
            phrases = np.empty((len(sung), PITCHES, LONGEST_QUOTE + 1), np.int64)
            phrases[..., :-1], phrases[..., -1] = sung[:, None, -LONGEST_QUOTE:], choices
            forbidden |= self._known.quoted(phrases)
        penalty = FORBIDDEN * forbidden + AVOIDED * (choices != TONIC) * (place == self._last)
        return logits - torch.from_numpy(penalty).to(logits)


def _to_doinu(outline: Outline, pitches: list[int], ticks: list[int], number: int) -> Doinu:
    shift = MIDDLE_PITCH - (min(pitches) + max(pitches)) // 2
    starts = np.cumsum([0, *ticks]).tolist()
    for end in puntu_bounds(outline.neurri)[1:-1]:  # The singer breathes here.
        ticks[end - 1] -= 6 if ticks[end - 1] >= 18 else 3
    notes = iter(
        Note(pitch + shift, start / TICKS_PER_QUARTER, length / TICKS_PER_QUARTER)
        for pitch, start, length in zip(pitches, starts, ticks, strict=False)
    )
    lines = tuple(tuple(next(notes) for _ in range(count)) for count in outline.neurri.lines)
    key = Key((TONIC + shift) % 12, outline.minor)
    return Doinu(outline.neurri, lines, key, outline.time_signature, outline.lead_in / TICKS_PER_QUARTER, number)
