"""Keeping what is sound in data that does not fit its schema."""

from dataclasses import is_dataclass
from types import NoneType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

import msgspec

_MISFITS = (msgspec.ValidationError, UnicodeError)  # The second for a lone surrogate where a name is expected.


def salvage[Schema](content: Any, schema: type[Schema]) -> tuple[Schema, tuple[str, ...]]:
    """`content` less its bad values, and the place of each, such as `doinu.keepers.2.title`.

    A bad field takes its default. Where it has none, what holds it is left out too.
    """
    try:
        return msgspec.convert(content, schema), ()
    except _MISFITS:
        kept, left_out = _without_bad_parts(content, schema)
        return msgspec.convert(kept, schema), tuple(left_out)


def _without_bad_parts(value: Any, kind: Any) -> tuple[Any, list[str]]:
    parts = _parts(value, _bare(kind))
    kept = {}
    left_out = [str(key) for key in value if key not in parts] if parts and isinstance(value, dict) else []
    for key, (part, part_kind) in parts.items():
        if _fits(part, part_kind):
            kept[key] = part
            continue
        mended, inner = _without_bad_parts(part, part_kind)
        if inner and _fits(mended, part_kind):
            kept[key] = mended
            left_out += [f"{key}.{place}" for place in inner]
        else:
            left_out.append(str(key))
    return (list(kept.values()) if isinstance(value, list) else kept), left_out


def _parts(value: Any, kind: Any) -> dict[Any, tuple[Any, Any]]:
    """Each part that can be dropped by itself, with its type."""
    if isinstance(value, list) and get_origin(kind) is list:
        (item_kind,) = get_args(kind)
        if _bare(item_kind) in (int, float):  # Beats or counts mean nothing with one of them missing.
            return {}
        return {index: (item, item_kind) for index, item in enumerate(value)}
    if isinstance(value, dict) and get_origin(kind) is dict:
        key_kind, item_kind = get_args(kind)
        return {key: (item, item_kind) for key, item in value.items() if _fits(key, key_kind)}
    if isinstance(value, dict) and (is_dataclass(kind) or hasattr(kind, "__struct_fields__")):
        kinds = get_type_hints(kind, include_extras=True)
        return {name: (item, kinds[name]) for name, item in value.items() if name in kinds}
    return {}


def _bare(kind: Any) -> Any:
    """Without its bounds and its `| None`."""
    if get_origin(kind) in (Annotated, Union):
        return _bare(next(inner for inner in get_args(kind) if inner is not NoneType))
    return kind


def _fits(value: Any, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except _MISFITS:
        return False
    return True
