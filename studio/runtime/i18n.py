"""The way to the user's language. The window installs a translator; the command line speaks English."""

from collections.abc import Callable

_translators: list[Callable[[str], str]] = [str]


def use_translator(translate: Callable[[str], str]) -> None:
    _translators[0] = translate


def tr(text: str, *values: object) -> str:
    """`text` in the user's language, with `values` in its places `{0}`, `{1}` and so on."""
    return _translators[0](text).format(*values)


def translatable(text: str) -> str:
    """Marks a constant for translators. `tr` translates it when it is shown."""
    return text
