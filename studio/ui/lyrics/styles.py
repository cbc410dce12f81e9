"""The menu for learning, renaming, sharing and deleting styles."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QMenu, QMessageBox, QPushButton

from studio.lyrics import shelf
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from studio.runtime.wording import tr
from studio.ui.desk import Desk
from studio.ui.lyrics.learn import LearnDialog
from studio.ui.lyrics.models import ModelChooser
from studio.ui.widgets import action, ask
from studio.ui.worker import Send


class Styles(QPushButton):
    def __init__(self, desk: Desk, chooser: ModelChooser) -> None:
        super().__init__(tr("Styles"))
        self._desk, self._chooser = desk, chooser
        self.dialog = LearnDialog(desk, self)
        self.dialog.learned.connect(self._adopt)
        self.commands = [
            action(self, tr("Learn a style…"), partial(self.take, []), "Ctrl+Shift+T"),
            action(
                self, tr("Add a shared style…"), lambda: self.take(desk.ask_folder(self, "A style's folder"), False)
            ),
            action(self, tr("Rename this style…"), partial(self._with_chosen, self._rename)),
            action(self, tr("Share this style…"), partial(self._with_chosen, self._share)),
            action(self, tr("Delete this style…"), partial(self._with_chosen, self._delete)),
        ]
        self.setMenu(menu := QMenu(self))
        menu.addActions(self.commands)

    def take(self, paths: list[Path], or_learn: bool = True) -> None:
        """Adds the styles among `paths`, or else offers to learn from them."""
        if styles := [style for path in paths if (style := shelf.describe(path))]:
            for style in styles:
                self._desk.workers["files"].submit(
                    str(style.folder), tr("Copying"), partial(_receive, style), self._adopt
                )
        elif or_learn:
            self.dialog.propose(paths, self._chooser.language)
        elif paths:
            self._desk.notice.say(
                tr("{0} does not hold a style. Choose the folder that has settings.json.", paths[0].name)
            )

    def _adopt(self, style: shelf.Shelved) -> None:
        self._chooser.use(style)
        self._desk.notice.say(tr("“{0}” writes your next lines.", style.name))

    def _with_chosen(self, act: Callable[[shelf.Shelved], None]) -> None:
        try:
            if not (name := self._chooser.models.chosen).startswith("style:") or not (style := shelf.find(name)):
                raise Refusal(tr("Choose one of your own styles in the model menu first."))
            act(style)
        except Refusal as refusal:
            self._desk.notice.say(str(refusal))
        self._chooser.refresh()

    def _rename(self, style: shelf.Shelved) -> None:
        name, accepted = QInputDialog.getText(self, tr("Rename the style"), tr("Its new name:"), text=style.name)
        if accepted:
            shelf.rename(style, name)

    def _share(self, style: shelf.Shelved) -> None:
        holds = tr("stanzas of your songs") if style.kind == shelf.PROMPTED else tr("your songs' vocabulary")
        for parent in self._desk.ask_folder(self, tr("Where to put the style's folder")):
            self._desk.notice.say(tr("Saved {0}. It holds {1}.", shelf.share(style, parent), holds))

    def _delete(self, style: shelf.Shelved) -> None:
        question = tr("Delete “{0}” for good? Your songs are not touched.", style.name)
        if ask(self, question, {tr("Delete"): QMessageBox.ButtonRole.DestructiveRole}):
            shelf.delete(style.folder)


def _receive(style: shelf.Shelved, job: Job, send: Send) -> None:
    send(shelf.receive(style))
