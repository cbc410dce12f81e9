"""The formats in which sound can be written."""

from pathlib import Path

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

FORMATS = ".mp3", ".wav", ".flac", ".ogg"
BITRATES = 128, 160, 192, 256, 320  # kb/s.
BEST_BITRATE = BITRATES[-1]


def format_of(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        raise Refusal(tr("Cannot tell which format {0} should have. End it in {1}.", path.name, ", ".join(FORMATS)))
    return path.suffix.lower()
