"""Numbers in words, by Unicode's rules."""

from functools import cache
from typing import Any


def spelt_out(number: int, language: str, kind: str) -> str:
    return str(_rules(language).format_number(number, ruleset_names=[f"spellout-{kind}"]).text)


@cache
def _rules(language: str) -> Any:
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)
