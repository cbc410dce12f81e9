"""Loading a song onto a deck, and the state that a deck is in."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

from studio import audio, mashup
from studio.audio.loudness import rms
from studio.audio.spectrum import Picture, picture
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.corrections import SongSound
from studio.mashup.fingerprint import fingerprint_of
from studio.mashup.pairing import Source
from studio.runtime.errors import Refusal
from studio.runtime.files import digest_of
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.runtime.model_cache import ModelCache, return_free_memory


@dataclass(frozen=True, eq=False)
class LoadedSong:
    source: Source
    heard: AnalysedSong  # Before the user's corrections.
    song: AnalysedSong
    clip: SongSound
    picture: Picture
    title: str  # And artist, where its tags give them.


class DeckState(Enum):
    EMPTY = auto()
    LOADING = auto()
    READY = auto()
    MISSING = auto()


@dataclass
class DeckContents:
    """It keeps its song until a new one has been read."""

    loaded: LoadedSong | None = None
    reading: Source | None = None
    missing: Source | None = None  # Tried, and not read.

    def holds(self, source: Source | None) -> bool:
        return self.loaded is not None and self.loaded.source == source

    def state(self, wanted: Source | None) -> DeckState:
        """`wanted` is the song that the project has for this deck."""
        if self.reading:
            return DeckState.LOADING
        if wanted is None:
            return DeckState.EMPTY
        if self.holds(wanted):
            return DeckState.READY
        return DeckState.MISSING if wanted == self.missing else DeckState.LOADING


def load_song(
    analysers: ModelCache[mashup.Analyser], source: Source, earlier: LoadedSong | None, device: str, job: Job
) -> LoadedSong:
    """A source with no digest is whatever its file holds now. `earlier` is reused if it is the same song."""
    if not (earlier and earlier.source.digest == source.digest):
        earlier = _read(analysers, source, device, job)
    source = replace(source, digest=earlier.source.digest, fingerprint=earlier.source.fingerprint)
    song = source.corrected(earlier.heard)
    _ = song.parts, song.stanzas, song.key  # Worked out here, so that the window need not.
    return replace(earlier, source=source, song=song)


def _read(analysers: ModelCache[mashup.Analyser], source: Source, device: str, job: Job) -> LoadedSong:
    with tempfile.TemporaryDirectory(prefix="kantu-") as scratch:
        path = source.path
        if source.audio is not None:
            path = Path(scratch) / "sung.flac"
            path.write_bytes(source.audio)
        samples = audio.read_audio(path, job.part(0, 0.2))
        digest, tags = digest_of(path), audio.read_tags(path)
    if source.audio is not None:
        tags = replace(tags, title=source.path.stem)
    found = replace(source, digest=digest, fingerprint=fingerprint_of(samples))
    if source.digest and not source.sounds_like(found):
        raise Refusal(tr("{0} is no longer the song that this mashup was made from.", source.path.name))

    def analyse(analyser: mashup.Analyser) -> AnalysedSong:
        return analyser.analyse(source.path, digest, samples, job.part(0.2, 1))

    with ThreadPoolExecutor(1, "picture") as beside:  # The analysis leaves a core idle now and then.
        drawing = beside.submit(picture, samples, rms(samples), Job(stop=job.stop))
        song = analysers.run(mashup.Analyser, analyse, device)
    return_free_memory()  # The analysis leaves 150 MB in heaps that the mix's threads do not use.
    clip = SongSound(source.path.stem, samples)
    return LoadedSong(
        source=replace(found, digest=source.digest or digest),
        heard=song,
        song=song,
        clip=clip,
        picture=drawing.result(),
        title=f"{tags.title} – {tags.artist}" if tags.artist else tags.title,
    )
