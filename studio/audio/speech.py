"""Single words from eSpeak NG, said on one pitch, with the times of their vowels."""

import ctypes
import os
import threading
from dataclasses import dataclass
from functools import cache, lru_cache

import espeakng_loader
import numpy as np

from studio.audio.sound import Samples
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

SPEECH_RATE = 22_050
VOICES = {"en": "en-us", "es": "es", "eu": "eu"}
WORDS_PER_MINUTE = 110  # Slow consonants are understood better between long vowels.
_SYNCHRONOUS, _PHONEME_EVENTS_IN_IPA, _DO_NOT_EXIT, _UTF_8, _PHONEME_EVENT = 2, 3, 0x8000, 1, 7
_RATE, _PITCH, _PITCH_RANGE = 1, 3, 4
_VOWELS = set("aeiouæɐɑɒɔəɚɛɜɝɪʊʌᵻ")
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
    vowels: tuple[tuple[int, int], ...]  # At least one.


@cache
def load_espeak() -> ctypes.CDLL:
    library = ctypes.CDLL(espeakng_loader.get_library_path())
    # It opens its files with the C library, which on Windows reads names in the system's code page.
    data = espeakng_loader.get_data_path().encode("mbcs" if os.name == "nt" else "utf-8", "replace")
    if library.espeak_Initialize(_SYNCHRONOUS, 0, data, _PHONEME_EVENTS_IN_IPA | _DO_NOT_EXIT) <= 0:
        raise Refusal(tr("eSpeak NG cannot read its voices. Move Kantu Studio to a folder with a short, plain name."))
    return library


@lru_cache(maxsize=2000)
def speak(word: str, language: str, pitch: int) -> Spoken:
    """`pitch` is on eSpeak's own scale, from 0 to 99."""
    blocks, marks = [np.zeros(1, np.int16)], list[tuple[int, str]]()

    def listen(wave: ctypes._Pointer[ctypes.c_short], frames: int, events: ctypes._Pointer[_Event]) -> int:
        if frames > 0:
            blocks.append(np.ctypeslib.as_array(wave, (frames,)).copy())
        place = 0
        while (event := events[place]).kind:
            if event.kind == _PHONEME_EVENT:
                marks.append((event.sample, event.phoneme.decode(errors="ignore")))
            place += 1
        return 0

    with _ONE_AT_A_TIME:
        espeak, text = load_espeak(), word.encode()
        espeak.espeak_SetSynthCallback(listener := _Listener(listen))
        espeak.espeak_SetVoiceByName(VOICES[language].encode())
        for parameter, value in ((_RATE, WORDS_PER_MINUTE), (_PITCH, pitch), (_PITCH_RANGE, 0)):
            espeak.espeak_SetParameter(parameter, value, 0)
        espeak.espeak_Synth(text, ctypes.c_size_t(len(text) + 1), 0, 1, 0, _UTF_8, None, None)
        del listener
    return _trimmed(np.divide(np.concatenate(blocks), 32768, dtype=np.float32), marks)


def _trimmed(samples: Samples, marks: list[tuple[int, str]]) -> Spoken:
    heard = np.flatnonzero(np.abs(samples) > 0.004)
    if len(heard) < 200:  # A script that this voice cannot read.
        return Spoken(np.zeros(1000, np.float32), ((0, 1000),))
    first, last = int(heard[0]), int(heard[-1])
    edges = np.clip([*(sample for sample, _ in marks), last], first, last) - first
    spans = [(int(edges[n]), int(edges[n + 1])) for n, (_, sound) in enumerate(marks) if _VOWELS & set(sound)]
    return Spoken(samples[first:last], tuple(span for span in spans if span[1] > span[0] + 100) or ((0, last - first),))
