import numpy as np

from studio.audio.voices import ESPEAK, choose_voice
from studio.prosody.syllables import sung_syllables
from studio.song.singing.expression import VIBRATO_DELAY, SungNote, pitch_contour
from studio.song.singing.singer import sung_stretches


def line(text, pitch, start):
    syllables = enumerate(sung_syllables(text, "en", 2))
    return [SungNote(pitch, start + n / 2, start + (n + 1) / 2, syllable) for n, syllable in syllables]


def test_an_edit_sings_only_its_own_phrase_again():
    voice = choose_voice("john", "en")
    assert voice.name == ESPEAK  # Until John is downloaded.
    before = [sung for _, sung in sung_stretches(line("go home", 55, 0) + line("stay here", 55, 2), voice, 0)]
    after = [sung for _, sung in sung_stretches(line("go home", 57, 0) + line("stay here", 55, 3), voice, 0)]
    assert after[0] is not before[0]
    assert after[1] is before[1]


def test_a_long_note_starts_plain_and_then_wavers_around_its_pitch():
    times, pitches = pitch_contour([SungNote(60, 0, 2, sung_syllables("home", "en", 1)[0])]).T
    assert set(pitches[times <= VIBRATO_DELAY]) == {60}
    assert 0.4 < np.ptp(pitches) < 1
    assert abs(pitches.mean() - 60) < 0.05
