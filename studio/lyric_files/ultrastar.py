"""UltraStar karaoke charts, which have a row for each note."""

import re

from studio.lyric_files.entry import Entry

_HEADER = re.compile(r"^#(\w+):(.*)$", re.MULTILINE)
_NOTE = re.compile(r"[:*FRG][ \t]+(-?[0-9]{1,9})[ \t]+([0-9]{1,9})[ \t]+-?[0-9]+[ \t]?(.*)")
_SAMPLE_ROWS = 60
STANZA_GAP = 2.5  # Seconds of silence.
_STEPS_PER_BEAT = 4
_USUAL_BPM = 300.0


def is_ultrastar(text: str) -> bool:
    rows = text.lstrip().split("\n", _SAMPLE_ROWS)[:_SAMPLE_ROWS]
    return _HEADER.match(rows[0]) is not None and any(map(_NOTE.match, rows))


def ultrastar_songs(text: str) -> list[Entry]:
    headers = {name.upper(): value.strip() for name, value in _HEADER.findall(text)}
    bpm = re.match("[1-9][0-9]{0,4}", headers.get("BPM", ""))
    seconds_per_step = 60 / _STEPS_PER_BEAT / (float(bpm[0]) if bpm else _USUAL_BPM)
    pieces: list[str] = []
    origin, last_end = 0, None  # In steps.
    for row in text.split("\n"):
        if note := _NOTE.match(row):
            start = origin + int(note[1])
            if last_end is not None and pieces[-1] == "\n" and (start - last_end) * seconds_per_step >= STANZA_GAP:
                pieces.append("\n")
            pieces.append(note[3].replace("~", ""))  # A tilde holds the syllable before.
            last_end = start + int(note[2])
        elif row.startswith("-"):
            pieces.append("\n")
            # In a relative chart, each line's steps count from its own start.
            if headers.get("RELATIVE", "").lower() == "yes" and (steps := re.findall("[0-9]{1,9}", row)):
                origin += int(steps[-1])
        elif re.match("P ?[0-9]", row):  # The other singer of a duet.
            pieces.append("\n\n")
            origin, last_end = 0, None
        elif row.strip() == "E":
            break
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\n"))
    words = re.sub("\n{3,}", "\n\n", "\n".join(lines)).strip()
    return [Entry(words, headers.get("ARTIST"), headers.get("GENRE"), headers.get("TITLE"))]
