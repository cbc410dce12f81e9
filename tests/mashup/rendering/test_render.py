import gc
import weakref
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from studio.audio.loudness import lufs, peak, rms
from studio.audio.sound import RATE, silence
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.arrangement import clip_edits
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange, as_is
from studio.mashup.arrangement.plan import Clip, Plan, Section
from studio.mashup.arrangement.section_edits import reordered
from studio.mashup.rendering.render import renderer_for
from studio.runtime.errors import Cancelled
from studio.runtime.job import Job
from tests.music import pitch_of, sung_song, tone

CPU = torch.device("cpu")


@pytest.fixture
def renderer():
    return renderer_for("transformer", None, CPU)


@pytest.fixture
def heard(analyser):
    def analyse(mark=RecordingKind.SONG, **sounds):
        songs = {side: analyser.analyse(Path(side), side, samples, Job()) for side, samples in sounds.items()}
        return {side: replace(song, mark=mark) for side, song in songs.items()}

    return analyse


@pytest.fixture
def tones(heard):
    return heard(RecordingKind.INSTRUMENTAL, a=tone(3100, 9), b=tone(203, 9))


def clip(side, stem, start, beats, **effects):
    return Clip(side, stem, start, start + len(beats) - 1, tuple(beats), **effects)


def plan_of(*clips, beats, **values):
    """At 120 BPM."""
    values = {"paces": {"a": 1.0, "b": 1.0}, "semitones": {"a": 0, "b": 0}, "blend": 0} | values
    return Plan(clips, (Section("verse", (0.5,) * beats),), "b", **values)


def seconds(samples, start, end):
    return samples[round(start * RATE) : round(end * RATE)]


@pytest.mark.parametrize(("stem", "pace", "semitones"), [("voice", 0.88, 3), ("backing", 1.15, -2.3)])
def test_the_sound_keeps_to_the_plan_within_15_ms_and_15_cents(renderer, heard, stem, pace, semitones):
    """A pip on each of A's drifting beats has to sound on each of the mashup's."""
    beats = 1 + np.cumsum(0.5 / pace * (1 + 0.04 * np.sin(np.arange(33) / 5)))
    pips = silence(round((beats[-1] + 2) * RATE))
    for centre in (beats * RATE).astype(int):
        pips[centre - 3300 : centre + 3315] = tone(440, 0.15) * np.hanning(6615)[:, None]
    songs = heard(RecordingKind.INSTRUMENTAL, a=pips, b=tone(100, 2))
    clips = clip("a", stem, 0, beats[16:]), clip("a", stem, 16, beats[:17])
    samples = renderer.render(plan_of(*clips, beats=32, semitones={"a": semitones, "b": 0}), songs, Job())[1]
    for centre in (round(0.5 * beat * RATE) for beat in range(32) if beat % 4):  # A band is joined on bars.
        pip = samples[centre - 8000 : centre + 8000]
        assert abs(np.average(np.arange(-8000, 8000), weights=pip[:, 0] ** 2)) < 0.015 * RATE
        assert pitch_of(pip) == pytest.approx(69 + semitones, abs=0.15)


def test_no_joint_clicks_and_a_split_changes_nothing(renderer, tones):
    clips = [clip("b", "backing", 4 * n, at + 0.5 * np.arange(5)) for n, at in enumerate((0.3, 4.11, 1.7))]
    plan = plan_of(*clips, beats=12)
    samples = renderer.render(plan, tones, Job())[1]
    assert peak(np.diff(samples, 2, axis=0)) < 0.004 * peak(samples)
    assert np.allclose(renderer.render(clip_edits.split(plan, 6, clips), tones, Job())[1], samples, atol=0.002)


def test_each_effect_does_what_it_says(renderer, tones):
    def raw(**effects):
        """A 3.1 kHz tone for four seconds of eight, at a level that does not depend on the effect."""
        plan = plan_of(clip("a", "backing", 0, 1 + 0.5 * np.arange(9), **effects), beats=16, as_is=True)
        return renderer.mixdown(plan, tones).whole_raw(Job())

    def levels(**effects):
        samples = raw(**effects)
        return np.array([rms(seconds(samples, at, at + 0.3)) for at in (0.1, 3.6, 4.1, 4.6)]) / rms(tone(3100, 1))

    assert levels() == pytest.approx([1, 1, 0, 0], abs=0.02)
    assert levels(gain=-6) == pytest.approx([0.5, 0.5, 0, 0], abs=0.02)
    assert levels(fade_in=1, fade_out=0.5) == pytest.approx([0.26, 0.53, 0, 0], abs=0.02)
    assert levels(sweep="opening") == pytest.approx([0, 1, 0, 0], abs=0.02)
    assert levels(sweep="closing") == pytest.approx([1, 0, 0, 0], abs=0.02)
    assert levels(echo_out=True) == pytest.approx([1, 1, 0.55, 0.3], abs=0.02)
    assert levels(reverb=1)[2] > levels(reverb=1)[3] > 0.001
    assert pitch_of(seconds(raw(pitch=-12), 1, 2)[:, :1].repeat(2, 0)) == pytest.approx(78.8, abs=0.2)


