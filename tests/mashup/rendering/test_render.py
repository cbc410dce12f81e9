import gc
import json
import threading
import weakref
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soxr
import torch

from studio.audio.decode import read_audio
from studio.audio.loudness import lufs, peak, rms
from studio.audio.sound import RATE, excerpt
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.arrangement import editing
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange, as_is
from studio.mashup.arrangement.plan import Excerpt, Plan, Section
from studio.mashup.rendering.render import renderer_for
from studio.mashup.separation.demucs import DemucsSeparator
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


def test_the_command_writes_a_mastered_mashup_and_protects_files(sung_songs, kantu, tmp_path):
    out = tmp_path / "mix.flac"
    status, printed, _ = kantu("mashup", *sung_songs, "--out", out, "--voice", "b", "--json")
    sections, samples = json.loads(printed)["sections"], read_audio(out, Job())
    assert status == 0 and {section["voice"] for section in sections} - {None} == {"b"}
    assert len(samples) / RATE == pytest.approx(sections[-1]["end"], abs=0.01)
    assert lufs(samples) == pytest.approx(-14, abs=0.5) and peak(soxr.resample(samples, 1, 8)) < 10 ** (-1 / 20)
    assert "--force" in kantu("mashup", *sung_songs, "--out", out)[2]
    assert "one of the songs" in kantu("mashup", *sung_songs, "--out", sung_songs[0], "--force")[2]


def test_loudness_is_measured_as_the_standard_says():
    assert lufs(tone(997, 20, 10 ** (-23 / 20))) == pytest.approx(-23, abs=0.1)


@pytest.mark.parametrize(("pace", "semitones"), [(0.88, 3), (1.15, -2.3)])
def test_the_sound_keeps_to_the_plan_within_15_ms_and_10_cents(renderer, heard, pace, semitones):
    """A pip on each of A's drifting beats has to sound on each of B's."""
    a = 1 + np.cumsum(0.5 / pace * (1 + 0.04 * np.sin(np.arange(49) / 5)))
    b, pips = 0.5 * np.arange(49), np.zeros((round((a[-1] + 2) * RATE), 2), np.float32)
    for centre in (a * RATE).astype(int):
        pips[centre - 3300 : centre + 3315] = tone(440, 0.15) * np.hanning(6615)[:, None]
    songs = heard(RecordingKind.INSTRUMENTAL, a=pips, b=tone(100, 26))
    spans = [slice(first, first + 17) for first in (16, 0, 32, 16)]
    sections = (Section("verse", Excerpt("a", tuple(a[s])), Excerpt("b", tuple(b[s]))) for s in spans)
    plan = Plan(tuple(sections), "b", {"a": pace, "b": 1.0}, {"a": semitones, "b": 0})
    voice = replace(renderer.mixdown(plan, songs, Job()), heard=(1, 0)).whole(Job())
    for centre in (round(0.5 * beat * RATE) for beat in range(60) if beat % 16):
        pip = voice[centre - 8000 : centre + 8000]
        assert abs(np.average(np.arange(-8000, 8000), weights=pip[:, 0] ** 2)) < 0.015 * RATE
        assert pitch_of(pip) == pytest.approx(69 + semitones, abs=0.1)


def test_no_joint_clicks(renderer, heard):
    songs = heard(RecordingKind.INSTRUMENTAL, a=tone(310, 9), b=tone(203, 9))
    starts = [(0.3, 2.1), (4.11, 0.2), (1.7, 5.05)]
    parts = ([Excerpt(side, tuple(at + 0.5 * np.arange(5))) for side, at in zip("ab", s, strict=True)] for s in starts)
    plan = Plan(tuple(Section("verse", *part) for part in parts), "b", {"a": 1.0, "b": 1.0}, {"a": 0, "b": 0})
    samples = renderer.render(plan, songs, Job())[1]
    assert peak(np.diff(samples, 2, axis=0)) < 0.004 * peak(samples)


