"""Words and lines, whatever their typography."""

import re
import unicodedata

from studio.runtime.i18n import translatable

LANGUAGES = {"en": translatable("English"), "es": translatable("Spanish"), "eu": translatable("Basque")}

LONGEST_LINE = 400  # Characters. No one sings more in a breath, so longer lines are neither cached nor set to notes.

_LETTER = r"[^\W_][\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]*"
WORD = re.compile(rf"['’‘]?(?:{_LETTER})+(?:(?:['’´`]|(?<=\d)[.,](?=\d{{3}}))(?:{_LETTER})+)*['’]?")
_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "´": "'", "`": "'", "“": '"', "”": '"', "„": '"', "–": "—", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")
)


def plain(text: str) -> str:
    """Straight quotes, composed accents and no invisible characters."""
    if text.isascii() and "`" not in text and "\t" not in text:
        return text
    return unicodedata.normalize("NFKC", text.translate(_PLAIN))


def bare_name(text: str) -> str:
    """Only letters, digits and hyphens, without accents or capitals: for comparing names, and for file names."""
    return "-".join(
        re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold())))
    )


def split_lines(text: str) -> list[str]:
    """As the editor numbers them. A final line break leaves an empty last line."""
    return _LINE_BREAK.split(text)


def pairs(text: str) -> dict[str, str]:
    """A table of words, from `key:value key:value`, with hyphens for a value's spaces."""
    return {key: value.replace("-", " ") for key, _, value in (pair.partition(":") for pair in text.split())}
