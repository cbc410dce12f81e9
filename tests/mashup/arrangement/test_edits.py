from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.audio.sound import RATE
from studio.mashup.analysis import singing
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.harmony import HOP, Harmony
from studio.mashup.analysis.levels import STEP, Levels
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.arrangement import clip_edits, editing, section_edits
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.arrangement.dj import for_a_set
from studio.mashup.arrangement.fit_score import fit_between, score_fit
from studio.mashup.arrangement.plan import LANES
from studio.mashup.arrangement.tracks import tracks_for
from studio.mashup.pairing import Pairing
from studio.mashup.rendering.gains import gains_for
from studio.mashup.rendering.pieces import pieces_of
from studio.runtime.errors import Refusal
from studio.song.project.file import read_project, save_project
from studio.song.project.project import Project
from tests.mashup.made_up import pop_song


@pytest.fixture(scope="module")
def pair():
    return {"a": pop_song(bpm=116), "b": pop_song()}


@pytest.fixture(scope="module")
def plan(pair):
    return arrange(pair, ArrangeOptions())


def heard_at(plan, beat):
    clips = (plan.clip_at(beat, lane) for lane in LANES)
    return [clip and (clip.side, round(float(clip.song_seconds(beat)), 3)) for clip in clips]


def test_a_placed_clip_replaces_only_its_own_lane_and_bars(plan, pair):
    bass = clip_edits.taken_from(tracks_for(pair, "b")["a"], "bass", 20, 24, at=24)
    edited = clip_edits.replaced(plan, None, bass)
    for beat in np.arange(0.5, plan.beat_count):
        expected = heard_at(plan, beat)
        if bass.start < beat < bass.end:
            expected[2] = ("a", round(float(bass.song_seconds(beat)), 3))
        assert heard_at(edited, beat) == expected


def test_a_section_moves_with_its_pickup(plan):
    first, second, third = plan.section_starts[1:4]
    swapped = section_edits.moved(plan, 2, 1)
    assert heard_at(swapped, first - 0.5)[0] == heard_at(plan, second - 0.5)[0]
    assert all(heard_at(swapped, first + beat) == heard_at(plan, second + beat) for beat in range(third - second - 2))
    silent = section_edits.without_voice(plan, 1)
    assert not silent.clip_at(first - 0.5, "voice") and silent.clip_at(second - 0.5, "voice")


def test_the_ruler_follows_the_last_sound_up_to_a_limit(plan):
    last = plan.clips[-1]
    assert clip_edits.replaced(plan, None, last.moved(40)).beat_count == plan.beat_count + 40
    assert clip_edits.changed(plan, [last], echo_out=True).beat_count == plan.beat_count + 8
    with pytest.raises(Refusal, match="30 minutes"):
        clip_edits.replaced(plan, last, last.moved(4000))
    with pytest.raises(Refusal, match="at least one clip"):
        clip_edits.emptied(plan, 0, plan.beat_count, LANES)


@st.composite
def random_songs(draw):
    gap, beats = 60 / draw(st.integers(56, 199)), draw(st.just(0) | st.integers(8, 200))
    per_bar, times = draw(st.sampled_from([3, 4])), draw(st.floats(0, 9)) + gap * np.arange(beats)
    places = (np.arange(beats) + draw(st.integers(0, 3)) + 2 * (np.arange(beats) > draw(st.integers(0, 400)))) % per_bar
    seconds, rng = max(times, default=0) + draw(st.floats(0.1, 9)), np.random.default_rng(beats)
    frames, steps = round(seconds * RATE), int(seconds / singing.STEP) + 1
    chroma, power = rng.random((frames // HOP + 1, 12)), rng.random((2, int(seconds / STEP) + 1, 10), np.float32)
    sung = singing.Singing(
        power=(rng.random(steps // 40 + 1) > 0.15).repeat(40)[:steps] * 1.0,
        pitch=rng.integers(50, 70, steps // 9 + 1).repeat(9)[:steps] * 1.0,
        clarity=rng.random(steps),
        vowels=rng.random((steps, singing.VOWEL_TERMS)),
        band_chroma=rng.random((steps // singing.BAND_STEPS + 1, 12)),
    )
    samples, grid = np.broadcast_to(np.float32(0), (frames, 2)), Grid(times, places, per_bar)
    harmony, mark = Harmony(chroma, chroma, 0), draw(st.sampled_from(RecordingKind))
    return AnalysedSong(Path("song"), str(beats), samples, 0.1, grid, harmony, Levels(*power), mark, singing=sung)


def random_edit(plan, songs, rng):
    section, side, clip = rng.randrange(len(plan.sections)), rng.choice("ab"), rng.choice(plan.clips)
    beat, tracks, stem = rng.randrange(plan.beat_count), tracks_for(songs, plan.leader), rng.choice(["backing", *LANES])
    voice = clip if clip.stem == "voice" else None
    new_clips = [
        lambda: clip.moved(rng.randint(-9, 9)),
        lambda: clip_edits.repetition(clip, plan.beats_per_bar),
        lambda: clip_edits.trimmed(clip, clip.start + rng.uniform(-9, 9), beat, tracks[clip.side]),
        lambda: clip_edits.taken_from(tracks[side], stem, *sorted(rng.uniform(0, 40) for _ in "se"), beat),
    ]
    edits = [
        lambda: clip_edits.replaced(plan, rng.choice([clip, None]), rng.choice(new_clips)()),
        lambda: clip_edits.replaced(plan, voice, clip_edits.next_stanza(plan, voice, beat, songs)),
        lambda: clip_edits.split(plan, beat, plan.clips),
        lambda: clip_edits.parted(plan, [clip]),
        lambda: clip_edits.changed(plan, [clip], locked=True, echo_out=True),
        lambda: clip_edits.with_bars_repeated(plan, beat, beat + 8),
        lambda: section_edits.moved(plan, section, rng.randrange(9)),
        lambda: rng.choice([section_edits.repeated, section_edits.removed, section_edits.without_voice])(plan, section),
        lambda: editing.at_tempo(plan, rng.randint(20, 400)),
        lambda: editing.nudged(plan, side, songs[side], 0.5),
        lambda: editing.with_band_recut(plan, songs, 1),
        lambda: for_a_set(plan, songs),
    ]
    return rng.choice(edits)()


@settings(max_examples=60)
@given(random_songs(), random_songs(), st.randoms(use_true_random=True))
def test_any_two_songs_and_any_edits_give_a_plan_that_can_be_followed_and_saved(tmp_path_factory, a, b, rng):
    songs = {"a": a, "b": b}
    plan = arrange(songs, ArrangeOptions(take=rng.randrange(3)))
    assert plan.seconds < 300 and all(0.8 < pace < 1.25 for pace in plan.paces.values())
    for _ in range(6):
        with suppress(Refusal):
            plan = random_edit(plan, songs, rng)
    for lane in LANES[1:]:
        assert all(one.end <= next_.start for one, next_ in pairwise(c for c in plan.clips if lane in c.lanes))
    assert np.isfinite(gains_for(plan, songs).clips).all()
    pieces = [placed.piece for clip in plan.clips for placed in pieces_of(plan, clip, songs[clip.side])]
    assert all(np.diff([piece.source, piece.target]).min() > 0 and piece.target[-1] < 7 * RATE for piece in pieces)
    assert 0 <= score_fit(plan, songs).score <= 100 and 0 <= fit_between(a, b).score <= 100
    save_project(Project(pairing=Pairing(plan=plan)), path := tmp_path_factory.getbasetemp() / "plan.kantu")
    assert read_project(path)[0].pairing.plan == plan