def test_an_edit_redoes_only_what_it_touches_and_listening_starts_anywhere(renderer, singers):
    plan = arrange(singers, ArrangeOptions("a", both=False))
    plan = replace(plan, sections=plan.sections[:3])
    whole = renderer.mixdown(plan, singers, Job()).whole(Job())
    edited = replace(editing.with_next_voice(editing.repeated(plan, 0), 2, singers), voice_level=3)
    assert [tile.finished for tile in renderer.mixdown(edited, singers, Job()).tiles] == [True, True, False, True]
    again = np.zeros_like(whole)
    for start, block in renderer_for("transformer", None, CPU).mixdown(plan, singers, Job()).stream(Job(), first=2):
        again[start : start + len(block)] = block
    assert np.allclose(again, whole, atol=5e-3)


@pytest.mark.parametrize("ending", ["finished", "left halfway", "cancelled"])
def test_a_replaced_song_is_freed_without_the_garbage_collector(renderer, heard, ending):
    songs = heard(RecordingKind.INSTRUMENTAL, a=tone(310, 9), b=tone(203, 9))
    beats = tuple(0.5 * np.arange(17))
    section = Section("verse", Excerpt("a", beats), Excerpt("b", beats))
    plan = Plan((section, section), "b", {"a": 1.0, "b": 1.0}, {"a": 1, "b": 0})
    others = {side: replace(song, digest="other") for side, song in songs.items()}
    old_song, job = weakref.ref(songs["a"]), Job()
    gc.disable()
    try:
        blocks = renderer.mixdown(plan, songs, job).stream(job)
        next(blocks)
        if ending == "finished":
            list(blocks)
        if ending == "cancelled":
            job.cancel()
            with pytest.raises(Cancelled):
                next(blocks)
        renderer.mixdown(plan, others, Job())
        del songs, blocks
        for thread in threading.enumerate():
            if thread.name.startswith("stretcher"):
                thread.join()
        assert old_song() is None
    finally:
        gc.enable()


def test_windows_join_without_a_seam(renderer, heard, monkeypatch):
    """With masks that keep everything, the result has to be the plain sum."""
    pair = heard(a=tone(440, 9, 0.2), b=tone(620, 9, 0.3))
    monkeypatch.setattr(renderer.engine.network, "forward", lambda songs, blend: torch.ones_like(songs[:, :, :2]))
    samples = renderer.render(as_is(pair, "a"), pair, Job())[1]
    assert np.allclose(samples, pair["a"].samples + pair["b"].samples, atol=1e-4)


def test_the_transformer_keeps_the_singer_of_a_and_the_band_of_b(renderer, heard):
    a, b = ([stem[5 * RATE : 14 * RATE] for stem in sung_song(*how, bars=9)] for how in ((100, 0, 1), (112, 2, 2)))
    pair = heard(a=sum(a), b=sum(b))
    mashup = renderer.render(as_is(pair, "a"), pair, Job())[1]
    share = [np.vdot(mashup, part) / np.vdot(part, part) for part in (a[0], b[1], a[1], b[0])]
    assert min(share[:2]) > 3 * max(share[2:])


def test_demucs_separates_only_what_is_asked_and_only_once(tiny_demucs, singers, monkeypatch):
    engine, song, runs = DemucsSeparator(CPU, tiny_demucs), singers["a"], []
    separate = engine._separate
    monkeypatch.setattr(engine, "_separate", lambda song, first: runs.append(first) or separate(song, first))
    (voice, start), (backing, _) = (engine.source(song, role, 9 * RATE, 13 * RATE, Job()) for role in (True, False))
    assert start == runs[0] == 9 * RATE and len(runs) == 2
    assert rms(voice) > 0 and np.allclose(voice + backing, excerpt(song.samples, start, 13 * RATE), atol=1e-6)


def test_the_command_uses_demucs_from_a_folder_and_refuses_other_folders(tiny_demucs, songs, kantu, tmp_path):
    command = "mashup", *songs, "--out", tmp_path / "mix.wav", "--engine", "demucs", "--as-is", "--json", "--model"
    assert "does not hold HTDemucs" in kantu(*command, tmp_path)[2]
    assert json.loads(kantu(*command, tiny_demucs)[1])["engine"] == "demucs"
    assert len(read_audio(tmp_path / "mix.wav", Job())) == len(read_audio(songs[0], Job()))
