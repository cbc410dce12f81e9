"""A song's words with its chords over them, and as ChordPro."""

import re
from dataclasses import dataclass

from studio.prosody.reader import Role
from studio.song.composition.composition import Composition, Phrase, SongSection, chords_between
from studio.song.composition.editing import as_fingered
from studio.song.export.sheet import Heading

ANTICIPATION = 0.5  # Quarter notes. A syllable this early still belongs to the chord that follows.
BARS_IN_ROW = 8
_ENVIRONMENTS = {Role.CHORUS: "chorus", Role.BRIDGE: "bridge"}


@dataclass(frozen=True)
class ChartLine:
    text: str
    chords: tuple[tuple[int, str], ...]  # Each with its place in the text.
    sung: bool = True  # Otherwise its text is bar lines.

    def in_one_row(self, brackets: str = "{}") -> str:
        """With each chord inside the text."""
        text = _plain(self.text)
        for at, name in reversed(self.chords):
            text = text[:at] + brackets.format(name) + text[at:]
        return text


def chart_lines(song: Composition, section: SongSection) -> list[ChartLine]:
    """Bars with no words are written as a row of bar lines."""
    lines = []
    for phrase in section.phrases:
        lines += [_sung_line(song, phrase)] if phrase.text else _rows_of_bars(song, phrase)
    return lines


def song_chordpro(song: Composition, heading: Heading) -> str:
    """With a capo, the key and the chords are those that are fingered."""
    song = as_fingered(song)
    beats, unit = song.time_signature
    directives = {
        "title": heading.title,
        "composer": heading.author,
        "key": song.key.tonic_name + ("m" if song.key.minor else ""),
        "time": f"{beats}/{unit}",
        "tempo": str(song.quarters_per_minute),
        "capo": str(song.capo or ""),
    }
    blocks = [[f"{{{name}: {_plain(value)}}}" for name, value in directives.items() if value]]
    for section in song.sections:
        lines = [line.in_one_row("[{}]") for line in chart_lines(song, section)]
        if section.words:
            environment = _ENVIRONMENTS.get(section.role, "verse")
            blocks.append([f"{{start_of_{environment}: {_plain(section.name)}}}", *lines, f"{{end_of_{environment}}}"])
        else:
            blocks.append([f"{{comment: {_plain(section.name)}}}", *lines])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _sung_line(song: Composition, phrase: Phrase) -> ChartLine:
    pairs = zip(phrase.notes, phrase.syllables(song.language), strict=True)
    sung = [(note.start, syllable.pieces[0].span[0]) for note, syllable in pairs if syllable.pieces]
    # Typed chords stay on their syllables. The chord that opens the line may have been added to them.
    typed = [syllable for syllable, _ in phrase.typed]
    added = len(phrase.chords) - len(typed)
    on_syllables = [0] * added + typed if typed and added in (0, 1) else None
    chords = []
    for number, change in enumerate(phrase.chords):
        if number and not on_syllables and change.chord == phrase.chords[number - 1].chord:
            continue
        near = [n for n, (start, _) in enumerate(sung) if start >= change.start - ANTICIPATION]
        index = min(near, key=lambda n: abs(sung[n][0] - change.start), default=len(sung))
        index = on_syllables[number] if on_syllables else index
        chords.append((sung[index][1] if index < len(sung) else len(phrase.text), str(change.chord)))
    return ChartLine(phrase.text, tuple(chords))


def _rows_of_bars(song: Composition, phrase: Phrase) -> list[ChartLine]:
    rows = []
    for first in range(0, phrase.bars, BARS_IN_ROW):
        text, chords = "| ", []
        for bar in range(first, min(first + BARS_IN_ROW, phrase.bars)):
            for change in chords_between(phrase.chords, bar * song.bar_length, (bar + 1) * song.bar_length):
                chords.append((len(text), str(change.chord)))
                text += " "
            text += "| "
        rows.append(ChartLine(text.rstrip(), tuple(chords), sung=False))
    return rows


def _plain(text: str) -> str:
    """Letter for letter, without what ChordPro would take for markup."""
    return re.sub(r"^#|[\x00-\x1f]", " ", text.translate(str.maketrans("[]{}", "()()")))
