import mido

from studio.audio.keys import Key
from studio.song.composition.training.dance_tunes import read_dance_tune


def track(*beats):
    """In E minor and 6/8. Each beat is the pitches that sound through it."""
    messages = [
        mido.MetaMessage("key_signature", key="Em"),
        mido.MetaMessage("time_signature", numerator=6, denominator=8),
    ]
    for pitches in beats:
        messages += [mido.Message("note_on", note=pitch) for pitch in pitches]
        messages += [mido.Message("note_off", note=pitch, time=0 if n else 720) for n, pitch in enumerate(pitches)]
    return mido.MidiTrack(messages)


def test_a_dance_tune_is_read_with_the_triads_of_its_chord_track(tmp_path):
    mido.MidiFile(tracks=[track([64], [66]), track([40, 43, 47], [42, 47, 51, 57])]).save(tmp_path / "jig.mid")
    sheet = read_dance_tune(tmp_path / "jig.mid")
    assert (sheet.key, sheet.beats_per_bar) == (Key(4, True), 3)
    assert [(note.pitch, note.start) for note in sheet.notes] == [(64, 0), (66, 1.5)]
    assert [(change.start, str(change.chord)) for change in sheet.chords] == [(0, "Em"), (1.5, "B")]
