"""Challenge's choices and answers, and the recordings, in a project file."""

from typing import Annotated

from msgspec import Meta, Struct, field

from studio.doinu.challenge import ChallengeChoices, Task
from studio.song.practice.answers import LONGEST_ANSWER, Answer
from studio.song.practice.recordings import Recording
from studio.song.project.doinu_schema import Playing, Tune, loaded_performance, loaded_tune, stored_playing, stored_tune
from studio.song.project.project import Project


class StoredAnswer(Struct, kw_only=True):
    started: str = ""
    task: Task = field(default_factory=Task)
    text: Annotated[str, Meta(max_length=LONGEST_ANSWER)]
    tune: Tune


class StoredRecording(Struct, kw_only=True):
    name: str = ""
    playing: Playing = field(default_factory=Playing)
    tune: Tune | None = None
    audio: bytes


class Practice(Struct):
    choices: ChallengeChoices = field(default_factory=ChallengeChoices)
    answers: list[StoredAnswer] = field(default_factory=list)
    recordings: list[StoredRecording] = field(default_factory=list)


def stored(project: Project) -> Practice:
    answers = [
        StoredAnswer(started=each.started, task=each.task, text=each.text, tune=stored_tune(each.tune))
        for each in project.answers
    ]
    recordings = [
        StoredRecording(
            name=each.name,
            playing=stored_playing(each.performance),
            tune=stored_tune(each.tune) if each.tune else None,
            audio=each.audio,
        )
        for each in project.recordings
    ]
    return Practice(project.challenge, answers, recordings)


def loaded_answers(file: Practice) -> tuple[Answer, ...]:
    return tuple(Answer(each.started, loaded_tune(each.tune), each.task, each.text) for each in file.answers)


def loaded_recordings(file: Practice) -> tuple[Recording, ...]:
    return tuple(
        Recording(
            each.name, each.audio, loaded_tune(each.tune) if each.tune else None, loaded_performance(each.playing)
        )
        for each in file.recordings
    )
