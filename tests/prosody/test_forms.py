from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.prosody.form import parse_form
from studio.prosody.neurri import parse_neurri
from studio.runtime.errors import Refusal


@pytest.mark.parametrize(
    ("text", "puntus"),
    [
        ("Lauko Txikia", ((7, 6), (7, 6))),
        ("8/8/10/8", ((8,), (8,), (10, 8))),
        ("5/5/9", ((5, 5), (9,))),
        ("5a/5/9a", ((5,), (5, 9))),
    ],
)
def test_neurris(text, puntus):
    assert parse_neurri(text).puntus == puntus


@pytest.mark.parametrize("text", ["", "sonnet", "7/0", "7/99", "7/6/" * 40])
def test_bad_neurris_are_refused(text):
    with pytest.raises(Refusal):
        parse_neurri(text)


@pytest.mark.parametrize(
    ("text", "slots"), [("8a 6B 8-9A 6", "8A 6B 8-9A 6"), ("lauko-txikia", "7 6A 7 6A"), ("ABBA", "A B B A")]
)
def test_forms(text, slots):
    assert " ".join(map(str, parse_form(text).slots)) == slots


@given(st.text("0123456789aAB/-, x", max_size=14))
def test_whatever_parses_is_within_limits(text):
    with suppress(Refusal):
        assert parse_neurri(parse_neurri(text).pattern) == parse_neurri(text)
    with suppress(Refusal):
        assert all(1 <= count <= 24 for slot in parse_form(text).slots for count in slot.syllables or ())
