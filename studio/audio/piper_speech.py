"""Whole phrases from a Piper voice, with the times of their vowels."""

import re
from functools import lru_cache
from pathlib import Path

import numpy as np
import soxr
from piper_tts import PiperVoice, SynthesisConfig

from studio.audio.speech import AUDIBLE, SPEECH_RATE, VOWELS, Spoken
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

# Slow and even: singing stretches the vowels further, and the consonants stay as they are.
_DELIVERY = SynthesisConfig(length_scale=1.5, noise_scale=0.4, noise_w_scale=0.0)
_VOWEL = re.compile(f"[{VOWELS}]+ː?")
# Said alone, `a` is the letter's name. Before another word it is the article.
_NEXT_WORD = "zulu"


@lru_cache(maxsize=1)
def _load(model: Path) -> PiperVoice:
    try:
        return PiperVoice.load(model, include_alignments=True)
    except Exception as error:  # Those of JSON, protobuf and ONNX Runtime.
        raise Refusal(tr("The voice in {0} is damaged. Delete it and download it again.", model)) from error


@lru_cache(maxsize=128)
def speak_phrase(words: tuple[str, ...], model: Path) -> Spoken:
    voice = _load(model)
    sounds = [_phonemes(word, voice) for word in words]
    ids = voice.phonemes_to_ids([*" ".join(sounds), ","])  # A full stop would make the last word creak.
    samples, lengths = voice.phoneme_ids_to_audio(ids, _DELIVERY, include_alignments=True)
    assert lengths is not None
    samples = soxr.resample(samples, voice.config.sample_rate, SPEECH_RATE).astype(np.float32)
    # A blank follows the opening mark and each phoneme. A phoneme's sound starts about halfway through the one before.
    ends = np.cumsum(lengths) * SPEECH_RATE / voice.config.sample_rate
    starts = ((ends[0:-1:2] + ends[1::2]) / 2).astype(int)
    heard = np.flatnonzero(np.abs(samples) > AUDIBLE)
    first, last = (int(heard[0]), int(heard[-1])) if len(heard) else (0, len(samples))
    starts = np.clip(starts, first, last) - first
    vowels, position = [], 0
    for sound in sounds:
        spans = [match.span() for match in _VOWEL.finditer(sound)] or [(0, len(sound))]
        vowels.append(tuple((int(starts[position + start]), int(starts[position + end])) for start, end in spans))
        position += len(sound) + 1
    return Spoken(samples[first:last], tuple(vowels))


def _phonemes(word: str, voice: PiperVoice) -> str:
    said = "".join(phoneme for sentence in voice.phonemize(f"{word} {_NEXT_WORD}") for phoneme in sentence)
    known = "".join(phoneme for phoneme in said.rpartition(" ")[0] if phoneme in voice.config.phoneme_id_map)
    return known or "a"
