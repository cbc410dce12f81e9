import errno
import os
import sys

from studio.__main__ import main
from studio.runtime.folders import log_folder
from studio.ui.doinu import jobs


def test_a_full_disk_keeps_the_old_file_and_the_work(user, window, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (path := tmp_path / "song.kantu").write_text("old")
    user.type("Mine")
    user.save_to(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        user.press("Ctrl+S")
    assert "No space left" in user.message and path.read_text() == "old" and window.services.store.modified
    user.press("Ctrl+S")
    assert '"Mine"' in path.read_text() and not list(tmp_path.glob(".*"))


def test_an_unexpected_error_keeps_the_work_and_names_the_log(user, window, monkeypatch):
    monkeypatch.setattr(jobs, "compose", lambda *_: 1 / 0)
    user.type("Mine")
    user.press("Ctrl+2", "Ctrl+Return")
    user.wait_for_work()
    log = log_folder() / "kantu.log"
    assert (
        str(log) in user.message
        and "ZeroDivisionError" in log.read_text()
        and window.services.store.project.words.text == "Mine"
    )
    log.unlink()


def test_a_damaged_or_newer_project_leaves_the_open_work_and_the_file_alone(user, window, tmp_path):
    user.type("Mine")
    for text, cause in (('{"format": "kantu-project", "version": 9}', "newer"), ("{", "damaged")):
        (path := tmp_path / "other.kantu").write_text(text)
        user.drop(window, path)
        assert cause in user.message and window.services.store.project.words.text == "Mine" and path.read_text() == text


def test_it_runs_without_a_console(monkeypatch):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["doinu", "--neurri", "7/6"]) == 0
