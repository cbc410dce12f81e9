"""How well the guide voice is tuned, how quick it is, and how many words a speech recogniser gets back.

python benchmarks/singing.py LANGUAGE POEMS [WHISPER]    # WHISPER: a folder, or openai/whisper-base
"""

import random
import sys
import time
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import parselmouth
import soxr
import torch

from studio.audio.sound import RATE
from studio.doinu.commission import Commission
from studio.doinu.composer import Composer
from studio.doinu.performance import Performance
from studio.lyrics.corpus import Selection, read_corpus
from studio.prosody.text import words
from studio.runtime.job import Job
from studio.song.performing import sung_notes
from studio.song.setting import sung_alone
from studio.song.verse import Verse

STANZAS = 16


def verses(path, language):
    songs, dice = read_corpus(Selection((path,), language), Job()).songs, random.Random(0)
    while True:
        verse = Verse(language, tuple(dice.choice(dice.choice(songs).text.split("\n\n")).split("\n")[:4]))
        if len(verse.lines) == 4 and all(5 <= line.syllables <= 10 for line in verse.lines):
            yield verse


def in_tune(samples, notes):
    track = parselmouth.Sound(samples[:, 0], RATE).to_pitch(0.01, 70, 700)
    times, hertz = track.xs(), track.selected_array["frequency"]
    for note in notes:
        held = hertz[(times > note.start) & (times < note.end) & (hertz > 0)]
        yield len(held) > 2 and abs((69 + 12 * np.log2(np.median(held) / 440) - note.pitch + 6) % 12 - 6) < 0.5


def recogniser(name, language):
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    processor, model = WhisperProcessor.from_pretrained(name), WhisperForConditionalGeneration.from_pretrained(name)

    def hear(samples):
        heard = processor(soxr.resample(samples[:, 0], RATE, 16_000), sampling_rate=16_000, return_tensors="pt")
        tokens = model.generate(heard.input_features, language=language, max_new_tokens=70)
        return list(words(processor.decode(tokens[0], skip_special_tokens=True)))

    return hear


if __name__ == "__main__":
    language, poems, *whisper = sys.argv[1:]
    composer, hear = Composer(torch.device("cpu")), whisper and recogniser(whisper[0], language)
    tuned, spent, found, total = [], 0.0, 0, 0
    for number, verse in zip(range(STANZAS), verses(Path(poems), language), strict=False):
        (tune,) = composer.compose(Commission(verse.neurri(), accents=verse.accents()), [number], Job())
        notes, started = sung_notes(tune, Performance(), verse), time.process_time()
        samples = sung_alone(notes, language, 0, Job())
        spent, tuned = spent + time.process_time() - started, [*tuned, *in_tune(samples, notes)]
        if hear:
            written = [word for line in verse.lines for word in line.words]
            found += sum(block.size for block in SequenceMatcher(None, written, hear(samples)).get_matching_blocks())
            total += len(written)
    print(f"{np.mean(tuned):.1%} of {len(tuned)} notes within 50 cents; {52 * spent / len(tuned):.2f} CPU s a zortziko")
    if hear:
        print(f"{found / total:.0%} of {total} words recognised")
