import mido
import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.doinu.midi.read import read_melodies
from studio.doinu.midi.write import as_played, as_score_file
from studio.doinu.performance import Performance
from studio.runtime.errors import Refusal
from tests.tunes import made_up_tune

TUNE = made_up_tune("zortziko-txikia")
PITCHES = [note.pitch for note in TUNE.notes]


def imported(path):
    return read_melodies(path)[0].tune


def test_lines_are_found_in_a_band_arrangement_without_markers(tmp_path):
    midi = as_played(TUNE, Performance(metronome=True))
    midi.type, chords = 1, mido.MidiTrack()
    for _ in range(16):
        chords += [mido.Message("note_on", channel=1, note=pitch) for pitch in (50, 54, 57)]
        chords += [mido.Message("note_off", channel=1, note=p, time=1440 * (p == 50)) for p in (50, 54, 57)]
    midi.tracks.insert(0, chords)
    midi.save(tmp_path / "band.mid")
    assert imported(tmp_path / "band.mid").lines == TUNE.lines
    assert imported(tmp_path / "band.mid").neurri.name == "zortziko-txikia"


@pytest.mark.parametrize(
    ("sound", "broken"), [(b"\xff\x59\x02\x02\x00", b"\xff\x59\x02\x1f\xff"), (b"\xc0\x49", b"\xc0\xc9")]
)
def test_an_impossible_key_or_data_byte_does_not_hide_the_melody(tmp_path, sound, broken):
    data = as_score_file(TUNE, Performance())
    assert sound in data
    (tmp_path / "odd.mid").write_bytes(data.replace(sound, broken, 1))
    assert [note.pitch for note in imported(tmp_path / "odd.mid").notes] == PITCHES


def test_an_absurdly_late_note_is_refused(tmp_path):
    midi = as_played(TUNE, Performance())
    midi.tracks[0] += [mido.Message("note_on", note=70, time=2**27), mido.Message("note_off", note=70, time=99)]
    midi.save(tmp_path / "late.mid")
    with pytest.raises(Refusal, match="past the limit"):
        imported(tmp_path / "late.mid")


@given(st.lists(st.tuples(st.integers(0, 600), st.integers(0, 255)), max_size=6))
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, damage):
    data = bytearray(as_score_file(TUNE, Performance()))
    for place, value in damage:
        data[place % len(data)] = value
    (path := tmp_path_factory.getbasetemp() / "damaged.mid").write_bytes(data)
    try:
        assert imported(path).notes
    except Refusal as refusal:
        assert "damaged.mid" in str(refusal)
