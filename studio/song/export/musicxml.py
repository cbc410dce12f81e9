"""A sheet as MusicXML. Every stanza goes under the notes as a verse, which is what notation programs can edit."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from studio.audio.keys import Key
from studio.doinu.performance import INSTRUMENTS, Repeat
from studio.doinu.spelling import Spelling, alteration_in_signature, sharps, spelt
from studio.doinu.tune import TICKS_PER_QUARTER, ticks
from studio.prosody.syllables import Syllable
from studio.song.export.notation import Figure, Measure, written_measures
from studio.song.export.sheet import Sheet

MIDDLE_C = 60
STAFF_TENTHS = 40  # MusicXML measures the page in tenths of a staff space.
PAGE_MILLIMETRES = 210, 297, 15  # An A4 page's width, height and margin.
SOUNDS = {  # MusicXML's standard names for the instruments.
    "Flute": "wind.flutes.flute",
    "Accordion": "keyboard.accordion",
    "Piano": "keyboard.piano",
    "Guitar": "pluck.guitar.nylon-string",
    "Voice": "voice.vocals",
}
_ACCIDENTALS = {-2: "flat-flat", -1: "flat", 0: "natural", 1: "sharp", 2: "double-sharp"}
_SYLLABIC = {(True, True): "single", (True, False): "begin", (False, True): "end", (False, False): "middle"}
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def musicxml(sheet: Sheet) -> str:
    return xml_text(score_tree(sheet))


def score_tree(sheet: Sheet) -> Element:
    tune = sheet.tune
    verses = [
        lyric_elements(stanza.on(tune), number, wordless_lines=len(stanza.lines) < len(tune.lines))
        for number, stanza in enumerate(sheet.stanzas, start=1)
    ]
    return notated(sheet, written_measures(tune, sheet.performance.repeat), verses)


def notated(sheet: Sheet, measures: list[Measure], verses: list[dict[int, Element]]) -> Element:
    score = Element("score-partwise", version="4.0")
    _add_heading(score, sheet)
    _add_instrument(score, sheet.performance.instrument)
    part, tune = add(score, "part", id="P1"), sheet.tune
    bar = ticks(tune.bar_length)
    first_number = 0 if measures[0].start else 1  # An upbeat is not counted.
    pitches = [spelt(note.pitch, tune.key) for note in tune.notes]
    accidentals = _Accidentals(tune.key)
    for measure in measures:
        element = add(part, "measure", number=str(first_number + measure.start // bar))
        if measure.start % bar:
            element.set("implicit", "yes")
        accidentals.start_measure(new_bar=measure.start % bar == 0)
        _open_measure(element, measure, sheet, is_first=measure is measures[0])
        for figure in measure.figures:
            index, attack = figure.span.note, figure.start == figure.span.start
            pitch = None if index is None else pitches[index]
            note = _add_note(element, figure, pitch, accidentals.for_note(pitch) if pitch and attack else None)
            if index is not None and attack:
                note.extend(verse[index] for verse in verses if index in verse)
        if measure is measures[-1]:
            _add_bar_line(
                element, "right", "light-heavy", None if sheet.performance.repeat is Repeat.NONE else "backward"
            )
        elif measure.end % bar:
            _add_bar_line(element, "right", "none")
    return score


def xml_text(score: Element) -> str:
    indent(score)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(score, "unicode") + "\n"


def printable(text: str) -> str:
    """Without the characters that XML cannot hold."""
    return _NOT_XML.sub("", text)


def add(parent: Element, tag: str, text: object = None, **attributes: str) -> Element:
    """An underscore in an attribute's name stands for a hyphen."""
    element = SubElement(parent, tag, {name.replace("_", "-"): value for name, value in attributes.items()})
    element.text = None if text is None else printable(str(text))
    return element


def _add_group(parent: Element, tag: str, children: dict[str, object], **attributes: str) -> Element:
    group = add(parent, tag, **attributes)
    for name, text in children.items():
        add(group, name, text)
    return group


