"""With the garbage collector off, as it is for all that the app freezes at start-up."""

import gc
import weakref

import pytest

from studio.audio.decode import read_audio
from studio.audio.encode import write_audio
from studio.audio.sound import RATE
from studio.runtime.job import Job


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


def test_a_replaced_song_and_its_mix_are_freed_at_once(user, window, sung_songs, tmp_path, no_collector):
    files = [tmp_path / f"{number}.flac" for number in range(4)]
    for number, file in enumerate(files):
        write_audio(read_audio(sung_songs[number % 2], Job())[number * RATE :][: 14 * RATE], file, Job())
    user.drop(window, *files[:2])
    user.wait_for_work()
    sounds = [weakref.ref(deck.loaded.song.samples) for deck in window.mashup.decks.values()]
    sounds.append(weakref.ref(window.mashup.mixer.mix.sound.samples))
    user.drop(window, *files[2:])
    user.wait_for_work()
    assert [sound() is None for sound in sounds] == [True] * 3
