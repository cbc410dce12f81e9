"""What each player does in a section: its groove, a fill into the next, and the last chord."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from studio.prosody.reader import Role
from studio.song.composition.band.patterns import DRUMS, Stroke, in_metre, strokes
from studio.song.composition.band.voicing import Voicing, bass_note, guitar_voicing, keyboard_voicing
from studio.song.composition.chords import Chord
from studio.song.composition.composition import ChordSpan, Composition
from studio.song.composition.melody.features import MAJOR_SCALE, major_tonic
from studio.song.composition.style import load_style

# MIDI velocities.
ACCENT, NORMAL, SOFT = 102, 84, 58
VERSE_DROP = 10  # A verse is played that much more softly than a chorus.
STRUM_SECONDS = 0.009  # From one string to the next.
UPSTROKE_STRINGS = 4
DRUM_LENGTH = 0.125  # Quarter notes.


@dataclass(frozen=True)
class PlayedNote:
    pitch: int
    start: float  # Quarter notes.
    end: float
    velocity: int


def play_section(song: Composition, index: int) -> dict[str, tuple[PlayedNote, ...]]:
    """By part, in quarter notes from the section's first bar line."""
    band = _SectionBand(song, index)
    parts = {"chords": band.chords(), "pad": band.pad(), "bass": band.bass(), "drums": band.drums()}
    drop = 0 if band.is_full else VERSE_DROP
    return {part: tuple(replace(n, velocity=n.velocity - drop) for n in notes) for part, notes in parts.items()}


def _velocity(mark: str) -> int:
    if mark.isupper():
        return ACCENT
    return SOFT if mark == "o" else NORMAL


class _SectionBand:
    def __init__(self, song: Composition, index: int) -> None:
        self._song = song
        section, style, start = song.sections[index], load_style(song.style), song.section_starts[index]
        self._guitar = style.guitar
        self._band = style.band
        if song.time_signature != (style.beats_per_bar, 4):
            self._band = in_metre(style.band, song.beats, song.bar_length)
        self._spans = [ChordSpan(span.chord, span.start - start, span.end - start) for span in song.chord_spans(index)]
        self._voicings: list[Voicing] = []
        for span in self._spans:
            self._voicings.append(keyboard_voicing(span.chord, *self._voicings[-1:]))
        self._ends_song = index == len(song.sections) - 1
        self.is_full = section.role in (Role.CHORUS, Role.OUTRO)
        self._builds = section.role in (Role.PRE_CHORUS, Role.BRIDGE)
        self._groove = self._band.chorus if self.is_full else self._band.verse
        # The song's last bar is one held chord.
        self._bars = range(section.bars - 1 if self._ends_song else section.bars)
        is_intro = index == 0 and not section.has_tune
        self._rhythm_bars = self._bars[len(self._bars) // 2 :] if is_intro else self._bars
        self._last_bar = (section.bars - 1) * song.bar_length

    def drums(self) -> Iterator[PlayedNote]:
        bars = self._rhythm_bars
        kits = [(self._groove.drums, bars)]
        if not self._ends_song:
            kits = [(self._groove.drums, bars[:-1]), (self._band.fill, bars[-1:])]
        hits = [
            (drum, stroke.start, _velocity(stroke.mark))
            for kit, played in kits
            for drum, pattern in kit.items()
            for stroke in strokes(pattern, played, self._song.bar_length)
        ]
        if self._ends_song:
            hits += [("kick", self._last_bar, ACCENT), ("crash", self._last_bar, NORMAL)]
        elif self.is_full:
            hits.append(("crash", 0, NORMAL))
        for drum, start, velocity in hits:
            yield PlayedNote(DRUMS[drum], start, start + DRUM_LENGTH, velocity)

    def bass(self) -> Iterator[PlayedNote]:
        played_on = None
        for stroke, index in self._strokes(self._groove.bass, self._rhythm_bars):
            span = self._spans[index]
            pitch = bass_note(span.chord.bass)
            leads_on = stroke.end >= span.end and index + 1 < len(self._spans)
            if index == played_on:  # A chord's first note is always its bass.
                if stroke.mark == "a" and leads_on:
                    pitch = self._approach(pitch, self._spans[index + 1].chord)
                elif stroke.mark == "5":
                    pitch = bass_note(span.chord.root + span.chord.intervals[:3][-1])
            played_on = index
            yield PlayedNote(pitch, stroke.start, stroke.end, ACCENT if stroke.start % 1 == 0 else NORMAL)

    def chords(self) -> Iterator[PlayedNote]:
        for stroke, index in self._strokes(self._groove.chords, self._bars):
            chord = self._spans[index].chord
            voicing = guitar_voicing(chord, self._song.capo) if self._guitar else self._voicings[index]
            end, velocity = stroke.end, _velocity(stroke.mark)
            match stroke.mark.lower():
                case "u":
                    pitches, velocity = voicing[::-1][:UPSTROKE_STRINGS], velocity - VERSE_DROP
                case "b":
                    pitches = voicing[:1]
                case "p":
                    root = bass_note(chord.root) + 12
                    pitches = root, root + chord.intervals[:3][-1], root + 12
                case "1" | "2" | "3" | "4" as place:  # An arpeggio rings on, as if pedalled.
                    pitches = ((bass_note(chord.bass) + 12, *voicing[-3:], voicing[-1])[int(place) - 1],)
                    end = min(self._spans[index].end, stroke.start + 1)
                case _:
                    pitches = voicing
            delay = STRUM_SECONDS / self._song.seconds(1) if self._guitar else 0
            for string, pitch in enumerate(dict.fromkeys(pitches)):
                yield PlayedNote(pitch, stroke.start + min(string * delay, (end - stroke.start) / 2), end, velocity)

    def pad(self) -> Iterator[PlayedNote]:
        pattern = self._band.chorus.pad if self._builds else self._groove.pad
        for stroke, index in self._strokes(pattern, self._bars) if pattern else ():
            for pitch in self._voicings[index]:
                yield PlayedNote(pitch + 12, stroke.start, stroke.end, _velocity(stroke.mark))

    def _strokes(self, pattern: str, bars: range) -> Iterator[tuple[Stroke, int]]:
        """Each with the index of its chord. A stroke is struck again where the chord changes under it."""
        played = list(strokes(pattern, bars, self._song.bar_length))
        if self._ends_song:
            played.append(Stroke("X", self._last_bar, self._last_bar + self._song.bar_length))
        for stroke in played:
            for index, span in enumerate(self._spans):
                if span.start < stroke.end and stroke.start < span.end:
                    yield Stroke(stroke.mark, max(stroke.start, span.start), min(stroke.end, span.end)), index

    def _approach(self, pitch: int, following: Chord) -> int:
        """The note of the scale that is next to the coming bass note, on this one's side."""
        target, tonic = bass_note(following.bass), major_tonic(self._song.key)
        direction = 1 if pitch > target else -1
        neighbour = target + direction
        return neighbour if (neighbour - tonic) % 12 in MAJOR_SCALE else neighbour + direction
