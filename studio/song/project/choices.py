"""What the controls ask of the models, as the user typed it.

These go into the project file as they stand, so a new choice needs only a field with a default.
"""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from studio.lyrics.sections import USUAL_STRUCTURE

Percent = Annotated[int, Meta(ge=0, le=100)]
PitchClass = Annotated[int, Meta(ge=0, le=11)]


@dataclass(frozen=True)
class WritingChoices:
    counted: bool = True
    syllables: str = ""
    rhymed: bool = True
    rhyme: str = ""
    near: bool = False
    exact: bool = False
    include: str = ""
    theme: str = ""
    creativity: Percent = 50
    structure: str = USUAL_STRUCTURE
    models: dict[str, str] = field(default_factory=dict)  # By language.
    rivals: dict[str, str] = field(default_factory=dict)  # The models to compare with, by language.


@dataclass(frozen=True)
class TuneChoices:
    """None, or an empty text, leaves a choice to the generator."""

    neurri: str = "zortziko txikia"
    minor: bool | None = None
    tonic: PitchClass | None = None
    compass: str = ""
    time_signature: str = ""  # Such as "6/8".
    form: str = ""
    daring: Percent = 50
