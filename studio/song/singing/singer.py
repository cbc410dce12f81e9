"""The guide voice: words spoken by eSpeak NG, then stretched and tuned to their notes by Praat."""

from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np
import soxr
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples, excerpt
from studio.audio.speech import SPEECH_RATE, speak
from studio.prosody.syllables import Syllable
from studio.runtime.i18n import tr
from studio.runtime.job import Job

USUAL_PITCH = 54  # The tune is moved by octaves until its middle is near this.
CONSONANT_SHARE = 0.6  # The most that consonants may take of the note before.
STEADY = (0.2, 0.55)  # The part of a vowel that is held. What follows may glide.
BREATH, GLIDE, LEAD = 0.12, 0.02, 0.3  # Seconds.
LONGEST_PHRASE = 24  # Notes.


@dataclass(frozen=True)
class SungNote:
    pitch: int
    start: float  # Seconds.
    end: float
    syllable: Syllable


@dataclass(frozen=True)
class _Speech:
    samples: Samples
    vowels: list[tuple[float, float]]  # One for each syllable, in seconds.


def sing(notes: list[SungNote], language: str, octave: int, job: Job) -> Samples:
    """Stereo, from time zero. `octave` counts from the one that suits the voice."""
    middle = float(np.median([note.pitch for note in notes]))
    shift = 12 * (round((USUAL_PITCH - middle) / 12) + octave)
    voice = np.zeros(round((LEAD + notes[-1].end + LEAD) * SPEECH_RATE), np.float32)
    for phrase in _phrases(notes):
        job.report(phrase[0][0].start / notes[-1].end, tr("Singing"))
        start, sung = _sung_phrase(phrase, language, shift)
        first = round((LEAD + start) * SPEECH_RATE)
        voice[first : first + len(sung)] += sung[: len(voice) - first]
    wide = soxr.resample(voice[round(LEAD * SPEECH_RATE) :], SPEECH_RATE, RATE)
    return np.stack([wide, wide], 1)


def _phrases(notes: list[SungNote]) -> list[list[list[SungNote]]]:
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


def _spoken_phrase(syllables: list[Syllable], language: str, pitch: int) -> _Speech:
    owned = [(place, piece) for place, syllable in enumerate(syllables) for piece in syllable.pieces]
    words = np.cumsum([piece.place == 0 for _, piece in owned])
    sounds, found, length = [], [list[tuple[int, int]]() for _ in syllables], 0
    for _, group in groupby(zip(words, owned, strict=True), lambda item: item[0]):
        places, pieces = zip(*(item for _, item in group), strict=True)
        spoken = speak(pieces[0].word, language, pitch)
        for place, (start, end) in zip(places, _as_many(list(spoken.vowels), len(places)), strict=True):
            found[place].append((length + start, length + end))
        sounds.append(spoken.samples)
        length += len(spoken.samples)
    # Of the vowels that share a note, the longest is the one that is held.
    held = [max(spans, key=lambda span: span[1] - span[0]) for spans in found]
    return _Speech(np.concatenate(sounds), [(start / SPEECH_RATE, end / SPEECH_RATE) for start, end in held])


def _as_many(vowels: list[tuple[int, int]], count: int) -> list[tuple[int, int]]:
    """eSpeak may hear more or fewer syllables than are sung."""
    while len(vowels) > count:
        place = min(range(len(vowels) - 1), key=lambda n: vowels[n + 1][0] - vowels[n][1])
        vowels[place : place + 2] = [max(vowels[place : place + 2], key=lambda span: span[1] - span[0])]
    while len(vowels) < count:
        start, end = vowels[place := max(range(len(vowels)), key=lambda n: vowels[n][1] - vowels[n][0])]
        vowels[place : place + 1] = [(start, (start + end) // 2), ((start + end) // 2, end)]
    return vowels


def _time_map(speech: _Speech, phrase: list[list[SungNote]]) -> NDArray[np.float64]:
    """Rows of (time in the speech, time in the song): each vowel starts on its note, and its consonants before."""
    duration = len(speech.samples) / SPEECH_RATE
    onsets = [*(start for start, _ in speech.vowels), duration]
    ends = [*(notes[0].start for notes in phrase[1:]), phrase[-1][-1].end]
    rows = [(0.0, phrase[0][0].start - min(onsets[0], LEAD / 2))]
    for (start, end), following, notes, stop in zip(speech.vowels, onsets[1:], phrase, ends, strict=True):
        begin = notes[0].start
        release = stop - min(following - end, CONSONANT_SHARE * (stop - begin))
        pace = min(1.0, (release - begin) / max(end - start, 1e-3))
        rows += [
            (start, begin),
            (start + STEADY[0] * (end - start), begin + pace * STEADY[0] * (end - start)),
            (start + STEADY[1] * (end - start), release - pace * (1 - STEADY[1]) * (end - start)),
            (end, release),
        ]
    rows.append((duration, ends[-1]))
    return np.array([rows[0], *(row for before, row in pairwise(rows) if row[0] > before[0] + 1e-3)])


def _sung_phrase(phrase: list[list[SungNote]], language: str, shift: int) -> tuple[float, Samples]:
    from parselmouth import Sound
    from parselmouth.praat import call

    notes = [note for held in phrase for note in held]
    middle = np.median([note.pitch for note in notes]) + shift
    speech = _spoken_phrase([held[0].syllable for held in phrase], language, 99 if middle > 50 else 60)
    said, sung = _time_map(speech, phrase).T
    # Praat makes a sound at most three times as long, so silence lends it room.
    padded = excerpt(speech.samples, 0, len(speech.samples) + round(((sung[-1] - sung[0]) / 3 + 0.1) * SPEECH_RATE))
    sound = Sound(padded.astype(float), SPEECH_RATE)
    manipulation = call(
        [sound, sound.to_pitch_ac(0.005, 90, pitch_ceiling=220, voicing_threshold=0.35)], "To Manipulation"
    )
    pace, tune = (call(f"Create {kind}Tier", kind, 0, sound.duration) for kind in ("Duration", "Pitch"))
    for first, last, factor in zip(said, said[1:], np.diff(sung) / np.diff(said), strict=False):
        for time in (first + 1e-5, last - 1e-5):
            call(pace, "Add point", time, max(factor, 0.01))
    call(pace, "Add point", said[-1] + 1e-5, 0.1)
    for note, following in zip(notes, [*(note.start for note in notes[1:]), notes[-1].end], strict=True):
        for time in (note.start, max(following - 2 * GLIDE, (note.start + following) / 2)):
            call(tune, "Add point", float(np.interp(time, sung, said)), 440 * 2 ** ((note.pitch + shift - 69) / 12))
    call([manipulation, pace], "Replace duration tier")
    call([manipulation, tune], "Replace pitch tier")
    samples = call(manipulation, "Get resynthesis (overlap-add)").values[0]
    return float(sung[0]), samples[: round((sung[-1] - sung[0] + 0.01) * SPEECH_RATE)].astype(np.float32)
