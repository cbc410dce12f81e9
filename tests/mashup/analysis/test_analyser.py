import json

import numpy as np

from studio.audio.sound import RATE
from studio.mashup.analysis.beat_tracking import decode_grid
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
    first = analyser.analyse(song.path, "1", song.samples[: 9 * RATE], Job())
    monkeypatch.setattr("studio.mashup.analysis.analyser.part_song", None)
    assert np.array_equal(analyser.analyse(song.path, "1", first.samples, Job()).grid.times, first.grid.times)
    monkeypatch.setattr(array_cache, "LARGEST_BYTES", 2000)
    array_cache.keep("small", {"x": np.zeros(9)})
    assert array_cache.names("") == ["small"]


def grid_heard_at(seconds):
    chances = np.tile(np.float32([0.998, 0.001, 0.001]), (round(50 * seconds[-1]) + 9, 1))
    chances[np.round(50 * seconds).astype(int)] = 0.02, 0.9, 0.08
    return decode_grid(np.log(chances), Job()).times


def test_a_passage_on_the_off_beat_is_bridged_and_a_change_of_tempo_is_followed():
    steady = 0.5 * np.arange(1, 200)
    assert np.allclose(grid_heard_at(steady + 0.25 * (np.abs(steady - 50) < 15)), steady, atol=0.02)
    changing = np.cumsum([0.5] * 130 + [0.44] * 60)
    assert np.allclose(grid_heard_at(changing), changing, atol=0.04)


def test_the_grid_corrections(singers):
    grid = singers["a"].grid
    assert [round(grid.scaled(factor).bpm) for factor in (2, 0.5, 1.5)] == [200, 50, 150]
    assert np.allclose(grid.nudged(0.5).times - grid.times, 0.3, atol=0.02)
