"""What Genius's pages leave in lyrics that are copied or exported from them, often glued to a sung line."""

import re

_HEADER = r"\s*+[0-9]{1,5} ?Contributors?(?:.{0,2000}?Lyrics(?:.{0,2000}?Read More\s*)?|.*)"
_ADVERTS = r"See [^\[\]]{1,80}? Live ?Get tickets as low as \$[0-9]+|You might also like(?![ ,][a-z ])"
_FOOTER = r"(?:(?<![0-9])[0-9]{1,5}(?:\.[0-9]K)?|(?<! ))Embed(?:Share URLCopyEmbedCopy)?\s*$"
_SIGNS = ("Contributor", "tickets", "might", "Embed")  # Quicker to look for than the patterns.


def _with_any_space(pattern: str) -> re.Pattern[str]:
    """A copy from the page may have no-break spaces."""
    return re.compile(pattern.replace(" ", r"\s"))


HEADER = _with_any_space(_HEADER)
_CLUTTER = _with_any_space(rf"^{_HEADER}|{_ADVERTS}|^Get tickets as low as \$[0-9]+|{_FOOTER}")


def clutter(line: str) -> list[re.Match[str]]:
    return list(_CLUTTER.finditer(line)) if any(sign in line for sign in _SIGNS) else []


def without_clutter(text: str) -> str:
    if not any(sign in text for sign in _SIGNS):
        return text
    lines = ((line, _CLUTTER.sub("", line)) for line in text.split("\n"))
    return "\n".join(rest for line, rest in lines if rest.strip() or not line.strip())