def test_an_edit_redoes_only_what_it_touches_and_listening_starts_anywhere(renderer, singers):
    plan = reordered(arrange(singers, ArrangeOptions("a", both=False)), [0, 1])
    voice = next(each for each in plan.clips if each.stem == "voice")
    plan = clip_edits.emptied(plan, 24, plan.beat_count, ("voice", "drums", "bass", "other"))
    renderer.render(plan, singers, Job())
    made = renderer.store.finished().keys()
    voice = plan.clip_at(voice.start, "voice")
    edited = clip_edits.changed(plan, [voice], gain=3.0, fade_in=1.0, sweep="opening", reverb=0.5)
    mixdown = renderer.mixdown(edited, singers)
    whole = mixdown.whole_raw(Job())
    assert renderer.store.finished().keys() == made
    streamed = np.zeros_like(whole)
    for start, raw, _ in mixdown.stream(Job(), seconds=6.1):
        streamed[start : start + len(raw)] = raw
    assert np.allclose(streamed, whole, atol=2e-3)


def test_a_muted_lane_leaves_the_others_at_their_level(renderer, tones):
    beats = 1 + 0.5 * np.arange(9)
    plan = plan_of(clip("a", "voice", 0, beats), clip("b", "backing", 0, beats), beats=8)
    voice, band = (replace(plan, **{switch: frozenset({"voice"})}) for switch in ("soloed", "muted"))
    mix, voice, band = (renderer.mixdown(each, tones).whole_raw(Job()) for each in (plan, voice, band))
    assert np.allclose(voice + band, mix, atol=1e-6) and min(rms(voice), rms(band)) > 0.01
    assert lufs(renderer.render(plan, tones, Job(), loudness=-20)[1]) == pytest.approx(-20, abs=0.3)


@pytest.mark.parametrize("ending", ["finished", "left halfway", "cancelled"])
def test_a_replaced_song_is_freed_without_the_garbage_collector(renderer, heard, ending):
    songs = heard(RecordingKind.INSTRUMENTAL, a=tone(310, 9), b=tone(203, 9))
    plan = plan_of(clip("a", "voice", 0, 0.5 * np.arange(17), pitch=1), beats=16)
    others = {side: replace(song, digest="other") for side, song in songs.items()}
    old_song, job = weakref.ref(songs["a"]), Job()
    gc.disable()
    try:
        blocks = renderer.mixdown(plan, songs).stream(job)
        next(blocks)
        if ending == "finished":
            list(blocks)
        if ending == "cancelled":
            job.cancel()
            with pytest.raises(Cancelled):
                next(blocks)
        renderer.mixdown(plan, others)
        del songs, blocks
        assert old_song() is None and not renderer.store.finished()
    finally:
        gc.enable()


def test_pieces_join_without_a_seam(renderer, heard, monkeypatch):
    """With a separator that keeps everything, the result has to be the plain sum."""
    pair = heard(a=tone(440, 9, 0.2), b=tone(620, 9, 0.3))
    monkeypatch.setattr(
        renderer.engine._masks, "mask", lambda song, stem, slices: np.ones((2, len(slices), 320), np.float32)
    )
    samples = renderer.render(as_is(pair, "a"), pair, Job())[1]
    assert np.allclose(samples, pair["a"].samples + pair["b"].samples, atol=1e-4)


def test_the_transformer_keeps_the_singer_of_a_and_the_band_of_b(renderer, heard):
    a, b = ([stem[5 * RATE : 14 * RATE] for stem in sung_song(*how, bars=9)] for how in ((100, 0, 1), (112, 2, 2)))
    pair = heard(a=sum(a), b=sum(b))
    mashup = renderer.render(as_is(pair, "a"), pair, Job())[1]
    share = [np.vdot(mashup, part) / np.vdot(part, part) for part in (a[0], b[1], a[1], b[0])]
    assert min(share[:2]) > 3 * max(share[2:])
