import json
import os
import shutil

import pytest

from studio.mashup import partners
from studio.mashup.analysis import analyser as analysing
from studio.mashup.partners import Partner, find_songs, rate_partners
from studio.runtime.errors import Cancelled, Refusal
from studio.runtime.job import Job


@pytest.fixture
def folder(tmp_path, songs):
    (folder := tmp_path / "Música").mkdir()
    (folder / "deep").mkdir()
    shutil.copy(songs[0], folder / "same tempo.MP3")
    shutil.copy(songs[1], folder / "deep" / "faster.mp3")
    (folder / "broken.mp3").write_text("not a song")
    (folder / "._same tempo.MP3").write_text("a Mac's leftovers")
    (folder / "cover.jpg").touch()
    return folder


def test_the_command_ranks_a_folder_once_and_lists_what_it_skips(kantu, sung_songs, folder, monkeypatch):
    song = shutil.copy(sung_songs[0], folder / "itself.flac")
    status, printed, messages = kantu("partners", song, folder, "--json")
    best, worst = json.loads(printed)
    assert status == 0 and best["fit"] > worst["fit"]
    assert (best["file"], round(best["bpm"]), best["key"]) == (str(folder / "same tempo.MP3"), 100, "C major")
    assert messages.count("Skipped") == 1 and "broken.mp3" in messages

    read, read_audio = [], analysing.read_audio
    monkeypatch.setattr(analysing, "read_audio", lambda path, job: read.append(path.name) or read_audio(path, job))
    monkeypatch.setattr(analysing, "part_song", None)
    assert kantu("partners", song, folder, "--json")[1] == printed
    assert read == ["broken.mp3"]

    shutil.copy(folder / "deep" / "faster.mp3", folder / "same tempo.MP3")
    assert [round(each["bpm"]) for each in json.loads(kantu("partners", song, folder, "--json")[1])] == [112, 112]


def test_known_songs_come_first_and_a_search_can_be_cancelled(analyser, singers, folder):
    analyser.survey_file(folder / "same tempo.MP3", Job())
    results = rate_partners(analyser, singers["a"], "b", find_songs(folder, Job())[0], job := Job())
    assert isinstance(first := next(results), Partner) and first.path.name == "same tempo.MP3"
    job.cancel()
    with pytest.raises(Cancelled):
        next(results)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")
def test_a_pipe_and_a_dead_link_are_skipped(analyser, singers, tmp_path):
    os.mkfifo(tmp_path / "pipe.mp3")
    (tmp_path / "link.mp3").symlink_to(tmp_path / "gone.mp3")
    results = rate_partners(analyser, singers["a"], "a", find_songs(tmp_path, Job())[0], Job())
    assert [result.path.name for result in results if result.reason] == ["link.mp3", "pipe.mp3"]


def test_a_folder_with_no_songs_or_too_many_is_refused(folder, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    monkeypatch.setattr(partners, "MOST_SONGS", 2)
    for path, complaint in [("gone", "not a folder"), ("empty", "no songs"), (folder, "over 2 songs")]:
        with pytest.raises(Refusal, match=complaint):
            find_songs(tmp_path / path, Job())
