"""The song in the window as a file: new, open, save, and whether anything is unsaved."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox

from studio.prosody.scan import LARGEST_TEXT
from studio.runtime.errors import Refusal
from studio.runtime.files import read_text, write_text
from studio.runtime.i18n import tr
from studio.song.project.file import open_project, save_project
from studio.song.project.project import ENDING, Project
from studio.ui.doinu.panel import DoinuPanel
from studio.ui.lyrics.panel import LyricsPanel
from studio.ui.mashup.panel import MashupPanel
from studio.ui.widgets import ask

MOST_RECENT = 10


class Document(QObject):
    changed = Signal()

    def __init__(self, lyrics: LyricsPanel, doinu: DoinuPanel, mashup: MashupPanel) -> None:
        super().__init__(lyrics)
        self._lyrics, self._doinu, self._mashup, self._services = lyrics, doinu, mashup, lyrics.services
        self.path: Path | None = None  # A project, or a plain text that holds only the words.
        self._saved = self.project
        for panel in (lyrics, doinu, mashup):
            panel.changed.connect(self.changed)

    @property
    def project(self) -> Project:
        doinu = self._doinu
        performance = replace(doinu.playing.performance(), soundfont=None)
        return Project(self._lyrics.words, doinu.candidates, performance, doinu.words.isChecked(), self._mashup.pairing)

    @property
    def modified(self) -> bool:
        now = self.project
        if self._is_project or now.has_music:
            return now != self._saved
        return now.words.text != self._saved.words.text

    @property
    def caption(self) -> str:
        return (self.path.name if self.path else tr("Untitled")) + " •" * self.modified

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in str(self._services.settings.value("recent", "")).split("\n") if name]

    def new(self) -> bool:
        if allowed := self.may_discard():
            self._show(Project(), None)
        return allowed

    def open(self, path: Path) -> bool:
        """The file is read first, so that a bad one costs nothing."""
        try:
            if path.suffix.lower() != ENDING:
                return self._open_text(read_text(path, LARGEST_TEXT), path)
            project, same = open_project(path), path.absolute() == self.path
            if allowed := self.may_discard():
                self._show(open_project(path) if same else project, path)  # It may just have been saved.
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return False
        return allowed

    def recover(self, project: Project, path: Path | None) -> None:
        self._show(project, path)
        self._saved = Project()
        self.changed.emit()

    def save(self) -> bool:
        return self._write(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        filters = {f"{tr('Project')} (*{ENDING})": ENDING, f"{tr('Lyrics alone')} (*.txt)": ".txt"}
        path = self._services.ask_save(
            self._lyrics, tr("Save as"), self.path.stem if self.path else tr("song"), filters
        )
        return path is not None and self._write(path)

    def may_discard(self, words_only: bool = False) -> bool:
        def unsaved() -> bool:
            return self.project.words.text != self._saved.words.text if words_only else self.modified

        if not unsaved():
            return True
        choices = {tr("Save"): QMessageBox.ButtonRole.AcceptRole, tr("Discard"): QMessageBox.ButtonRole.DestructiveRole}
        choice = ask(self._lyrics, tr("Save the changes to {0}?", self.caption.removesuffix(" •")), choices)
        if choice != tr("Save"):
            return choice is not None
        has_room = words_only or self._is_project or not self.project.has_music
        return (self.save() if has_room else self.save_as()) and not unsaved()

    @property
    def _is_project(self) -> bool:
        return self.path is not None and self.path.suffix.lower() == ENDING

    def _open_text(self, text: str, path: Path) -> bool:
        """Music that belongs to no project yet stays."""
        if not self.may_discard(words_only=not self._is_project):
            return False
        if self._is_project:
            self._show(Project(), None)
        self._lyrics.restore(replace(self._lyrics.words, text=text, cursor_line=len(text)))
        self._settle(replace(self._saved, words=self._lyrics.words), path)
        return True

    def _show(self, project: Project, path: Path | None) -> None:
        self._lyrics.restore(project.words)
        self._doinu.playing.show_performance(project.performance)
        self._doinu.words.setChecked(project.linked)
        self._doinu.restore(project.candidates)
        self._mashup.restore(project.pairing)
        self._settle(self.project, path)

    def _write(self, path: Path) -> bool:
        project = self.project
        try:
            if path.suffix.lower() == ENDING:
                save_project(project, path)
                self._settle(project, path)
                return True
            write_text(path, project.words.text)
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
            return False
        if not self._is_project:
            self._settle(replace(self._saved, words=project.words), path)
        if project.has_music:
            self._services.notice.say(
                tr("Saved the lyrics. To keep tunes and mashups too, use Save as, and a project.")
            )
        return True

    def _settle(self, saved: Project, path: Path | None) -> None:
        self._saved, self.path = saved, path and path.absolute()
        if self.path:
            recent = list(dict.fromkeys([self.path, *self.recent]))[:MOST_RECENT]
            self._services.settings.setValue("recent", "\n".join(map(str, recent)))
        self.changed.emit()
