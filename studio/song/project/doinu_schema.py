"""The tunes in a project file, and how they are played."""

from dataclasses import replace
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct, field

from studio.audio.keys import parse_key
from studio.doinu.candidates import KEEPERS, Candidates
from studio.doinu.performance import INSTRUMENTS, TEMPOS, Performance, Repeat
from studio.doinu.tune import TICKS_PER_QUARTER, Doinu, Note, ticks
from studio.prosody.neurri import Neurri
from studio.song.export.sheet import Heading
from studio.song.project.bounds import Count, KeyName, require
from studio.song.project.choices import TuneChoices
from studio.song.project.project import Project

Ticks = Annotated[int, Meta(ge=0, le=10**6)]
Pitch = Annotated[int, Meta(ge=0, le=127)]
Line = Annotated[list[tuple[Pitch, Ticks, Ticks]], Meta(min_length=1)]  # Each note's pitch, start and end.
Puntu = Annotated[list[Annotated[int, Meta(ge=1, le=10_000)]], Meta(min_length=1)]  # Each line's syllables.
Instrument = Annotated[str, Meta(pattern=rf"^({'|'.join(INSTRUMENTS)})\Z")]
RepeatName = Annotated[str, Meta(pattern=rf"^({'|'.join(repeat.name.lower() for repeat in Repeat)})\Z")]
_USUAL = Performance()


class Tune(Struct, kw_only=True):
    puntus: list[Puntu]
    key: KeyName = "C major"
    time_signature: tuple[Annotated[int, Meta(ge=1, le=255)], Annotated[int, Meta(ge=1, le=16)]] = (4, 4)
    lead_in: Ticks = 0
    number: Annotated[int, Meta(ge=0)] | None = None
    title: str = ""
    lines: Annotated[list[Line], Meta(min_length=1)]
    held: list[Ticks] = field(default_factory=list)  # The starts of the notes that hold the syllable before.

    def __post_init__(self) -> None:
        spans = [(start, end) for line in self.lines for _, start, end in line]
        require(self.time_signature[1].bit_count() == 1, "the time signature counts no note value")
        require(sum(map(len, self.puntus)) == len(self.lines), "the lines do not match the neurri")
        require(all(start < end for start, end in spans), "a note has no length")
        require(all(end <= following for (_, end), (following, _) in pairwise(spans)), "notes overlap")


class Playing(Struct):
    tempo: Annotated[int, Meta(ge=TEMPOS[0], le=TEMPOS[-1])] = _USUAL.quarters_per_minute
    instrument: Instrument = _USUAL.instrument
    metronome: bool = False
    repeat: RepeatName = "none"
    sung: bool = False
    octave: Annotated[int, Meta(ge=-1, le=1)] = 0


class Doinuak(Struct):
    playing: Playing = field(default_factory=Playing)
    choices: TuneChoices | None = None
    heading: Heading = field(default_factory=Heading)
    linked: bool = False
    page: Count | None = 0  # None for the keepers.
    place: Count = 0
    locked: list[Count] = field(default_factory=list)
    keepers: list[Tune] = field(default_factory=list)
    pages: list[Annotated[list[Tune], Meta(min_length=1)]] = field(default_factory=list)


def stored(project: Project) -> Doinuak:
    candidates = project.candidates
    return Doinuak(
        playing=stored_playing(project.performance),
        heading=project.heading,
        choices=project.composing,
        linked=project.linked,
        page=None if candidates.page == KEEPERS else candidates.page,
        place=candidates.place,
        locked=sorted(candidates.locked),
        keepers=[stored_tune(tune) for tune in candidates.keepers],
        pages=[[stored_tune(tune) for tune in page] for page in candidates.pages],
    )


def stored_playing(performance: Performance) -> Playing:
    return Playing(
        tempo=performance.quarters_per_minute,
        instrument=performance.instrument,
        metronome=performance.metronome,
        repeat=performance.repeat.name.lower(),
        sung=performance.sung,
        octave=performance.octave,
    )


def stored_tune(tune: Doinu) -> Tune:
    return Tune(
        puntus=[list(puntu) for puntu in tune.neurri.puntus],
        key=str(tune.key),
        time_signature=tune.time_signature,
        lead_in=ticks(tune.lead_in),
        number=tune.number,
        title=tune.title,
        lines=[[(note.pitch, ticks(note.start), ticks(note.end)) for note in line] for line in tune.lines],
        held=[ticks(note.start) for note in tune.notes if note.held],
    )


def loaded_tune(tune: Tune) -> Doinu:
    held = set(tune.held)

    def note(pitch: int, start: int, end: int) -> Note:
        return replace(Note.between(pitch, start, end), held=start in held)

    return Doinu(
        neurri=Neurri(tuple(map(tuple, tune.puntus))),
        lines=tuple(tuple(note(*each) for each in line) for line in tune.lines),
        key=parse_key(tune.key),
        time_signature=tune.time_signature,
        lead_in=tune.lead_in / TICKS_PER_QUARTER,
        number=tune.number,
        title=tune.title,
    )


def loaded_candidates(file: Doinuak) -> Candidates:
    """A selection that points at nothing moves to the nearest tune."""
    pages = tuple(tuple(map(loaded_tune, page)) for page in file.pages)
    page = KEEPERS if file.page is None else file.page
    return Candidates(pages, tuple(map(loaded_tune, file.keepers)), page, file.place, frozenset(file.locked))


def loaded_choices(file: Doinuak, candidates: Candidates) -> TuneChoices:
    """A file with no choices asks for more tunes in the neurri of the one on the roll."""
    if file.choices is None and candidates.tune:
        return TuneChoices(neurri=candidates.tune.neurri.name.replace("-", " "))
    return file.choices or TuneChoices()


def loaded_performance(playing: Playing) -> Performance:
    return Performance(
        quarters_per_minute=playing.tempo,
        instrument=playing.instrument,
        metronome=playing.metronome,
        repeat=Repeat[playing.repeat.upper()],
        sung=playing.sung,
        octave=playing.octave,
    )
