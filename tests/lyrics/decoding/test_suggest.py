import json
from functools import cache

import pytest
import torch

from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.models.catalogue import load_model, locate
from studio.lyrics.request import LyricsRequest, Preferences
from studio.lyrics.styles.library import GRU
from studio.prosody.dictionary import real_words
from studio.prosody.form import exactly, parse_form
from studio.prosody.language import RULES
from studio.prosody.scan import scan
from studio.runtime.errors import Cancelled, Refusal
from studio.runtime.job import Job
from tests.hub_models import write_hub_model

CPU = torch.device("cpu")
EXACT = Preferences(exact=True)
SEEDS = {"en": "I saw the morning light", "es": "Se fue la tarde del río", "eu": "Hau da gure mendia"}


@cache
def bundled(language):
    return load_model(locate(GRU, language), language, CPU)


def written(request, model=None):
    *_, answer = suggest(model or bundled(request.language), request, Job())
    return [suggestion.lines for suggestion in answer.suggestions]


def assert_fit(suggestions, language, syllables, rhyme):
    rules = RULES[language]
    assert len(set(suggestions)) == 8
    for (text,) in suggestions:
        (line,) = scan([text], language)
        assert line.syllables == syllables
        assert rules.rhyme_key(line.words[-1]) == rules.rhyme_key(rhyme)
        assert line.words[-1] not in {rhyme, *rules.CANNOT_END}
        assert all(word in real_words(language) for word in line.words)


@pytest.mark.parametrize("language", SEEDS)
@pytest.mark.parametrize("syllables", [5, 11])
def test_every_suggestion_scans_and_rhymes(language, syllables):
    rhyme = SEEDS[language].split()[-1]
    preferences = Preferences(syllables=exactly(syllables), rhyme_with=rhyme)
    assert_fit(
        written(LyricsRequest(language, (SEEDS[language],), preferences=preferences)), language, syllables, rhyme
    )


def test_exact_holds_the_metre_and_rhyme_of_the_stanza():
    stanza = ("The sun is low upon the hill", "The river runs below", "And every bird is sleeping still")
    assert_fit(written(LyricsRequest("en", stanza, preferences=EXACT)), "en", 6, "below")


def test_leads_up_to_a_given_last_line():
    last = "maite dut mendia"
    request = LyricsRequest(
        "eu", (), below=(last,), lines=None, preferences=Preferences(form=parse_form("lauko-txikia")), count=2
    )
    verses = written(request)
    assert len(verses) == 2
    for verse in verses:
        lines = scan([*verse, last], "eu")
        assert [line.count.usual for line in lines] == [7, 6, 7, 6]
        assert lines[1].rhyme == lines[3].rhyme is not None and not lines[3].poto


def test_finishes_a_half_typed_line_with_a_required_word():
    suggestions = written(
        LyricsRequest(
            "en", (SEEDS["en"],), typed="And Zorblax", preferences=Preferences(syllables=exactly(9), include=("rain",))
        )
    )
    assert len(suggestions) == 8
    assert all(text.startswith("And Zorblax") and "rain" in scan([text], "en")[0].words for (text,) in suggestions)


def test_a_fixed_rhyme_that_cannot_be_met_is_named_and_an_inferred_one_relaxed():
    with pytest.raises(Refusal, match="rhymes with “month”"):
        written(LyricsRequest("en", (), preferences=Preferences(rhyme_with="month")))
    *_, answer = suggest(bundled("en"), LyricsRequest("en", ("I waited for a month",), preferences=EXACT), Job())
    assert len(answer.suggestions) == 8 and "month" in answer.remarks[0]


def test_a_seed_repeats_and_cancel_stops():
    request = LyricsRequest("en", (SEEDS["en"],), seed=5)
    assert written(request) == written(request)
    (job := Job()).cancel()
    with pytest.raises(Cancelled):
        next(suggest(bundled("en"), request, job))


def test_even_a_random_hub_model_keeps_the_constraints(tmp_path):
    write_hub_model(tmp_path)
    request = LyricsRequest("en", (SEEDS["en"],), preferences=EXACT)
    assert_fit(written(request, load_model(tmp_path, "en", CPU)), "en", 6, "light")


def test_a_bertso_whose_rhyme_word_has_no_strict_rhyme_rhymes_nearly():
    stanza = ("Gure etxeko umea", "dabil beti panpin", "eta bere amona")
    request = LyricsRequest("eu", stanza, preferences=Preferences(form=parse_form("lauko-txikia")), count=2)
    *_, answer = suggest(bundled("eu"), request, Job())
    assert [(each.fits[0].syllables, each.fits[0].rhyme_word) for each in answer.suggestions] == [(6, "panpin")] * 2


def test_a_small_model_writes_about_a_theme_in_other_words():
    request = LyricsRequest("en", (SEEDS["en"],), preferences=Preferences(theme="ocean", unrhymed=True), count=4)
    used = {word for (line,) in written(request) for word in line.lower().split()}
    assert used & {"sea", "waves", "wave", "shore", "billows", "deep"} and "ocean" not in used


def test_the_command_reports_how_each_line_fits(kantu):
    arguments = "--lang", "en", "--model", GRU, "--syllables", 6, "--rhyme-with", "rain", "--count", 1, "--json"
    (suggestion,) = json.loads(kantu("lyrics", SEEDS["en"], *arguments)[1])["suggestions"]
    assert suggestion["fits"] == [{"syllables": 6, "rhyme": "perfect", "rhymes_with": "rain"}]
