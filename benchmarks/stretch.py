"""The stretcher beside Rubber Band, against the truth: a band that is synthesised again at the new tempo and pitch.

python benchmarks/stretch.py SOUNDFONT [SUNG_RECORDING...]

Needs the `fluidsynth` command. Errors are between magnitude spectrograms, in dB under the truth: lower is better.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import mido
import numpy as np
import pedalboard
import soxr

from studio.audio.decode import read_audio
from studio.audio.sound import RATE, excerpt, mono
from studio.audio.spectrum import magnitudes, mel_power
from studio.audio.stretch import warped
from studio.runtime.job import Job

CHANGES = (1.07, 0), (0.88, 0), (1.14, -1), (0.93, 2)  # Pace and semitones.
SECONDS = 12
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


def rubber_band(sound, pace, semitones, keep_formants):
    sound = np.ascontiguousarray(sound[: SECONDS * RATE].T)
    options = {"use_long_fft_window": False, "preserve_formants": keep_formants}
    return pedalboard.time_stretch(sound, RATE, 1 / pace, semitones, **options).T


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
        for stretcher in (ours, rubber_band):
            started = time.process_time()
            results = [stretcher(sound, *change, keep_formants=False) for change in CHANGES]
            cost = (time.process_time() - started) / (SECONDS * len(CHANGES))
            pairs = list(zip(results, truths, strict=True))
            short, long = (np.mean([error(*pair, frame) for pair in pairs]) for frame in (256, 4096))
            print(f"{name:16}{stretcher.__name__:12} attacks {short:5.1f} dB, notes {long:5.1f} dB, {cost:.3f} CPU-s/s")


def compare_voices(files):
    """A voice has no truth at another pitch, but its vowels should stay as they were."""

    def vowels(sound, hop):
        power = mel_power(mono(sound), 1024, hop, 16, 8000, Job())[: SECONDS * RATE // 500 - 20]
        return 10 * np.log10(power + 1e-3 * power.mean())

    sounds = [excerpt(read_audio(Path(file), Job()), 0, SECONDS * RATE) for file in files]
    for stretcher in (ours, rubber_band):
        started = time.process_time()
        results = [(sound, stretcher(sound, 1.1, shift, keep_formants=True)) for sound in sounds for shift in (-3, 3)]
        cost = (time.process_time() - started) / (SECONDS * len(results))
        moved = np.mean([np.abs(vowels(result, 550) - vowels(sound, 500)).mean() for sound, result in results])
        print(f"{'voice':16}{stretcher.__name__:12} vowels {moved:.2f} dB off, {cost:.3f} CPU-s/s")


if __name__ == "__main__":
    compare_bands(sys.argv[1])
    if sys.argv[2:]:
        compare_voices(sys.argv[2:])
