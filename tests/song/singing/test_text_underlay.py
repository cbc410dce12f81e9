from xml.etree import ElementTree

import numpy as np
import parselmouth
import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.audio.decode import read_audio
from studio.audio.sound import RATE
from studio.doinu.midi.read import read_melodies
from studio.doinu.midi.write import write_midi
from studio.doinu.performance import Performance
from studio.prosody.syllables import sung_syllables
from studio.runtime.job import Job
from studio.song.export.musicxml import musicxml
from studio.song.export.sheet import Heading, Sheet
from studio.song.export.timed_words import lrc, midi_lyrics
from studio.song.singing.stanza import Stanza, mended
from tests.tunes import made_up_tune

VERSES = [
    Stanza("en", ("The river’s running <slow> & low", "And I am going home")),
    Stanza("es", ("Mañana sale el sol", "y canta la ciudad")),
    Stanza("eu", ("Goizean jaiki eta", "mendira noa ni")),
]


def tune_for(stanza):
    return made_up_tune(stanza.neurri().pattern)


@pytest.mark.parametrize("stanza", VERSES, ids=lambda stanza: stanza.language)
def test_the_guide_voice_is_in_tune_and_on_time(stanza, kantu, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(stanza.texts), "utf-8")
    write_midi(tune := tune_for(stanza), Performance(60), tmp_path / "tune.mid")
    files = tmp_path / "words.txt", tmp_path / "tune.mid", "--out", tmp_path / "sung.wav"
    assert kantu("sing", *files, "--lang", stanza.language, "--solo")[0] == 0
    track = parselmouth.Sound(read_audio(tmp_path / "sung.wav", Job())[:, 0], RATE).to_pitch(0.01, 70, 700)
    times, hertz = track.xs(), track.selected_array["frequency"]
    for note in tune.notes:
        held = hertz[(times > note.start + 0.05) & (times < note.start + note.length / 2)]
        assert np.mean(held > 0) > 0.7
        assert abs((69 + 12 * np.log2(np.median(held[held > 0]) / 440) - note.pitch + 6) % 12 - 6) < 0.5


@pytest.mark.parametrize("stanza", VERSES, ids=lambda stanza: stanza.language)
def test_words_survive_midi_musicxml_and_lrc(stanza, tmp_path):
    write_midi(tune := tune_for(stanza), Performance(), tmp_path / "tune.mid", midi_lyrics(tune, stanza))
    assert read_melodies(tmp_path / "tune.mid")[0].words == "\n".join(stanza.texts)
    score = ElementTree.fromstring(musicxml(Sheet(tune, Performance(), Heading("<b>Title</b> &"), (stanza,))))
    assert len(score.findall(".//lyric")) == sum(bool(each.pieces) for each in stanza.on(tune))
    assert "<b>Title</b> &" in score.itertext()
    marks = [mark.text for mark in score.iter("syllabic")]
    assert marks.count("begin") == marks.count("end") > 0
    bars = [sum(int(length.text) for length in bar.iter("duration")) for bar in score.iter("measure")]
    assert bars[0] == 12 and max(bars) == 36
    assert lrc(tune, Performance(), stanza).splitlines()[0] == f"[00:00.00]{stanza.texts[0]}"


def test_a_line_that_does_not_fit_is_found_and_mended():
    tune, stanza = made_up_tune("4/9"), VERSES[2]
    assert set(stanza.misfits(tune)) == {0, 1} and not stanza.misfits(mended(tune, stanza.misfits(tune)))


@given(st.text("abeiouyñ’'-1 ,[]Á😀", max_size=40), st.sampled_from(["en", "es", "eu"]), st.integers(1, 24))
def test_any_line_gives_one_syllable_a_note(text, language, notes):
    assert len(sung_syllables(text, language, notes)) == notes
