"""Chords, in letters or in Do-Re-Mi, and lines that hold nothing else."""

import re
from dataclasses import dataclass

_NOTE = r"(?:(?i:do|re|ré|mi|fa|sol|la|si)|[A-Ga-g])[#b♯♭]?"
_TRIAD = r"(?:maj|Maj|min|dim|aug|m|M|[-+°ºøΔ])?"
ALTERATION = r"\((?:maj|sus|add|no|[-+#b♯♭/,0-9M]){1,12}\)"  # As in `Em7(b5)`.
_EXTENSION = rf"(?:maj|Maj|M|sus|add|dim|no|[-+#b♯♭/])?[0-9]{{1,2}}+M?|sus|alt|\+|{ALTERATION}"
_CHORD = re.compile(rf"(?<![\w'’])(?:{_NOTE}{_TRIAD}(?:{_EXTENSION}){{0,5}}(?:/{_NOTE})?\**|N\.?C\.?)(?![\w#'’])")
# Bar lines, beats, arrows and the like, which stand between chords.
_BETWEEN_CHORDS = re.compile(r"[-–—\s|‖:/\\.,%()>→~*\u200b\u2060\ufeff]*")
_SUNG_TOO = re.compile("A|(?i:do|re|mi|fa|sol|la|si|dom|fam|fab|lab|sim)-?|[a-g][mb]?-?")
_IN_LETTERS = re.compile("(?!(?i:do|fa))[A-Ga-g]")


@dataclass(frozen=True)
class ChordLine:
    """A line in which every word could be a chord."""

    chords: tuple[re.Match[str], ...]
    text: str

    @property
    def names(self) -> list[str]:
        return [chord[0] for chord in self.chords]

    @property
    def in_letters(self) -> bool:
        return _IN_LETTERS.match(self.names[0]) is not None

    @property
    def is_certain(self) -> bool:
        """Whether it cannot be words: `Am` and `La    Mi` cannot, but `A` and `La Mi` can."""
        spread_out = len(self.chords) > 1 and re.search(r"\S(?:\s\s|\t)", self.text.strip()) is not None
        if spread_out and not self._is_chant:
            return True
        return not all(map(_SUNG_TOO.fullmatch, self.names))

    @property
    def is_possible(self) -> bool:
        """Whether it is chords if it stands in a chord sheet. `La la la`, `Mi sol` and `A mi` never are."""
        if self._is_chant or self.text.rstrip().endswith((",", ".")):
            return False
        styles = {(name[0].isupper(), _IN_LETTERS.match(name) is not None) for name in self.names}
        return len(styles) == 1

    @property
    def _is_chant(self) -> bool:
        return len(self.chords) > 1 and len({name.lower().strip("-") for name in self.names}) == 1


def is_chord(name: str) -> bool:
    return _CHORD.fullmatch(name) is not None


def is_unmistakable_chord(name: str) -> bool:
    return is_chord(name) and not _SUNG_TOO.fullmatch(name)


def chord_line(text: str) -> ChordLine | None:
    chords: list[re.Match[str]] = []
    position = 0
    while (position := _BETWEEN_CHORDS.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        if not (chord := _CHORD.match(text, position)):
            return None
        chords.append(chord)
        position = chord.end()
    return ChordLine(tuple(chords), text) if chords else None
