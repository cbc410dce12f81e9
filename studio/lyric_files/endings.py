"""The endings by which files of lyrics are found in a folder, or offered in a dialog."""

MARKDOWN_ENDINGS = {".md", ".markdown"}
# The editor shows these as they are, and can save them again.
TEXT_ENDINGS = {".txt", ".text", ".lrc", ".cho", ".chopro", ".chordpro", ".crd", ".pro", *MARKDOWN_ENDINGS}
DOCUMENT_ENDINGS = {".docx", ".rtf", ".srt", ".vtt", ".ass", ".ssa", ".json", ".xml"}
TABLE_ENDINGS = {".csv", ".tsv", ".jsonl", ".ndjson"}
MIDI_ENDINGS = {".mid", ".midi", ".kar"}
# Not read, but plainly words and not sound, so they are refused as such.
OTHER_DOCUMENT_ENDINGS = {
    ".pdf",
    ".doc",
    ".odt",
    ".pages",
    ".html",
    ".htm",
    ".tex",
    ".ly",
    ".abc",
    ".musicxml",
    ".ttml",
}
ENDINGS = TEXT_ENDINGS | DOCUMENT_ENDINGS | TABLE_ENDINGS | MIDI_ENDINGS
