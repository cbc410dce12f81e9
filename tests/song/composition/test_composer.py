from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.audio.keys import Key
from studio.doinu import editing as tune_editing
from studio.prosody.reader import Role
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from studio.song.composition.band.players import play_section
from studio.song.composition.chords import parse_chord
from studio.song.composition.composer import SongRequest, compose, refitted, reworked
from studio.song.composition.composition import chord_at
from studio.song.composition.editing import (
    as_doinu,
    as_fingered,
    easiest_capo,
    transposed,
    with_chord,
    with_doinu,
)
from studio.song.composition.from_tune import song_from_tune
from studio.song.composition.style import STYLES
from studio.song.project import song_schema
from tests.songs import WORDS, made_song, pitches

VERSE_1, CHORUS, VERSE_2, LAST_CHORUS = 1, 2, 3, 4
TYPED = "[G]I left my coat be[Em7]side the door\nThe [C]kettle sang, the [D/F#]rain came through"


def names(song, index):
    return [str(span.chord) for span in song.chord_spans(index)]


def likeness(tune, other):
    """The share of the shorter one's pitches that the other has, in order."""
    common = np.zeros((len(tune) + 1, len(other) + 1))
    for row, column in product(range(len(tune)), range(len(other))):
        matched = common[row, column] + 1 if tune[row] == other[column] else 0
        common[row + 1, column + 1] = max(matched, common[row, column + 1], common[row + 1, column])
    return common[-1, -1] / min(len(tune), len(other))


@pytest.mark.parametrize("style", STYLES)
def test_verses_share_a_tune_and_the_chorus_lifts_and_returns(style):
    song = made_song(style=style)
    _, first, chorus, second, last, _ = song.sections
    assert chorus.phrases == last.phrases
    assert names(song, VERSE_1) == names(song, VERSE_2)
    assert likeness(pitches(first), pitches(second)) > 0.7
    assert np.mean(pitches(chorus)) > np.mean(pitches(first))
    assert pitches(chorus)[-1] % 12 == song.key.tonic
    verse_band, chorus_band = play_section(song, VERSE_1), play_section(song, CHORUS)
    assert all(chorus_band.values())
    assert not verse_band["pad"]


word = st.sampled_from(
    "a oh 21 fire beautiful understanding corazón [G] [Bbm7] [N.C.] (yeah) & 日本 bertsolari".split()
)
line = st.lists(word, max_size=11).map(" ".join) | st.sampled_from(
    ["[Chorus]", "[Intro]", "C  G  Am  F  C  G", "la x2"]
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(line, max_size=7), st.sampled_from(list(STYLES)), st.sampled_from(["en", "es", "eu"]))
def test_any_words_give_a_song_that_can_be_sung_played_and_saved(lines, style, language):
    song = made_song("\n".join(["sing", *lines]), style, language)
    assert song.notes_in_order
    assert song_schema.loaded(song_schema.stored(song)) == song
    for index in range(len(song.sections)):
        assert song.chord_spans(index)[0].start == song.section_starts[index]
        assert all(note.start < note.end for notes in play_section(song, index).values() for note in notes)


@pytest.mark.parametrize("style", ["pop", "waltz"])
def test_typed_chords_sound_on_their_syllables(style):
    song = made_song(TYPED, style)
    assert names(song, VERSE_1) == ["G", "Em7", "C", "D/F#"]
    under = {
        syllable.text: str(chord_at(placed.chords, note.start))
        for placed in song.phrases(VERSE_1)
        for note, syllable in zip(placed.notes, placed.phrase.syllables("en"), strict=True)
    }
    assert [under[text] for text in ("I", "side", "ket", "rain")] == names(song, VERSE_1)


def test_lines_with_no_chords_take_those_of_the_typed_line():
    song = made_song("[Am]I left my [G]coat\nThe kettle sang\nThe rain came through")
    assert names(song, VERSE_1) == ["Am", "G"] * 3


def test_a_returning_stanza_is_the_chorus_even_with_no_gaps():
    verses = [[f"line {n} of verse {verse}" for n in range(4)] for verse in range(2)]
    chorus = ["hold on", "to the night", "hold tight", "till the light"]
    song = made_song("\n".join(verses[0] + chorus + verses[1] + chorus))
    assert [section.role for section in song.sections[1:-1]] == [Role.VERSE, Role.CHORUS] * 2


