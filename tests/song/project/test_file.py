import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.runtime.errors import Refusal
from studio.song.project.file import open_project, save_project

VERSION_1 = Path(__file__).with_name("version-1.kantu")  # Never edit it: every later version has to open it.


def test_version_1_opens_whole(tmp_path):
    project = open_project(Path(shutil.copy(VERSION_1, tmp_path)))
    words, candidates, pairing = project.words, project.candidates, project.pairing
    assert (words.text, words.language, words.form) == ("[Leloa]\nGoizean jaiki eta\nmendira noa ni", "eu", "7/6")
    assert (len(candidates.keepers), len(candidates.tune.notes), candidates.locked, project.linked) == (
        1,
        13,
        {1},
        True,
    )
    assert (project.performance.quarters_per_minute, project.performance.instrument) == (96, "Accordion")
    assert pairing.sources["a"].path == tmp_path / "songs" / "Ø.mp3" and pairing.sources["a"].grid.bpm == 120
    assert (pairing.plan.seconds, pairing.plan.semitones, pairing.arrange_options.take) == (4, {"a": -2, "b": 0}, 3)
    save_project(project, tmp_path / "again.kantu")
    assert json.loads((tmp_path / "again.kantu").read_bytes()) == json.loads(VERSION_1.read_bytes())


def test_a_newer_version_is_refused(tmp_path):
    (path := tmp_path / "new.kantu").write_text('{"format": "kantu-project", "version": 2, "lyrics": 7}')
    with pytest.raises(Refusal, match="newer"):
        open_project(path)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


ODD_VALUES = [None, -1, 0, 1, 10**30, 1e300, 0.5, "", "a", "\0", [], [[]], [0], {}, True]


@settings(max_examples=400)
@given(st.integers(0, 10**6), st.sampled_from(ODD_VALUES))
def test_a_damaged_project_is_refused_or_usable(tmp_path_factory, place, value):
    spots = list(places(data := json.loads(VERSION_1.read_bytes())))
    holder, key = spots[place % len(spots)]
    holder[key] = value
    (path := tmp_path_factory.getbasetemp() / "damaged.kantu").write_text(json.dumps(data))
    try:
        project = open_project(path)
    except Refusal as refusal:
        assert "went wrong" not in str(refusal)
    else:
        assert not project.candidates.tune or project.candidates.tune.length > 0
        assert not project.pairing.plan or project.pairing.plan.bpm > 0
