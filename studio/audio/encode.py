"""Writing sound in the format that a file's ending names."""

import io
from pathlib import Path
from typing import Any

import numpy as np

from studio.audio.sound import RATE, Samples
from studio.runtime.errors import Refusal
from studio.runtime.files import written_whole
from studio.runtime.i18n import tr
from studio.runtime.job import Job

FORMATS: dict[str, dict[str, Any]] = {
    ".mp3": {"format": "MP3", "bitrate_mode": "VARIABLE", "compression_level": 0.1},
    ".wav": {"format": "WAV", "subtype": "PCM_24"},
    ".flac": {"format": "FLAC", "subtype": "PCM_24"},
    ".ogg": {"format": "OGG", "compression_level": 0.3},
}


def format_of(path: Path) -> dict[str, Any]:
    if path.suffix.lower() not in FORMATS:
        raise Refusal(tr("Cannot tell which format {0} should have. End it in {1}.", path.name, ", ".join(FORMATS)))
    return FORMATS[path.suffix.lower()]


def write_audio(samples: Samples, path: Path, job: Job) -> None:
    import soundfile

    # Encoded in memory, because libsndfile hides the system's reason when a disk is full.
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 2, **format_of(path)) as file:
        for start in range(0, len(samples), RATE):  # Minutes of Ogg in one call crash libsndfile.
            job.report(start / len(samples), tr("Writing {0}", path.name))
            file.write(np.clip(samples[start : start + RATE], -1, 1))
    with written_whole(path) as draft:
        draft.write_bytes(encoded.getbuffer())
