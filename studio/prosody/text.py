"""What in a typed line is sung: its words, without tags, chords or typography."""

import re
import unicodedata

from studio.runtime.i18n import translatable

LANGUAGES = {"en": translatable("English"), "es": translatable("Spanish"), "eu": translatable("Basque")}

_LETTER = r"[^\W_][\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]*"
WORD = re.compile(rf"['’‘]?(?:{_LETTER})+(?:(?:['’´`]|(?<=\d)[.,](?=\d{{3}}))(?:{_LETTER})+)*['’]?")
BRACKETED = re.compile(r"\[[^\[\]\n]*\]|\{[^{}\n]*\}")
_CHORD = re.compile(r"[A-G][#b♯♭]?(?:maj|min|dim|aug|sus|add|m|M|[0-9+°#b])*(?:/[A-G][#b]?)?|N\.?C\.?")
_SECTION = (
    "(?:verse|(?:pre-?)?chorus|bridge|intro|outro|hook|refrain|verso|estrofa|coro|estribillo|puente|leloa) ?[0-9]*"
)
_BARE_TAG = re.compile(rf"{_SECTION}:|\({_SECTION}\)", re.IGNORECASE)
_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "´": "'", "`": "'", "“": '"', "”": '"', "„": '"', "–": "—", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")
)


def plain(text: str) -> str:
    """Straight quotes, composed accents and no invisible characters."""
    return unicodedata.normalize("NFKC", text.translate(_PLAIN))


def bare_name(text: str) -> str:
    """Only letters, digits and hyphens, without accents or capitals: for comparing names, and for file names."""
    return "-".join(
        re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold())))
    )


def is_tag(line: str) -> bool:
    """A section's name on a line of its own, such as `[Chorus]` or `Verse 2:`."""
    if _BARE_TAG.fullmatch(plain(line).strip()):
        return True
    names = [name[1:-1].strip() for name in BRACKETED.findall(line)]
    return not WORD.search(BRACKETED.sub("", line)) and not all(map(_CHORD.fullmatch, names))


def ends_stanza(line: str) -> bool:
    return not plain(line).strip() or is_tag(line)


def sung_text(line: str) -> str:
    parts = BRACKETED.sub("", plain(line)).split()
    chords_alone = len(parts) > 1 and all(map(_CHORD.fullmatch, parts))
    return "" if chords_alone or _BARE_TAG.fullmatch(" ".join(parts)) else " ".join(parts)


def words(line: str) -> list[str]:
    return WORD.findall(sung_text(line).lower())
