"""How song melodies and chords compare with real ones that the networks never saw.

python benchmarks/songs.py old OPEN_EWLD [validation]    # Its held-out sheets, with their own words.
python benchmarks/songs.py pop POP909 LYRICS.jsonl       # Every ninth song, against tunes for modern English words.
python benchmarks/songs.py words LANGUAGE LYRICS.jsonl   # Stress and chord tones in each style.
"""

import json
import sys
from itertools import batched
from pathlib import Path

import numpy as np
import pretty_midi
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from studio.audio.keys import Key, parse_tonic
from studio.doinu.tune import Note
from studio.runtime.job import Job
from studio.song.composition.chord_model import Melody
from studio.song.composition.chords import Chord, chord_on
from studio.song.composition.composer import SongRequest, compose
from studio.song.composition.composition import ChordChange, chord_at
from studio.song.composition.harmony import harmonise
from studio.song.composition.melody.features import Stress
from studio.song.composition.melody.metre import Strength, steps, strength
from studio.song.composition.style import STYLES
from studio.song.composition.training.lead_sheets import LeadSheet, SheetNote

sys.path.insert(0, str(Path(__file__).parent.parent / "training_data"))
from song_networks import lead_sheets

EXCERPT = 32  # Notes that the classifier sees at once.
POP_SUFFIXES = {"min": "m", "dim": "dim", "hdim7": "m7b5", "min7": "m7", "maj7": "maj7", "maj6": "6", "min6": "m6"}


def ours(text, language, style, seed):
    song = compose(SongRequest(text=text, language=language, style=style, seed=seed), Job())
    lines = []
    for placed in song.phrases():
        lines.append([])
        for note, syllable in zip(placed.notes, placed.phrase.syllables(language), strict=True):
            lines[-1].append(SheetNote(note))
            for piece in syllable.pieces:  # Two words may share a note.
                stress = Stress.STRONG if piece.stressed else Stress.WEAK
                lines[-1].append(SheetNote(note, piece.text, piece.place == piece.of - 1, stress))
    chords = tuple(change for placed in song.phrases() for change in placed.chords)
    return LeadSheet(song.key, song.time_signature[0], lines, chords)


def notes_of(sheet):
    return list(dict.fromkeys(sheet.notes))


def text_of(sheet):
    lines = ["".join(each.text + " " * each.ends_word for each in line if each.text) for line in sheet.lines]
    return "\n\n".join("\n".join(stanza) for stanza in batched(filter(None, lines), 8, strict=False))


def pop_sheets(folder):
    for song in sorted(folder.iterdir()):
        keys = [row.split() for row in (song / "key_audio.txt").read_text().splitlines()] if song.is_dir() else []
        if len(keys) != 1 or int(song.name) % 9:
            continue
        seconds, _, downbeats = np.loadtxt(song / "beat_midi.txt").T
        bar_lines = np.flatnonzero(downbeats)
        if set(np.diff(bar_lines)) != {4}:
            continue
        beats = np.arange(len(seconds)) - bar_lines[0] + 4

        def at(time, seconds=seconds, beats=beats):
            return round(4 * float(np.interp(time, seconds, beats))) / 4

        played = pretty_midi.PrettyMIDI(str(song / f"{song.name}.mid")).instruments[0].notes
        notes = {at(n.start): Note(n.pitch, at(n.start), max(0.25, at(n.end) - at(n.start))) for n in played}
        chords = []
        for start, _, name in (row.split() for row in (song / "chord_midi.txt").read_text().splitlines()):
            if name != "N":
                root, kind = name.split("/")[0].split(":")
                suffix = "" if kind == "maj" else POP_SUFFIXES.get(kind, kind.replace("min", "m"))
                chords.append(ChordChange(at(float(start)), Chord(root, suffix)))
        tonic, mode = keys[0][2].split(":")
        line = [SheetNote(notes[start]) for start in sorted(notes)]
        yield LeadSheet(Key(parse_tonic(tonic), mode == "min"), 4, [line], tuple(chords))


def stress_share(sheets):
    """Of the stressed syllables in longer words, those on a stronger step than all of the word's unstressed ones."""
    wins = []
    for sheet in sheets:
        word = []
        for each in (each for line in sheet.lines for each in line if each.text):
            word.append((each.stress, strength(steps(each.note.start), sheet.beats_per_bar)))
            if each.ends_word:
                weak = [level for stress, level in word if stress is Stress.WEAK]
                wins += [level > max(weak) for stress, level in word if stress is Stress.STRONG and weak]
                word = []
    return f"{np.mean(wins):.1%} of {len(wins)}"


def chord_tone_share(sheets):
    held = [
        chord_at(sheet.chords, note.start).holds(note.pitch)
        for sheet in sheets
        for note in notes_of(sheet)
        if strength(steps(note.start), sheet.beats_per_bar) >= Strength.HALF_BAR
    ]
    return f"{np.mean(held):.1%}"


