"""Numbers in words, by Unicode's rules."""

from functools import cache
from typing import Any

import lazy_loader

unicode_rbnf = lazy_loader.load("unicode_rbnf")  # Slow to import, and few songs have a number.


def spelt_out(number: int, language: str, kind: str) -> str:
    return str(_rules(language).format_number(number, ruleset_names=[f"spellout-{kind}"]).text)


@cache
def _rules(language: str) -> Any:
    return unicode_rbnf.RbnfEngine.for_language(language)
