from dataclasses import replace
from pathlib import Path

import pytest

from studio.audio.decode import read_audio
from studio.audio.encode import write_audio
from studio.mashup.fingerprint import fingerprint_of
from studio.mashup.pairing import Pairing, Source
from studio.runtime.job import Job
from tests.music import sung_song


@pytest.fixture(scope="module")
def stems():
    return sung_song(100, 0, 1)


def source(name, samples):
    return Source(Path(name), name.ljust(64, "0"), fingerprint=fingerprint_of(samples))


def test_a_song_is_known_in_another_format_but_not_without_its_voice_or_cut(stems, tmp_path):
    whole = sum(stems)
    write_audio(whole, tmp_path / "song.flac", Job())
    known = fingerprint_of(whole)
    assert known.matches(fingerprint_of(read_audio(tmp_path / "song.flac", Job())))
    assert not any(known.matches(fingerprint_of(other)) for other in (*stems, whole[20_000:]))


def test_retagged_songs_find_their_own_decks_and_keep_the_plan(stems):
    pairing = Pairing({"a": source("a", stems[0]), "b": source("b", stems[1])}, plan=(plan := object()))
    moved = source("c", stems[1])
    assert pairing.side_for(moved, "a") == "b"
    relinked = pairing.with_song("b", moved)
    assert relinked.plan is plan and relinked.sources["b"].path == Path("c")


def test_without_a_fingerprint_only_a_missing_song_is_taken_by_its_name(stems):
    pairing = Pairing({"a": replace(source("a", stems[0]), fingerprint=None, digest="1" * 64)})
    pairing = replace(pairing, arrange_options=replace(pairing.arrange_options, take=3))
    assert pairing.with_song("a", source("a", stems[0]), relinking=True).arrange_options.take == 3
    assert pairing.with_song("a", source("a", stems[1])).arrange_options.take == 0
