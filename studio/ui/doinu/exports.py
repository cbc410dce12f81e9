"""Taking a doinu elsewhere."""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDrag

from studio.audio.encode import write_audio
from studio.doinu.midi.write import write_midi
from studio.doinu.playback import TuneSynth
from studio.runtime.files import write_text
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.export.engraving import engraved_pages
from studio.song.export.musicxml import musicxml
from studio.song.export.timed_words import lrc, midi_lyrics
from studio.song.singing.accompaniment import perform
from studio.ui.doinu.playback import Take
from studio.ui.printing import write_pdf
from studio.ui.services import AUDIO_FILTERS, Panel
from studio.ui.widgets import action


class Exports:
    def __init__(self, panel: Panel, take: Callable[[], Take | None]) -> None:
        self._panel, self._take = panel, take
        self._dragged = tempfile.TemporaryDirectory(prefix="kantu-")  # A DAW reads the file after the drop.
        kinds: list[tuple[str, dict[str, str], Callable[[Take, Path, Job], None]]] = [
            (tr("Export MIDI…"), {"MIDI (*.mid)": ".mid"}, _write_midi),
            (tr("Export audio…"), AUDIO_FILTERS, _write_audio),
            (tr("Export MusicXML…"), {"MusicXML (*.musicxml)": ".musicxml"}, _write_musicxml),
            (tr("Export a lead sheet…"), {"PDF (*.pdf)": ".pdf"}, _write_lead_sheet),
            (tr("Export timed lyrics…"), {"LRC (*.lrc)": ".lrc"}, _write_lrc),
        ]
        self.commands = [action(panel, kind[0], partial(self._export, *kind)) for kind in kinds]
        self.midi, self.audio, self.musicxml, self.lead_sheet, self.lrc = self.commands

    def dragged_file(self) -> Path | None:
        if not (take := self._take()):
            return None
        _write_midi(take, path := Path(self._dragged.name) / f"{take.tune.file_stem}.mid", Job())
        return path

    def drag(self) -> None:
        if path := self.dragged_file():
            drag, data = QDrag(self._panel), QMimeData()
            data.setUrls([QUrl.fromLocalFile(path)])
            drag.setMimeData(data)
            drag.exec(Qt.DropAction.CopyAction)

    def _export(self, title: str, filters: dict[str, str], write: Callable[[Take, Path, Job], None]) -> None:
        services = self._panel.services
        if (take := self._take()) and (
            path := services.ask_save(self._panel, title.rstrip("…"), take.tune.file_stem, filters)
        ):
            whole = replace(take, performance=replace(take.performance, only_line=None, count_in=0))
            services.export(path, partial(write, whole, path))


def _write_midi(take: Take, path: Path, job: Job) -> None:
    write_midi(take.tune, take.performance, path, midi_lyrics(take.tune, take.stanza) if take.stanza else ())


def _write_audio(take: Take, path: Path, job: Job) -> None:
    write_audio(perform(TuneSynth(), take.tune, take.performance, take.stanza, job), path, job)


def _write_musicxml(take: Take, path: Path, job: Job) -> None:
    write_text(path, musicxml(take.tune, take.performance, take.stanza, path.stem))


def _write_lead_sheet(take: Take, path: Path, job: Job) -> None:
    write_pdf(engraved_pages(musicxml(take.tune, take.performance, take.stanza, path.stem)), path)


def _write_lrc(take: Take, path: Path, job: Job) -> None:
    write_text(path, lrc(take.tune, take.performance, take.stanza))
