"""The states that undo and redo move through."""

from collections.abc import Callable, Hashable
from dataclasses import fields, replace
from itertools import groupby

from studio.song.project.project import Project

MOST_STEPS = 1000
MOST_CHARACTERS = 50_000_000  # Each step of typing holds a copy of the text.


class History:
    def __init__(self, first: Project) -> None:
        self._states = [first]
        self._current = 0
        self._gesture: Hashable = None

    @property
    def now(self) -> Project:
        return self._states[self._current]

    def push(self, project: Project, gesture: Hashable = None) -> None:
        """Successive edits of one gesture, such as typing a line, make one step."""
        continues = gesture is not None and gesture == self._gesture
        kept = self._current if continues else self._current + 1
        self._states[kept:] = [project]
        self._gesture = gesture
        if not continues:
            self._forget_oldest()
        self._current = len(self._states) - 1

    def end_gesture(self) -> None:
        self._gesture = None

    def amend(self, project: Project) -> None:
        """A change that is no step of its own.

        It reaches every neighbouring state that shares the old value. So tunes that arrive while the
        user types are still there when the typing is undone.
        """
        before = self.now
        for name in changed_fields(before, project):
            old, new = getattr(before, name), getattr(project, name)
            earlier = range(self._current, -1, -1)
            later = range(self._current + 1, len(self._states))
            for neighbours in (earlier, later):
                for index in neighbours:
                    if getattr(self._states[index], name) is not old:
                        break
                    self._states[index] = replace(self._states[index], **{name: new})

    def rewrite(self, change: Callable[[Project], Project]) -> None:
        """Changes every state up to this one, and drops the steps that then change nothing."""
        changed = map(change, self._states[: self._current + 1])
        self._states = [list(equal)[-1] for _, equal in groupby(changed)]
        self._current = len(self._states) - 1
        self.end_gesture()

    def can_step(self, direction: int) -> bool:
        return 0 <= self._current + direction < len(self._states)

    def step(self, direction: int) -> bool:
        """Back for -1 and on for 1. False where there is no such state."""
        if not self.can_step(direction):
            return False
        self._current += direction
        self.end_gesture()
        return True

    def _forget_oldest(self) -> None:
        del self._states[: -MOST_STEPS - 1]
        characters = 0
        for index in range(len(self._states) - 1, 0, -1):
            text = self._states[index].words.text
            if text is not self._states[index - 1].words.text:
                characters += len(text)
            if characters > MOST_CHARACTERS:
                del self._states[: index - 1]
                break


def changed_fields(before: Project, after: Project) -> list[str]:
    """By identity, which is quick: an edit keeps the objects that it leaves alone."""
    names = (field.name for field in fields(Project))
    return [name for name in names if getattr(before, name) is not getattr(after, name)]
