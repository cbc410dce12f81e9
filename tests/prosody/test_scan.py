import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.prosody.language import spoken_words
from studio.prosody.language_guess import guess_language
from studio.prosody.scan import scan
from studio.prosody.text import LANGUAGES
from studio.prosody.word_tools.rhymes import find_rhymes


@pytest.mark.parametrize(
    ("language", "line", "syllables"),
    [
        ("en", "I'm runnin' down an empty road", 8),
        ("en", "The fire is burning o'er the hill", 8),
        ("en", "We're gonna dance till 1999", 10),
        ("en", "Snorfling glimbers", 4),
        ("es", "la casa era un sueño azul", 8),
        ("es", "canta el pájaro", 4),
        ("es", "tengo 21 rosas", 7),
        ("es", "agua y aire", 4),
        ("eu", "Gaur goizean jaiki naiz", 7),
        ("eu", "32 urte", 8),
    ],
)
def test_counts_a_line_as_sung(language, line, syllables):
    assert scan([line], language)[0].syllables == syllables


def test_the_stanza_settles_a_doubtful_line():
    doubtful = "me lleva el suave viento"
    around = ["por la senda de los pinos", "donde cantan las cigarras"]
    assert scan([doubtful], "es")[0].syllables == 7
    assert [line.syllables for line in scan([*around, doubtful, *around], "es")] == [8] * 5


@pytest.mark.parametrize(
    ("language", "endings", "letters"),
    [
        ("en", "night day light away", "ABAB"),
        ("en", "love stone prove table", "A-A-"),
        ("es", "verde casa cielo blanca", "-A-A"),
        ("eu", "gaur bidea mendi nirea", "-A-A"),
    ],
)
def test_letters_rhymes(language, endings, letters):
    assert "".join(line.rhyme or "-" for line in scan(endings.split(), language)) == letters


def test_warns_of_poto():
    assert [line.poto for line in scan(["hau da etxea", "zure etxea"], "eu")] == [False, True]


def test_tags_end_stanzas_and_chords_do_not():
    lines = scan(["[Verse]", "one day", "[Am] [G]", "C G Am F", "we say", "Chorus:", "go on"], "en")
    assert [(line.text, line.stanza, line.rhyme) for line in lines] == [
        ("one day", 1, "A"),
        ("we say", 1, "A"),
        ("go on", 2, None),
    ]


@pytest.mark.parametrize(
    "mangle",
    [
        str.upper,
        lambda s: unicodedata.normalize("NFD", s),
        lambda s: s.replace("can", "[Am]ca\u200bn").replace(" ", "\xa0"),
    ],
)
def test_typography_changes_nothing(mangle):
    clean = ["¿Quién cantará mi canción?", "Sólo tu corazón"]
    read = [
        [(line.words, line.syllables, line.rhyme) for line in scan(text, "es")]
        for text in (clean, list(map(mangle, clean)))
    ]
    assert read[0] == read[1]


@given(st.lists(st.text() | st.text("aeiouyhrstn'’ 019éü[]"), max_size=5), st.sampled_from(list(LANGUAGES)))
def test_any_text_scans_within_its_range(lines, language):
    for line in scan(lines, language):
        assert 0 <= line.count.low <= line.syllables <= line.count.high


def test_basque_numbers_count_in_twenties():
    assert " ".join(spoken_words("1978", "eu")) == "mila bederatziehun eta hirurogeita hemezortzi"


@pytest.mark.parametrize(
    ("language", "word", "strict", "near"),
    [("en", "time", "climb", "mine"), ("es", "vida", "herida", "risa"), ("eu", "mendia", "egia", "bidea")],
)
def test_finds_rhymes(language, word, strict, near):
    found, wider = ({rhyme.word for rhyme in find_rhymes(word, language, loose)} for loose in (False, True))
    assert strict in found and near in wider - found and word not in wider


def test_offers_no_slur():
    assert "faggot" not in {rhyme.word for rhyme in find_rhymes("maggot", "en", near=True)}


def test_guesses_the_language():
    texts = ["I gave you all of my love", "el mar y la luna que se van", "ez da nire etxea eta", "la"]
    assert [guess_language(text) for text in texts] == ["en", "es", "eu", None]
