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
from studio.doinu.generation.composer import Composer
from studio.doinu.generation.request import TuneRequest
from studio.doinu.performance import Performance
from studio.lyrics.styles.corpus import Selection, read_corpus
from studio.prosody.reader import words
from studio.runtime.job import Job
from studio.song.singing.accompaniment import sung_notes
from studio.song.singing.stanza import Stanza
from studio.song.singing.text_underlay import sung_alone

STANZAS = 16


def verses(path, language):
    songs, rng = read_corpus(Selection((path,), language), Job()).songs, random.Random(0)
    while True:
        stanza = Stanza(language, tuple(rng.choice(rng.choice(songs).text.split("\n\n")).split("\n")[:4]))
        if len(stanza.lines) == 4 and all(5 <= line.syllables <= 10 for line in stanza.lines):
            yield stanza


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
    for number, stanza in zip(range(STANZAS), verses(Path(poems), language), strict=False):
        (tune,) = composer.compose(TuneRequest(stanza.neurri(), accents=stanza.accents()), [number], Job())
        notes, started = sung_notes(tune, Performance(), stanza), time.process_time()
        samples = sung_alone(notes, language, 0, Job())
        spent, tuned = spent + time.process_time() - started, [*tuned, *in_tune(samples, notes)]
        if hear:
            written = [word for line in stanza.lines for word in line.words]
            found += sum(block.size for block in SequenceMatcher(None, written, hear(samples)).get_matching_blocks())
            total += len(written)
    print(f"{np.mean(tuned):.1%} of {len(tuned)} notes within 50 cents; {52 * spent / len(tuned):.2f} CPU s a zortziko")
    if hear:
        print(f"{found / total:.0%} of {total} words recognised")
