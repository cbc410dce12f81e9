"""Sending each opened or dropped file to the panel that it is for."""

from collections.abc import Collection
from pathlib import Path

from studio.lyric_files.endings import ENDINGS, MIDI_ENDINGS, OTHER_DOCUMENT_ENDINGS, TABLE_ENDINGS
from studio.runtime.i18n import tr
from studio.song.project.project import ENDING
from studio.ui.document import Document
from studio.ui.panel_stack import PanelStack
from studio.ui.services import Services

_WORDS = (ENDINGS - MIDI_ENDINGS) | OTHER_DOCUMENT_ENDINGS


class FileOpener:
    def __init__(self, services: Services, document: Document, panels: PanelStack) -> None:
        self._services = services
        self._document = document
        self._panels = panels

    def ask(self) -> None:
        title = tr("Open a project, lyrics, a MIDI file or up to two songs")
        self.open(self._services.ask_open(self._panels, title, f"{tr('All files')} (*)"))

    def open(self, files: list[Path]) -> None:
        panels = self._panels
        projects = _ending_in([ENDING], files)
        melodies = _ending_in(MIDI_ENDINGS, files)
        texts = _ending_in(_WORDS, files) + [file for file in files if file.is_dir()]
        songs = [file for file in files if file not in {*projects, *melodies, *texts}]
        if len(projects) > 1 or len(melodies) > 1:
            self._services.notice.say(tr("Open one project or one MIDI file at a time."))
            return
        if projects and not self._document.open(projects[0]):
            return
        if len(texts) == 1 and _ending_in(_WORDS - TABLE_ENDINGS, texts):
            if self._document.open(texts[0]):
                panels.bring_forward(panels.lyrics)
        elif texts:
            panels.bring_forward(panels.lyrics)
            panels.lyrics.styles.take(texts)
        for melody in melodies:
            panels.bring_forward(panels.doinu)
            panels.doinu.import_midi(melody)
        if songs:
            panels.bring_forward(panels.mashup)
            panels.mashup.load(songs)


def _ending_in(endings: Collection[str], files: list[Path]) -> list[Path]:
    return [file for file in files if file.suffix.lower() in endings and not file.is_dir()]
