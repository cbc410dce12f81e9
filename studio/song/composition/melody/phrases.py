"""Phrases for a section's lines: a new tune, or an existing one bent to other words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import batched

import numpy as np

from studio.audio.keys import Key
from studio.doinu.tune import Note
from studio.prosody.language import conventions
from studio.prosody.reader import Role
from studio.prosody.syllables import Syllable
from studio.song.composition.composition import ChordChange, Phrase, chord_at, moved_notes
from studio.song.composition.form import FormLine
from studio.song.composition.melody.bending import bent_pitches, paired_pitches
from studio.song.composition.melody.features import ECHO_LINES, Echo, LinePlan, Stress, best_echo
from studio.song.composition.melody.figure import LAST_ROOM, UPBEAT, Figure, Motif, motif_of
from studio.song.composition.melody.line_form import LinePart
from studio.song.composition.melody.metre import STEPS_PER_QUARTER, Strength, steps, strength
from studio.song.composition.melody.pitches import draw_pitches
from studio.song.composition.melody.recall import REMEMBERED
from studio.song.composition.melody.rhythm import RhythmRequest, last_stress, place_syllables
from studio.song.composition.progressions import stretched_chords, typed_changes
from studio.song.composition.style import MelodyStyle
from studio.song.composition.underlay import natural_syllables

# A verse moves around the E above middle C, and a chorus lifts by a fourth.
CENTRES = {Role.VERSE: 64, Role.PRE_CHORUS: 66, Role.BRIDGE: 66, Role.CHORUS: 69, Role.INTRO: 64, Role.OUTRO: 65}
COMPASS = range(57, 77)  # A3 to E5.
NEW_RHYTHM_TEMPERATURE = 0.7
BENDING_TEMPERATURE = 0.02
BENDING_WEIGHT = 3.0  # In nats, for each syllable that keeps to the tune's rhythm.
ANSWER_WEIGHT = 1.5  # Likewise, for a line that takes an earlier line's rhythm.
RESTATING_WEIGHT = 2.5  # Likewise, for one that takes its tune.
SEEDS = 2**32
BREATH = 0.5  # Quarter notes between lines.
LONGEST_NOTE = 4.0


@dataclass(frozen=True, kw_only=True)
class PhraseWriter:
    key: Key
    bar_length: float
    language: str
    style: MelodyStyle
    rng: np.random.Generator

    @property
    def beats_per_bar(self) -> int:
        """The networks know 3/4 and 4/4. Another metre borrows the one that divides alike."""
        return 3 if self.bar_length % 1.5 == 0 else 4

    @cached_property
    def _syllables_in_two_bars(self) -> int:
        """Drawn once, so that a song's sections go at one pace."""
        fewest, most = self.style.syllables_in_two_bars
        return int(self.rng.integers(fewest, most + 1))

    def bars_for(self, lines: Sequence[FormLine]) -> list[int]:
        """Two or four for each, and more for a very long line. A couplet's lines match, which keeps groups of four."""
        room = self._syllables_in_two_bars
        counts = [len(self._syllables(line.text)) for line in lines]
        # Each two bars past the first hold more, since a line breathes only once.
        needed = [2 + 2 * math.ceil(max(0, count - room) / (room + 4)) for count in counts]
        return [max(bars, min(4, max(couplet))) for couplet in batched(needed, 2, strict=False) for bars in couplet]

    def new_rhythms(
        self, lines: Sequence[FormLine], form: Sequence[LinePart], role: Role, lengths: Sequence[int]
    ) -> list[Phrase]:
        """Phrases with no pitches or chords yet. `lengths` may fix their bars."""
        patterns = self.style.chorus if role is Role.CHORUS else self.style.verse
        pattern = Figure.parse(self.rng.choice(patterns))
        phrases: list[Phrase] = []
        for index, (line, wanted) in enumerate(zip(lines, lengths or self.bars_for(lines), strict=True)):
            bars = self._with_room(max(wanted, 1), line)
            same_words = next((each for each in phrases if FormLine(each.text, each.typed) == line), None)
            figure, weight = pattern, self.style.figure_weight
            model = form[index].restates
            if model is not None and phrases[model].bars == bars:
                figure, weight = self._figure_of(phrases[model]), weight + RESTATING_WEIGHT
            elif index >= 2 and phrases[index - 2].bars == bars:  # A new line answers the one before last.
                figure, weight = self._figure_of(phrases[index - 2]), weight + ANSWER_WEIGHT
            figure = figure.fitted(bars, steps(self.bar_length), len(self._syllables(line.text)))
            ends_section = index == len(lines) - 1
            if not phrases:  # A first try finds the note values that suit the words, and the tune keeps to those.
                motif = motif_of([figure], steps(self.beats_per_bar))
                motif = self._motif_of([self._timed(line, figure, motif, weight, ends_section, fresh=True)])
            else:
                motif = self._motif_of(phrases[:2])
            phrases.append(same_words or self._timed(line, figure, motif, weight, ends_section, fresh=True))
        # A line turns where its model did, since both draw the same chances.
        seeds: list[int] = []
        for part in form:
            seeds.append(int(self.rng.integers(SEEDS)) if part.restates is None else seeds[part.restates])
        return list(map(self._with_melismas, self.with_breaths(phrases), seeds, strict=True))

    def with_pitches(
        self, phrases: Sequence[Phrase], form: Sequence[LinePart], role: Role, closes: bool
    ) -> list[Phrase]:
        """For phrases that have their rhythms and chords."""
        done: list[Phrase] = []
        for phrase, part in zip(phrases, form, strict=True):
            is_last = len(done) == len(phrases) - 1
            model = None if part.restates is None else done[part.restates]
            done.append(self._pitched(phrase, done, model, CENTRES[role] + part.height, closes=closes and is_last))
        return done

    def bent(self, line: FormLine, model: Phrase, tune: Sequence[Phrase], ends_section: bool) -> Phrase:
        """One phrase of a tune, on other words. `with_breaths` settles the length of its last note."""
        if line.text == model.text and line.typed in ((), model.typed):
            return replace(model, typed=line.typed)
        bars = self._with_room(max(model.bars, 1), line)
        figure = self._figure_of(model).over(bars)
        phrase = self._timed(line, figure, self._motif_of(tune), BENDING_WEIGHT, ends_section, fresh=False)
        stretch = bars / max(model.bars, 1)
        old_notes = [Note(note.pitch, note.start * stretch, note.length * stretch) for note in model.notes]
        chords = stretched_chords(model, bars)
        pitches = bent_pitches(old_notes, phrase.notes, chords, self.key)
        notes = tuple(replace(note, pitch=pitch) for note, pitch in zip(phrase.notes, pitches, strict=True))
        phrase = replace(phrase, notes=notes, chords=chords)
        if not line.typed:
            return phrase
        own = typed_changes(phrase, self.bar_length, chords[0].chord if chords else None)
        if [change.chord for change in own] == [change.chord for change in chords]:
            return replace(phrase, chords=own)
        centre = round(float(np.mean(pitches)))
        return self._pitched(replace(phrase, chords=own), [], model, centre, closes=False)

    def with_breaths(self, phrases: Sequence[Phrase]) -> list[Phrase]:
        """Holds each line's last note until just before the next line, and ends it on a beat if it can."""
        entries = [*(phrase.notes[0].start for phrase in phrases[1:]), -UPBEAT / STEPS_PER_QUARTER]
        held = []
        for number, (phrase, entry) in enumerate(zip(phrases, entries, strict=True), 1):
            last = phrase.notes[-1]
            end = min(phrase.bars * self.bar_length + min(entry, 0) - BREATH, last.start + LONGEST_NOTE)
            if math.floor(end) - last.start >= 1:
                end = math.floor(end)
            if number == len(phrases):  # A section's last note lasts a beat, even if that leaves no breath.
                end = max(end, min(last.start + 1, phrase.bars * self.bar_length + entry))
            if end > last.start:
                phrase = replace(phrase, notes=(*phrase.notes[:-1], replace(last, length=end - last.start)))
            held.append(phrase)
        return held

    def _syllables(self, text: str) -> tuple[Syllable, ...]:
        return natural_syllables(text, self.language)

    def _with_room(self, bars: int, line: FormLine) -> int:
        """Doubled until the line's syllables can be sung and its typed chords played."""
        count = len(self._syllables(line.text))
        quickest = 1.25 if self.style.haste < 1 else 1.75  # The mean steps to a syllable.
        while steps(bars * self.bar_length) - LAST_ROOM < quickest * (count - 2) + 2 or len(line.typed) > 2 * bars:
            bars *= 2
        return bars

    def _figure_of(self, phrase: Phrase) -> Figure:
        onsets = [steps(note.start) for index, note in enumerate(phrase.notes) if index not in phrase.holds]
        syllables = self._syllables(phrase.text)
        landing = onsets[last_stress(syllables)] if len(syllables) == len(onsets) else onsets[-1]
        return Figure(tuple(onsets), landing, max(phrase.bars, 1))

    def _motif_of(self, phrases: Sequence[Phrase]) -> Motif:
        return motif_of(map(self._figure_of, phrases), steps(self.beats_per_bar))

    def _timed(
        self, line: FormLine, figure: Figure, motif: Motif, weight: float, ends_section: bool, *, fresh: bool
    ) -> Phrase:
        request = RhythmRequest(
            syllables=self._syllables(line.text),
            figure=figure,
            motif=motif,
            length=steps(figure.bars * self.bar_length),
            beats_per_bar=self.beats_per_bar,
            figure_weight=weight,
            haste=self.style.haste,
            syncopation=self.style.syncopation,
            follows_stress=conventions(self.language).stress_matters,
            under_chords=frozenset(index for index, _ in line.typed),
            ends_section=ends_section,
        )
        onsets = place_syllables(request, self.rng, NEW_RHYTHM_TEMPERATURE if fresh else BENDING_TEMPERATURE)
        starts = [onset / STEPS_PER_QUARTER for onset in onsets]
        ends = [*starts[1:], starts[-1] + BREATH]
        notes = tuple(Note(0, start, end - start) for start, end in zip(starts, ends, strict=True))
        return Phrase(line.text, figure.bars, notes, typed=line.typed)

    def _with_melismas(self, phrase: Phrase, seed: int) -> Phrase:
        chances = np.random.default_rng(seed).random(steps(phrase.bars * self.bar_length))  # By step.
        notes: list[Note] = []
        holds: set[int] = set()
        for note, syllable in zip(phrase.notes, self._syllables(phrase.text), strict=True):
            can_turn = syllable.stressed and note.length >= 1 and note.start >= 0 and note.start % 0.5 == 0
            if can_turn and not holds and chances[steps(note.start)] < self.style.melisma:
                first = 1.0 if note.length >= 3 and note.start % 1 == 0 else 0.5
                holds.add(len(notes) + 1)
                notes += [replace(note, length=first), Note(0, note.start + first, note.length - first)]
            else:
                notes.append(note)
        return replace(phrase, notes=tuple(notes), holds=frozenset(holds))

    def _restated(self, model: Phrase, phrase: Phrase) -> dict[int, int]:
        """By a note's index, the model's pitch for it. Other words may end the line in their own way."""
        stretch = phrase.bars / max(model.bars, 1)
        notes = [Note(note.pitch, note.start * stretch, note.length * stretch) for note in model.notes]
        end = None if phrase.text == model.text else -1
        paired = paired_pitches(notes[:end], phrase.notes[:end], ())
        old_chords = stretched_chords(model, phrase.bars) or phrase.chords

        def clashes(start: float, pitch: int) -> bool:
            """Over other chords, the tune gives way on the strong beats."""
            chord = chord_at(phrase.chords, start)
            is_strong = strength(steps(start), self.beats_per_bar) >= Strength.HALF_BAR
            return bool(is_strong) and chord != chord_at(old_chords, start) and not chord.holds(pitch)

        return {index: pitch for index, pitch in paired.items() if not clashes(phrase.notes[index].start, pitch)}

    def _pitched(
        self, phrase: Phrase, earlier: Sequence[Phrase], model: Phrase | None, centre: int, closes: bool
    ) -> Phrase:
        """`earlier` lead up to it, and `model` has the tune that it restates."""
        chords = phrase.chords
        if earlier and earlier[-1].chords:  # An upbeat is sung over the line before.
            chords = (ChordChange(-self.bar_length, earlier[-1].chords[-1].chord), *chords)
        stresses = tuple(
            Stress.HELD if not each.pieces else Stress.STRONG if each.stressed else Stress.WEAK
            for each in phrase.syllables(self.language)
        )
        echoes = [
            Echo(each.notes, each.chords) for each in ([model] if model else earlier[-ECHO_LINES:]) if each.chords
        ]
        before: tuple[Note, ...] = ()
        for each in earlier:
            before = moved_notes((*before, *each.notes)[-REMEMBERED:], -each.bars * self.bar_length)
        plan = LinePlan(
            key=self.key,
            beats_per_bar=self.beats_per_bar,
            notes=phrase.notes,
            stresses=stresses,
            chords=chords,
            centre=centre,
            closes=closes,
            echo=best_echo(phrase.notes, chords, echoes),
            before=before,
        )
        restated = self._restated(model, phrase) if model else {}
        compass = range(min(COMPASS.start, centre), max(COMPASS.stop, centre + 1))
        follows_stress = conventions(self.language).stress_matters
        pitches = draw_pitches(plan, compass, self.style, self.rng, follows_stress=follows_stress, restated=restated)
        notes = tuple(replace(note, pitch=pitch) for note, pitch in zip(phrase.notes, pitches, strict=True))
        return replace(phrase, notes=notes)
