"""What goes with a mashup's sound into a file: its loudness, bitrate and tags."""

from studio import audio
from studio.audio.keys import Key
from studio.mashup.analysis.song import AnalysedSong
from studio.mashup.arrangement.plan import Plan, Side, other

USUAL_LUFS = -14.0  # What streaming services play at.
QUIETEST_LUFS, LOUDEST_LUFS = -30.0, -8.0


def key_of(plan: Plan, songs: dict[Side, AnalysedSong]) -> Key:
    """That of the leader, whose band it mostly is."""
    key = songs[plan.leader].key
    return Key((key.tonic + round(plan.semitones[plan.leader])) % 12, key.minor)


def bpm_of(plan: Plan, songs: dict[Side, AnalysedSong]) -> float | None:
    """None where there is no steady beat."""
    if plan.as_is:
        return songs[plan.leader].grid.bpm
    return plan.bpm if any(song.grid.bpm for song in songs.values()) else None


def tags_of(plan: Plan, songs: dict[Side, AnalysedSong]) -> audio.Tags:
    """The first singer's song is named first."""
    sources = [audio.read_tags(songs[side].path) for side in (other(plan.leader), plan.leader)]
    return audio.Tags(
        title=" × ".join(source.title for source in sources),
        artist=" & ".join(dict.fromkeys(source.artist for source in sources if source.artist)),
        bpm=bpm_of(plan, songs),
        key=key_of(plan, songs),
    )
