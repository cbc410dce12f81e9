"""The stretcher beside Rubber Band, against the truth: a band that is synthesised again at the new tempo and pitch.

python benchmarks/stretch.py SOUNDFONT [SUNG_RECORDING...]

A real voice has no such truth, so it is compared with itself: its vowels, pitch and clearness should stay as they were.

Needs the `fluidsynth` command. A band's errors are between magnitude spectrograms, in dB under the truth.
Lower is better throughout.
"""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import mido
import numpy as np
import pedalboard
import soxr
from numpy.lib.stride_tricks import sliding_window_view

from studio.audio.decode import read_audio
from studio.audio.sound import RATE, excerpt, mono
from studio.audio.spectrum import magnitudes, mel_power
from studio.audio.stretch import warped
from studio.runtime.job import Job

CHANGES = (1.07, 0), (0.88, 0), (1.14, -1), (0.93, 2)  # Pace and semitones.
VOICE_CHANGES = (1.1, 3), (0.9, -3), (1.14, 0), (0.94, 1)
SECONDS = 12
VOICE_HOP = 500  # Frames. Each pace above makes a whole number of it.
DRUMS, BASS, PIANO, STRINGS = 9, 0, 1, 2  # Channels.
BANDS = {"drums": {DRUMS}, "bass and chords": {BASS, PIANO, STRINGS}, "band": {DRUMS, BASS, PIANO, STRINGS}}
SIXTEENTH = 120  # Ticks.


