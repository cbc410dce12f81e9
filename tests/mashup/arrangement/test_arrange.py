from dataclasses import replace

import numpy as np
import pytest

from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.arrangement import editing
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.arrangement.fit_score import FAIR, GOOD, fit_between, score_fit
from tests.mashup.made_up import AM, OUTSIDE, C, F, G, made_up_song, pop_song

SOLO = ArrangeOptions("a", both=False)


@pytest.fixture(scope="module")
def pair():
    return {"a": pop_song(bpm=116, transposition=2), "b": pop_song()}


def voices(plan):
    return [clip for clip in plan.clips if clip.stem == "voice"]


def band_bars(plan, start=0, end=None):
    """The song's bar, at 120 BPM, under each of the mashup's."""
    lines = range(start, end or plan.beat_count, 4)
    return [round(float(plan.clip_at(beat, "drums").song_seconds(beat)) / 2) for beat in lines]


def test_two_sung_songs_make_a_duet_with_a_shape(singers):
    plan = arrange(singers, ArrangeOptions())
    assert [plan.sections[index].kind for index in (0, -1)] == ["intro", "outro"]
    assert {clip.side for clip in voices(plan)} == {"a", "b"}
    assert plan.semitones["a"] - plan.semitones["b"] == 2


def test_each_singer_goes_in_order_to_their_hook_and_keeps_the_pickup(pair):
    plan = arrange(pair, ArrangeOptions())
    sung = [(clip.side, pair[clip.side].grid.bpm * clip.song_seconds(clip.start) / 240) for clip in voices(plan)]
    starts = [3.75, 11.75, 3.75, 11.75, 19.75, 27.75]
    assert sung == [(side, pytest.approx(bar, abs=0.01)) for side, bar in zip("aabbaa", starts, strict=True)]
    assert [clip.start + 1 for clip in voices(plan)] == pytest.approx(plan.section_starts[1:-2], abs=0.01)
    assert [section.kind for section in plan.sections[1:-1]] == ["verse", "chorus"] * 3
    assert plan.semitones == {"a": -2, "b": 0}


def test_the_band_starts_and_ends_as_its_song_does_and_is_biggest_under_the_hook(pair):
    plan = arrange(pair, SOLO)
    bars = band_bars(plan)
    assert bars[:4] == [0, 1, 2, 3] and bars[-1] == 55 and bars.count(0) == bars.count(54) == 1
    assert all(clip.start % 4 == clip.end % 4 == 0 for clip in plan.clips if clip.stem != "voice")
    assert all((bar - 4) % 16 >= 8 for bar in band_bars(plan, *plan.section_starts[2:4]))


def test_the_bars_under_the_hook_back_no_verse():
    stanzas = [(4, 12, False), (12, 20, True), (20, 28, False), (28, 36, True)]
    singer = made_up_song([C] * 40, [None] * 4 + [0] * 32, stanzas)
    band = made_up_song([C] * 40, sizes=[-16] * 20 + [0] * 8 + [-16] * 12)  # The rest is a little too small.
    plan = arrange({"a": singer, "b": band}, SOLO)
    verse, hook = (band_bars(plan, *plan.section_starts[index : index + 2]) for index in (1, 2))
    assert set(verse).isdisjoint(hook)


def test_the_band_is_cut_to_the_sung_notes_skips_silence_and_thins_where_nothing_fits():
    tune = [None] * 4 + [4] * 8 + [11] * 8 + [6] * 2 + [4] * 6
    singer = made_up_song(
        [C] * 12 + [G] * 8 + [F] * 4 + [C] * 8, tune, [(4, 12, False), (12, 20, False), (20, 28, False)]
    )
    chords = [OUTSIDE] * 4 + [F] * 4 + [G] * 10 + [C] * 10 + [AM] * 10 + [C] * 4
    band = made_up_song(chords, sizes=[-90] * 4 + [0] * 38)
    plan = arrange({"a": replace(singer, known_key=band.key), "b": band}, SOLO)
    under = [chords[bar] for bar in band_bars(plan)]
    thinned = [bar for bar in range(len(under)) if not plan.clip_at(4 * bar, "bass")]
    assert plan.semitones["a"] == 0 and min(band_bars(plan)) == 4 and thinned == [20, 21]
    assert all(note in under[bar] % 12 for bar, note in enumerate(tune) if note in (4, 11))


def test_takes_differ_repeat_themselves_and_spare_what_is_locked(pair):
    first, second = (arrange(pair, ArrangeOptions(take=take)) for take in (0, 1))
    assert first != second == arrange(pair, ArrangeOptions(take=1))
    locked = replace(first.clip_at(40, "drums").spanning(40, 44), stem="bass", gain=3, locked=True)
    again = editing.with_band_recut(first.with_clips([*voices(first), locked]), pair, take=2)
    assert again.clip_at(41, "bass") == locked and again.clip_at(41, "other") and voices(again) == voices(first)


def test_a_poor_pair_is_called_poor_with_what_might_help(pair):
    plan = arrange(pair, ArrangeOptions())
    assert min(score_fit(plan, pair).score, fit_between(*pair.values()).score) >= GOOD
    assert not score_fit(plan, pair).remarks
    clashing = score_fit(editing.shifted(plan, "a", 1), pair)
    assert clashing.verdict == "A poor pair" and "♭ or ♯" in clashing.remarks[1]
    far = fit_between(pop_song(bpm=86), pair["b"])
    assert far.score < FAIR and "nearer tempo" in far.remarks[1]


def test_an_instrumental_becomes_the_backing_and_troubles_are_named(pair):
    songs = pair | {"a": replace(pair["a"], mark=RecordingKind.INSTRUMENTAL)}
    assert {clip.side for clip in arrange(songs, ArrangeOptions()).clips if clip.stem != "voice"} == {"a"}
    grid = pair["b"].grid
    for remark, changes in {
        "either song": {"mark": RecordingKind.INSTRUMENTAL},
        "time signatures": {"grid": Grid(grid.times, np.arange(len(grid.times)) % 3, 3)},
        "no steady beat": {"grid": Grid(grid.times[:0], grid.places[:0], 4)},
    }.items():
        odd = songs | {"b": replace(songs["b"], **changes)}
        assert remark in " ".join(score_fit(arrange(odd, ArrangeOptions()), odd).remarks)
