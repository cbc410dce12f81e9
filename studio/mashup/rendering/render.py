"""Following a plan. What is heard is what is exported."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import torch

from studio.audio.sound import Samples, silence
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.clip_edits import settled
from studio.mashup.arrangement.plan import BAND_LANES, LANES, Lane, Plan, Side
from studio.mashup.rendering.export import USUAL_LUFS
from studio.mashup.rendering.mixdown import Mixdown
from studio.mashup.rendering.pieces import Piece, PieceStore
from studio.mashup.separation.demucs import DemucsSeparator
from studio.mashup.separation.separator import TransformerSeparator
from studio.mashup.separation.stems import Separator, Stem
from studio.runtime.job import Job


class Renderer:
    """Remembers the pieces that it has made, so that an edit redoes only what it touches. For one thread."""

    def __init__(self, engine: Separator) -> None:
        self.engine = engine
        self.store = PieceStore(engine)

    def mixdown(
        self, plan: Plan, songs: dict[Side, AnalysedSong], better: Mapping[Piece, Samples] | None = None
    ) -> Mixdown:
        """`better` holds pieces to use in place of its own."""
        self.store.keep_only({song.digest for song in songs.values()})
        return Mixdown(settled(plan, songs), songs, self.store, better or {})

    def render(
        self, plan: Plan, songs: dict[Side, AnalysedSong], job: Job, loudness: float = USUAL_LUFS
    ) -> tuple[Mixdown, Samples]:
        mixdown = self.mixdown(plan, songs)
        samples = mixdown.whole_raw(job.part(0, 0.95))
        samples *= mixdown.master_gain(samples, job.part(0.95, 1), loudness)
        return mixdown, samples

    def render_stems(
        self, plan: Plan, songs: dict[Side, AnalysedSong], job: Job, loudness: float = USUAL_LUFS, by_lane: bool = True
    ) -> tuple[Samples, dict[Stem, Samples]]:
        """The mix, and what adds up to it: each lane, or else the voice and the backing."""
        mixdown = replace(self.mixdown(plan, songs), by_lane=by_lane)
        parts: dict[Stem, tuple[Lane, ...]] = {"voice": ("voice",), "backing": BAND_LANES}
        if by_lane:
            parts = {lane: (lane,) for lane in LANES}
        stems, mix = {}, silence(mixdown.frames)
        for number, (stem, lanes) in enumerate(parts.items()):
            stems[stem] = mixdown.whole_raw(job.part(number / len(parts), (number + 1) / len(parts)), lanes)
            mix += stems[stem]
        gain = mixdown.master_gain(mix, job, loudness)
        for sound in (mix, *stems.values()):
            sound *= gain
        return mix, stems

    def whole_stems(self, song: AnalysedSong, stems: tuple[Stem, ...], job: Job) -> list[Samples]:
        """A song's own, from its start to its end."""
        jobs = (job.part(number / len(stems), (number + 1) / len(stems)) for number in range(len(stems)))
        return [
            self.engine.stem(song, stem, 0, len(song.samples), part) for stem, part in zip(stems, jobs, strict=True)
        ]


def renderer_for(engine: str, folder: Path | None, device: torch.device) -> Renderer:
    if engine == "demucs" and folder:
        return Renderer(DemucsSeparator(device, folder))
    return Renderer(TransformerSeparator(device, folder))
