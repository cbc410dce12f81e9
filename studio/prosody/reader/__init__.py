"""The one reader of lyrics: it turns a text, as people type it, into a song. It never alters the text."""

from studio.prosody.reader.context import CONTEXT_REACH, read_lines
from studio.prosody.reader.labels import Role, role_of
from studio.prosody.reader.line import ends_stanza, is_tag, read_line, sung_text, words
from studio.prosody.reader.reading import Aside, AsideKind, LineKind, LineReading
from studio.prosody.reader.song import Chord, Section, Song, SongLine, read_song

__all__ = [
    "CONTEXT_REACH",
    "Aside",
    "AsideKind",
    "Chord",
    "LineKind",
    "LineReading",
    "Role",
    "Section",
    "Song",
    "SongLine",
    "ends_stanza",
    "is_tag",
    "read_line",
    "read_lines",
    "read_song",
    "role_of",
    "sung_text",
    "words",
]
