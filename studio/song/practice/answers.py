"""The bertsos written in Challenge."""

from dataclasses import dataclass

from studio.doinu.challenge import Task
from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.song.export.sheet import Heading
from studio.song.singing.stanza import Stanza
from studio.song.singing.take import Take

LANGUAGE = "eu"
LONGEST_ANSWER = 10_000  # Characters: several times what the longest neurri holds.


@dataclass(frozen=True)
class Answer:
    started: str  # The local time in ISO form, which also tells it from the others.
    tune: Doinu
    task: Task
    text: str

    def take(self, performance: Performance) -> Take:
        stanza = Stanza(LANGUAGE, tuple(self.text.split("\n")))
        return Take(self.tune, performance, stanza if self.text.strip() else None, Heading(topic=self.task.topic))


def opening_text(task: Task) -> str:
    return "".join(f"{line}\n" for line in task.first_puntu)


def with_answer(answers: tuple[Answer, ...], answer: Answer) -> tuple[Answer, ...]:
    """In place of its earlier version. One with none of the singer's own words is not kept."""
    others = [each for each in answers if each.started != answer.started]
    if answer.text.strip() not in ("", opening_text(answer.task).strip()):
        others.append(answer)
    return tuple(sorted(others, key=lambda each: each.started))
