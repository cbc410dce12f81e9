from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.lyrics.decoding.line_constraints import Draft, LineConstraints
from studio.lyrics.decoding.line_ending import line_ending
from studio.lyrics.decoding.line_length import line_length
from studio.lyrics.decoding.word_choices import WordChoices
from studio.lyrics.request import LyricsRequest, Preferences
from studio.prosody.form import exactly
from studio.prosody.scan import count_words
from tests.scripted_model import ScriptedModel

WORDS = {
    "en": "i you the a and of saw walk hold morning light night time rain train again window in tonight",
    "es": "la el de tarde río frío amor alma dónde estás hace mi",
}
SEEDS = {"en": "I saw the morning light again", "es": "Se fue la tarde del río"}
FIXED = {"syllables": exactly(5), "rhyme_with": "pain"}


@cache
def constraints(language="en", **wishes):
    request = LyricsRequest(language, (SEEDS[language],), preferences=Preferences(**wishes))
    choices, (goal,) = WordChoices(ScriptedModel({WORDS[language]: 1}), request), request.goals()
    length = line_length(goal, (), choices.required, choices, firmness=1.0)
    ending = line_ending(goal, (), choices.required, length.allowed[-1], choices)
    return LineConstraints(choices, length, ending, choices.required)


def drafted(rules, text):
    """A letter at a time. None if a rule stops it."""
    draft = Draft()
    for letter in text:
        draft = draft and rules.advance(draft, letter)
    return draft


def is_line(rules, text):
    return bool((draft := drafted(rules, text)) and rules.is_complete(draft))


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("You walk in the rain", True),
        ("You walk, in the rain", True),
        ("Walk in the rain", False),  # Too short,
        ("And you walk in the rain", False),  # too long,
        ("You walk in the night", False),  # no rhyme,
        ("You walk in the pain", False),  # the rhyme word itself,
        ("You wolk in the rain", False),  # no such word,
        ("You waLk in the rain", False),
        ("You walk  in the rain", False),
        ("You walk walk the rain", False),
    ],
)
def test_a_fixed_count_and_rhyme_are_rules(text, allowed):
    assert is_line(constraints(**FIXED), text) == allowed


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("You walk in the morning rain", True),
        ("You walk in the night", True),  # Shorter, and no rhyme.
        ("You walk", False),
        ("You walk in the rain and the", False),  # Cut off,
        ("You walk in the rain and walk tonight", False),  # a stutter,
        ("In the rain in the night", False),
        ("I saw the morning light tonight", False),  # a copy,
        ("You walk in the rain again", False),  # and another line's last word.
    ],
)
def test_a_leaning_leaves_only_the_rules_of_good_sense(text, allowed):
    assert is_line(constraints(), text) == allowed


def test_a_leaning_favours_the_inferred_count_and_a_rhyme():
    rules = constraints()
    assert min(rules.length.costs, key=rules.length.costs.get) == 8
    rhymed, unrhymed = (drafted(rules, f"And you walk in the morning {word}") for word in ("rain", "time"))
    assert rules.promise(rhymed) > rules.promise(unrhymed)


def test_a_required_word_is_sought_and_room_is_kept_for_it():
    rules = constraints(**FIXED, include=("window",))
    assert rules.wanted(drafted(rules, "You")) == [(" window",)]
    assert drafted(rules, "You walk in t") is None
    assert is_line(rules, "The window and rain")


def test_spanish_merges_vowels_and_pairs_its_marks():
    rules = constraints("es", syllables=exactly(6), rhyme_with="mío")
    assert is_line(rules, "¿Dónde hace el frío") is (count_words(("dónde", "hace", "el", "frío"), "es").usual == 6)
    assert is_line(rules, "El alma de frío")
    assert drafted(rules, "¿Dónde? e") and not drafted(rules, "Dónde? e")
    assert not drafted(constraints(), "¿You")


@given(st.lists(st.sampled_from(WORDS["en"].split()), min_size=1, max_size=4), st.sampled_from(["rain", "night"]))
def test_whatever_is_complete_keeps_what_was_fixed(opening, last):
    words = (*opening, last)
    if is_line(constraints(**FIXED), " ".join(words)):
        assert count_words(words, "en").usual == 5 and last == "rain"
