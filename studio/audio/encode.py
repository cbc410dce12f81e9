"""Writing sound in the format that a file's ending names, with its tags."""

import io
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from pedalboard.io import WriteableAudioFile

from studio.audio.formats import BEST_BITRATE, BITRATES, format_of
from studio.audio.sound import RATE, Samples
from studio.audio.tags import Tags, write_tags
from studio.runtime.files import written_whole
from studio.runtime.i18n import tr
from studio.runtime.job import Job

VORBIS_QUALITIES = 0.4, 0.5, 0.6, 0.8, 0.9  # Those whose nominal rates are BITRATES.


def write_audio(samples: Samples, path: Path, job: Job, tags: Tags | None = None, bitrate: int = BEST_BITRATE) -> None:
    """`bitrate` is one of BITRATES, and matters to mp3 and Ogg alone."""
    ending = format_of(path)
    encoded = io.BytesIO()  # In memory, because the encoders hide the system's reason when a disk is full.
    with _encoder(encoded, ending, bitrate) as file:
        for start in range(0, len(samples), RATE):  # Minutes of Ogg in one call crash libsndfile.
            job.report(start / len(samples), tr("Writing {0}", path.name))
            file.write(np.clip(samples[start : start + RATE], -1, 1))
    if tags:
        write_tags(encoded, ending, tags)
    with written_whole(path) as draft:
        draft.write_bytes(encoded.getbuffer())


def write_stem(samples: Samples, path: Path) -> None:
    """A WAV of floats: a stem may pass full scale where the others cancel it, and must still add up with them."""
    encoded = io.BytesIO()
    soundfile.write(encoded, samples, RATE, subtype="FLOAT", format="WAV")
    with written_whole(path) as draft:
        draft.write_bytes(encoded.getbuffer())


def _encoder(file: io.BytesIO, ending: str, bitrate: int) -> Any:
    if ending == ".mp3":  # Three times as fast as libsndfile's LAME.
        encoder = WriteableAudioFile(file, RATE, 2, quality=f"{bitrate}k", format="mp3")
        encoder.write(np.zeros((0, 2), np.float32))  # Shows which axis is the channels', which two frames would not.
        return encoder
    if ending == ".ogg":
        quality = VORBIS_QUALITIES[BITRATES.index(bitrate)]
        return soundfile.SoundFile(file, "w", RATE, 2, format="OGG", compression_level=1 - quality)
    return soundfile.SoundFile(file, "w", RATE, 2, format=ending[1:], subtype="PCM_24")
