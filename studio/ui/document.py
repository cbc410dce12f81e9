"""New, Open and Save, with the questions that they need to ask."""

from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

from studio.lyric_files.endings import TEXT_ENDINGS
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.project.opening import Opened, is_project_file, read_file
from studio.song.project.project import ENDING
from studio.song.project.store import ChangedElsewhere
from studio.ui.services import Services
from studio.ui.widgets import ask

MOST_RECENT = 10
MOST_DAMAGE_LISTED = 8
Role = QMessageBox.ButtonRole


class Document:
    """Each action returns whether it went through."""

    def __init__(self, services: Services, window: QWidget) -> None:
        self._services = services
        self._store = services.store
        self._window = window

    @property
    def name(self) -> str:
        return self._store.path.name if self._store.path else self._store.name or tr("Untitled")

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in str(self._services.settings.value("recent", "")).split("\n") if name]

    def new(self) -> bool:
        if not self.may_discard():
            return False
        self._store.new()
        return True

    def open(self, path: Path) -> bool:
        try:
            opened, origin = read_file(path), self._store.origin
            if not self.may_discard(words_only=opened.words_only and not self._store.in_project_file):
                return False
            if self._store.origin is not origin:  # The answer was Save, perhaps to this very file.
                opened = read_file(path)
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return False
        self.show(opened)
        self._remember(path)
        return True

    def show(self, opened: Opened) -> None:
        self._store.open(opened)
        if opened.left_out:
            message = tr(
                "The project is damaged, so this is a copy and its file is untouched. Left out: {0}.",
                _listed(opened.left_out),
            )
            self._services.notice.say(message)

    def save(self) -> bool:
        return self._write(self._store.path) if self._store.path else self.save_as()

    def save_as(self) -> bool:
        filters = {f"{tr('Project')} (*{ENDING})": ENDING, f"{tr('Lyrics alone')} (*.txt)": ".txt"}
        name = self._store.name or tr("song")
        path = self._services.ask_save(self._window, tr("Save as"), name, filters, TEXT_ENDINGS)
        return path is not None and self._write(path)

    def may_discard(self, words_only: bool = False) -> bool:
        store = self._store

        def unsaved() -> bool:
            return store.words_modified if words_only else store.modified

        if not unsaved():
            return True
        choices = {tr("Save"): Role.AcceptRole, tr("Don't save"): Role.DestructiveRole}
        choice = ask(self._window, tr("Save the changes to “{0}”?", self.name), choices)
        if choice != tr("Save"):
            return choice is not None
        fits_its_file = words_only or store.in_project_file or not store.project.needs_project_file
        saved = self.save() if fits_its_file else self.save_as()
        return saved and not unsaved()

    def _write(self, path: Path, *, overwrite: bool = False) -> bool:
        try:
            self._store.save(path, overwrite=overwrite)
        except ChangedElsewhere:
            return self._settle_conflict(path)
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return False
        self._remember(path)
        if not is_project_file(path) and self._store.project.needs_project_file:
            self._services.notice.say(
                tr("Saved the lyrics. To keep tunes and mashups too, use Save as, and a project.")
            )
        return True

    def _settle_conflict(self, path: Path) -> bool:
        question = tr(
            "{0} has been changed by another window or program. Saving over it loses those changes.", path.name
        )
        keep_both, replace = tr("Save under another name…"), tr("Replace")
        choice = ask(self._window, question, {keep_both: Role.AcceptRole, replace: Role.DestructiveRole})
        if choice == keep_both:
            return self.save_as()
        return choice == replace and self._write(path, overwrite=True)

    def _remember(self, path: Path) -> None:
        recent = list(dict.fromkeys([path.absolute(), *self.recent]))[:MOST_RECENT]
        self._services.settings.setValue("recent", "\n".join(map(str, recent)))


def _listed(places: tuple[str, ...]) -> str:
    shown = ", ".join(place[:80] for place in places[:MOST_DAMAGE_LISTED])
    return f"{shown}…" if len(places) > MOST_DAMAGE_LISTED else shown
