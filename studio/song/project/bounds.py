"""Kinds of value that several parts of a project file share."""

from typing import Annotated

from msgspec import Meta

Count = Annotated[int, Meta(ge=0, le=10**9)]
KeyName = Annotated[str, Meta(pattern=r"^[A-G][#b]? (major|minor)\Z")]


def require(condition: object, complaint: str) -> None:
    """For a rule that spans several values."""
    if not condition:
        raise ValueError(complaint)