def _add_heading(score: Element, sheet: Sheet) -> None:
    heading = sheet.heading
    width, height, margin = (round(length * STAFF_TENTHS / sheet.staff_height) for length in PAGE_MILLIMETRES)
    _add_group(score, "work", {"work-title": heading.title})
    identification = add(score, "identification")
    if heading.author:
        add(identification, "creator", heading.author, type="lyricist")
    _add_group(identification, "encoding", {"software": "Kantu Studio"})
    defaults = add(score, "defaults")
    _add_group(defaults, "scaling", {"millimeters": sheet.staff_height, "tenths": STAFF_TENTHS})
    page = _add_group(defaults, "page-layout", {"page-height": height, "page-width": width})
    margins: dict[str, object] = {f"{side}-margin": margin for side in ("left", "right", "top", "bottom")}
    _add_group(page, "page-margins", margins, type="both")

    def credit(kind: str, text: str, justify: str, drop: int, size: int) -> Element:
        x = {"left": margin, "center": width // 2, "right": width - margin}[justify]
        place = {"default_x": str(x), "default_y": str(height - margin - drop), "justify": justify}
        group = _add_group(score, "credit", {"credit-type": kind}, page="1")
        add(group, "credit-words", text, font_size=str(size), valign="top", **place)
        return group

    title = credit("title", heading.title, "center", drop=0, size=22)
    if heading.topic:  # As a second line of the title: MuseScore 3 would print a subtitle on top of it.
        topic = add(title, "credit-words", font_size="13", font_style="italic")
        topic.text = "\n" + printable(heading.topic)
    credit("lyricist", sheet.caption or sheet.tune.neurri_title, "left", drop=120, size=11)
    if heading.author:
        credit("composer", heading.author, "right", drop=120, size=11)


def _add_instrument(score: Element, name: str) -> None:
    part = add(add(score, "part-list"), "score-part", id="P1")
    add(part, "part-name", name, print_object="no")
    _add_group(part, "score-instrument", {"instrument-name": name, "instrument-sound": SOUNDS[name]}, id="P1-I1")
    _add_group(part, "midi-instrument", {"midi-channel": 1, "midi-program": INSTRUMENTS[name] + 1}, id="P1-I1")


def _open_measure(element: Element, measure: Measure, sheet: Sheet, is_first: bool) -> None:
    if measure.starts_system and not is_first:
        add(element, "print", new_system="yes")
    if measure.starts_repeat and not is_first:
        _add_bar_line(element, "left", "heavy-light", "forward")
    if not is_first:
        return
    tune, tempo = sheet.tune, sheet.performance.quarters_per_minute
    beats, unit = tune.time_signature
    is_low = sum(note.pitch for note in tune.notes) < MIDDLE_C * len(tune.notes)
    attributes = _add_group(element, "attributes", {"divisions": TICKS_PER_QUARTER})
    _add_group(attributes, "key", {"fifths": sharps(tune.key), "mode": "minor" if tune.key.minor else "major"})
    _add_group(attributes, "time", {"beats": beats, "beat-type": unit})
    _add_group(attributes, "clef", {"sign": "G", "line": 2, "clef-octave-change": -1 if is_low else 0})
    direction = add(element, "direction", placement="above")
    _add_group(add(direction, "direction-type"), "metronome", {"beat-unit": "quarter", "per-minute": tempo})
    add(direction, "sound", tempo=str(tempo))


def _add_bar_line(measure: Element, side: str, style: str, repeat: str | None = None) -> None:
    bar_line = _add_group(measure, "barline", {"bar-style": style}, location=side)
    if repeat:
        add(bar_line, "repeat", direction=repeat)


class _Accidentals:
    """An accidental holds to the end of its bar. Where the bar goes on in a new system, it is shown again."""

    def __init__(self, key: Key) -> None:
        self._key = key
        self._in_force: dict[tuple[str, int], int | None] = {}  # By letter and octave. None if a reader may doubt.

    def start_measure(self, new_bar: bool) -> None:
        self._in_force = {} if new_bar else dict.fromkeys(self._in_force)

    def for_note(self, pitch: Spelling) -> str | None:
        place = pitch.letter, pitch.octave
        if pitch.alteration == self._in_force.get(place, alteration_in_signature(pitch.letter, self._key)):
            return None
        self._in_force[place] = pitch.alteration
        return _ACCIDENTALS[pitch.alteration]


def _add_note(measure: Element, figure: Figure, pitch: Spelling | None, accidental: str | None) -> Element:
    """MusicXML fixes the order of these parts."""
    note, ties = add(measure, "note"), []
    if pitch:
        _add_group(note, "pitch", {"step": pitch.letter, "alter": pitch.alteration, "octave": pitch.octave})
        if figure.start > figure.span.start:
            ties.append("stop")
        if figure.end < figure.span.end:
            ties.append("start")
    else:
        add(note, "rest")
    add(note, "duration", figure.end - figure.start)
    for tie in ties:
        add(note, "tie", type=tie)
    add(note, "voice", 1)
    add(note, "type", figure.value.name)
    if figure.value.dotted:
        add(note, "dot")
    if accidental:
        add(note, "accidental", accidental)
    if figure.triplet:
        _add_group(note, "time-modification", {"actual-notes": 3, "normal-notes": 2})
    for level, beam in enumerate(figure.beams, start=1):
        add(note, "beam", beam, number=str(level))
    notations = Element("notations")
    for tie in ties:
        add(notations, "tied", type=tie)
    if figure.triplet and figure.start == figure.triplet.start:
        add(notations, "tuplet", type="start", placement="above")
    if figure.triplet and figure.end == figure.triplet.stop:
        add(notations, "tuplet", type="stop")
    if len(notations):
        note.append(notations)
    return note


def lyric_elements(syllables: Sequence[Syllable], number: int, *, wordless_lines: bool = False) -> dict[int, Element]:
    """By the index of the note that carries each."""
    lyrics = {}
    sung = [index for index, syllable in enumerate(syllables) if syllable.pieces]
    for index in sung:
        syllable = syllables[index]
        lyric = lyrics[index] = Element("lyric", number=str(number))
        add(lyric, "syllabic", _SYLLABIC[syllable.starts_word, syllable.ends_word])
        add(lyric, "text", syllable.text)
        held = index + 1 < len(syllables) and not syllables[index + 1].pieces
        # An extender runs on to the next syllable, so none may start where only wordless lines follow.
        wordless_after = index == sung[-1] and wordless_lines
        if held and syllable.ends_word and not wordless_after:
            add(lyric, "extend")
    return lyrics
