"""Single words from eSpeak NG, said on one pitch, with the times of their vowels."""

import ctypes
import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, pairwise

import espeakng_loader
import numpy as np

from studio.audio.sound import Samples
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

SPEECH_RATE = 22_050
VOICES = {"en": "en-us", "es": "es", "eu": "eu"}
WORDS_PER_MINUTE = 110  # Slow consonants are understood better between long vowels.
VOWELS = "aeiouæɐɑɒɔəɚɛɜɝɪʊʌᵻ"
AUDIBLE = 0.004  # A sample's size.
_SHORTEST_VOWEL = 100  # Frames.
_SILENT_WORD = 1000
_LOW_PITCH = 60  # On eSpeak's scale, which ends at 99.
_HIGH_PITCH = 99

# From speak_lib.h.
_SYNCHRONOUS = 2
_PHONEME_EVENTS_IN_IPA = 3
_DO_NOT_EXIT = 0x8000
_BY_CHARACTER = 1
_UTF_8 = 1
_PHONEME_EVENT = 7
_RATE = 1
_PITCH = 3
_PITCH_RANGE = 4

_ONE_AT_A_TIME = threading.Lock()


class _Event(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in ("kind", "message", "position", "length", "milliseconds", "sample")),
        ("user", ctypes.c_void_p),
        ("phoneme", ctypes.c_char * 8),
    )


_Listener = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.POINTER(_Event))


@dataclass(frozen=True)
class Spoken:
    samples: Samples  # Mono, at `SPEECH_RATE`.
    vowels: tuple[tuple[tuple[int, int], ...], ...]  # Those of each word, in frames. A word has at least one.


@cache
def load_espeak() -> ctypes.CDLL:
    library = ctypes.CDLL(espeakng_loader.get_library_path())
    # It opens its files with the C library, which on Windows reads names in the system's code page.
    data = espeakng_loader.get_data_path().encode("mbcs" if os.name == "nt" else "utf-8", "replace")
    if library.espeak_Initialize(_SYNCHRONOUS, 0, data, _PHONEME_EVENTS_IN_IPA | _DO_NOT_EXIT) <= 0:
        raise Refusal(tr("eSpeak NG cannot read its voices. Move Kantu Studio to a folder with a short, plain name."))
    return library


def speak_words(words: Sequence[str], language: str, *, high: bool) -> Spoken:
    """Each by itself, which is clearer than eSpeak's running speech."""
    said = [_speak(word, language, _HIGH_PITCH if high else _LOW_PITCH) for word in words]
    offsets = accumulate((len(word.samples) for word in said), initial=0)
    vowels = tuple(
        tuple((offset + start, offset + end) for start, end in word.vowels[0])
        for word, offset in zip(said, offsets, strict=False)
    )
    return Spoken(np.concatenate([word.samples for word in said]), vowels)


@lru_cache(maxsize=2000)
def _speak(word: str, language: str, pitch: int) -> Spoken:
    blocks = [np.zeros(1, np.int16)]
    phonemes: list[tuple[int, str]] = []  # Each with its first frame.

    def listen(wave: ctypes._Pointer[ctypes.c_short], frames: int, events: ctypes._Pointer[_Event]) -> int:
        if frames > 0:
            blocks.append(np.ctypeslib.as_array(wave, (frames,)).copy())
        index = 0
        while (event := events[index]).kind:
            if event.kind == _PHONEME_EVENT:
                phonemes.append((event.sample, event.phoneme.decode(errors="ignore")))
            index += 1
        return 0

    with _ONE_AT_A_TIME:
        espeak, text = load_espeak(), word.encode()
        listener = _Listener(listen)  # It has to outlive the call.
        espeak.espeak_SetSynthCallback(listener)
        espeak.espeak_SetVoiceByName(VOICES[language].encode())
        for parameter, value in ((_RATE, WORDS_PER_MINUTE), (_PITCH, pitch), (_PITCH_RANGE, 0)):
            espeak.espeak_SetParameter(parameter, value, 0)
        espeak.espeak_Synth(text, ctypes.c_size_t(len(text) + 1), 0, _BY_CHARACTER, 0, _UTF_8, None, None)
    return _trimmed(np.divide(np.concatenate(blocks), 32768, dtype=np.float32), phonemes)


def _trimmed(samples: Samples, phonemes: list[tuple[int, str]]) -> Spoken:
    heard = np.flatnonzero(np.abs(samples) > AUDIBLE)
    if len(heard) < 2 * _SHORTEST_VOWEL:  # A script that this voice cannot read.
        return Spoken(np.zeros(_SILENT_WORD, np.float32), (((0, _SILENT_WORD),),))
    first, last = int(heard[0]), int(heard[-1])
    edges = np.clip([*(frame for frame, _ in phonemes), last], first, last) - first
    vowels = tuple(
        (int(start), int(end))
        for (_, sound), (start, end) in zip(phonemes, pairwise(edges), strict=True)
        if set(VOWELS) & set(sound) and end - start > _SHORTEST_VOWEL
    )
    return Spoken(samples[first:last], (vowels or ((0, last - first),),))
