"""Words for a whole song, and the song made from them."""

from functools import cache

from studio.runtime.job import Job
from studio.song.composition.composer import SongRequest, compose

WORDS = """[Verse 1]
I left my coat beside the door
The kettle sang, the rain came through

[Chorus]
So carry me over the water
Carry me into the light

[Verse 2]
Your letters are yellowing in a drawer
The garden's growing tall

[Chorus]
"""


@cache
def made_song(text=WORDS, style="pop", language="en", seed=0):
    return compose(SongRequest(text=text, language=language, style=style, seed=seed), Job())


def pitches(section):
    return [note.pitch for phrase in section.phrases for note in phrase.notes]
