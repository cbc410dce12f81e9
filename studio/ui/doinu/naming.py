"""Asking what a tune or a recording is to be called."""

from PySide6.QtWidgets import QInputDialog, QWidget

from studio.runtime.i18n import tr
from studio.song.doinu_library import LONGEST_NAME


def ask_name(parent: QWidget, name: str) -> str:
    """Empty if the user gave none."""
    text, accepted = QInputDialog.getText(parent, "Kantu Studio", tr("Name"), text=name)
    return " ".join(text.split())[:LONGEST_NAME] if accepted else ""
