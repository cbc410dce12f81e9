"""The guide voice: words are spoken, and then stretched and tuned to their notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
import soxr
from numpy.typing import NDArray

from studio import audio, song
from studio.audio.sound import RATE, Samples
from studio.audio.speech import SPEECH_RATE, Spoken, speak_words
from studio.audio.voices import Voice, choose_voice
from studio.prosody.syllables import Syllable
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.singing.expression import SungNote, pitch_contour, with_dynamics

__all__ = ["SungNote", "octave_shift", "sing", "sung_stretches"]

CONSONANT_SHARE = 0.6  # The most that consonants may take of the note before.
STEADY = (0.2, 0.55)  # The part of a vowel that is held. What follows may glide.
BREATH = 0.12  # Seconds of rest that end a phrase.
LONGEST_LEAD = 0.15  # Seconds of consonants before a phrase's first note.
TAIL = 0.3  # Seconds after the last.
LONGEST_PHRASE = 24  # Syllables.
HIGH_PHRASE = 50  # A MIDI pitch. Above it eSpeak speaks as high as it can, so that less tuning is needed.

type Phrase = tuple[tuple[SungNote, ...], ...]  # The notes of each syllable.
type Span = tuple[int, int]  # Frames.


def sing(notes: Sequence[SungNote], language: str, octave: int, job: Job, voice_name: str = "") -> Samples:
    """Stereo, from time zero. `octave` counts from the one that suits the voice."""
    voice = choose_voice(voice_name, language)
    shift = octave_shift([note.pitch for note in notes], voice) + 12 * octave
    track = np.zeros(round((notes[-1].end + TAIL) * RATE), np.float32)
    job.report(0, tr("Singing"))
    for start, sung in sung_stretches(notes, voice, shift):
        inside = sung[max(0, -start) : len(track) - start]
        track[max(0, start) :][: len(inside)] += inside
        job.report(start / len(track), tr("Singing"))
    return np.stack([track, track], 1)


def octave_shift(pitches: Sequence[int], voice: Voice) -> int:
    """The semitones that bring a tune nearest the voice's middle, by whole octaves."""
    return 12 * round((voice.middle - float(np.median(pitches))) / 12) if pitches else 0


def sung_stretches(notes: Sequence[SungNote], voice: Voice, shift: int) -> Iterator[tuple[int, Samples]]:
    """Each phrase's first frame and its mono sound. One that was sung before, at any time, is not sung again."""
    for phrase in _phrases(notes):
        origin = phrase[0][0].start
        from_zero = tuple(tuple(_moved(note, -origin, shift) for note in held) for held in phrase)
        start, sung = _sung_phrase(from_zero, voice)
        yield round((origin + start) * RATE), sung


def _moved(note: SungNote, seconds: float, semitones: int) -> SungNote:
    """Rounded, so that equal phrases are equal wherever they stand."""
    start, end = round(note.start + seconds, 4), round(note.end + seconds, 4)
    return replace(note, pitch=note.pitch + semitones, start=start, end=end)


def _phrases(notes: Sequence[SungNote]) -> list[list[list[SungNote]]]:
    """Runs of whole words between breaths. Each is a list of syllables, and each syllable of its notes."""
    phrases: list[list[list[SungNote]]] = []
    for note in notes:
        last = phrases[-1][-1][-1] if phrases else None
        rested = last is None or note.start - last.end > BREATH
        if note.syllable.starts_word and (rested or len(phrases[-1]) > LONGEST_PHRASE):
            phrases.append([[note]])
        elif note.syllable.pieces and phrases:
            phrases[-1].append([note])
        elif last and not rested:
            phrases[-1][-1].append(note)
    return phrases


@lru_cache(maxsize=64)
def _sung_phrase(phrase: Phrase, voice: Voice) -> tuple[float, Samples]:
    notes = [note for held in phrase for note in held]
    syllables = [held[0].syllable for held in phrase]
    words = tuple(piece.word for syllable in syllables for piece in syllable.pieces if piece.place == 0)
    if model := voice.file:
        spoken = audio.speak_phrase(words, model)
    else:
        middle = float(np.median([note.pitch for note in notes]))
        spoken = speak_words(words, voice.language, high=middle > HIGH_PHRASE)
    time_map = _time_map(_held_vowels(spoken, syllables), len(spoken.samples), phrase)
    sung = song.resynthesised(spoken, voice.speaks_between, time_map, pitch_contour(notes))
    start = float(time_map[0, 1])
    return start, soxr.resample(with_dynamics(sung, start, notes, voice.middle), SPEECH_RATE, RATE)


def _held_vowels(spoken: Spoken, syllables: Sequence[Syllable]) -> list[Span]:
    """One for each syllable. Of the vowels that share a note, the longest is held."""
    words: list[list[int]] = []  # The syllable of each piece of each word.
    for index, syllable in enumerate(syllables):
        for piece in syllable.pieces:
            if piece.place == 0:
                words.append([])
            words[-1].append(index)
    found: list[list[Span]] = [[] for _ in syllables]
    for indices, vowels in zip(words, spoken.vowels, strict=True):
        for index, span in zip(indices, _as_many(list(vowels), len(indices)), strict=True):
            found[index].append(span)
    return [max(spans, key=_frames) for spans in found]


def _frames(span: Span) -> int:
    return span[1] - span[0]


def _as_many(vowels: list[Span], count: int) -> list[Span]:
    """A speaker may say more or fewer syllables than are sung."""
    while len(vowels) > count:
        closest = min(range(len(vowels) - 1), key=lambda index: vowels[index + 1][0] - vowels[index][1])
        vowels[closest : closest + 2] = [max(vowels[closest : closest + 2], key=_frames)]
    while len(vowels) < count:
        longest = vowels.index(max(vowels, key=_frames))
        start, end = vowels[longest]
        middle = (start + end) // 2
        vowels[longest : longest + 1] = [(start, middle), (middle, end)]
    return vowels


def _time_map(vowels: list[Span], frames: int, phrase: Phrase) -> NDArray[np.float64]:
    """Rows of (seconds in the speech, seconds in the song). Each vowel starts on its note, after its consonants."""
    spans = [(start / SPEECH_RATE, end / SPEECH_RATE) for start, end in vowels]
    duration = frames / SPEECH_RATE
    next_vowels = [*(start for start, _ in spans[1:]), duration]
    next_notes = [*(notes[0].start for notes in phrase[1:]), phrase[-1][-1].end]
    rows = [(0.0, phrase[0][0].start - min(spans[0][0], LONGEST_LEAD))]
    for (start, end), next_vowel, notes, next_note in zip(spans, next_vowels, phrase, next_notes, strict=True):
        attack, length = notes[0].start, end - start
        release = next_note - min(next_vowel - end, CONSONANT_SHARE * (next_note - attack))
        pace = min(1.0, (release - attack) / max(length, 1e-3))
        rows += [
            (start, attack),
            (start + STEADY[0] * length, attack + pace * STEADY[0] * length),
            (start + STEADY[1] * length, release - pace * (1 - STEADY[1]) * length),
            (end, release),
        ]
    rows.append((duration, next_notes[-1]))
    return np.array([rows[0], *(row for before, row in pairwise(rows) if row[0] > before[0] + 1e-3)])
