"""A song's text as ChordPro: chords inside their lines, and sections as directives."""

from studio.prosody.reader import AsideKind, LineKind, LineReading, Role, Section, Song, SongLine, read_song
from studio.prosody.reader.chordpro import directive
from studio.prosody.reader.genius import without_clutter

_ENVIRONMENTS = {Role.VERSE: "verse", Role.CHORUS: "chorus", Role.BRIDGE: "bridge"}
_NOT_IN_DIRECTIVES = str.maketrans("{}", "()")


def chordpro(text: str, title: str = "") -> str:
    """Nothing that was typed is lost but times. `title` is for a text that names none itself."""
    song = read_song(without_clutter(text))
    rows = [_directive("title", song.title or title)] if song.title or title else []
    position = 0
    for section in song.sections:
        rows += _rows(song, range(position, section.span.start), {})
        rows += _section_rows(song, section)
        position = section.span.stop
    rows += _rows(song, range(position, len(song.lines)), {})
    return "\n".join(rows).rstrip("\n") + "\n"


def _directive(name: str, value: str) -> str:
    return f"{{{name}: {' '.join(value.translate(_NOT_IN_DIRECTIVES).split())}}}"


def _section_rows(song: Song, section: Section) -> list[str]:
    own_lines = section.lines if section.repeats is None else ()
    body = _rows(song, section.span, {line.number: line for line in own_lines})
    if section.label is None:
        return body
    if section.repeats is not None and section.role is Role.CHORUS:
        return [_directive("chorus", section.label), *body]
    if own_lines and section.role in _ENVIRONMENTS:
        environment = _ENVIRONMENTS[section.role]
        return [_directive(f"start_of_{environment}", section.label), *filter(None, body), f"{{end_of_{environment}}}"]
    return [_directive("comment", section.label), *body]


def _rows(song: Song, span: range, sung: dict[int, SongLine]) -> list[str]:
    rows: list[str] = []
    in_block = False  # Between a pair of the text's own directives.
    for number in span:
        reading = song.lines[number]
        found = directive(reading.text)
        if number in sung:
            rows.append(_sung_row(reading, sung[number]))
        elif reading.kind is LineKind.NOTATION:
            in_block = found.opens_notation if found else in_block
            rows += [reading.text] if found or in_block else _as_tablature(reading.text, rows)
        elif reading.kind is LineKind.CHORDS and _is_taken_into(song, sung.get(number + 1)):
            rows += _remarks(reading)
        elif reading.kind in (LineKind.CHORDS, LineKind.LABEL):
            chords = " ".join(f"[{chord.value}]" for chord in reading.asides_of(AsideKind.CHORD))
            rows += filter(None, [chords, *_remarks(reading)])
        elif reading.kind is LineKind.BLANK:
            rows += [] if found else [""]
        else:
            rows += _comment_rows(reading, song.title)
    return rows


def _is_taken_into(song: Song, line: SongLine | None) -> bool:
    return line is not None and not song.lines[line.number].asides_of(AsideKind.CHORD)


def _remarks(reading: LineReading) -> list[str]:
    asides = (aside for aside in reading.asides if aside.kind in (AsideKind.REPEAT, AsideKind.COMMENT))
    return [_directive("comment", aside.value) for aside in asides]


def _as_tablature(text: str, rows: list[str]) -> list[str]:
    """Joins the block that `rows` ends with, if there is one."""
    if rows[-1:] == ["{end_of_tab}"]:
        return [text, rows.pop()]
    return ["{start_of_tab}", text, "{end_of_tab}"]


def _comment_rows(reading: LineReading, title: str) -> list[str]:
    typed, found = reading.text.strip(), directive(reading.text)
    if found:
        return [] if found.name == "title" and found.value == title else [typed]
    return [typed if typed.startswith("#") else _directive("comment", typed)]


def _sung_row(reading: LineReading, line: SongLine) -> str:
    """Each chord goes before the letter that it stood over, in place of any that was typed inside the line."""
    row = list(reading.text.replace("[", "(").replace("]", ")"))  # ChordPro takes square brackets for a chord.
    for aside in reading.asides:
        blank = [""] * (aside.end - aside.start)
        if aside.kind in (AsideKind.CHORD, AsideKind.TIME, AsideKind.LABEL):
            row[aside.start : aside.end] = blank
        elif aside.kind is AsideKind.COMMENT:
            row[aside.start : aside.end] = [f"[*{aside.value.lstrip('*')}]", *blank[1:]]  # An annotation.
    for chord in reversed(line.chords):
        if chord.at < len(reading.text):
            row[chord.at] = f"[{chord.name}]{row[chord.at]}"
    row += [f" [{chord.name}]" for chord in line.chords if chord.at >= len(reading.text)]
    return "".join(row).strip()
