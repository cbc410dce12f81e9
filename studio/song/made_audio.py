"""Sound that the app made, as a song for the mashup."""

import tempfile
from pathlib import Path

from studio import audio
from studio.audio.keys import Key
from studio.audio.sound import Samples
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.pairing import Source
from studio.runtime.files import digest_of
from studio.runtime.job import Job


def made_source(samples: Samples, name: Path, holds: RecordingKind, grid: Grid, key: Key, job: Job) -> Source:
    """It holds the sound itself, in the format of `name`, so that it travels with the project."""
    with tempfile.TemporaryDirectory(prefix="kantu-") as scratch:
        path = Path(scratch) / name
        audio.write_audio(samples, path, job)
        return Source(name, digest_of(path), holds, grid, key, audio=path.read_bytes())
