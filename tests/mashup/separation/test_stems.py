from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import soxr
import torch

from studio.audio.loudness import rms
from studio.audio.sound import RATE, excerpt, mono
from studio.mashup.analysis.singing import SIGNAL_RATE
from studio.mashup.analysis.voice_activity import part_song
from studio.mashup.separation import mask_cache
from studio.mashup.separation.demucs import DemucsSeparator
from studio.mashup.separation.separator import TransformerSeparator
from studio.mashup.separation.stems import BAND_STEMS, STEMS
from studio.runtime.job import Job
from tests.music import sung_song, tone

CPU = torch.device("cpu")


@pytest.fixture
def song(singers):
    return replace(singers["a"], samples=singers["a"].samples[: 9 * RATE])


@pytest.fixture(params=["bundled", "demucs"])
def separator(request):
    if request.param == "bundled":
        return TransformerSeparator(CPU)
    return DemucsSeparator(CPU, request.getfixturevalue("tiny_demucs"))


@pytest.mark.parametrize(("start", "end"), [(-500, 700), (6 * RATE, 10 * RATE), (10 * RATE, 11 * RATE), (5, 5)])
def test_the_stems_add_up_and_are_silent_outside_the_song(separator, song, start, end):
    sounds = {stem: separator.stem(song, stem, start, end, Job()) for stem in (*STEMS, "backing")}
    assert np.allclose(sounds["voice"] + sounds["backing"], excerpt(song.samples, start, end), atol=1e-5)
    assert np.allclose(sum(sounds[stem] for stem in BAND_STEMS), sounds["backing"], atol=1e-5)
    outside = np.flatnonzero(~np.isin(np.arange(start, end), np.arange(len(song.samples))))
    assert not any(sound[outside].any() for sound in sounds.values())


def test_a_whole_song_comes_as_four_stems(separator, song):
    stems = separator.stems(song, Job())
    assert list(stems) == ["voice", "drums", "bass", "other"]
    assert np.allclose(sum(stems.values()), song.samples, atol=1e-5)


def test_the_voice_is_found_however_it_is_asked_for(song):
    separator, cuts = TransformerSeparator(CPU), [0, 1, 77_777, 307_200, 9 * RATE]
    with ThreadPoolExecutor(4) as pool:
        pieces = list(pool.map(lambda start, end: separator.stem(song, "voice", start, end, Job()), cuts, cuts[1:]))
    whole = separator.stem(song, "voice", 0, 9 * RATE, Job())
    assert np.allclose(np.concatenate(pieces), whole, atol=1e-5)
    true = sung_song(100, 0, 1)[0][: 9 * RATE]
    assert rms(whole - true) < rms(true) / 2


def test_an_analysed_song_is_not_separated_again(analyser, song, monkeypatch):
    song = analyser.analyse(song.path, "short", song.samples, Job())
    parted = part_song(analyser.transformer, song.samples, song.level, Job())
    monkeypatch.setattr(mask_cache, "voice_mask", None)
    voice = TransformerSeparator(CPU).stem(song, "voice", 0, 9 * RATE, Job())
    assert np.std(soxr.resample(mono(voice), RATE, SIGNAL_RATE) / song.level - parted.voice) < 0.03 * parted.voice.std()


def test_drums_and_bass_go_to_their_own_stems(analyser, tmp_path):
    seconds = np.arange(4 * RATE)[:, None] / RATE
    noise = np.random.default_rng(0).normal(0, 0.3, (len(seconds), 1)).repeat(2, 1)
    note = sum(tone(65 * harmonic, 4, level=0.1 / harmonic) for harmonic in (1, 2, 3))
    true = {"drums": (noise * np.exp(-40 * (seconds % 0.5))).astype(np.float32), "bass": note}
    found = TransformerSeparator(CPU).stems(analyser.skim(tmp_path, "", sum(true.values()), Job()), Job())
    assert all(rms(found[stem] - sound) < rms(sound) / 2 for stem, sound in true.items())
