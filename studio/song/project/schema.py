"""The shape of a project file. docs/project-files.md describes it.

A new field needs only a default. Any other change needs a step in migrations.py.
"""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from studio.song.project import doinu_schema, mashup_schema, practice_schema, song_schema
from studio.song.project.bounds import Count
from studio.song.project.choices import WritingChoices
from studio.song.project.migrations import VERSION
from studio.song.project.project import Project, Words


class Header(Struct):
    format: Literal["kantu-project"]
    version: Annotated[int, Meta(ge=1)]


class Lyrics(Struct):
    lines: list[str] = field(default_factory=list)
    language: Annotated[str, Meta(pattern=r"^(en|es|eu|)\Z")] = ""
    form: str = ""
    cursor_line: Count = 0
    spare_lines: list[str] = field(default_factory=list)
    choices: WritingChoices = field(default_factory=WritingChoices)


class File(Header):
    lyrics: Lyrics = field(default_factory=Lyrics)
    doinu: doinu_schema.Doinuak = field(default_factory=doinu_schema.Doinuak)
    mashup: mashup_schema.Mashup = field(default_factory=mashup_schema.Mashup)
    practice: practice_schema.Practice = field(default_factory=practice_schema.Practice)
    song: song_schema.Song | None = None


def stored(project: Project, folder: Path) -> File:
    """For a file in `folder`."""
    lyrics = Lyrics(
        lines=project.words.text.split("\n"),
        language=project.words.language,
        form=project.words.form,
        cursor_line=project.words.cursor_line,
        spare_lines=list(project.spare_lines),
        choices=project.writing,
    )
    return File(
        "kantu-project",
        VERSION,
        lyrics,
        doinu_schema.stored(project),
        mashup_schema.stored(project, folder),
        practice_schema.stored(project),
        song_schema.stored(project.song) if project.song else None,
    )


def loaded(file: File, folder: Path) -> Project:
    lyrics = file.lyrics
    candidates = doinu_schema.loaded_candidates(file.doinu)
    return Project(
        words=Words("\n".join(lyrics.lines), lyrics.language, lyrics.form, lyrics.cursor_line),
        spare_lines=tuple(lyrics.spare_lines),
        writing=lyrics.choices,
        candidates=candidates,
        composing=doinu_schema.loaded_choices(file.doinu, candidates),
        performance=doinu_schema.loaded_performance(file.doinu.playing),
        linked=file.doinu.linked,
        song=song_schema.loaded(file.song) if file.song else None,
        heading=file.doinu.heading,
        challenge=file.practice.choices,
        answers=practice_schema.loaded_answers(file.practice),
        recordings=practice_schema.loaded_recordings(file.practice),
        pairing=mashup_schema.loaded(file.mashup, folder),
    )
