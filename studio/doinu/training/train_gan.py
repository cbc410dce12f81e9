"""Training the GAN: first by likelihood, then generator against critic."""

import random
import shutil
import zlib
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import softplus

from studio.doinu.generation.features import Tunes
from studio.doinu.generation.form_priors import count_habits
from studio.doinu.generation.gan import DoinuGan
from studio.doinu.generation.originality import save_phrases
from studio.doinu.generation.tokens import TuneTokens
from studio.doinu.training.corpus import TuneCorpus
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.loop import CHECKPOINT, Schedule, train

BATCH = 32
HELD_OUT_ONE_IN = 16
LIKELIHOOD_SHARE = 0.4
REWARD_DECAY = 0.7
ADVERSARIAL_WEIGHT = 0.5


def train_doinu(
    corpus: TuneCorpus, start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """Returns the held-out loss in nats per note. The likelihood stage is skipped when there is a `start`."""
    families = corpus.families
    names = sorted(families, key=lambda name: zlib.crc32(name.encode()))
    held = max(1, len(names) // HELD_OUT_ONE_IN)
    training = [score for name in names[held:] for score in families[name]]
    validation = Tunes.of([score for name in names[:held] for score in families[name]], device)
    habits = count_habits([score.outline for score in training])
    gan = DoinuGan(habits).to(device)

    def validate() -> float:
        return _likelihood_loss(gan, validation).item()

    first_stage = folder / "likelihood"
    if start is None and not (folder / CHECKPOINT).exists():
        losses = (_likelihood_loss(gan, Tunes.of(batch, device)) for batch in _batches(training))
        schedule = Schedule(minutes * LIKELIHOOD_SHARE, rate=3e-3, weight_decay=0.3)
        train(gan, losses, validate, schedule, first_stage, job.part(0, LIKELIHOOD_SHARE))
    gan = load_network(DoinuGan, start or first_stage, device)
    gan.settings["habits"] = habits
    folder.mkdir(parents=True, exist_ok=True)
    save_phrases([score.pitches for score in corpus.scores + corpus.too_wide], folder, start)
    # Likelihood is not what this stage improves, so it must not choose which weights are kept.
    schedule = Schedule(minutes * (1 - LIKELIHOOD_SHARE), rate=7e-4, weight_decay=0.3, keep_best=False)
    score = train(gan, _contest(gan, training), validate, schedule, folder, job.part(LIKELIHOOD_SHARE, 1))
    shutil.rmtree(first_stage, ignore_errors=True)
    return score


def _batches(scores: list[TuneTokens]) -> Iterator[list[TuneTokens]]:
    """Tunes of about one length together, which saves a third of the work on padding."""
    while True:
        drawn = sorted(random.choices(scores, k=4 * BATCH), key=lambda score: len(score.pitches))
        yield from random.sample([drawn[first : first + BATCH] for first in range(0, len(drawn), BATCH)], 4)


def _likelihood_loss(gan: DoinuGan, tunes: Tunes) -> Tensor:
    return -gan.generator.log_chances(tunes)[tunes.sung].mean()


def _at_random(logits: Tensor, so_far: Tensor, is_pitch: bool) -> Tensor:
    return (logits - torch.empty_like(logits, dtype=torch.float32).exponential_().log()).argmax(-1)


def _contest(gan: DoinuGan, scores: list[TuneTokens]) -> Iterator[Tensor]:
    """The critic's loss plus the generator's: REINFORCE on the critic's verdicts, anchored by likelihood."""
    for batch in _batches(scores):
        real = Tunes.of(batch, gan.device)
        gan.generator.eval()  # The critic has to face the tunes that users get, made without dropout.
        fake = gan.generator.sample(Tunes.blank([score.outline for score in batch], gan.device), _at_random)
        gan.generator.memory.train()  # cuDNN computes gradients only in training mode.
        chances = gan.generator.log_chances(fake)
        gan.generator.train()
        verdicts = gan.critic(fake)
        critic_loss = (softplus(-gan.critic(real)) + softplus(verdicts))[real.sung].mean()

        rewards = (verdicts.detach() - verdicts.detach()[real.sung].mean()) * real.sung
        places = torch.arange(rewards.shape[1], device=gan.device)
        returns = rewards @ (REWARD_DECAY ** (places[:, None] - places).clamp(min=0)).tril()
        generator_loss = -(returns * chances)[real.sung].mean()
        yield critic_loss + ADVERSARIAL_WEIGHT * generator_loss + _likelihood_loss(gan, real)
