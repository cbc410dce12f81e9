"""Subtitles: SubRip, WebVTT and SubStation."""

import html

import pysubs2

from studio.lyric_files.entry import Entry
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

STANZA_GAP = 2500  # Milliseconds with no subtitle.
_NOTES_AND_SPACES = "♪♫♬🎵🎶 \t"


def subtitle_songs(text: str, kind: str, name: str) -> list[Entry]:
    """`kind` is pysubs2's name for the format."""
    try:
        cues = [cue for cue in pysubs2.SSAFile.from_string(text, format_=kind) if cue.is_text]
    except (pysubs2.Pysubs2Error, ValueError, LookupError) as error:
        raise Refusal(tr("{0} has subtitles that cannot be read. Export them again.", name)) from error
    lines: list[str] = []
    for place, cue in enumerate(cues):
        if place > 0 and cue.start - cues[place - 1].end >= STANZA_GAP:
            lines.append("")
        lines += [line.strip(_NOTES_AND_SPACES) for line in html.unescape(cue.plaintext).split("\n")]
    return [Entry("\n".join(lines).strip("\n"))]
