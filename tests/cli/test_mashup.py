import json

import mutagen
import numpy as np
import pytest
import soundfile
import soxr

from studio.audio.decode import read_audio
from studio.audio.loudness import lufs, peak
from studio.audio.sound import RATE
from studio.runtime.job import Job


def test_it_writes_a_mastered_mashup_and_a_project_that_exports_the_same(sung_songs, kantu, tmp_path):
    out, project, again = tmp_path / "mix.flac", tmp_path / "mix.kantu", tmp_path / "again.flac"
    status, printed, _ = kantu("mashup", *sung_songs, "--out", out, "--voice", "b", "--project", project, "--json")
    report, samples = json.loads(printed), read_audio(out, Job())
    assert status == 0 and {section["voice"] for section in report["sections"]} - {None} == {"b"}
    assert {(clip["song"], clip["stem"] == "voice") for clip in report["clips"]} == {("a", False), ("b", True)}
    assert all((np.diff(clip["times"], axis=0) > 0).all() for clip in report["clips"])
    assert len(samples) / RATE == pytest.approx(report["sections"][-1]["end"], abs=0.01)
    assert lufs(samples) == pytest.approx(-14, abs=0.5) and peak(soxr.resample(samples, 1, 8)) < 10 ** (-1 / 20)
    assert dict(mutagen.File(out)) == {"title": ["b × a"], "bpm": ["100"], "initialkey": ["C"]}
    assert kantu("export", project, "--out", again)[0] == 0
    assert np.allclose(read_audio(again, Job()), samples, atol=0.01)


def test_a_set_has_drums_alone_at_each_end_and_stems_that_add_up(sung_songs, kantu, tmp_path):
    options = "--voice", "a", "--dj", "--stems", tmp_path / "stems", "--loudness", "-13", "--json"
    report = json.loads(kantu("mashup", *sung_songs, "--out", tmp_path / "mix.wav", *options)[1])
    mix = read_audio(tmp_path / "mix.wav", Job())
    stems = {path.stem: soundfile.read(path)[0] for path in (tmp_path / "stems").iterdir()}
    assert stems.keys() == {"voice", "drums", "bass", "other"} and np.allclose(sum(stems.values()), mix, atol=1e-4)
    assert lufs(mix) == pytest.approx(-13, abs=0.3)
    beats = np.unique([beat[0] for section in report["sections"] for beat in section["beats"]])
    assert np.ptp(np.diff(beats)) < 0.001
    for end in (slice(round(beats[63] * RATE)), slice(round(beats[-64] * RATE), None)):
        assert [name for name, stem in stems.items() if peak(stem[end]) > 1e-4] == ["drums"]


def test_bad_outputs_are_refused_before_any_work(songs, kantu, tmp_path):
    (tmp_path / "voice.wav").touch()
    for complaint, options in {
        "--force": ("--out", tmp_path / "voice.wav"),
        "one of the files": ("--out", songs[0], "--force"),
        "voice.wav already exists": ("--out", tmp_path / "mix.mp3", "--stems", tmp_path),
        "name of a stem": ("--out", tmp_path / "bass.wav", "--stems", tmp_path),
        ".kantu": ("--out", tmp_path / "mix.mp3", "--project", tmp_path / "mix"),
        "Leave out": ("--out", tmp_path / "mix.mp3", "--as-is", "--dj"),
    }.items():
        status, _, errors = kantu("mashup", *songs, *options)
        assert status == 1 and complaint in errors


def test_it_uses_demucs_from_a_folder_and_refuses_other_folders(tiny_demucs, songs, kantu, tmp_path):
    command = "mashup", *songs, "--out", tmp_path / "mix.wav", "--engine", "demucs", "--as-is", "--json", "--model"
    assert "does not hold HTDemucs" in kantu(*command, tmp_path)[2]
    assert json.loads(kantu(*command, tiny_demucs, "--project", tmp_path / "mix.kantu")[1])["engine"] == "demucs"
    assert len(read_audio(tmp_path / "mix.wav", Job())) == len(read_audio(songs[0], Job()))
