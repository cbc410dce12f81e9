import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from studio.mashup.lanes import Lane

from studio.audio.decode import read_audio
from studio.audio.loudness import peak, rms
from studio.audio.sound import RATE
from studio.mashup.analysis import Analyser
from studio.mashup.arrange import arrange, as_is
from studio.mashup.grid import Grid
from studio.mashup.harmony import HOP, Harmony
from studio.mashup.render import Renderer
from studio.mashup.song import Song
from studio.runtime.job import Job
from tests.music import tone

CPU = torch.device("cpu")


def analysed(samples):
    return Analyser(CPU).analyse(Path("song.mp3"), samples, Job())


def test_analysis_finds_tempo_bars_and_key(songs, kantu):
    found = json.loads(kantu("analyze", *songs, "--json")[1])
    assert [(round(song["bpm"]), song["key"]) for song in found] == [(100, "C major"), (112, "D major")]
    bars = np.array(found[0]["downbeats"]) / 2.4
    assert len(bars) >= 11 and np.abs(bars - bars.round()).max() * 2.4 < 0.05


def test_the_voice_lane_sounds_in_the_backings_tempo_and_key(songs):
    pair = {side: analysed(read_audio(file, Job())) for side, file in zip("ab", songs, strict=True)}
    plan = arrange(pair, "a")
    lane = analysed(Lane(plan, pair, Job(), voice=True).read(0, round(plan.seconds * RATE)))
    assert plan.semitones == {"a": 2, "b": 0} and str(lane.harmony.key) == "D major"
    assert np.median(np.abs(lane.grid.downbeats[:, None] - pair["b"].grid.downbeats).min(1)) < 0.02


def test_the_command_writes_a_mashup_and_protects_files(songs, kantu, tmp_path):
    out = tmp_path / "mix.flac"
    status, printed, _ = kantu("mashup", *songs, "--out", out, "--voice", "b", "--json")
    sections, samples = json.loads(printed)["sections"], read_audio(out, Job())
    assert status == 0 and {section["voice"] for section in sections} - {None} == {"b"}
    assert len(samples) / RATE == pytest.approx(sections[-1]["end"], abs=0.01)
    assert rms(samples) > 0.05 and peak(samples) < 0.9
    assert "--force" in kantu("mashup", *songs, "--out", out)[2]
    assert "one of the songs" in kantu("mashup", *songs, "--out", songs[0], "--force")[2]


def test_windows_join_without_a_seam(monkeypatch):
    """With masks that keep everything, the result has to be the plain sum."""
    pair = {"a": analysed(tone(440, 9, 0.2)), "b": analysed(tone(620, 9, 0.3))}
    renderer = Renderer(CPU)
    monkeypatch.setattr(renderer.network, "forward", lambda heard: torch.ones_like(heard[:, :, :2]))
    assert np.allclose(renderer.render(as_is(pair, "a"), pair, Job()), pair["a"].samples + pair["b"].samples, atol=1e-4)


def test_the_transformer_keeps_a_singer_from_a_and_the_band_from_b(songs):
    band, time = read_audio(songs[1], Job())[: 7 * RATE], np.arange(7 * RATE) / RATE
    phase = (
        2
        * np.pi
        * np.cumsum(220 * 2 ** ((np.interp(time, range(8), [0, 3, 2, 7, 5, 3, 0, 2]) + 0.5 * np.sin(35 * time)) / 12))
        / RATE
    )
    vowel = sum(np.sin(n * phase) / (1 + ((n * 260 - 700) / 400) ** 2) for n in range(1, 16))
    voice = np.stack([vowel, vowel], 1).astype(np.float32)
    voice *= rms(band) / rms(voice)
    pair = {"a": analysed(voice + read_audio(songs[0], Job())[: 7 * RATE]), "b": analysed(band + voice[::-1])}
    mashup = Renderer(CPU).render(as_is(pair, "a"), pair, Job())

    def share(part):
        return np.vdot(mashup, part) / np.vdot(part, part)

    assert min(share(voice), share(band)) > 3 * max(share(voice[::-1]), share(pair["a"].samples - voice))


@st.composite
def made_up_songs(draw):
    gap, beats, per_bar = (
        60 / draw(st.integers(56, 199)),
        draw(st.just(0) | st.integers(8, 300)),
        draw(st.sampled_from([3, 4])),
    )
    times = draw(st.floats(0, 9)) + gap * np.arange(beats)
    places = (np.arange(beats) + draw(st.integers(0, 3)) + 2 * (np.arange(beats) > draw(st.integers(0, 400)))) % per_bar
    frames = round((max(times, default=0) + draw(st.floats(0.01, 9))) * RATE)
    chroma = np.random.default_rng(beats).random((frames // HOP + 1, 12))
    return Song(
        Path("song"), np.broadcast_to(np.float32(0), (frames, 2)), 0.1, Grid(times, places, per_bar), Harmony(chroma, 0)
    )


@given(made_up_songs(), made_up_songs())
def test_any_plan_covers_the_backing_with_modest_stretches(a, b):
    plan = arrange({"a": a, "b": b}, "a")
    assert plan.sections[0].start == pytest.approx(0, abs=1e-5) and plan.seconds == pytest.approx(b.seconds, abs=1e-5)
    assert all(one.end == pytest.approx(following.start, abs=1e-5) for one, following in pairwise(plan.sections))
    steps = [(y.voice - x.voice) / (y.time - x.time) for s in plan.sections if s.voice for x, y in pairwise(s.anchors)]
    assert steps and all(0.7 < step < 1.42 for step in steps)
