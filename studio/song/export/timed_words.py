"""A stanza timed by its tune, for MIDI and LRC."""

from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.prosody.reader import AsideKind
from studio.prosody.scan import Line
from studio.song.singing.stanza import Stanza, on_notes


def midi_lyrics(tune: Doinu, stanza: Stanza) -> list[str]:
    """A text for each note. Joined up, they are the lines as they were typed, with only their words."""
    texts: list[str] = []
    for line, notes in zip(stanza.lines, tune.lines, strict=False):
        typed = _typed_words(line)
        syllables = on_notes(typed, line, notes, stanza.language)
        starts = {place: each.pieces[0].span[0] for place, each in enumerate(syllables) if each.pieces} | {0: 0}
        ends = [*list(starts.values())[1:], None]
        parts = {place: f"{typed}\r"[start:end] for (place, start), end in zip(starts.items(), ends, strict=True)}
        texts += [parts.get(place, "") for place in range(len(notes))]
    return texts


def lrc(tune: Doinu, performance: Performance, stanza: Stanza | None) -> str:
    rows = []
    passes = performance.passes(tune)
    for each in passes:
        for line, notes in zip(stanza.lines if stanza else (), tune.lines, strict=False):
            if each.holds(notes[0]):
                rows.append(lrc_row(performance.seconds(each.place(notes[0].start)), _typed_words(line)))
    rows.append(lrc_row(performance.seconds(passes[-1].place(passes[-1].end)), ""))
    return "".join(rows)


def lrc_row(seconds: float, text: str) -> str:
    minutes, rest = divmod(round(seconds, 2), 60)
    return f"[{int(minutes):02}:{rest:05.2f}]{text}\n"


def _typed_words(line: Line) -> str:
    """Ad-libs stay, since a karaoke singer wants to see them."""
    return line.reading.without(*(kind for kind in AsideKind if kind is not AsideKind.AD_LIB)).strip()
