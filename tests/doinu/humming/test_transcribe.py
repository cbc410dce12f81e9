import numpy as np
import pytest

from studio.doinu.humming.transcribe import transcribe
from studio.doinu.tune import ticks
from studio.runtime.errors import Refusal
from tests.tunes import hummed, made_up_tune


@pytest.mark.parametrize(("seed", "sharp"), [(0, 0.0), (1, 0.35), (2, -12.3)])
def test_a_wavering_voice_in_its_own_tuning_gives_its_tune(seed, sharp):
    tune = made_up_tune(seed=seed)
    found, tempo = transcribe(hummed(tune, sharp), tune.neurri)
    assert [note.pitch for note in found.notes] == [note.pitch + round(sharp) for note in tune.notes]
    assert found.neurri == tune.neurri and not found.misfits and abs(tempo - 90) <= 3
    for ours, theirs in zip(found.lines, tune.lines, strict=True):
        assert np.array_equal(*(np.diff([ticks(note.start) for note in line]) for line in (ours, theirs)))


def test_a_melody_of_another_length_finds_its_own_lines():
    tune = made_up_tune("7/6/7/6")
    assert transcribe(hummed(tune), made_up_tune("hamarreko-handia").neurri).tune.neurri == tune.neurri


@pytest.mark.parametrize("frames", [0, 100, 80_000])
@pytest.mark.parametrize("loudness", [0, 0.1])
def test_silence_and_noise_hold_no_melody(frames, loudness):
    with pytest.raises(Refusal, match="No melody"):
        transcribe(loudness * np.random.default_rng(0).normal(size=frames).astype(np.float32), None)
