import base64
import hashlib
import json
import os
import shutil
import stat
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.doinu.candidates import Candidates
from studio.mashup.pairing import Pairing, Source
from studio.runtime.errors import Refusal
from studio.song.project.file import read_project, save_project
from studio.song.project.migrations import VERSION
from studio.song.project.project import Project, Words
from tests.tunes import made_up_tune

VERSION_1 = Path(__file__).with_name("version-1.kantu")  # Never edit it: every later version has to open it.


def version_1_with(folder, change):
    content = json.loads(VERSION_1.read_bytes())
    change(content)
    (path := folder / "changed.kantu").write_text(json.dumps(content))
    return path


def test_version_1_opens_whole_and_saves_whole(tmp_path):
    project, left_out = read_project(Path(shutil.copy(VERSION_1, tmp_path)))
    words, candidates, pairing = project.words, project.candidates, project.pairing
    assert not left_out
    assert (words.text, words.language, words.form) == ("[Leloa]\nGoizean jaiki eta\nmendira noa ni", "eu", "7/6")
    assert (len(candidates.keepers), len(candidates.tune.notes), candidates.locked) == (1, 13, {1})
    assert project.linked and project.composing.neurri == "7/6a"
    assert (project.performance.quarters_per_minute, project.performance.instrument) == (96, "Accordion")
    assert pairing.sources["a"].path == tmp_path / "songs" / "Ø.mp3" and pairing.sources["a"].grid.bpm == 120
    assert (pairing.plan.seconds, pairing.arrange_options.take) == (4, 3)
    save_project(project, tmp_path / "again.kantu")
    again, _ = read_project(tmp_path / "again.kantu")
    assert replace(again, pairing=None) == replace(project, pairing=None) and again.pairing.plan == pairing.plan


def test_version_1_files_that_it_could_not_open_itself_open(tmp_path):
    path = version_1_with(tmp_path, lambda content: content["doinu"]["pages"][0][0].update(number=1799098755))
    project, left_out = read_project(path)
    assert project.candidates.tune.number == 1799098755 and not left_out


def test_a_version_1_sung_doinu_moves_into_the_project(tmp_path):
    (sung := tmp_path / "sung.flac").write_bytes(b"fLaC sound")
    song = {"path": "sung.flac", "sha256": hashlib.sha256(b"fLaC sound").hexdigest()}
    project, _ = read_project(version_1_with(tmp_path, lambda content: content["mashup"]["songs"]["a"].update(song)))
    sung.unlink()
    save_project(project, tmp_path / "again.kantu")
    assert base64.b64encode(b"fLaC sound") in (tmp_path / "again.kantu").read_bytes()
    assert read_project(tmp_path / "again.kantu")[0].pairing.sources["a"].audio == b"fLaC sound"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'{{"format": "kantu-project", "version": {VERSION + 1}, "lyrics": 7}}', "saved by a newer"),
        ('{"format": "kantu-project", "version": 1, "lyr', "is damaged"),
        ('{"format": "other", "version": 1}', "is not a project"),
        ("[" * 100_000, "is damaged"),
    ],
    ids=["newer", "cut off", "foreign", "nested"],
)
def test_what_cannot_be_read_at_all_is_refused_with_the_cause(tmp_path, text, cause):
    (path := tmp_path / "song.kantu").write_text(text)
    with pytest.raises(Refusal, match=cause):
        read_project(path)


def test_a_bad_value_costs_only_itself_and_is_named(tmp_path):
    def damage(content):
        content["doinu"]["playing"]["tempo"] = 9000
        content["doinu"]["keepers"][0]["lines"] = None
        content["mashup"]["songs"]["a"]["grid"]["beats"][2] = "x"

    project, left_out = read_project(version_1_with(tmp_path, damage))
    assert left_out == ("doinu.playing.tempo", "doinu.keepers.0", "mashup.songs.a.grid")
    assert project.performance.instrument == "Accordion" and project.candidates.tune and project.pairing.plan
    assert project.pairing.sources["a"].key and project.words.text.endswith("noa ni")


def places(value, above=()):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, (*above, key)
        yield from places(value[key], (*above, key))


ODD_VALUES = [None, -1, 0, 1, 10**30, 1e300, float("nan"), 0.5, "", "a", "\0", "\udc80", [], [[]], [0], {}, True]


@settings(max_examples=300)
@given(st.integers(0, 10**6), st.sampled_from(ODD_VALUES))
def test_no_one_value_locks_out_the_rest_or_stops_a_save(tmp_path_factory, spot, value):
    folder, content = tmp_path_factory.getbasetemp(), json.loads(VERSION_1.read_bytes())
    spots = [(holder, place) for holder, place in places(content) if place[0] not in ("format", "version")]
    holder, place = spots[spot % len(spots)]
    holder[place[-1]] = value
    (folder / "damaged.kantu").write_text(json.dumps(content))
    project, left_out = read_project(folder / "damaged.kantu")
    assert all(each.startswith(place[0]) for each in left_out)
    assert place[0] == "lyrics" or project.words.text.endswith("noa ni")
    assert place[0] == "doinu" or project.candidates.keepers
    assert place[0] == "mashup" or project.pairing.plan
    save_project(project, folder / "mended.kantu")


def test_songs_are_found_whether_the_project_moves_with_them_or_alone(tmp_path):
    for name in ("music", "work", "sent", "far/away"):
        (tmp_path / name).mkdir(parents=True)
    (song := tmp_path / "music" / os.fsdecode(b"canci\xf3n.mp3")).touch()
    save_project(Project(pairing=Pairing({"a": Source(song, "0" * 64)})), tmp_path / "work" / "song.kantu")
    for folder in ("sent", "far/away"):
        shutil.copy(tmp_path / "work" / "song.kantu", tmp_path / folder)
    beside = Path(shutil.copy(song, tmp_path / "sent"))
    assert read_project(tmp_path / "far/away/song.kantu")[0].pairing.sources["a"].path == song
    song.unlink()
    assert read_project(tmp_path / "sent/song.kantu")[0].pairing.sources["a"].path == beside


def test_what_would_not_open_again_never_replaces_a_file(tmp_path):
    save_project(Project(Words("sound")), path := tmp_path / "song.kantu")
    with pytest.raises(Refusal, match="would not open again"):
        save_project(Project(candidates=Candidates(keepers=(replace(made_up_tune(), lead_in=-1),))), path)
    assert read_project(path)[0].words.text == "sound" and os.listdir(tmp_path) == ["song.kantu"]  # noqa: PTH208


def test_a_files_permissions_are_kept_and_obeyed(tmp_path):
    (path := tmp_path / "song.kantu").touch(0o600)
    save_project(Project(Words("mine")), path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o444)
    with pytest.raises(Refusal, match="read-only"):
        save_project(Project(), path)
    assert read_project(path)[0].words.text == "mine"
