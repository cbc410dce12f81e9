"""The melody of a MIDI file, as a doinu."""

import io
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from pathlib import Path

import mido
import numpy as np
from mido.midifiles import meta
from numpy.typing import NDArray

from studio.audio.keys import Key, parse_key
from studio.doinu.generation.tokenise import infer_bars
from studio.doinu.generation.tokens import puntu_bounds
from studio.doinu.midi.line_breaks import find_neurri
from studio.doinu.tune import PITCH_RANGE, TICKS_PER_QUARTER, Doinu, Note, in_lines
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, Neurri, parse_neurri
from studio.runtime.errors import Refusal
from studio.runtime.files import decode_text, explained
from studio.runtime.i18n import tr

MIDI_ENDINGS = {".mid", ".midi", ".kar"}
LARGEST_FILE, LONGEST_TUNE = 1_000_000, 4000  # Bytes, and quarter notes.
MOST_NOTES = MOST_LINES * MOST_SYLLABLES // 2
DRUMS = 9
_MELODY_NAME = re.compile("melod|vocal|voice|voz|lead|sing|ahots|doinu", re.IGNORECASE)
_MAJOR, _MINOR = (2, 0, 1, 0, 1.3, 1, 0, 1.5, 0, 1, 0.1, 1), (2, 0, 1, 1.3, 0, 1, 0, 1.5, 0.9, 0.4, 0.8, 0.6)


class _AnyKeySignature(meta.MetaSpec_key_signature):  # type: ignore[misc]
    """Some programs write a signature that cannot exist, which is no reason to refuse their notes."""

    type = "key_signature"

    def decode(self, message: mido.MetaMessage, data: bytes) -> None:
        with suppress(meta.KeySignatureError):
            super().decode(message, data)


meta.add_meta_spec(_AnyKeySignature)

Span = tuple[int, int, int]  # Start and end in ticks, and pitch.


@dataclass(frozen=True)
class Melody:
    part: str
    tune: Doinu
    quarters_per_minute: int | None
    likely: bool  # Its name says that it is the melody.
    words: str
    seconds: tuple[tuple[float, float], ...]  # When each note starts and ends in the file, off the grid.
    has_lines: bool  # The file marks them.


@dataclass
class _Contents:
    parts: dict[tuple[int, int], list[Span]] = field(default_factory=lambda: defaultdict(list))  # By track and channel.
    events: dict[str, list[tuple[int, mido.MetaMessage]]] = field(default_factory=lambda: defaultdict(list))
    struck: dict[tuple[tuple[int, int], int, int], list[float]] = field(default_factory=dict)  # Exact start and end.


def read_melodies(path: Path, expected: Neurri | None = None) -> list[Melody]:
    """One for each part that could be the melody, likeliest first."""
    midi = _parse(path)
    contents = _contents(midi)
    lines = {part: _top_line(spans) for part, spans in contents.parts.items()}
    if not lines:
        raise Refusal(tr("{0} has no notes, or only drums.", path.name))
    if any(spans[-1][1] > LONGEST_TUNE * TICKS_PER_QUARTER for spans in lines.values()):
        raise Refusal(
            tr("{0} has a note past the limit of {1:,} beats. Export the tune alone.", path.name, LONGEST_TUNE)
        )
    tempos = [round(mido.tempo2bpm(event.tempo)) for _, event in contents.events["set_tempo"] if event.tempo]
    found: list[Melody] = []
    for (track, channel), spans in sorted(
        lines.items(), key=lambda item: -_tunefulness(item[1], contents.parts[item[0]])
    ):
        if len(spans) <= MOST_NOTES and len(found) < 32:
            name = " ".join(midi.tracks[track].name.split())[:40]
            part = f"{name or f'Track {track + 1}'}, channel {channel + 1}: {len(spans)} notes"
            tune = _tune(spans, contents, expected, path.stem)
            exact = np.array([contents.struck[(track, channel), start, pitch] for start, _, pitch in spans])
            exact[:-1, 1] = np.minimum(exact[:-1, 1], exact[1:, 0])
            seconds = tuple(map(tuple, _in_seconds(exact, midi).tolist()))
            likely, words = bool(_MELODY_NAME.search(name)), _words(contents)
            found.append(
                Melody(part, tune, next(iter(tempos), None), likely, words, seconds, bool(_line_marks(contents)))
            )
    if not found:
        raise Refusal(tr("{0} has over {1} notes in a part. Export one stanza of it.", path.name, MOST_NOTES))
    return sorted(found, key=lambda melody: not melody.likely)


