from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.audio.sound import RATE
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.harmony import HOP, Harmony
from studio.mashup.analysis.levels import STEP, Levels
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement import editing
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.arrangement.fit_score import score_fit
from studio.mashup.pairing import Pairing
from studio.mashup.rendering.recipes import gains_for, recipe_for
from studio.runtime.errors import Refusal
from studio.song.project.file import read_project, save_project
from studio.song.project.project import Project


def test_two_sung_songs_make_a_duet_with_a_shape(singers):
    plan = arrange(singers, ArrangeOptions())
    assert [plan.sections[place].kind for place in (0, -1)] == ["intro", "outro"]
    assert {section.voice.side for section in plan.sections if section.voice} == {"a", "b"}
    assert plan.semitones["a"] - plan.semitones["b"] == 2 and not score_fit(plan, singers).remarks
    assert arrange(singers, ArrangeOptions(take=1)) == arrange(singers, ArrangeOptions(take=1))


def test_an_instrumental_becomes_the_backing_and_troubles_are_named(singers):
    songs = singers | {"a": replace(singers["a"], mark=RecordingKind.INSTRUMENTAL)}
    assert {section.backing.side for section in arrange(songs, ArrangeOptions()).sections} == {"a"}
    grid = singers["b"].grid
    for remark, changes in {
        "either song": {"mark": RecordingKind.INSTRUMENTAL},
        "time signatures": {"grid": Grid(grid.times, np.arange(len(grid.times)) % 3, 3)},
        "no steady beat": {"grid": Grid(grid.times[:0], grid.places[:0], 4)},
    }.items():
        pair = songs | {"b": replace(songs["b"], **changes)}
        assert remark in " ".join(score_fit(arrange(pair, ArrangeOptions()), pair).remarks)


def test_the_voice_is_cut_where_it_breathes(singers):
    plan = arrange(singers, ArrangeOptions("a", both=False))
    for section in (each for each in plan.sections if each.voice):
        passage = recipe_for(plan, section, singers).voice
        beats = passage.source_at(np.array([passage.start, passage.end])) / 0.6
        assert all(beat % 8 > 6.7 or beat % 8 < 0.15 or not 8 < beat < 72 for beat in beats)


@pytest.mark.parametrize("as_voice", [True, False])
def test_a_part_dropped_on_a_section_changes_no_other(singers, as_voice):
    plan = arrange(singers, ArrangeOptions("a", both=False))
    for side, song in singers.items():
        for part in range(len(song.parts)):
            assert editing.with_part(plan, 0, singers, side, part, as_voice).sections[1:] == plan.sections[1:]


@st.composite
def made_up_songs(draw):
    gap, beats = 60 / draw(st.integers(56, 199)), draw(st.just(0) | st.integers(8, 300))
    per_bar, times = draw(st.sampled_from([3, 4])), draw(st.floats(0, 9)) + gap * np.arange(beats)
    places = (np.arange(beats) + draw(st.integers(0, 3)) + 2 * (np.arange(beats) > draw(st.integers(0, 400)))) % per_bar
    frames, rng = round((max(times, default=0) + draw(st.floats(0.01, 9))) * RATE), np.random.default_rng(beats)
    chroma, power = (
        rng.random((frames // HOP + 1, 12)),
        rng.random((2, int(frames / RATE / STEP) + 1, 10), np.float32),
    )
    samples, grid = np.broadcast_to(np.float32(0), (frames, 2)), Grid(times, places, per_bar)
    harmony, mark = Harmony(chroma, chroma, 0), draw(st.sampled_from(RecordingKind))
    return AnalysedSong(Path("song"), str(beats), samples, 0.1, grid, harmony, Levels(*power), mark)


@settings(max_examples=80)
@given(made_up_songs(), made_up_songs(), st.randoms(use_true_random=True))
def test_any_two_songs_and_any_edits_give_a_plan_that_can_be_followed_and_saved(tmp_path_factory, a, b, rng):
    songs = {"a": a, "b": b}
    plan = arrange(songs, ArrangeOptions())
    assert plan.seconds < 260 and all(0.8 < pace < 1.25 for pace in plan.paces.values())
    for _ in range(6):
        place, side = rng.randrange(len(plan.sections)), rng.choice("ab")
        edit, *arguments = rng.choice(
            [
                (editing.moved, place, rng.randrange(9)),
                (editing.repeated, place),
                (editing.removed, place),
                (editing.with_next_voice, place, songs),
                (editing.with_part, place, songs, side, rng.randrange(len(songs[side].parts)), rng.random() < 0.5),
                (editing.at_tempo, rng.randint(20, 400)),
                (editing.nudged, side, songs[side], 0.5),
            ]
        )
        try:
            plan = edit(plan, *arguments)
        except Refusal:
            assert len(plan.sections) == 1
    assert np.isfinite(gains_for(plan, [recipe_for(plan, section, songs) for section in plan.sections])).all()
    assert 0 <= score_fit(plan, songs).score <= 100 and plan.starts == pytest.approx(sorted(plan.starts))
    save_project(Project(pairing=Pairing(plan=plan)), path := tmp_path_factory.getbasetemp() / "plan.kantu")
    assert read_project(path)[0].pairing.plan == plan
