import json
from functools import cache
from itertools import groupby, pairwise

import numpy as np
import pretty_midi
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file, save_file

from studio.doinu.generation.composer import Composer
from studio.doinu.generation.features import RECALLED_NOTES, Tunes
from studio.doinu.generation.gan import DoinuGan
from studio.doinu.generation.originality import FILE, save_phrases
from studio.doinu.generation.request import Parent, TuneRequest, Variation, parse_compass, parse_tune_form
from studio.doinu.generation.tokenise import tokenise
from studio.doinu.midi.write import write_midi
from studio.doinu.performance import Performance
from studio.doinu.spelling import sharps
from studio.prosody.neurri import NAMED_NEURRIS, parse_neurri
from studio.runtime.folders import MODELS, SETTINGS, WEIGHTS
from studio.runtime.job import Job
from studio.runtime.model_store import save_network
from tests.tunes import made_up_tune

ZORTZIKO = parse_neurri("zortziko-txikia")
patterns = st.lists(st.integers(1, 14), min_size=1, max_size=9).map(lambda counts: "/".join(map(str, counts)))


@cache
def composer():
    return Composer(torch.device("cpu"))


def compose(number, neurri=ZORTZIKO, **preferences):
    return composer().compose(TuneRequest(neurri, **preferences), [number], Job())[0]


@settings(max_examples=30)
@given(st.sampled_from(list(NAMED_NEURRIS)) | patterns, st.integers(0, 10**6), st.floats(0, 1))
def test_every_tune_fits_its_neurri_and_can_be_sung(text, number, daring):
    neurri = parse_neurri(text)
    tune = compose(number, neurri, daring=daring)
    pitches = [note.pitch for note in tune.notes]
    assert tuple(map(len, tune.lines)) == neurri.lines
    assert max(pitches) - min(pitches) <= 17
    assert np.abs(np.diff(pitches)).max(initial=0) <= 12
    assert max(len(list(run)) for _, run in groupby(pitches)) <= 8
    assert pitches[-1] % 12 == tune.key.tonic
    assert abs(sharps(tune.key)) <= 3 and abs((max(pitches) + min(pitches)) / 2 - 65) <= 2
    assert all(note.start < note.end <= following.start + 1e-9 for note, following in pairwise(tune.notes))
    for (line, following), rhymes in zip(pairwise(tune.lines), neurri.rhyming, strict=False):
        assert not rhymes or following[0].start - line[-1].end > 0.2


def test_a_number_brings_its_tune_back():
    first, again, other = compose(7), *composer().compose(TuneRequest(ZORTZIKO), [7, 8], Job())
    assert first == again and first.lines != other.lines


def test_a_known_tune_is_not_quoted_in_any_key(tmp_path):
    known = np.array([note.pitch for note in compose(1).notes])
    for file in (MODELS / "doinu-gan").iterdir():
        if file.name != FILE:
            (tmp_path / file.name).write_bytes(file.read_bytes())
    save_phrases([known + 5], tmp_path)
    fresh = [
        note.pitch
        for note in Composer(torch.device("cpu"), tmp_path).compose(TuneRequest(ZORTZIKO), [1], Job())[0].notes
    ]
    runs = [{tuple(np.diff(tune[n : n + 17])) for n in range(len(tune) - 16)} for tune in (known, fresh)]
    assert not runs[0] & runs[1]


def test_midi_holds_the_same_notes(tmp_path):
    tune = compose(3)
    write_midi(tune, Performance(60), tmp_path / "tune.mid")
    notes = pretty_midi.PrettyMIDI(str(tmp_path / "tune.mid")).instruments[0].notes
    assert np.array([(n.pitch, n.start, n.end) for n in notes]) == pytest.approx(
        np.array([(n.pitch, n.start, n.end) for n in tune.notes])
    )


@pytest.mark.parametrize("number", range(4))
def test_the_controls_are_obeyed(number):
    compass, form = parse_compass("A2-C4"), parse_tune_form("AABA", ZORTZIKO)
    tune = compose(number, minor=True, tonic=2, compass=compass, time_signature=(5, 8), form=form)
    assert (str(tune.key), tune.time_signature) == ("D minor", (5, 8)) and all(n.pitch in compass for n in tune.notes)
    assert [note.pitch for note in tune.lines[0]] == [note.pitch for note in tune.lines[2]]


def test_relatives_resemble_their_parent():
    def likeness(one, other):
        steps = (np.diff([note.pitch for note in tune.notes]) for tune in (one, other))
        return np.mean(np.equal(*steps))

    parent = compose(5)
    assert 0.4 < np.mean([likeness(parent, compose(n, parent=Parent(parent, Variation.LIKE))) for n in range(4)]) < 1
    longer = compose(1, parse_neurri("hamarreko-handia"), parent=Parent(parent, Variation.OPENING))
    assert [note.pitch for note in longer.lines[0][:6]] == [note.pitch for note in parent.lines[0][:6]]


@pytest.mark.parametrize("text", ["C4-G4", "C#4-A4", "bass"])
def test_a_range_alone_gives_an_easy_key_within_it(text):
    compass = parse_compass(text)
    for tune in composer().compose(TuneRequest(parse_neurri("7/6/7/6"), compass=compass), list(range(6)), Job()):
        assert abs(sharps(tune.key)) <= 3 and all(note.pitch in compass for note in tune.notes)


def test_a_model_folder_from_before_scales_and_plans_still_composes(tmp_path):
    habits = {"modes": {"minor": 3}, "bars": {"7 6 8 30": 3}, "forms": {"0:0 0:3": 3}}
    save_network(DoinuGan(habits, width=8, critic_width=8), tmp_path, {})
    later = ("_plan.", "_hints.", "whole_verdict.")
    weights = load_file(tmp_path / WEIGHTS)
    save_file(
        {name: value for name, value in weights.items() if not any(part in name for part in later)}, tmp_path / WEIGHTS
    )
    settings = {"kind": "doinu-gan", "network": {"width": 8, "critic_width": 8, "habits": habits}}
    (tmp_path / SETTINGS).write_text(json.dumps(settings))
    save_phrases([], tmp_path)
    (tune,) = Composer(torch.device("cpu"), tmp_path).compose(TuneRequest(ZORTZIKO), [1], Job())
    assert (tune.key.minor, tune.time_signature, tune.lead_in, tune.misfits) == (True, (6, 8), 2.5, [])


def test_a_note_recalls_only_a_bounded_past():
    """So a long neurri costs no more for each note than a short one."""
    tokens = tokenise(made_up_tune("/".join(["20"] * 10)))
    features = Tunes.of([tokens], torch.device("cpu")).features
    assert features.pitch_recalls[0, :, 0].sum(-1).max() == RECALLED_NOTES < len(tokens.pitches)
