import numpy as np
import pytest

from studio.mashup.analysis.singing import SIGNAL_RATE, STEP, Singing, find_singing
from studio.mashup.analysis.stanzas import find_stanzas
from studio.mashup.analysis.sung_lines import find_lines
from studio.runtime.job import Job

SYLLABLE = 0.25  # Seconds.
TUNE = np.array([57, 60, 62, 64, 62, 60, 57, 55, 57, 60, 64, 62, 60, 57])


def line(words):
    """3.5 s of vowels drawn from the seed `words`, always to the same tune, and half a second's rest."""
    rng, seconds = np.random.default_rng(words), np.arange(round(len(TUNE) * SYLLABLE * SIGNAL_RATE)) / SIGNAL_RATE
    syllable = (seconds / SYLLABLE).astype(int).clip(0, len(TUNE) - 1)
    hertz = 440 * 2 ** ((TUNE[syllable] - 69) / 12)
    formants = [rng.uniform(low, high, len(TUNE))[syllable] for low, high in ((300, 900), (1000, 2600))]
    phase = 2 * np.pi * np.cumsum(hertz) / SIGNAL_RATE
    sound = sum(np.sin(n * phase) / (1 + ((n * hertz - f) / 250) ** 2) for n in range(1, 14) for f in formants)
    return np.pad(sound, (0, SIGNAL_RATE // 2))


def heard(*sounds):
    voice = np.concatenate(sounds).astype(np.float32)
    return find_singing(voice, 0 * voice, 0, Job())


def test_the_pitch_and_the_lines_are_those_that_were_sung():
    singing = heard(line(1), line(2))
    middles = ((np.arange(len(TUNE)) + 0.5) * SYLLABLE / STEP).astype(int)
    assert np.mean(singing.pitch[middles].round() % 12 == TUNE % 12) > 0.9
    assert np.allclose([(each.start, each.end) for each in find_lines(singing)], [(0, 3.5), (4, 7.5)], atol=0.1)


def test_a_clipped_first_syllable_stays_with_its_line():
    syllable = np.pad(line(3)[: SIGNAL_RATE // 8], (0, SIGNAL_RATE * 3 // 10))
    assert [each.start for each in find_lines(heard(line(1), syllable, line(2)))] == pytest.approx([0, 4], abs=0.1)


def test_a_hook_is_told_by_its_words_and_faint_sound_is_in_no_stanza():
    hook, solo = [line(words) for words in (1, 2, 3)], [0.2 * line(words) for words in (4, 5)]
    stanzas = find_stanzas(heard(*solo, *map(line, (6, 7, 8)), *hook, *map(line, (9, 10, 11)), *hook))
    assert [stanza.is_hook for stanza in stanzas] == [False, True, False, True]
    assert [stanza.start for stanza in stanzas] == pytest.approx([8, 20, 32, 44], abs=0.25)


def test_silence_has_no_stanzas():
    assert find_stanzas(Singing.unheard()) == []
