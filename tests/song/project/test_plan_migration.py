import json
from pathlib import Path

import numpy as np
import pytest

from studio.mashup.arrangement.clip_edits import settled
from studio.song.project.file import read_project
from tests.mashup.made_up import C, made_up_song


def test_sections_become_clips_with_the_same_timing_and_cuts(tmp_path):
    def excerpt(song, first, beat):
        return {"song": song, "beats": (first + beat * np.arange(9)).tolist()}

    content = json.loads((Path(__file__).parent / "version-1.kantu").read_bytes())
    content["mashup"]["plan"] |= {
        "paces": {"a": 0.88, "b": 1.1},
        "sections": [
            {"kind": "intro", "voice": None, "backing": excerpt("b", 0, 0.4)},
            {"kind": "verse", "voice": excerpt("a", 4.5, 0.5), "backing": excerpt("b", 8, 0.41)},
            {"kind": "chorus", "voice": excerpt("b", 4, 0.39), "backing": excerpt("a", 8, 0.5)},
        ],
    }
    (tmp_path / "old.kantu").write_text(json.dumps(content))
    project, left_out = read_project(tmp_path / "old.kantu")
    plan = project.pairing.plan
    assert not left_out and np.diff(plan.beat_times) == pytest.approx(1.1 * np.repeat([0.4, 0.41, 0.39], 8))
    assert [(clip.side, clip.stem, clip.start, clip.beats[0], clip.fade_out) for clip in plan.clips] == [
        ("b", "backing", 0, 0, 0),
        ("a", "voice", 8, 4.5, 0),
        ("b", "backing", 8, 8, 0),
        ("b", "voice", 16, 4, 2),
        ("a", "backing", 16, 8, 2),
    ]
    singer = made_up_song([C] * 8, [None, None, 0, 0, None, None, 0, 0])  # Who starts at 4 s, a beat before the clip.
    voice = settled(plan, {"a": singer, "b": singer}).clip_at(10, "voice")
    assert 3.7 < voice.song_seconds(voice.start) < 4 and not voice.seeks_breaths