def _parse(path: Path) -> mido.MidiFile:
    with explained("read", path), path.open("rb") as file:
        if len(data := file.read(LARGEST_FILE + 1)) > LARGEST_FILE:
            raise Refusal(
                tr("{0} is over the limit of {1:g} MB. Export the melody alone.", path.name, LARGEST_FILE / 1e6)
            )
    try:
        midi = mido.MidiFile(file=io.BytesIO(data[max(0, data.find(b"MThd")) :]), clip=True)
    except (OSError, EOFError, ValueError, LookupError) as error:
        raise Refusal(tr("{0} is not a MIDI file, or it is cut short.", path.name)) from error
    if midi.ticks_per_beat <= 0:
        raise Refusal(tr("{0} is timed in film frames. Export it with bars and beats.", path.name))
    return midi


def _contents(midi: mido.MidiFile) -> _Contents:
    def on_grid(time: int) -> int:
        """The nearest semiquaver or, where the time is all but exactly on one, triplet. Exact ticks stay."""
        exact = time * TICKS_PER_QUARTER / midi.ticks_per_beat
        kept = exact.is_integer() and midi.ticks_per_beat >= 480
        return round(exact) if kept or abs(exact - 2 * round(exact / 2)) < 0.25 else 3 * round(exact / 3)

    contents = _Contents()
    for number, track in enumerate(midi.tracks):
        now, sounding = 0, dict[tuple[int, int], int]()
        for message in track:
            now += message.time
            if message.is_meta:
                contents.events[message.type].append((on_grid(now), message))
            elif message.type in ("note_on", "note_off") and message.channel != DRUMS and message.note in PITCH_RANGE:
                part = number, message.channel
                if (start := sounding.pop((message.channel, message.note), None)) is not None:
                    contents.struck[part, start, message.note][1] = now
                    contents.parts[number, message.channel].append((start, on_grid(now), message.note))
                if message.type == "note_on" and message.velocity:
                    sounding[message.channel, message.note] = on_grid(now)
                    contents.struck[part, on_grid(now), message.note] = [now, now + midi.ticks_per_beat]
                # Some programs release a repeated note just after striking it again.
                elif (
                    start == on_grid(now)
                    and (spans := contents.parts[part])[-2:-1]
                    and spans[-2][1:] == (start, message.note)
                ):
                    sounding[message.channel, message.note] = spans.pop()[0]
        for (channel, pitch), start in sounding.items():
            contents.parts[number, channel].append((start, start + TICKS_PER_QUARTER, pitch))
    return contents


def _top_line(spans: list[Span]) -> list[Span]:
    """The highest note of each chord, without what an accompaniment plays under a held note."""
    top: list[Span] = []
    for start, end, pitch in sorted(spans, key=lambda span: (span[0], -span[2])):
        if not top or (start > top[-1][0] and not (pitch < top[-1][2] and top[-1][1] >= max(end, start + 4))):
            top.append((start, max(end, start + 2), pitch))
    return [(start, min(end, following[0]), pitch) for (start, end, pitch), following in pairwise(top)] + top[-1:]


