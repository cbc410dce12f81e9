"""The menu for learning, renaming, sharing and deleting styles."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QMenu, QMessageBox, QPushButton

from studio.lyrics.styles import library
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job, Send
from studio.ui.lyrics.learn_dialog import LearnDialog
from studio.ui.lyrics.model_menu import ModelChooser
from studio.ui.services import Services
from studio.ui.widgets import action, ask
from studio.ui.worker import Scope


class StyleMenu(QPushButton):
    def __init__(self, services: Services, chooser: ModelChooser) -> None:
        super().__init__(tr("Styles"))
        self._services, self._chooser = services, chooser
        self.dialog = LearnDialog(services, self)
        self.dialog.learned.connect(self._adopt)
        self._on_chosen = [
            action(self, tr("Rename this style…"), partial(self._with_chosen, self._rename)),
            action(self, tr("Share this style…"), partial(self._with_chosen, self._share)),
            action(self, tr("Delete this style…"), partial(self._with_chosen, self._delete)),
        ]
        self.commands = [
            action(self, tr("Learn a style…"), partial(self.take, []), "Ctrl+Shift+T"),
            action(self, tr("Add a shared style…"), self._add_shared),
            *self._on_chosen,
        ]
        self.setMenu(menu := QMenu(self))
        menu.addActions(self.commands)
        chooser.models.currentIndexChanged.connect(lambda: self._enable())
        chooser.language_changed.connect(self._enable)
        self._enable()

    def take(self, paths: list[Path], or_learn: bool = True) -> None:
        """Adds the styles among `paths`, or else offers to learn from them."""
        if styles := [style for path in paths if (style := library.describe(path))]:
            for style in styles:
                self._services.workers.files.submit(
                    str(style.folder), tr("Copying"), partial(_receive, style), self._adopt, scope=Scope.PROTECTED
                )
        elif or_learn:
            self.dialog.propose(paths, self._chooser.language)
        elif paths:
            self._services.notice.say(
                tr("{0} does not hold a style. Choose the folder that has settings.json.", paths[0].name)
            )

    def _enable(self) -> None:
        for command in self._on_chosen:
            command.setEnabled(self._chooser.models.chosen.startswith("style:"))

    def _add_shared(self) -> None:
        self.take(self._services.ask_folder(self, tr("A style's folder")), or_learn=False)

    def _adopt(self, style: library.SavedStyle) -> None:
        self._chooser.use(style)
        self._services.notice.say(tr("“{0}” writes your next lines.", style.name))

    def _with_chosen(self, act: Callable[[library.SavedStyle], None]) -> None:
        try:
            if not (style := library.find(self._chooser.models.chosen)):
                raise Refusal(tr("Choose one of your own styles in the model menu first."))
            act(style)
        except Refusal as refusal:
            self._services.notice.say(str(refusal))
        self._chooser.refresh()

    def _rename(self, style: library.SavedStyle) -> None:
        name, accepted = QInputDialog.getText(self, tr("Rename the style"), tr("Its new name:"), text=style.name)
        if accepted:
            library.rename(style, name)

    def _share(self, style: library.SavedStyle) -> None:
        question = tr("Share “{0}”?", style.name) + "\n\n" + library.disclosure(style)
        if not ask(self, question, {tr("Share"): QMessageBox.ButtonRole.AcceptRole}):
            return
        for parent in self._services.ask_folder(self, tr("Where to put the style's folder")):
            self._services.notice.say(tr("Saved {0}.", library.share(style, parent)))

    def _delete(self, style: library.SavedStyle) -> None:
        question = tr("Delete “{0}” for good? Your songs are not touched.", style.name)
        if ask(self, question, {tr("Delete"): QMessageBox.ButtonRole.DestructiveRole}):
            library.delete(style.folder)


def _receive(style: library.SavedStyle, job: Job, send: Send[library.SavedStyle]) -> None:
    send(library.receive(style))