@pytest.mark.parametrize("text", ["", "[Chorus]", "la " * 60, "one more line\n" * 301])
def test_what_cannot_be_a_song_is_refused(text):
    with pytest.raises(Refusal):
        made_song(text)


def test_reworking_changes_one_tune_and_spares_what_is_locked():
    song = made_song()
    song = song.with_section(VERSE_2, replace(song.sections[VERSE_2], locked=True))
    changed = reworked(song, VERSE_1, seed=5)
    assert [index for index, each in enumerate(song.sections) if changed.sections[index] != each] == [VERSE_1]
    again = compose(SongRequest(text=WORDS, language="en", style="rock", seed=9), Job(), song)
    assert again.sections[VERSE_2] == song.sections[VERSE_2]
    assert pitches(again.sections[CHORUS]) != pitches(song.sections[CHORUS])
    with pytest.raises(Refusal, match="locked"):
        reworked(song, VERSE_2, seed=5)


def test_new_words_bend_only_their_own_line():
    song = transposed(made_song(), 3)
    fitted = refitted(song, WORDS.replace("growing tall", "growing wild and very tall"), Job())
    old, new = ([placed.phrase for placed in each.phrases()] for each in (song, fitted))
    (changed,) = [index for index, phrase in enumerate(old) if new[index].notes[:-1] != phrase.notes[:-1]]
    assert new[changed].text.endswith("very tall")
    assert new[changed].chords == old[changed].chords


def test_transposing_moves_tunes_and_chords_and_a_capo_brings_the_shapes_back():
    song = made_song(TYPED)
    higher = transposed(song, 1)
    assert higher.key == Key(8, False)
    assert names(higher, VERSE_1) == ["Ab", "Fm7", "Db", "Eb/G"]
    assert pitches(higher.sections[VERSE_1]) == [pitch + 1 for pitch in pitches(song.sections[VERSE_1])]
    assert easiest_capo(higher) == 1
    assert names(as_fingered(replace(higher, capo=1)), VERSE_1) == names(song, VERSE_1)
    assert names(reworked(higher, VERSE_1, seed=1), VERSE_1) == names(higher, VERSE_1)


def test_an_edit_reaches_the_chorus_each_time_that_it_comes():
    song = made_song()
    song = with_chord(song, CHORUS, song.section_starts[CHORUS], parse_chord("F#m7"))
    assert names(song, LAST_CHORUS)[0] == "F#m7"
    tune = as_doinu(song, CHORUS)
    assert with_doinu(song, CHORUS, tune) == song
    edited = with_doinu(song, CHORUS, tune_editing.move(tune, frozenset({0}), delay=0, semitones=1))
    assert pitches(edited.sections[LAST_CHORUS])[0] == tune.notes[0].pitch + 1


@pytest.mark.parametrize("time_signature", [(2, 4), (3, 4), (4, 4), (5, 8), (6, 8)])
def test_any_tune_keeps_its_notes_and_gains_chords_and_a_band(time_signature):
    tune = replace(as_doinu(made_song(), CHORUS), time_signature=time_signature, lead_in=1.0)
    song = song_from_tune(tune, ["So carry me over the water"], "en", 90)
    assert as_doinu(song) == tune
    assert song.notes_in_order
    assert song.chord_spans(VERSE_1)[-1].chord.holds(tune.notes[-1].pitch)
    assert play_section(song, VERSE_1)["bass"]


def test_a_typed_intro_is_played_and_follows_the_text():
    song = made_song("[Intro]\n| G D | Em |\n\n" + TYPED)
    assert (song.sections[0].bars, names(song, 0)) == (2, ["G", "D", "Em"])
    assert names(refitted(song, "[Intro]\n| G D | Am |\n\n" + TYPED, Job()), 0) == ["G", "D", "Am"]


@pytest.mark.parametrize("time_signature", [(2, 4), (5, 8), (6, 8)])
def test_a_locked_doinu_carries_the_verses_of_a_new_song(time_signature):
    tune = replace(as_doinu(made_song(), CHORUS), time_signature=time_signature)
    doinu = song_from_tune(tune, [], "en", 90)
    doinu = doinu.with_section(VERSE_1, replace(doinu.sections[VERSE_1], locked=True))
    song = compose(SongRequest(text=WORDS, language="en", style="folk", seed=0), Job(), doinu)
    assert likeness([note.pitch for note in tune.notes], pitches(song.sections[VERSE_2])) > 0.6
    assert song.notes_in_order
