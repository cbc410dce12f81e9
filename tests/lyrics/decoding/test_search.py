"""The search and its ranking, on models whose every line is known."""

import pytest

from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.request import LineFit, LyricsRequest, Preferences
from studio.prosody.form import exactly
from studio.prosody.rhyme_kind import RhymeKind
from studio.runtime.errors import Cancelled, Refusal
from studio.runtime.job import Job
from tests.scripted_model import ScriptedModel

STANZA = ("I left the porch light on", "In case you took the train", "The dog sleeps by the door")


def suggestions(weights, count=2, above=STANZA, typed="", **wishes):
    request = LyricsRequest("en", above, typed, count=count, preferences=Preferences(creativity=0, **wishes))
    *_, answer = suggest(ScriptedModel(weights), request, Job())
    return answer.suggestions


def texts(*arguments, **options):
    return [suggestion.lines[0] for suggestion in suggestions(*arguments, **options)]


def test_a_rhyme_that_the_line_reaches_beats_a_likelier_line_without_one():
    first, second = suggestions({"He waits for you to call": 3, "And listens to the rain": 1})
    assert first.lines == ("And listens to the rain",) and second.lines == ("He waits for you to call",)
    assert first.fits == (LineFit(6, RhymeKind.PERFECT, "train"),) and second.fits == (LineFit(6),)


def test_sense_beats_a_rhyme_that_the_line_does_not_reach():
    weights = {"He waits for you to call": 1000, "He waits for you to drain": 1}
    assert texts(weights, count=1) == ["He waits for you to call"]


@pytest.mark.parametrize(
    ("line", "kind", "partner"),
    [
        ("His bowl is on the floor", RhymeKind.PERFECT, "door"),
        ("He knows that you are late", RhymeKind.ASSONANCE, "train"),
    ],
)
def test_any_recent_line_may_be_the_partner_and_assonance_counts(line, kind, partner):
    (best,) = suggestions({line: 1, "We wait for you to speak": 1}, count=1)
    assert best.lines == (line,) and best.fits == (LineFit(6, kind, partner),)


@pytest.mark.parametrize("wishes", [{"exact": True}, {"syllables": exactly(6), "rhyme_with": "train"}])
def test_a_held_rhyme_is_kept_and_a_forced_one_is_marked_and_last(wishes):
    weights = {"He waits for you to call": 1000, "He waits for you to drain": 1, "And listens to the rain": 5}
    found = suggestions(weights, **wishes)
    assert [(each.lines[0], each.strained) for each in found] == [
        ("And listens to the rain", False),
        ("He waits for you to drain", True),
    ]


def test_a_line_is_neither_cut_off_nor_has_a_rhyme_tacked_on():
    weights = {
        "He knows the rain will never stop": 1,
        "We wait up half the night": 4,
        "We wait up half the night again": 1,
    }
    assert set(texts(weights)) == {"He knows the rain will never stop", "We wait up half the night"}


def test_a_word_to_include_may_be_the_rhyme():
    wishes = {"include": ("rain",), "syllables": exactly(6), "rhyme_with": "train"}
    assert texts({"And listens to the rain": 1, "The rain is on the plain": 0.01}, count=1, **wishes) == [
        "And listens to the rain"
    ]


def test_a_model_that_would_rather_open_with_a_symbol_still_writes():
    symbols = {chr(ord("←") + number): 1 for number in range(45)}
    assert texts(symbols | {"And listens to the rain": 0.1}, count=1) == ["And listens to the rain"]


def test_suggestions_differ_in_idea():
    weights = {f"He listens to the {word}": 3 for word in ("rain", "plane", "chain")} | {"But all our hope is vain": 1}
    assert "But all our hope is vain" in texts(weights)


def test_two_lines_that_set_out_alike_are_one_idea():
    weights = {"He waits for you in the rain": 3, "He waits for you once again": 3, "But all our hope is gone": 1}
    assert "But all our hope is gone" in texts(weights)


def test_new_lines_do_not_keep_to_one_rhyme():
    weights = {"We walk in the rain": 1, "Nothing will remain": 1, "I sing an old song": 8}
    request = LyricsRequest("en", ("You wait for a train",), lines=2, count=1, preferences=Preferences(creativity=0))
    *_, answer = suggest(ScriptedModel(weights), request, Job())
    assert "I sing an old song" in answer.suggestions[0].lines


def test_a_theme_is_not_pasted_in():
    weights = {"It smells like my dead dad": 2, "His coat hangs in the hall": 1}
    assert texts(weights, count=1) == ["It smells like my dead dad"]
    assert texts(weights, count=1, theme="my dead dad") == ["His coat hangs in the hall"]


def test_a_line_is_cased_as_the_writers_are_and_typed_words_stay():
    weights = {"And I stand in the rain": 1}
    assert texts(weights, count=1, above=tuple(map(str.lower, STANZA))) == ["and I stand in the rain"]
    assert texts(weights, count=1, typed="and i") == ["and i stand in the rain"]


def test_lines_appear_before_the_search_ends():
    model = ScriptedModel({"He hates the rain": 1, "And I will wait for you in vain": 1})
    answers = suggest(model, LyricsRequest("en", STANZA), Job())
    next(answers)
    steps = len(model.rows)
    list(answers)
    assert steps < len(model.rows) and max(model.rows) <= 8 * model.beam


def test_a_huge_line_is_read_only_at_its_end_and_the_search_can_be_cancelled():
    huge = "la " * 330_000 + "train"
    model, job = ScriptedModel({"And listens to the rain": 1}), Job()
    answers = suggest(model, LyricsRequest("en", (huge, "The dog sleeps", "By the door")), job)
    next(answers)
    assert len(model.prompts[0].text) < 1000
    job.cancel()
    with pytest.raises(Cancelled):
        list(answers)
    with pytest.raises(Refusal, match="up to 500 characters"):
        next(suggest(model, LyricsRequest("en", (), typed=huge), Job()))
