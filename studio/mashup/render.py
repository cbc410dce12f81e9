"""Following a plan through the transformer. What is heard is what is exported."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch

from studio.audio.loudness import CEILING, limited, peak
from studio.audio.sound import RATE, Samples, silence
from studio.mashup.bands import HOP, features, spread, to_spectrum, to_stereo
from studio.mashup.lanes import Lane
from studio.mashup.plan import Plan, Side, other
from studio.mashup.song import Song
from studio.mashup.transformer import WINDOW_SLICES, MashupTransformer
from studio.runtime.device import fast_precision, finite
from studio.runtime.folders import MODELS
from studio.runtime.job import Job
from studio.runtime.store import load_network

WINDOW, OVERLAP = (WINDOW_SLICES - 1) * HOP, 16 * HOP
STRIDE = WINDOW - OVERLAP
MIX_LEVEL = 0.17  # RMS; near -14 LUFS for popular music.
# Neighbouring windows cross-fade, and the outer quarter of each overlap, which lacks context, is dropped.
_FADE_IN = np.clip(np.linspace(-0.5, 1.5, OVERLAP, dtype=np.float32), 0, 1)[:, None]


class Renderer:
    def __init__(self, device: torch.device, folder: Path | None = None) -> None:
        self.network = load_network(MashupTransformer, folder or MODELS / MashupTransformer.kind, device)

    def render(self, plan: Plan, songs: dict[Side, Song], job: Job) -> Samples:
        mashup = np.concatenate(list(self.stream(plan, songs, job)))
        return mashup * np.float32(CEILING / max(peak(mashup), CEILING)) if plan.as_is else mashup

    def stream(self, plan: Plan, songs: dict[Side, Song], job: Job) -> Iterator[Samples]:
        """The mashup in order, about three seconds at a time."""
        frames, backing = round(plan.seconds * RATE), plan.sections[0].backing
        gains = (songs[other(backing)].level, songs[backing].level) if plan.as_is else (MIX_LEVEL, MIX_LEVEL)
        lanes = [Lane(plan, songs, job, voice=voice) for voice in (True, False)]
        tail = silence(OVERLAP)
        # Rubber Band uses one core and frees the interpreter, so it warps the next window during this one.
        with ThreadPoolExecutor(len(lanes)) as pool:
            reads = [pool.submit(lane.read, -OVERLAP, STRIDE) for lane in lanes]
            for start in range(-OVERLAP, frames, STRIDE):
                job.report(start / frames, "Mixing")
                aligned = np.stack([read.result() for read in reads])
                reads = [pool.submit(lane.read, start + STRIDE, start + STRIDE + WINDOW) for lane in lanes]
                window = self._mix(aligned, gains)
                window = window if plan.as_is else limited(window)
                window[:OVERLAP] = tail + _FADE_IN * (window[:OVERLAP] - tail)
                tail = window[STRIDE:]
                yield window[max(0, -start) : min(STRIDE, frames - start)]

    @torch.inference_mode()
    def _mix(self, aligned: Samples, gains: tuple[float, float]) -> Samples:
        spectra = to_spectrum(torch.from_numpy(aligned).to(self.network.device))
        heard = features(spectra)[None]
        with fast_precision(self.network.device):
            masks = finite(self.network(heard)[0])
        voice, backing = spectra * spread(masks)
        return to_stereo(gains[0] * voice + gains[1] * backing, WINDOW).cpu().numpy()
