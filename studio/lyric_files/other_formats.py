"""Formats that are not read, known by how they start, so that they are refused by name and never learned."""

import re

from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

_SAMPLE = 2000  # Characters.
_SIGNATURES = {
    b"%PDF": "PDF",
    b"\xd0\xcf\x11\xe0": "Word 97 (.doc)",
    b"bplist": "Apple property list",
    b"FICHIER GUITAR": "Guitar Pro",
}
_MARKUP = {
    "MusicXML": r"\A\s*<.*<score-(?:partwise|timewise)|\A\s*<score-",
    "TTML": r"\A\s*(?:<\?xml[^>]*>\s*)?<tt[\s>]",
    "HTML": r"(?i:\A\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|div|p|span|pre|h[1-6]|meta)[\s>])"
    r"|(?i:<br ?/?>[^<]*<br ?/?>)",
    "XML": r"\A\s*(?:<\?xml|<!--|<!DOCTYPE|<([a-zA-Z][\w:-]{2,})(?:\s[^<>]*=[^<>]*>|>\s*<[a-zA-Z]|>.*</\1>))",
    "LaTeX": r"^\s*\\(?:documentclass|begin\{|beginsong|beginverse|usepackage)",
    "LilyPond": r"^\s*\\(?:version\s+\"|relative\b|score\s*\{|header\s*\{)|\\(?:addlyrics|lyricmode)\b",
    "ABC": r"\A(?:%[^\n]*\n|\s)*X: ?[0-9]+\s*\n(?=.*^K:)",
    "YAML": r"\A(?:---\n)?(?:(?:- )?[a-z_]+:[^\n]*\n)*\s*(?:- )?(?:lyrics|text): *[|>]",
    "MediaWiki": r"<(?:poem|lyrics)>|\A\s*\{\{[A-Za-z][^{}]*\|",
}


def refuse_other_files(data: bytes, name: str) -> None:
    for signature, kind in _SIGNATURES.items():
        if signature in data[: len(signature) + 1]:
            raise unread(name, kind)


def refuse_other_markup(text: str, name: str) -> None:
    for kind, pattern in _MARKUP.items():
        if re.search(pattern, text[:_SAMPLE], re.DOTALL | re.MULTILINE):
            raise unread(name, kind)


def unread(name: str, kind: str) -> Refusal:
    return Refusal(
        tr("{0} is in {1} format, which Kantu Studio does not read. Save its words as a .txt file.", name, kind)
    )
