"""The melody of a MIDI file, as a doinu."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import mido
import numpy as np

from studio.audio.keys import parse_key
from studio.doinu.generation.bars import infer_bars
from studio.doinu.generation.tokens import puntu_bounds
from studio.doinu.key_finding import find_key
from studio.doinu.midi.line_breaks import find_neurri
from studio.doinu.midi.parts import Part, find_parts, in_seconds, meta_events, on_grid
from studio.doinu.tune import TICKS_PER_QUARTER, Doinu, Note, in_lines
from studio.lyric_files.midi_file import LARGEST_MIDI, parse_midi, real_text
from studio.lyric_files.midi_words import Lyric, lyric_tracks, lyrics_text
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, Neurri, parse_neurri
from studio.runtime.errors import Refusal
from studio.runtime.files import explained
from studio.runtime.i18n import tr

LONGEST_TUNE = 4000  # Quarter notes.
MOST_NOTES = MOST_LINES * MOST_SYLLABLES // 2
MOST_PARTS = 32
_LONGEST_NAME = 40
_SHORTEST_BEAT_UNIT = 16
_LYRIC_TOLERANCE = 0.25  # Quarter notes between a syllable and its note.
_CARRIES_WORDS = 0.7  # The agreement between a part's notes and the syllables at which they are its own.
_OWN_TRACK_BONUS = 0.5
_MELODY_NAME = re.compile(r"melod|vocal|voice|voz|lead(?! ?g)|sing|canto|ahots|doinu", re.IGNORECASE)
_OUR_CAPTION = re.compile(r"Neurri (\S+), (\S+ m..or), (?:no\. ([0-9]{1,20})|“(.*)”)")


@dataclass(frozen=True)
class Melody:
    part: str
    tune: Doinu
    quarters_per_minute: int | None
    likely: bool  # It carries the words or, where no part does, its name says that it is the melody.
    words: str
    seconds: tuple[tuple[float, float], ...]  # When each note starts and ends in the file, off the grid.
    has_lines: bool  # The file marks them.


@dataclass(frozen=True)
class _Underlay:
    """A track's words beside a part's notes."""

    lyrics: list[Lyric]
    notes: list[int]  # For each syllable, the nearest note.
    agreement: float  # 1 where syllables and notes pair off exactly, and more if they also share a track.


def read_melodies(path: Path, expected: Neurri | None = None) -> list[Melody]:
    """One for each part that could be the melody, likeliest first."""
    with explained("read", path), path.open("rb") as file:
        midi = parse_midi(file.read(LARGEST_MIDI + 1), path.name)
    parts = sorted(_singable(find_parts(midi), path.name), key=lambda part: -part.tunefulness)
    tracks = dict(sorted(lyric_tracks(midi).items(), key=lambda item: -len(item[1]))[:MOST_PARTS])
    underlaid = [(part, _best_underlay(part, tracks, midi)) for part in parts]
    underlaid.sort(key=lambda pair: -pair[1].agreement if pair[1].agreement >= _CARRIES_WORDS else 0)
    best = underlaid[0][1].agreement
    melodies = []
    for part, underlay in underlaid[:MOST_PARTS]:
        name = " ".join(real_text(midi.tracks[part.track].name).split())[:_LONGEST_NAME]
        likely = underlay.agreement == best if best >= _CARRIES_WORDS else _MELODY_NAME.search(name) is not None
        title = f"{name or f'Track {part.track + 1}'}, channel {part.channel + 1}: {len(part.notes)} notes"
        melodies.append(_melody(midi, part, underlay, expected, title=title, likely=likely, stem=path.stem))
    return sorted(melodies, key=lambda melody: not melody.likely)


def _singable(parts: list[Part], name: str) -> list[Part]:
    if not parts:
        raise Refusal(tr("{0} has no notes, or only drums.", name))
    if any(part.notes[-1].end > LONGEST_TUNE * TICKS_PER_QUARTER for part in parts):
        raise Refusal(tr("{0} has a note past the limit of {1:,} beats. Export the tune alone.", name, LONGEST_TUNE))
    if not (short := [part for part in parts if len(part.notes) <= MOST_NOTES]):
        raise Refusal(tr("{0} has over {1} notes in a part. Export one stanza of it.", name, MOST_NOTES))
    return short


def _best_underlay(part: Part, tracks: dict[int, list[Lyric]], midi: mido.MidiFile) -> _Underlay:
    onsets = np.array([note.struck for note in part.notes])
    best = _Underlay([], [], -1.0)
    for number, lyrics in tracks.items():
        ticks = np.array([lyric.tick for lyric in lyrics])
        nearest = np.searchsorted((onsets[:-1] + onsets[1:]) / 2, ticks)
        on_time = np.abs(onsets[nearest] - ticks) <= _LYRIC_TOLERANCE * midi.ticks_per_beat
        agreement = 2 * len(set(nearest[on_time])) / (len(ticks) + len(onsets))
        if number == part.track:
            agreement += _OWN_TRACK_BONUS
        if agreement > best.agreement:
            best = _Underlay(lyrics, nearest.tolist(), agreement)
    return best


def _melody(
    midi: mido.MidiFile,
    part: Part,
    underlay: _Underlay,
    expected: Neurri | None,
    *,
    title: str,
    likely: bool,
    stem: str,
) -> Melody:
    carries_words = underlay.agreement >= _CARRIES_WORDS
    line_starts = _marked_lines(midi, part) or (_sung_lines(underlay) if carries_words else [])
    tempos = [round(mido.tempo2bpm(event.tempo)) for _, event in meta_events(midi, part, "set_tempo") if event.tempo]
    held = set(range(len(part.notes))) - set(underlay.notes) if carries_words else set()
    return Melody(
        part=title,
        tune=_as_we_wrote_it(_tune(midi, part, line_starts, held, expected, stem), midi, part),
        quarters_per_minute=tempos[0] if tempos else None,
        likely=likely,
        words=lyrics_text(underlay.lyrics),
        seconds=in_seconds(midi, part),
        has_lines=bool(line_starts),
    )


def _marked_lines(midi: mido.MidiFile, part: Part) -> list[int]:
    """The first note of each line that has a marker."""
    markers = meta_events(midi, part, "marker")
    times = [on_grid(time, midi) for time, marker in markers if marker.text.lower().startswith("line")]
    return np.searchsorted([note.start for note in part.notes], times).tolist()


def _sung_lines(underlay: _Underlay) -> list[int]:
    """The first note of each line of words but the first."""
    return [note for lyric, note in zip(underlay.lyrics, underlay.notes[1:], strict=False) if lyric.text.endswith("\n")]


def _tune(
    midi: mido.MidiFile, part: Part, line_starts: list[int], held: set[int], expected: Neurri | None, title: str
) -> Doinu:
    first, last = part.notes[0].start, part.notes[-1].end
    notes = [Note.between(note.pitch, note.start - first, note.end - first) for note in part.notes]
    notes = [replace(note, held=place in held) for place, note in enumerate(notes)]
    neurri = find_neurri(notes, expected, sorted({0, *line_starts, len(notes)}) if line_starts else None)
    signatures = [
        (on_grid(time, midi), (event.numerator, event.denominator))
        for time, event in meta_events(midi, part, "time_signature")
        if event.numerator and event.denominator <= _SHORTEST_BEAT_UNIT
    ]
    if signatures:
        lengths = np.diff([*(time for time, _ in signatures), last])
        bar_line, signature = signatures[lengths.argmax()]  # The one that lasts longest.
        beats, unit = signature
        lead_in = (first - bar_line) % (4 * TICKS_PER_QUARTER * beats // unit)
    else:
        gaps = np.diff([*(note.start for note in part.notes), last])
        signature, lead_in, _ = infer_bars(gaps, puntu_bounds(neurri))
    return Doinu(
        neurri=neurri,
        lines=in_lines(notes, neurri.lines),
        key=find_key(notes),
        time_signature=signature,
        lead_in=lead_in / TICKS_PER_QUARTER,
        number=None,
        title=title,
    )


def _as_we_wrote_it(tune: Doinu, midi: mido.MidiFile, part: Part) -> Doinu:
    """Our own files say what the notes cannot. A number is only a title, since the notes may have been edited."""
    for _, event in meta_events(midi, part, "text"):
        if event.text.startswith("Neurri ") and (found := _OUR_CAPTION.fullmatch(real_text(event.text))):
            pattern, key, number, title = found.groups()
            with suppress(Refusal):
                if len((neurri := parse_neurri(pattern)).lines) == len(tune.lines):
                    title = f"no. {number}" if number else title
                    return replace(tune, neurri=neurri, key=parse_key(key), title=title)
    return tune
