import stat
from dataclasses import replace

import pytest

from studio.doinu.candidates import Candidates
from studio.prosody.scan import LARGEST_TEXT
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from studio.song.project import history
from studio.song.project.autosave import Autosave
from studio.song.project.file import read_project, save_project
from studio.song.project.opening import Opened, read_file
from studio.song.project.project import Project, Words
from studio.song.project.store import Cause, ChangedElsewhere, ProjectStore
from tests.tunes import made_up_tune

TUNES = tuple(made_up_tune(seed=seed) for seed in range(2))


@pytest.fixture
def store():
    return ProjectStore()


def write(store, text, gesture=None):
    store.edit(replace(store.project, words=Words(text)), gesture)


def add_tune(store):
    store.edit(replace(store.project, candidates=Candidates((TUNES[:1],))))


def test_one_history_runs_across_words_and_tunes_and_a_gesture_is_one_step(store):
    causes = []
    store.observe(lambda change: causes.append(change.cause))
    for text in ("l", "la"):
        write(store, text, "typing")
    add_tune(store)
    with store.one_step():
        write(store, "la mar")
        store.edit(replace(store.project, linked=True))
    states = []
    for _ in range(4):
        store.undo()
        states.append((store.project.words.text, store.project.has_tunes, store.project.linked))
    assert states == [("la", True, False), ("la", False, False), ("", False, False), ("", False, False)]
    assert causes == [Cause.EDIT] * 5 + [Cause.UNDO] * 3


def test_tunes_that_arrive_during_typing_outlast_its_undo(store):
    add_tune(store)
    write(store, "la")
    store.amend(replace(store.project, candidates=store.project.candidates.with_more(TUNES[1:])))
    store.undo()
    assert store.project.candidates.shown == TUNES and not store.project.words.text


def test_a_long_text_keeps_fewer_steps(store, monkeypatch):
    monkeypatch.setattr(history, "MOST_CHARACTERS", 1000)
    for number in range(10, 60):
        write(store, f"{number}" * 50)
    for _ in range(50):
        store.undo()
    assert store.project.words.text == "48" * 50


def test_an_edit_that_could_not_be_saved_is_refused_and_changes_nothing(store):
    write(store, "mine")
    too_late = Candidates(keepers=(replace(TUNES[0], lead_in=1e9),))
    for bad in ({"candidates": too_late}, {"words": Words("a" * (LARGEST_TEXT + 1))}):
        with pytest.raises(Refusal):
            store.edit(replace(store.project, **bad))
    assert store.project == Project(Words("mine"))


def test_an_older_project_past_the_text_limit_can_still_be_cut_down(store):
    store.open(Opened(Project(Words("a" * 2 * LARGEST_TEXT))))
    write(store, "a" * (2 * LARGEST_TEXT - 1))
    assert store.modified


def test_the_jobs_of_a_closed_project_are_cancelled(store):
    store.cancel_on_close(job := Job())
    write(store, "la")
    assert not job.cancelled
    store.new()
    assert job.cancelled


@pytest.mark.parametrize("name", ["song.kantu", "song.txt"])
def test_someone_elses_change_is_noticed_before_it_is_replaced(store, tmp_path, name):
    write(store, "mine")
    store.save(path := tmp_path / name)
    store.save(path)
    path.write_text("theirs")
    with pytest.raises(ChangedElsewhere):
        store.save(path)
    assert path.read_text() == "theirs"
    store.save(path, overwrite=True)
    assert read_file(path).project.words.text == "mine"


def test_the_longest_text_saves_and_opens_in_any_alphabet(store, tmp_path):
    text = ("añoñ ñu\n" * LARGEST_TEXT)[:LARGEST_TEXT]
    write(store, text)
    store.save(tmp_path / "long.txt")
    assert read_file(tmp_path / "long.txt").project.words.text == text


def test_an_opened_text_joins_unsaved_music_and_undo_never_brings_the_other_text_into_it(store, tmp_path):
    (path := tmp_path / "song.txt").write_text("theirs")
    write(store, "mine")
    add_tune(store)
    store.open(read_file(path))
    assert store.project.has_tunes and store.modified
    store.undo()
    store.undo()
    assert store.project == Project(Words("theirs")) and not store.modified


def test_a_damaged_project_opens_as_a_copy(store, tmp_path):
    save_project(Project(Words("mine")), path := tmp_path / "song.kantu")
    path.write_text(path.read_text().replace('"tempo": 84', '"tempo": "fast"'))
    store.open(opened := read_file(path))
    assert opened.left_out == ("doinu.playing.tempo",) and store.project.words.text == "mine"
    assert store.path is None and store.modified


def test_an_autosave_is_private_and_never_takes_the_place_of_newer_work(store, tmp_path):
    autosave, path = Autosave(tmp_path / "recovery" / "spare.kantu"), tmp_path / "song.kantu"
    store.save(path)
    write(store, "before the crash")
    autosave.write(store.project, store.origin)
    assert stat.S_IMODE(autosave.file.stat().st_mode) == 0o600 and autosave.read().origin == store.origin
    write(store, "newer verses")
    store.save(path)
    store.open(autosave.read())
    assert store.project.words.text == "before the crash" and store.path is None and store.modified
    assert read_project(path)[0].words.text == "newer verses"
