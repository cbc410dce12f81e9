"""Markdown, with a new song at each heading that does not name a section."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from studio.lyric_files.entry import Entry
from studio.prosody.reader import is_tag

_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_LINE_BREAK = re.compile(r"<br ?/?>\s*", re.IGNORECASE)


def markdown_songs(text: str) -> list[Entry]:
    songs: list[Entry] = []
    blocks: list[str] = []
    title = None
    tokens = MarkdownIt().enable("strikethrough").parse(_FRONT_MATTER.sub("", text))
    for place, token in enumerate(tokens):
        if token.type in ("fence", "code_block"):
            blocks.append(token.content + "\n")
        elif token.type.endswith("list_close"):
            blocks.append("\n")
        elif token.type == "inline":
            opening, words = tokens[place - 1], _plain_text(token)
            # A stanza with a rule right under it is a heading to Markdown, but not to its writer.
            if opening.type != "heading_open" or "\n" in words:
                blocks.append(words + ("\n" if opening.hidden else "\n\n"))  # Those of a tight list are hidden.
            elif is_tag(f"({words.strip('[]')})"):
                blocks.append(f"[{words.strip('[]')}]\n")
            else:
                songs.append(Entry("".join(blocks), title=title))
                blocks, title = [], words
    songs.append(Entry("".join(blocks), title=title))
    return [song for song in songs if song.text.strip()]


def _plain_text(inline: Token) -> str:
    pieces = []
    for token in inline.children or ():
        if token.type in ("text", "code_inline"):
            pieces.append(token.content)
        elif token.type in ("softbreak", "hardbreak") or _LINE_BREAK.fullmatch(token.content):
            pieces.append("\n")
    return re.sub("\n+", "\n", "".join(pieces)).strip()
