"""Taking a doinu elsewhere."""

import tempfile
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDrag

from studio.prosody.text import bare_name
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.export import take_export
from studio.song.singing.take import Take
from studio.ui.doinu.sheet_dialog import SheetDialog
from studio.ui.panel import Panel
from studio.ui.services import AUDIO_FILTERS
from studio.ui.widgets import action


class Exports:
    def __init__(self, panel: Panel, take: Callable[[], Take | None]) -> None:
        self._panel, self._take = panel, take
        self._dragged = tempfile.TemporaryDirectory(prefix="kantu-")  # A DAW reads the file after the drop.
        kinds: list[tuple[str, dict[str, str], Callable[[Take, Path, Job], None]]] = [
            (tr("Export MIDI…"), {"MIDI (*.mid)": ".mid"}, take_export.export_midi),
            (tr("Export audio…"), AUDIO_FILTERS, take_export.export_audio),
            (tr("Export MusicXML…"), {"MusicXML (*.musicxml)": ".musicxml"}, take_export.export_musicxml),
            (tr("Export a lead sheet…"), {"PDF (*.pdf)": ".pdf"}, take_export.export_lead_sheet),
            (tr("Export timed lyrics…"), {"LRC (*.lrc)": ".lrc"}, take_export.export_lrc),
        ]
        self.commands = [action(panel, kind[0], partial(self._export, *kind)) for kind in kinds]
        self.midi, self.audio, self.musicxml, self.lead_sheet, self.lrc = self.commands
        self.sheet = action(panel, tr("Print a sheet…"), lambda: self.sheet_dialog.open(), "Ctrl+P")
        self.commands.append(self.sheet)

    @cached_property
    def sheet_dialog(self) -> SheetDialog:
        return SheetDialog(self._panel, self._panel.services, self._take, self.lead_sheet.trigger)

    def dragged_file(self) -> Path | None:
        if not (take := self._take()):
            return None
        take_export.export_midi(take, path := Path(self._dragged.name) / f"{take.tune.file_stem}.mid", Job())
        return path

    def drag(self) -> None:
        if path := self.dragged_file():
            drag, data = QDrag(self._panel), QMimeData()
            data.setUrls([QUrl.fromLocalFile(path)])
            drag.setMimeData(data)
            drag.exec(Qt.DropAction.CopyAction)

    def _export(self, title: str, filters: dict[str, str], write: Callable[[Take, Path, Job], None]) -> None:
        services = self._panel.services
        if not (take := self._take()):
            return
        name = bare_name(take.heading.title)[:60] or take.tune.file_stem
        if path := services.ask_save(self._panel, title.rstrip("…"), name, filters):
            services.export(path, partial(write, take, path))
