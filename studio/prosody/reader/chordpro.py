"""ChordPro's directives, such as `{title: Coat}` and `{start_of_chorus}`."""

import re
from dataclasses import dataclass

from studio.prosody.reader.labels import is_section_name, role_of

_DIRECTIVE = re.compile(r"\s*+\{\s*+([\w-]++)[:\s]*+([^{}]*+)\}\s*")
_SHORT_NAMES = {"t": "title", "c": "comment", "ci": "comment", "cb": "comment"} | {
    f"{short_edge}{block[0]}": f"{edge}_{block}"
    for short_edge, edge in (("so", "start_of"), ("eo", "end_of"))
    for block in ("chorus", "verse", "bridge", "tab", "grid")
}
_NOTATION_BLOCKS = ("tab", "grid", "grille", "abc", "ly", "svg", "textblock", "strum")


@dataclass(frozen=True)
class Directive:
    name: str  # The long form, in lower case.
    value: str

    @property
    def opens_notation(self) -> bool:
        return self.name.startswith("start_of_") and self.name.removeprefix("start_of_") in _NOTATION_BLOCKS

    @property
    def closes_notation(self) -> bool:
        return self.name.startswith("end_of_") and self.name.removeprefix("end_of_") in _NOTATION_BLOCKS

    @property
    def closes_section(self) -> bool:
        return self.name.startswith("end_of_") and not self.closes_notation

    @property
    def label(self) -> str | None:
        """The section that it opens, if any."""
        if self.name.startswith("comment"):
            return self.value.rstrip(":") if is_section_name(self.value) else None
        kind = self.name.removeprefix("start_of_")
        if self.opens_notation or (kind == self.name and not is_section_name(kind)):
            return None
        title = self.value.removeprefix("label=").strip("\"'")
        if title and role_of(title) == role_of(kind):
            return title
        name = kind.replace("_", "-").title()
        return f"{name}: {title}" if title else name


def directive(text: str) -> Directive | None:
    if not (match := _DIRECTIVE.fullmatch(text)):
        return None
    name = match[1].lower()
    return Directive(_SHORT_NAMES.get(name, name), match[2].strip())
