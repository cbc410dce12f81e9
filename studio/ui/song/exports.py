"""Handing the song over: its files, and Print."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtWidgets import QMessageBox, QWidget

from studio import song
from studio.prosody.reader import read_song
from studio.prosody.text import bare_name
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job
from studio.song.export import song_export
from studio.song.export.sheet import Sheet
from studio.song.export.song_export import Export, titled_song
from studio.song.export.song_score import song_sheet
from studio.ui.doinu.sheet_dialog import SheetDialog
from studio.ui.services import AUDIO_FILTERS, Services
from studio.ui.widgets import action, ask

LONGEST_STEM = 60
_PDF = {"PDF (*.pdf)": ".pdf"}


class SongSheetDialog(SheetDialog):
    topic_title = translatable("Subtitle")

    def __init__(self, parent: QWidget, services: Services, save_pdf: Callable[[], object], *, chart: bool) -> None:
        super().__init__(parent, services, lambda: None, save_pdf)
        self._chart = chart
        self.words.hide()

    def engraver(self) -> Callable[[], tuple[Sheet, list[str]]] | None:
        project, name = self._services.store.project, self._services.store.name

        def engrave() -> tuple[Sheet, list[str]]:
            titled = titled_song(project, name, Job())
            pages = song.chart_pages if self._chart else song.lead_sheet_pages
            return song_sheet(titled.song, titled.heading), pages(titled.song, titled.heading)

        return engrave if project.song else None


class SongExports:
    def __init__(self, parent: QWidget, services: Services) -> None:
        self._parent, self._services = parent, services

        def command(title: str, filters: dict[str, str], export: Export) -> Callable[[], None]:
            return partial(self._ask_file, title.rstrip("…"), filters, export)

        kinds: dict[str, tuple[str, dict[str, str], Export]] = {
            "audio": (tr("Export audio…"), AUDIO_FILTERS, song_export.export_audio),
            "lead sheet": (tr("Export a lead sheet…"), _PDF, song_export.export_lead_sheet),
            "chart": (tr("Export a chord chart…"), _PDF, song_export.export_chart),
            "chordpro": (tr("Export ChordPro…"), {"ChordPro (*.cho)": ".cho"}, song_export.export_chordpro),
            "musicxml": (tr("Export MusicXML…"), {"MusicXML (*.musicxml)": ".musicxml"}, song_export.export_musicxml),
            "midi": (tr("Export MIDI…"), {"MIDI (*.mid)": ".mid"}, song_export.export_midi),
            "lrc": (tr("Export timed lyrics…"), {"LRC (*.lrc)": ".lrc"}, song_export.export_lrc),
        }
        self.actions = {name: action(parent, kind[0], command(*kind)) for name, kind in kinds.items()}
        self.actions["stems"] = action(parent, tr("Export stems…"), self._ask_folder)
        self.actions["print"] = action(parent, tr("Print the lead sheet…"), lambda: self.sheet_dialog.open())
        self.actions["print chart"] = action(parent, tr("Print the chord chart…"), lambda: self.chart_dialog.open())

    @cached_property
    def sheet_dialog(self) -> SheetDialog:
        return SongSheetDialog(self._parent, self._services, self.actions["lead sheet"].trigger, chart=False)

    @cached_property
    def chart_dialog(self) -> SheetDialog:
        return SongSheetDialog(self._parent, self._services, self.actions["chart"].trigger, chart=True)

    def _ask_file(self, title: str, filters: dict[str, str], export: Export) -> None:
        store = self._services.store
        name = bare_name(store.project.heading.title or read_song(store.project.words.text).title)[:LONGEST_STEM]
        if path := self._services.ask_save(self._parent, title, name or store.name or tr("Song"), filters):
            self._export(export, path)

    def _ask_folder(self) -> None:
        for folder in self._services.ask_folder(self._parent, tr("A folder for the stems")):
            taken = ", ".join(path.name for path in song_export.stem_files(folder).values() if path.exists())
            replacing = {tr("Replace"): QMessageBox.ButtonRole.DestructiveRole}
            if not taken or ask(self._parent, tr("This folder already has {0}. Replace them?", taken), replacing):
                self._export(song_export.export_stems, folder)

    def _export(self, export: Export, path: Path) -> None:
        project = self._services.store.project
        self._services.export(path, lambda job: export(titled_song(project, path.stem, job), path, job))