def _tunefulness(top: list[Span], spans: list[Span]) -> float:
    """High for a part of single notes that move by step, in a singer's range."""
    pitches = np.array([pitch for _, _, pitch in top])
    steps = np.abs(np.diff(pitches))
    return len(top) / len(spans) + ((steps > 0) & (steps < 5)).sum() / (len(top) + 8) - abs(pitches.mean() - 68) / 24


def _in_seconds(times: NDArray[np.float64], midi: mido.MidiFile) -> NDArray[np.float64]:
    changes = {0: mido.bpm2tempo(120)}
    for track in midi.tracks:
        timed = zip(accumulate(message.time for message in track), track, strict=True)
        changes |= {now: message.tempo for now, message in timed if message.type == "set_tempo" and message.tempo}
    edges = sorted({*changes, max(*changes, int(times.max())) + 1})
    elapsed = np.cumsum([0, *(changes[start] * (end - start) / 1e6 for start, end in pairwise(edges))])
    return np.interp(times, edges, elapsed / midi.ticks_per_beat)


def _line_marks(contents: _Contents) -> list[int]:
    return sorted({time for time, event in contents.events["marker"] if event.text.lower().startswith("line")})


def _words(contents: _Contents) -> str:
    """mido hands over bytes as Latin-1, whatever they are."""
    data = "".join(event.text for _, event in contents.events["lyrics"]).encode("latin-1").replace(b"\0", b"")
    return decode_text(data, "MIDI").strip("\n")


def _tune(spans: list[Span], contents: _Contents, expected: Neurri | None, title: str) -> Doinu:
    first = spans[0][0]
    notes = [Note.between(pitch, start - first, end - first) for start, end, pitch in spans]
    marks, starts = _line_marks(contents), [start for start, _, _ in spans]
    marked = sorted({0, *np.searchsorted(starts, marks).tolist(), len(spans)}) if marks else None
    neurri = find_neurri(notes, expected, marked)
    signatures = [(time, e) for time, e in contents.events["time_signature"] if e.numerator and e.denominator <= 16]
    if signatures:
        ends = [*(time for time, _ in signatures[1:]), spans[-1][1]]
        (bar_line, event), _ = max(zip(signatures, ends, strict=True), key=lambda pair: pair[1] - pair[0][0])
        signature = event.numerator, event.denominator
        lead_in = (first - bar_line) % (4 * TICKS_PER_QUARTER * event.numerator // event.denominator)
    else:
        signature, lead_in, _ = infer_bars(np.diff([*starts, spans[-1][1]]), puntu_bounds(neurri))
    tune = Doinu(
        neurri, in_lines(notes, neurri.lines), _key(notes), signature, lead_in / TICKS_PER_QUARTER, None, title
    )
    return _as_we_wrote_it(tune, [event.text for _, event in contents.events["text"]])


def _as_we_wrote_it(tune: Doinu, texts: list[str]) -> Doinu:
    """Our own files say what the notes cannot."""
    for text in texts:
        if found := re.fullmatch(
            r"Neurri (\S+), (\S+ m..or), (?:no\. ([0-9]{1,20})|“(.*)”)", text.encode("latin-1").decode(errors="replace")
        ):
            with suppress(Refusal):
                if len((neurri := parse_neurri(found[1])).lines) == len(tune.lines):
                    number = int(found[3]) if found[3] else None
                    return replace(tune, neurri=neurri, key=parse_key(found[2]), number=number, title=found[4] or "")
    return tune


def _key(notes: list[Note]) -> Key:
    """From the notes, since most programs write C major whatever the key."""
    held = np.bincount([note.pitch % 12 for note in notes], [min(note.length, 2) for note in notes], 12)

    def fit(key: Key) -> float:
        scale = np.roll(_MINOR if key.minor else _MAJOR, key.tonic)
        return float(held @ scale / held.sum()) + 0.25 * (notes[-1].pitch % 12 == key.tonic)

    return max((Key(tonic, minor) for minor in (False, True) for tonic in range(12)), key=fit)
