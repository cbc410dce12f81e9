"""Training the GAN: first by likelihood, then generator against critic."""

import random
import shutil
from collections.abc import Iterator
from functools import partial
from itertools import batched
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import softplus

from studio.doinu.generation.features import Tunes
from studio.doinu.generation.form_priors import count_habits
from studio.doinu.generation.gan import DoinuGan, Realness
from studio.doinu.generation.originality import save_phrases
from studio.doinu.generation.tokens import Integers, Outline, TuneTokens
from studio.doinu.training.corpus import TuneCorpus
from studio.runtime.folders import CHECKPOINT
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.held_out import hold_out
from studio.runtime.training.loop import Schedule, train

BATCH = 32  # Tunes.
BATCHES_SORTED = 4  # Drawn together and sorted by length, which saves a third of the work on padding.
HELD_OUT_ONE_IN = 16
LIKELIHOOD_SHARE = 0.4  # Of the time.
REWARD_DECAY = 0.7  # A note answers for the critic's verdict on each later one, by this much less for each step.
WHOLE_TUNE_WEIGHT = 0.3  # Of the verdict on the whole tune, for which every note answers.
ADVERSARIAL_WEIGHT = 0.5


def train_doinu(
    corpus: TuneCorpus, start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """Returns the held-out loss in nats per note. The likelihood stage is skipped when there is a `start`."""
    families = corpus.families
    trained_on, held_out = hold_out(list(families), str, HELD_OUT_ONE_IN)
    training = [tune for name in trained_on for tune in families[name]]
    validation = Tunes.of([tune for name in held_out for tune in families[name]], device)
    habits = count_habits([tune.outline for tune in training])
    gan, batches = DoinuGan(habits).to(device), _batches(training, device)

    def validate() -> float:
        return _likelihood_loss(gan, validation).item()

    first_stage = folder / "likelihood"
    if start is None and not (folder / CHECKPOINT).exists():
        losses = (_likelihood_loss(gan, tunes) for _, tunes in batches)
        schedule = Schedule(minutes * LIKELIHOOD_SHARE, rate=3e-3, weight_decay=0.3)
        train(gan, losses, validate, schedule, first_stage, job.part(0, LIKELIHOOD_SHARE))
    gan = load_network(DoinuGan, start or first_stage, device)
    gan.settings["habits"] = habits
    phrases = partial(save_phrases, [tune.pitches for tune in corpus.tunes + corpus.too_wide], inherited=start)
    # Likelihood is not what this stage improves, so it must not choose which weights are kept.
    schedule = Schedule(minutes * (1 - LIKELIHOOD_SHARE), rate=7e-4, weight_decay=0.3, keep_best=False)
    score = train(
        gan, _contest(gan, batches), validate, schedule, folder, job.part(LIKELIHOOD_SHARE, 1), save_extras=phrases
    )
    shutil.rmtree(first_stage, ignore_errors=True)
    return score


def _batches(tunes: list[TuneTokens], device: torch.device) -> Iterator[tuple[list[Outline], Tunes]]:
    """Features never change, so they are worked out once."""
    everything = Tunes.of(tunes, device)
    while True:
        drawn = random.choices(range(len(tunes)), k=BATCHES_SORTED * BATCH)
        drawn.sort(key=lambda row: len(tunes[row].pitches))
        for rows in random.sample(list(batched(drawn, BATCH, strict=True)), BATCHES_SORTED):
            yield [tunes[row].outline for row in rows], everything.rows(list(rows))


def _likelihood_loss(gan: DoinuGan, tunes: Tunes) -> Tensor:
    return -gan.generator.logprobs(tunes)[tunes.sung].mean()


class _AtRandom:
    def length(self, logits: Tensor, so_far: Integers) -> Integers:
        return torch.multinomial(logits.float().softmax(-1), 1)[:, 0].cpu().numpy()

    pitch = length


def _contest(gan: DoinuGan, batches: Iterator[tuple[list[Outline], Tunes]]) -> Iterator[Tensor]:
    """The critic's loss plus the generator's: REINFORCE on the critic's verdicts, anchored by likelihood."""
    for outlines, real in batches:
        gan.generator.eval()  # The critic has to face the tunes that users get, made without dropout.
        fake = gan.generator.sample(outlines, _AtRandom())
        gan.generator.memory.train()  # cuDNN computes gradients only in training mode.
        logprobs = gan.generator.logprobs(fake)
        gan.generator.train()
        of_real, of_fake = gan.critic(real), gan.critic(fake)
        critic_loss = (softplus(-of_real.notes) + softplus(of_fake.notes))[real.sung].mean()
        critic_loss += WHOLE_TUNE_WEIGHT * (softplus(-of_real.whole) + softplus(of_fake.whole)).mean()
        generator_loss = -(_returns(of_fake, fake.sung) * logprobs)[fake.sung].mean()
        yield critic_loss + ADVERSARIAL_WEIGHT * generator_loss + _likelihood_loss(gan, real)


@torch.no_grad()
def _returns(realness: Realness, sung: Tensor) -> Tensor:
    """(tunes, syllables): how much better than the batch's usual the critic liked what followed each note."""
    rewards = (realness.notes - realness.notes[sung].mean()) * sung
    places = torch.arange(rewards.shape[1], device=rewards.device)
    steps_later = places[:, None] - places
    decay = torch.where(steps_later >= 0, REWARD_DECAY ** steps_later.abs(), 0)
    return rewards @ decay + WHOLE_TUNE_WEIGHT * (realness.whole - realness.whole.mean())[:, None]
