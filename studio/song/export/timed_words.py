"""A stanza timed by its tune, for MIDI and LRC."""

from itertools import pairwise

from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.prosody.syllables import sung_syllables
from studio.prosody.text import BRACKETED
from studio.song.singing.stanza import Stanza


def midi_lyrics(tune: Doinu, stanza: Stanza) -> list[str]:
    """A text for each note. Joined up, they are the lines as they were typed, less any chords."""
    texts: list[str] = []
    for line, notes in zip(stanza.lines, tune.lines, strict=False):
        text = BRACKETED.sub("", line.text)
        syllables = sung_syllables(text, stanza.language, len(notes))
        starts = {place: each.pieces[0].span[0] for place, each in enumerate(syllables) if each.pieces} | {0: 0}
        parts = dict(zip(starts, pairwise([*starts.values(), len(text) + 1]), strict=True))
        texts += [(text + "\r")[slice(*parts[place])] if place in parts else "" for place in range(len(notes))]
    return texts


def lrc(tune: Doinu, performance: Performance, stanza: Stanza | None) -> str:
    rows, passes = [], performance.passes(tune)
    for each in passes:
        for line, notes in zip(stanza.lines if stanza else (), tune.lines, strict=False):
            if each.holds(notes[0]):
                rows.append((each.place(notes[0].start), BRACKETED.sub("", line.text).strip()))
    rows.append((passes[-1].place(passes[-1].end), ""))
    stamped = ((*divmod(round(100 * performance.seconds(quarters)), 6000), text) for quarters, text in rows)
    return "".join(f"[{minutes:02}:{hundredths / 100:05.2f}]{text}\n" for minutes, hundredths, text in stamped)
