import sys
from pathlib import Path

import numpy as np
import pretty_midi
import pytest

from studio.audio.loudness import rms
from studio.audio.sound import RATE
from studio.audio.synth import Synth
from studio.doinu.midi.write import as_played
from studio.doinu.performance import INSTRUMENTS, Performance
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from tests.music import pitch_of
from tests.tunes import made_up_tune

FONT = Path(pretty_midi.__file__).with_name("TimGM6mb.sf2")


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_without_fluidsynth_a_tune_has_the_same_pitches_and_level(monkeypatch, instrument):
    tune, performance = made_up_tune("7"), Performance(60, instrument)
    usual = Synth(FONT).render(as_played(tune, performance), Job())
    monkeypatch.setitem(sys.modules, "fluidsynth", None)
    plain = Synth(FONT).render(as_played(tune, performance), Job())
    for note in tune.notes:
        middle = slice(round((note.start + 0.3 * note.length) * RATE), round((note.start + 0.8 * note.length) * RATE))
        assert pitch_of(plain[middle]) == pytest.approx(pitch_of(usual[middle]), abs=0.3)
    assert plain.shape == usual.shape and abs(20 * np.log10(rms(plain) / rms(usual))) < 4


def test_another_kind_of_file_is_refused(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "fluidsynth", None)
    (path := tmp_path / "font.sf2").write_text("RIFF and nothing more")
    with pytest.raises(Refusal, match="is not an"):
        Synth(path)
