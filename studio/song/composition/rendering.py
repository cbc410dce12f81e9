"""A song as sound. The band is rendered a section at a time and the voice a phrase at a time, and both are kept."""

from collections.abc import Collection, Hashable, Iterator
from itertools import pairwise

import numpy as np

from studio.audio.loudness import limited, lufs
from studio.audio.sound import RATE, Samples, silence
from studio.audio.synth import Synth
from studio.audio.voices import Voice, choose_voice
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.composition.band.midi import melody_notes, played_midi
from studio.song.composition.band.players import PlayedNote, play_section
from studio.song.composition.composition import FULL_LEVEL, PARTS, Composition, PlacedPhrase
from studio.song.composition.editing import sung_phrases, within_limit
from studio.song.singing.singer import SungNote, octave_shift, sung_stretches

EXPORT_LUFS = -14.0  # What streaming services play at.
BAND_GAIN = 2.0  # Puts a chorus's band just under the voice.
RING_SECONDS = 1.5  # After a section's last bar.
MARGIN_SECONDS = 0.3  # Consonants come before their notes.
LIMITER_REACH = RATE // 10  # Frames.
BLOCK_BARS = 2
KEPT_SECTIONS = 12


def frame_at(song: Composition, quarters: float) -> int:
    return round(song.seconds(quarters) * RATE)


def frames_in(song: Composition) -> int:
    within_limit(song)
    return frame_at(song, song.length) + round(RING_SECONDS * RATE)


class SongRenderer:
    """For one thread."""

    def __init__(self) -> None:
        self._synth: Synth | None = None
        self._played: dict[Hashable, Samples] = {}  # The latest last.

    def stream(self, song: Composition, frames: range, first: int, job: Job) -> Iterator[tuple[int, Samples]]:
        """Blocks to play, each with its first frame: from the one that holds `first` to the end, and then the rest."""
        starts = (frame_at(song, at) for at in np.arange(0, song.length, BLOCK_BARS * song.bar_length))
        edges = sorted({frames.start, frames.stop, *(start for start in starts if start in frames)})
        blocks = sorted(pairwise(edges), key=lambda block: block[1] <= first)
        for number, (start, stop) in enumerate(blocks):
            job.report(number / len(blocks), tr("Preparing the sound"))
            wider = self.mix(song, range(start - LIMITER_REACH, stop + LIMITER_REACH), PARTS, job.part(1, 1))
            yield start, limited(wider)[LIMITER_REACH:-LIMITER_REACH]

    def master(self, song: Composition, job: Job) -> Samples:
        samples = self.mix(song, range(frames_in(song)), PARTS, job)
        return limited(samples * _gain_for_export(samples))

    def stems(self, song: Composition, job: Job) -> Iterator[tuple[str, Samples]]:
        """Each part that is heard, at its level in the mix. There is no limiter, so they add up."""
        heard = [part for part in PARTS if song.level(part)]
        for number, part in enumerate(heard):
            share = job.part(number / len(heard), (number + 1) / len(heard))
            if (samples := self.mix(song, range(frames_in(song)), [part], share)).any():
                yield part, samples

    def mix(self, song: Composition, frames: range, parts: Collection[str], job: Job) -> Samples:
        samples = silence(len(frames))
        heard = [part for part in parts if song.level(part)]
        voice = choose_voice(song.voice, song.language)
        shift = octave_shift([note.pitch for placed in song.phrases() for note in placed.notes], voice)
        for index in range(len(song.sections)):
            if job.span[0] < job.span[1]:
                job.report(index / len(song.sections), tr("Preparing the sound"))
            self._add_band(samples, frames, song, index, heard, job)
            for placed in sung_phrases(song, index) if "voice" in heard else ():
                job.check()
                _add_voice(samples, frames, song, placed, voice, shift)
        return samples

    def _add_band(
        self, samples: Samples, frames: range, song: Composition, index: int, heard: list[str], job: Job
    ) -> None:
        start, end = song.section_starts[index : index + 2]
        melody = melody_notes(song.phrases(index), start) if "melody" in heard else ()
        upbeat = -min(0, melody[0].start) if melody else 0
        first = frame_at(song, start - upbeat)
        if first >= frames.stop or frame_at(song, end) + RING_SECONDS * RATE <= frames.start:
            return
        parts = {
            part: tuple(PlayedNote(n.pitch, n.start + upbeat, n.end + upbeat, n.velocity) for n in notes)
            for part, notes in (play_section(song, index) | {"melody": melody}).items()
            if part in heard and notes
        }
        if not parts:
            return
        key = song.style, song.quarters_per_minute, *((part, song.level(part), parts[part]) for part in parts)
        if (played := self._played.pop(key, None)) is None:
            self._synth = self._synth or Synth()
            played = BAND_GAIN * self._synth.render(played_midi(song, parts), job)
        self._played[key] = played
        if len(self._played) > KEPT_SECTIONS:
            del self._played[next(iter(self._played))]
        _add(samples, first - frames.start, played)


def _add_voice(
    samples: Samples, frames: range, song: Composition, placed: PlacedPhrase, voice: Voice, shift: int
) -> None:
    margin = MARGIN_SECONDS * RATE
    first, last = frame_at(song, placed.notes[0].start), frame_at(song, placed.notes[-1].end)
    if first - margin >= frames.stop or last + margin <= frames.start:
        return
    notes = [
        SungNote(note.pitch, song.seconds(note.start), song.seconds(note.end), syllable)
        for note, syllable in zip(placed.notes, placed.phrase.syllables(song.language), strict=True)
    ]
    gain = np.float32(song.level("voice") / FULL_LEVEL)
    for start, sung in sung_stretches(notes, voice, shift):
        _add(samples, start - frames.start, gain * sung[:, None])


def _add(samples: Samples, start: int, sound: Samples) -> None:
    first, last = max(start, 0), min(start + len(sound), len(samples))
    if first < last:
        samples[first:last] += sound[first - start : last - start]


def _gain_for_export(samples: Samples) -> np.float32:
    return np.float32(10 ** ((EXPORT_LUFS - lufs(samples)) / 20) if samples.any() else 1)