def notes():
    """(channel, pitch, sixteenth, sixteenths long)"""
    for bar, root in enumerate([36, 33, 41, 43] * 2):
        for step in range(16 * bar, 16 * bar + 16, 2):
            yield DRUMS, 42, step, 1
            yield DRUMS, (36, 42, 38, 36)[step // 2 % 4], step, 1
            yield BASS, root, step, 2
        for interval in (24, 31, 36, 38):
            yield STRINGS, root + interval, 16 * bar, 16
            yield from ((PIANO, root + interval, 16 * bar + step, 4) for step in (0, 6, 12))


def synthesised(font, channels, pace, semitones):
    events = [(0, mido.MetaMessage("set_tempo", tempo=round(500_000 * pace)))]
    events += [(0, mido.Message("program_change", channel=c, program=p)) for c, p in ((BASS, 33), (STRINGS, 48))]
    for channel, pitch, step, length in notes():
        if channel in channels:
            events.append((step, mido.Message("note_on", channel=channel, note=pitch, velocity=100)))
            events.append((step + length - 0.1, mido.Message("note_off", channel=channel, note=pitch)))
    track, now = mido.MidiTrack(), 0
    for step, message in sorted(events, key=lambda event: event[0]):
        track.append(message.copy(time=round(step * SIXTEENTH) - now))
        now = round(step * SIXTEENTH)
    with tempfile.TemporaryDirectory() as folder:
        mido.MidiFile(tracks=[track]).save(midi := Path(folder, "band.mid"))
        wav = Path(folder, "band.wav")
        command = ["fluidsynth", "-qni", "-o", "synth.dynamic-sample-loading=1", "-r", str(RATE), "-C0", "-F", wav]
        subprocess.run([*command, font, midi], check=True, capture_output=True)
        return soxr.resample(read_audio(wav, Job()), 2 ** (semitones / 12), 1)


def ours(sound, pace, semitones, keep_formants):
    target = np.array([0, SECONDS * RATE * pace])
    return warped(sound, target / pace, target, semitones, keep_formants)


def rubber_band(sound, pace, semitones, keep_formants, **options):
    """Its finer engine, R3."""
    sound = np.ascontiguousarray(sound[: SECONDS * RATE].T)
    return pedalboard.time_stretch(sound, RATE, 1 / pace, semitones, preserve_formants=keep_formants, **options).T


STRETCHERS = {
    "ours": ours,
    "Rubber Band": rubber_band,
    "its short window": partial(rubber_band, use_long_fft_window=False),
}


def error(sound, truth, frame):
    """At the best alignment within 6 ms, so that a constant delay costs nothing."""

    def spectrogram(each, delay):
        signal = mono(excerpt(each, RATE + delay, len(sound) - RATE + delay))
        return np.concatenate(list(magnitudes(signal, frame, frame // 2, Job())))

    true = spectrogram(truth, 0)
    errors = [np.linalg.norm(spectrogram(sound, delay) - true) for delay in range(-256, 257, 64)]
    return 20 * np.log10(min(errors) / np.linalg.norm(true))


def compare_bands(font):
    for name, channels in BANDS.items():
        sound = synthesised(font, channels, 1, 0)
        truths = [synthesised(font, channels, pace * 2 ** (shift / 12), shift) for pace, shift in CHANGES]
        for title, stretcher in STRETCHERS.items():
            started = time.process_time()
            results = [stretcher(sound, *change, keep_formants=False) for change in CHANGES]
            cost = (time.process_time() - started) / (SECONDS * len(CHANGES))
            pairs = list(zip(results, truths, strict=True))
            short, long = (np.mean([error(*pair, frame) for pair in pairs]) for frame in (256, 4096))
            print(f"{name:16}{title:18} attacks {short:5.1f} dB, notes {long:5.1f} dB, {cost:.3f} CPU-s/s")


def vowels(sound, hop):
    """(slices, bands) in dB, too coarse to follow the harmonics."""
    power = mel_power(mono(sound), 1024, hop, 16, 8000, Job())[: SECONDS * RATE // VOICE_HOP - 20]
    return 10 * np.log10(power + 1e-3 * power.mean())


def pitch_and_clearness(sound, hop):
    """For each slice, by autocorrelation (Boersma, 1993): semitones, and the harmonics' dB over the noise."""
    frame, shortest, longest = 2048, RATE // 1000, RATE // 75
    window = np.hanning(frame)
    slices = sliding_window_view(np.pad(mono(sound), frame // 2), frame)[::hop][: SECONDS * RATE // VOICE_HOP - 20]
    signal, taper = (np.fft.irfft(np.abs(np.fft.rfft(each, 2 * frame)) ** 2) for each in (slices * window, window))
    likeness = signal[:, : longest + 1] / (signal[:, :1] + 1e-12) / (taper[: longest + 1] / taper[0])
    lags = np.arange(shortest, longest)
    lag = lags[(likeness[:, lags] - 0.03 * np.log2(lags)).argmax(1)]  # Of equal peaks, the first.
    before, top, after = (likeness[np.arange(len(lag)), lag + step] for step in (-1, 0, 1))
    offset = (0.5 * (before - after) / np.minimum(before - 2 * top + after, -1e-9)).clip(-1, 1)
    height = (top - 0.25 * (before - after) * offset).clip(1e-3, 1 - 1e-3)
    return -12 * np.log2(lag + offset), 10 * np.log10(height / (1 - height))


def voice_errors(sound, result, pace, semitones):
    """The vowels' dB off; and over the clear notes, the cents off and the dB of clearness lost."""
    hop = round(VOICE_HOP * pace)
    (pitch, clearness), (new_pitch, new_clearness) = (
        pitch_and_clearness(sound, VOICE_HOP),
        pitch_and_clearness(result, hop),
    )
    is_note = clearness > 10
    cents = 100 * np.abs((new_pitch - pitch - semitones + 6) % 12 - 6)
    moved = np.abs(vowels(result, hop) - vowels(sound, VOICE_HOP)).mean()
    return moved, np.median(cents[is_note]), np.mean((clearness - new_clearness)[is_note])


def compare_voices(files):
    sounds = [excerpt(read_audio(Path(file), Job()), 0, SECONDS * RATE) for file in files]
    cases = [(sound, *change) for sound in sounds for change in VOICE_CHANGES]
    for title, stretcher in STRETCHERS.items():
        started = time.process_time()
        results = [stretcher(*case, keep_formants=True) for case in cases]
        cost = (time.process_time() - started) / (SECONDS * len(cases))
        errors = [voice_errors(sound, result, *change) for (sound, *change), result in zip(cases, results, strict=True)]
        moved, cents, lost = np.mean(errors, 0)
        figures = f"vowels {moved:.2f} dB off, pitch {cents:.1f} cents off, clearness {lost:.2f} dB less"
        print(f"{'voice':16}{title:18} {figures}, {cost:.3f} CPU-s/s", flush=True)


if __name__ == "__main__":
    compare_bands(sys.argv[1])
    if sys.argv[2:]:
        compare_voices(sys.argv[2:])
