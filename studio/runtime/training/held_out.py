"""Setting material aside for validation."""

import zlib
from collections.abc import Callable, Sequence

ONE_IN = 12


def hold_out[Item](
    items: Sequence[Item], family: Callable[[Item], str], one_in: int = ONE_IN
) -> tuple[list[Item], list[Item]]:
    """Training and validation items, split the same way in every run, with at least one family held out.

    A family, such as the versions of one song, is never on both sides.
    """
    families = [family(item) for item in items]
    drawn = sorted(set(families), key=lambda name: (zlib.crc32(name.encode(errors="replace")), name))
    held = set(drawn[: max(1, len(drawn) // one_in)])
    training = [item for item, name in zip(items, families, strict=True) if name not in held]
    validation = [item for item, name in zip(items, families, strict=True) if name in held]
    return training, validation
