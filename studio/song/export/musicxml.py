"""A doinu and its words as MusicXML."""

import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from studio.audio.keys import Key
from studio.doinu.performance import Performance
from studio.doinu.tune import TICKS_PER_QUARTER, Doinu, ticks
from studio.prosody.syllables import Syllable
from studio.song.singing.stanza import Stanza

# A length in ticks, its type, and whether it is dotted.
PLAIN = {
    48: ("whole", 0),
    36: ("half", 1),
    24: ("half", 0),
    18: ("quarter", 1),
    12: ("quarter", 0),
    9: ("eighth", 1),
    6: ("eighth", 0),
    3: ("16th", 0),
}
TRIPLETS = {16: ("half", 0), 8: ("quarter", 0), 4: ("eighth", 0), 2: ("16th", 0), 1: ("32nd", 0)}
BREATH = 3  # A rest this short is the singer's business, and is not written.
_FIFTHS = "FCGDAEB"
_SYLLABIC = {(True, True): "single", (True, False): "begin", (False, True): "end", (False, False): "middle"}
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def musicxml(tune: Doinu, performance: Performance, stanza: Stanza | None, title: str) -> str:
    score = Element("score-partwise", version="4.0")
    _add(_add(score, "work"), "work-title", title)
    _add(_add(_add(score, "part-list"), "score-part", id="P1"), "part-name", "")
    part, bar = _add(score, "part", id="P1"), ticks(tune.bar_length)
    first = ticks(tune.lead_in) % bar
    syllables = stanza.on(tune) if stanza else (Syllable(),) * len(tune.notes)
    # An extender runs on to the next syllable, so none may start where only wordless lines follow.
    worded = (
        len(syllables)
        if stanza and len(stanza.lines) >= len(tune.lines)
        else max((n for n, s in enumerate(syllables) if s.pieces), default=0)
    )
    held = {place for place in range(worded) if not syllables[place].pieces}
    measure, accidentals = _opening(part, tune, performance, upbeat=bool(first)), dict[tuple[str, int], int]()
    for start, end, place in _spans(tune, first, bar):
        edges = list(_edges(start, end, bar))
        for begin, stop in pairwise(edges):
            if begin % bar == 0 and begin > first:
                measure, accidentals = _add(part, "measure", number=str(begin // bar + (not first))), {}
            pitch = None if place is None else _spelt(tune.notes[place].pitch, tune.key)
            ties = ["stop"] * (begin > start) + ["start"] * (stop < end) if pitch else []
            note = _note(measure, pitch, stop - begin, ties, _accidental(pitch, tune.key, accidentals))
            if place is not None and begin == start and syllables[place].pieces:
                _lyric(note, syllables[place], held=place + 1 in held)
    _add(_add(measure, "barline", location="right"), "bar-style", "light-heavy")
    indent(score)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(score, "unicode") + "\n"


def _add(parent: Element, tag: str, text: object = None, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = None if text is None else _NOT_XML.sub("", str(text))
    return element


def _opening(part: Element, tune: Doinu, performance: Performance, upbeat: bool) -> Element:
    measure = _add(part, "measure", number="0", implicit="yes") if upbeat else _add(part, "measure", number="1")
    attributes = _add(measure, "attributes")
    _add(attributes, "divisions", TICKS_PER_QUARTER)
    low = sum(note.pitch for note in tune.notes) < 60 * len(tune.notes)
    groups: dict[str, dict[str, object]] = {
        "key": {"fifths": _sharps(tune.key), "mode": "minor" if tune.key.minor else "major"},
        "time": dict(zip(("beats", "beat-type"), tune.time_signature, strict=True)),
        "clef": {"sign": "G", "line": 2, "clef-octave-change": -low},
    }
    for tag, children in groups.items():
        group = _add(attributes, tag)
        for name, value in children.items():
            _add(group, name, value)
    direction = _add(measure, "direction", placement="above")
    metronome = _add(_add(direction, "direction-type"), "metronome")
    _add(metronome, "beat-unit", "quarter")
    _add(metronome, "per-minute", performance.quarters_per_minute)
    _add(direction, "sound", tempo=str(performance.quarters_per_minute))
    return measure


def _spans(tune: Doinu, first: int, bar: int) -> Iterator[tuple[int, int, int | None]]:
    """Notes by their place, and rests, in ticks from the first bar line to the last."""
    starts = [first + ticks(note.start) for note in tune.notes]
    last = -(-(first + ticks(tune.notes[-1].end)) // bar) * bar
    for place, (start, following) in enumerate(pairwise([*starts, last])):
        end = first + ticks(tune.notes[place].end)
        end = following if following - end <= BREATH else end
        yield start, end, place
        if end < following:
            yield end, following, None


def _edges(start: int, end: int, bar: int) -> Iterator[int]:
    """Where a span has to be cut to be written."""
    yield start
    while start < end:
        room = min(end, (start // bar + 1) * bar) - start
        if start % 3:  # A triplet is completed before anything else.
            room = min(room, -start % TICKS_PER_QUARTER)
        in_triplet = start % 3 or (room % 3 and room < TICKS_PER_QUARTER)
        lengths = TRIPLETS if in_triplet else PLAIN if room % 3 == 0 else range(48, 0, -12)
        yield (start := start + next(length for length in lengths if length <= room))


def _sharps(key: Key) -> int:
    name = key.tonic_name
    return _FIFTHS.index(name[0]) - 1 + 7 * (name.count("#") - name.count("b")) - 3 * key.minor


def _spelt(pitch: int, key: Key) -> tuple[str, int, int]:
    """Letter, alteration and octave: the spelling that is nearest the key, on the line of fifths."""
    lowest = _sharps(key) - 2 + key.minor
    alter, letter = divmod(next(n for n in range(lowest, lowest + 12) if 7 * (n - 1) % 12 == pitch % 12), 7)
    return _FIFTHS[letter], alter, (pitch - alter) // 12 - 1


def _accidental(pitch: tuple[str, int, int] | None, key: Key, in_bar: dict[tuple[str, int], int]) -> str | None:
    if not pitch:
        return None
    letter, alter, octave = pitch
    before = in_bar.get((letter, octave), (_sharps(key) + 6 - _FIFTHS.index(letter)) // 7)
    in_bar[letter, octave] = alter
    return None if alter == before else ("flat-flat", "flat", "natural", "sharp", "double-sharp")[alter + 2]


def _note(
    measure: Element, pitch: tuple[str, int, int] | None, length: int, ties: list[str], accidental: str | None
) -> Element:
    note = _add(measure, "note")
    sound = _add(note, "pitch" if pitch else "rest")
    for tag, value in zip(("step", "alter", "octave"), pitch or (), strict=False):
        _add(sound, tag, value)
    _add(note, "duration", length)
    for tie in ties:
        _add(note, "tie", type=tie)
    kind, dotted = (PLAIN | TRIPLETS)[length]
    _add(note, "type", kind)
    if dotted:
        _add(note, "dot")
    if accidental:
        _add(note, "accidental", accidental)
    if length in TRIPLETS:
        _add(ratio := _add(note, "time-modification"), "actual-notes", 3)
        _add(ratio, "normal-notes", 2)
    for tie in ties:
        _add(_add(note, "notations"), "tied", type=tie)
    return note


def _lyric(note: Element, syllable: Syllable, held: bool) -> None:
    lyric = _add(note, "lyric", number="1")
    _add(lyric, "syllabic", _SYLLABIC[syllable.starts_word, syllable.ends_word])
    _add(lyric, "text", syllable.text)
    if held and syllable.ends_word:
        _add(lyric, "extend")
