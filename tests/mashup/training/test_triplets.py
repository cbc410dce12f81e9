import json
import shutil

import numpy as np
import pytest
import torch

from studio.audio.encode import write_audio
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.rendering.render import renderer_for
from studio.mashup.training.align_triplet import align
from studio.runtime.job import Job


def test_a_rendered_mashup_aligns_back_to_its_plan_and_trains(analyser, singers, kantu, tmp_path, minutes_for):
    plan = arrange(singers, ArrangeOptions())
    samples = renderer_for("transformer", None, torch.device("cpu")).render(plan, singers, Job())[1]
    matches = align(analyser.transformer, singers, analyser.skim(tmp_path, "", samples, Job()), Job())
    errors = []
    for match in matches:
        beat = plan.beat_at(match.start + 1.85)
        for found, planned in (
            (match.voice, plan.clip_at(beat, "voice")),
            (match.backing, plan.clip_at(beat, "drums")),
        ):
            assert found.semitones == pytest.approx(plan.semitones[found.side], abs=0.15)
            is_right = planned and planned.side == found.side
            errors.append(abs(found.start + 1.85 / found.pace - planned.song_seconds(beat)) if is_right else 9)
    assert len(matches) > plan.seconds / 8 and np.mean(np.less(errors, 0.04)) > 0.85

    (folder := tmp_path / "triplet").mkdir()
    write_audio(samples, folder / "my mashup.mp3", Job())
    for song in singers.values():
        shutil.copy(song.path, folder)
    status, printed, _ = kantu(
        "train", "mashup", tmp_path, "--minutes", minutes_for(3), "--out", tmp_path / "model", "--json"
    )
    assert status == 0 and json.loads(printed)["validation"] > 6


def test_a_mashup_of_other_songs_is_refused(songs, sung_songs, kantu, tmp_path):
    noise = np.random.default_rng(0).normal(0, 0.1, (500_000, 2)).astype(np.float32)
    write_audio(noise, tmp_path / "mashup.wav", Job())
    assert "does not seem" in kantu("train", "mashup", *songs, tmp_path / "mashup.wav", "--out", tmp_path / "model")[2]
