import pytest

from studio.audio.keys import Key
from studio.song.composition.band.voicing import guitar_voicing, keyboard_voicing
from studio.song.composition.chords import parse_chord
from studio.song.composition.harmony import key_of_chords


@pytest.mark.parametrize(
    ("typed", "name", "pitches"),
    [
        ("Em", "Em", (4, 7, 11)),
        ("LAm", "Am", (9, 0, 4)),
        ("Sib7", "Bb7", (10, 2, 5, 8)),
        ("Fadd9", "Fadd9", (5, 9, 0, 7)),
        ("Fa", "F", (5, 9, 0)),
        ("bb", "Bb", (10, 2, 5)),
        ("Cmaj7", "Cmaj7", (0, 4, 7, 11)),
        ("Em7(b5)", "Em7(b5)", (4, 7, 10, 2)),
        ("Dsus4", "Dsus4", (2, 7, 9)),
        ("C/B♭", "C/Bb", (0, 4, 7, 10)),
        ("G5", "G5", (7, 2)),
    ],
)
def test_a_chord_is_read_and_voiced_with_its_own_notes(typed, name, pitches):
    chord = parse_chord(typed)
    assert (str(chord), chord.pitch_classes) == (name, pitches)
    assert all(map(chord.holds, keyboard_voicing(chord) + guitar_voicing(chord)))


@pytest.mark.parametrize("text", ["", "N.C.", "H7", "water", "C" + "7" * 99])
def test_other_text_is_no_chord(text):
    assert parse_chord(text) is None


def test_a_guitar_plays_the_open_shapes():
    assert guitar_voicing(parse_chord("C")) == (48, 52, 55, 60, 64)
    assert guitar_voicing(parse_chord("Em")) == (40, 47, 52, 55, 59, 64)


@pytest.mark.parametrize(("chords", "key"), [("G D Em C", Key(7, False)), ("Am F C E7 Am", Key(9, True))])
def test_chords_give_their_key(chords, key):
    assert key_of_chords([[parse_chord(name) for name in chords.split()]]) == key
