"""A project's song, in the format that a file's ending names."""

from collections.abc import Callable
from pathlib import Path

from studio.audio.formats import FORMATS
from studio.runtime.errors import Refusal
from studio.runtime.files import write_text
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.export import take_export
from studio.song.export.chordpro import chordpro
from studio.song.export.song_export import SONG_FORMATS, titled_song
from studio.song.project.project import Project
from studio.song.singing.stanza import Stanza, stanza_at
from studio.song.singing.take import Take

_WORD_FORMATS: dict[str, Callable[[str], str]] = {".txt": str, ".cho": chordpro}
_TUNE_FORMATS: dict[str, Callable[[Take, Path, Job], None]] = {
    ".lrc": take_export.export_lrc,
    ".mid": take_export.export_midi,
    ".musicxml": take_export.export_musicxml,
    ".pdf": take_export.export_lead_sheet,
    **dict.fromkeys(FORMATS, take_export.export_audio),
}
ENDINGS = (*_WORD_FORMATS, *_TUNE_FORMATS)


def check_ending(path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise Refusal(tr("Cannot tell which format {0} should have. End it in {1}.", path.name, ", ".join(ENDINGS)))


def export_song(project: Project, path: Path, job: Job) -> None:
    """The whole song if it has music. Otherwise the words, or the tune on the roll with its stanza."""
    check_ending(path)
    ending = path.suffix.lower()
    if project.song and ending in SONG_FORMATS:
        SONG_FORMATS[ending](titled_song(project, path.stem, job), path, job)
        return
    if ending in _WORD_FORMATS:
        if not project.words.text.strip():
            raise Refusal(tr("This project has no words to export."))
        write_text(path, _WORD_FORMATS[ending](project.words.text))
        return
    tune = project.candidates.tune
    if not tune:
        raise Refusal(tr("This project has no tune to export. Make one in the Doinu panel first."))
    stanza = _linked_stanza(project)
    if ending == ".lrc" and not stanza:
        raise Refusal(tr("This project has no words set to its tune. Press Words in the Doinu panel first."))
    _TUNE_FORMATS[ending](Take(tune, project.performance, stanza, project.heading, project.words.text), path, job)


def _linked_stanza(project: Project) -> Stanza | None:
    if not project.linked:
        return None
    words = project.words
    stanza = stanza_at(words.text.split("\n"), words.cursor_line, words.language_at_cursor())
    return stanza if stanza.lines else None