def three_chords(sheet):
    """In each bar, whichever of I, IV and V holds most of the melody's time."""
    options = [chord_on(numeral, sheet.key) for numeral in ("i iv V" if sheet.key.minor else "I IV V").split()]
    bar, notes, changes = sheet.beats_per_bar, sheet.notes, []
    for start in range(0, int(notes[-1].end) + 1, bar):
        overlaps = [(note.pitch, max(0, min(note.end, start + bar) - max(note.start, start))) for note in notes]
        fits = [sum(time for pitch, time in overlaps if chord.holds(pitch)) for chord in options]
        changes.append(ChordChange(start, options[np.argmax(fits)]))
    return changes


def chord_accuracy(sheets, style=None):
    """By root and triad, on each beat of the bars that have melody."""
    right = {"ours": [], "I, IV and V": []}
    for sheet in sheets:
        bar = sheet.beats_per_bar
        guesses = harmonise(Melody(sheet.notes, sheet.key, bar), style), three_chords(sheet)
        bars = {int(note.start // bar) for note in sheet.notes}
        for beat in (number * bar + beat for number in bars for beat in range(bar)):
            true = chord_at(sheet.chords, beat)
            for marks, changes in zip(right.values(), guesses, strict=True):
                guess = chord_at(changes, beat)
                marks.append((guess.root, guess.triad) == (true.root, true.triad))
    return ", ".join(f"{name} {np.mean(marks):.1%}" for name, marks in right.items())


def statistics(notes, sheet):
    """An excerpt's pitch statistics and its rhythm statistics."""

    def shares(values, bins):
        return np.histogram(np.clip(values, bins[0], bins[-1]), bins)[0] / len(values)

    pitches, starts = np.array([(note.pitch, note.start) for note in notes]).T
    intervals, gaps = np.diff(pitches), np.diff(starts)
    pitch = [
        *shares(intervals, np.arange(-7.5, 8)),
        *shares((pitches - sheet.key.tonic - 3 * sheet.key.minor) % 12, np.arange(13)),
        np.ptp(pitches),
        np.std(pitches),
        np.mean(intervals[1:] * intervals[:-1] < 0),
        len(set(zip(pitches, pitches[1:], pitches[2:], strict=False))),
    ]
    rhythm = [
        *shares(gaps, [0, 0.3, 0.6, 0.9, 1.2, 1.7, 2.5, 4, 9]),
        *shares(strength([steps(start) for start in starts], sheet.beats_per_bar), np.arange(6)),
        np.mean(gaps[1:] == gaps[:-1]),
        len(set(zip(gaps, gaps[1:], gaps[2:], strict=False))),
    ]
    return {"all": pitch + rhythm, "pitch": pitch, "rhythm": rhythm}


def telling_apart(real, made):
    """The better balanced accuracy of two classifiers, five-fold, with each song in one fold."""
    rows = [
        (statistics(excerpt, sheet), is_ours, number)
        for is_ours, sheets in enumerate((real, made))
        for number, sheet in enumerate(sheets)
        for excerpt in list(batched(notes_of(sheet), EXCERPT, strict=False))[:6]
        if len(excerpt) == EXCERPT
    ]
    features, labels, songs = zip(*rows, strict=True)
    judges = (
        make_pipeline(StandardScaler(), LogisticRegression(alpha=3, class_weight="balanced")),
        RandomForestClassifier(60, min_samples_leaf=2, class_weight="balanced", random_state=0),
    )
    scores = {}
    for kind in features[0]:
        inputs = [each[kind] for each in features]
        guesses = (cross_val_predict(judge, inputs, labels, groups=songs, cv=GroupKFold(5)) for judge in judges)
        scores[kind] = max(balanced_accuracy_score(labels, guess) for guess in guesses)
    return ", ".join(f"{kind} {score:.2f}" for kind, score in scores.items())


def texts_in(path):
    return [json.loads(row)["text"] for row in Path(path).read_text().splitlines()]


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["old", folder, *split]:
            sheets = list(lead_sheets(Path(folder), *split or ["test"]))
            print(f"Chords for {len(sheets)} real melodies: {chord_accuracy(sheets, 'folk')}")
            real = [sheet for sheet in sheets if sheet.has_words]
            print(f"{len(real)} real songs: stress {stress_share(real)}, chord tones {chord_tone_share(real)}")
            for style in ("folk", "pop"):
                styles = ["waltz" if sheet.beats_per_bar == 3 else style for sheet in real]
                made = [ours(text_of(sheet), "en", styles[seed], seed) for seed, sheet in enumerate(real)]
                print(f"{style} or waltz: stress {stress_share(made)}, chord tones {chord_tone_share(made)}")
                print(f"  told apart: {telling_apart(real, made)}")
        case ["pop", folder, lyrics]:
            real = list(pop_sheets(Path(folder)))
            print(f"Chords for {len(real)} real melodies: {chord_accuracy(real, 'pop')}")
            made = [ours(text, "en", "pop", seed) for seed, text in enumerate(4 * texts_in(lyrics))]
            print(f"Chord tones: real {chord_tone_share(real)}, ours {chord_tone_share(made)}")
            print(f"Told apart: {telling_apart(real, made)}")
        case ["words", language, lyrics]:
            for style in STYLES:
                made = [ours(text, language, style, seed) for seed, text in enumerate(texts_in(lyrics))]
                print(f"{style}: stress {stress_share(made)}, chord tones {chord_tone_share(made)}")
        case _:
            sys.exit(__doc__)
