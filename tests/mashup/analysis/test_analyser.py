import json

import numpy as np
import pytest

from studio.audio.sound import RATE, excerpt
from studio.runtime import array_cache
from studio.runtime.job import Job


def test_analysis_finds_tempo_bars_key_and_sections(songs, kantu):
    found = json.loads(kantu("analyze", *songs, "--json")[1])
    assert [(round(song["bpm"]), song["key"]) for song in found] == [(100, "C major"), (112, "D major")]
    bars = np.array(found[0]["downbeats"]) / 2.4
    assert len(bars) >= 11 and np.abs(bars - bars.round()).max() * 2.4 < 0.05
    assert (found[0]["sections"][0]["start"], found[0]["sections"][-1]["end"]) == (0, found[0]["seconds"])
    assert found[0]["voice"] == []


def test_it_hears_where_the_voice_sings(singers):
    spans = singers["a"].levels.sung_spans()
    assert abs(spans[0, 0] - 2 * 2.4) < 0.7 and abs(spans[-1, 1] - 17.75 * 2.4) < 0.7


def test_results_are_cached_by_content_up_to_a_size(analyser, singers, monkeypatch):
    song = singers["a"]
    assert analyser.recall(song.path, "1") is None
    first = analyser.analyse(song.path, "1", song.samples[: 9 * RATE], Job())
    monkeypatch.setattr("studio.mashup.analysis.analyser.part_song", None)
    for again in (analyser.analyse(song.path, "1", first.samples, Job()), analyser.recall(song.path, "1")):
        assert np.array_equal(again.grid.times, first.grid.times)
        assert (again.seconds, again.key, again.parts) == (9, first.key, first.parts)

    array_cache.keep("small", {"x": np.zeros(9)}, array_cache.Bucket("", largest_bytes=2000))
    assert array_cache.names("") == ["small"]
    assert analyser.recall(song.path, "1")


def test_silence_is_no_part_and_leaves_the_beats_alone(analyser, singers):
    path, samples = singers["a"].path, singers["a"].samples[: 20 * RATE]
    plain = analyser.skim(path, "", samples, Job())
    padded = analyser.analyse(path, "padded", excerpt(samples, -12 * RATE, 32 * RATE), Job())
    assert np.allclose(padded.grid.times - 12, plain.grid.times, atol=0.01)
    assert (padded.parts[0].start, padded.parts[-1].end) == pytest.approx((12, 32), abs=0.1)


@pytest.mark.parametrize("frames", [1, 500, RATE])
def test_a_scrap_of_sound_is_one_part_with_no_beat(analyser, tmp_path, frames):
    noise = np.random.default_rng(0).normal(0, 0.1, (frames, 2)).astype(np.float32)
    song = analyser.analyse(tmp_path, "scrap", noise, Job())
    assert song.grid.bpm is None
    assert [(part.start, part.end) for part in song.parts] == [(0, song.seconds)]
