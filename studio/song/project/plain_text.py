"""The words alone, as a text file."""

from pathlib import Path

from studio.prosody.scan import LARGEST_TEXT
from studio.runtime.errors import Refusal
from studio.runtime.files import read_text, written_whole
from studio.runtime.i18n import tr

MOST_BYTES_PER_CHARACTER = 4


def check_length(text: str) -> None:
    if len(text) > LARGEST_TEXT:
        raise Refusal(tr("A text holds up to {0:,} characters. Split it into smaller ones.", LARGEST_TEXT))


def open_text(path: Path) -> str:
    text = read_text(path, MOST_BYTES_PER_CHARACTER * LARGEST_TEXT)
    check_length(text)
    return text


def save_text(text: str, path: Path) -> None:
    """The old file is replaced only once the new one has been read back."""
    with written_whole(path) as draft:
        # A pasted NUL would make the file look binary, and half of a surrogate pair cannot be encoded.
        draft.write_text(text.replace("\0", ""), encoding="utf-8", errors="replace")
        open_text(draft)
