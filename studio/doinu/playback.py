"""A doinu as sound."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from studio.audio.loudness import peak_normalised
from studio.audio.sound import RATE, Samples, excerpt
from studio.audio.synth import Synth
from studio.doinu.midi.write import as_played
from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu, Note
from studio.runtime.errors import Refusal
from studio.runtime.job import Job

LONGEST_SAMPLE = 0.75  # Quarter notes of an edited note that are heard.
SAMPLE_GAIN = 0.7  # A lone note sounds louder than it does in a tune.


class TuneSynth:
    """Keeps a synthesiser ready, since starting one takes longer than playing a tune on it. For one thread."""

    def __init__(self) -> None:
        self._ready: dict[Path | None, Synth] = {}
        self._prepared: dict[tuple[Doinu, Performance], Samples] = {}  # At most one.

    def synth(self, soundfont: Path | None) -> Synth:
        if soundfont not in self._ready:
            self._ready = {soundfont: Synth(soundfont)}
        return self._ready[soundfont]

    def warm_up(self, performance: Performance) -> None:
        with suppress(Refusal):  # Playing will explain.
            self.synth(performance.soundfont)

    def prepare(self, tune: Doinu, performance: Performance, job: Job) -> None:
        """Renders a tune that is likely to be played next."""
        with suppress(Refusal):  # Playing will explain.
            self._prepared = {(tune, performance): self.play(tune, performance, job)}

    def play(self, tune: Doinu, performance: Performance, job: Job) -> Samples:
        """At least to the end of the last bar."""
        if (prepared := self._prepared.pop((tune, performance), None)) is not None:
            return prepared
        performance.check_length(tune)
        samples = self.synth(performance.soundfont).render(as_played(tune, performance), job)
        frames = round(performance.seconds(performance.length(tune)) * RATE)
        return peak_normalised(excerpt(samples, 0, max(frames, len(samples))))

    def sample(self, tune: Doinu, note: Note, performance: Performance, job: Job) -> Samples:
        alone = replace(tune, lines=((Note(note.pitch, 0, min(note.length, LONGEST_SAMPLE)),),))
        plain = Performance(performance.quarters_per_minute, performance.instrument)
        return SAMPLE_GAIN * peak_normalised(self.synth(performance.soundfont).render(as_played(alone, plain), job))
