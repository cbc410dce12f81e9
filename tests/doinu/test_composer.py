from functools import cache
from itertools import groupby, pairwise

import numpy as np
import pretty_midi
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.doinu.composer import Composer
from studio.doinu.melody import Performance
from studio.doinu.midi import write_midi
from studio.doinu.originality import FILE, KnownPhrases, save_phrases
from studio.prosody.neurri import NAMED_NEURRIS, parse_neurri
from studio.runtime.folders import MODELS
from studio.runtime.job import Job

ZORTZIKO = parse_neurri("zortziko-txikia")
patterns = st.lists(st.integers(1, 14), min_size=1, max_size=9).map(lambda counts: "/".join(map(str, counts)))


@cache
def composer():
    return Composer(torch.device("cpu"))


@settings(max_examples=30)
@given(st.sampled_from(list(NAMED_NEURRIS)) | patterns, st.integers(0, 10**6))
def test_every_tune_fits_its_neurri_and_can_be_sung(text, number):
    neurri = parse_neurri(text)
    tune = composer().compose(neurri, number, Job())
    pitches = [note.pitch for note in tune.notes]
    assert tuple(map(len, tune.lines)) == neurri.lines
    assert max(pitches) - min(pitches) <= 17
    assert max(len(list(run)) for _, run in groupby(pitches)) <= 8
    assert pitches[-1] % 12 == tune.key.tonic
    assert all(note.start < note.end <= following.start + 1e-9 for note, following in pairwise(tune.notes))
    for (line, following), rhymes in zip(pairwise(tune.lines), neurri.rhyming, strict=False):
        assert not rhymes or following[0].start - line[-1].end > 0.2


def test_a_number_brings_its_tune_back():
    first, again, other = (composer().compose(ZORTZIKO, number, Job()) for number in (7, 7, 8))
    assert first == again and first.lines != other.lines


def test_a_known_tune_is_not_quoted_in_any_key(tmp_path):
    known = np.array([note.pitch for note in composer().compose(ZORTZIKO, 1, Job()).notes])
    for file in (MODELS / "doinu-gan").iterdir():
        if file.name != FILE:
            (tmp_path / file.name).write_bytes(file.read_bytes())
    save_phrases([known + 5], tmp_path)
    assert KnownPhrases(tmp_path).quoted(known[None, :17]).all()
    fresh = [note.pitch for note in Composer(torch.device("cpu"), tmp_path).compose(ZORTZIKO, 1, Job()).notes]
    runs = [{tuple(np.diff(tune[n : n + 17])) for n in range(len(tune) - 16)} for tune in (known, fresh)]
    assert not runs[0] & runs[1]


def test_midi_holds_the_same_notes(tmp_path):
    tune = composer().compose(ZORTZIKO, 3, Job())
    write_midi(tune, Performance(60), tmp_path / "tune.mid")
    notes = pretty_midi.PrettyMIDI(str(tmp_path / "tune.mid")).instruments[0].notes
    assert np.array([(n.pitch, n.start, n.end) for n in notes]) == pytest.approx(
        np.array([(n.pitch, n.start, n.end) for n in tune.notes])
    )
