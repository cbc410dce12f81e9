import pytest

from studio.lyrics.decoding.prompts import FIRST_SONGS, LONGEST_SONG, write_prompt
from studio.lyrics.request import LyricsRequest, Preferences
from studio.lyrics.song_draft import answers, read_ahead, section_again
from studio.lyrics.styles.style import Style
from studio.prosody.reader import Role
from studio.runtime.job import Job
from tests.scripted_model import ScriptedModel

LINES = dict.fromkeys(["We walk in the rain", "You wait for a train", "The night is so long", "I sing an old song"], 1)


def prompt(text, language="en", style=None, **fields):
    return write_prompt(ScriptedModel(LINES, style), LyricsRequest(language, tuple(text.split("\n")), **fields))


def song_of(told, language="en"):
    assert told.text.startswith(FIRST_SONGS[language])
    return told.text.removeprefix(FIRST_SONGS[language])


def test_the_song_is_printed_clean_with_its_sections_and_each_chorus_once():
    chorus = "Hook:\nHOLD ON TO ME"
    text = f"Am  G  C\nwhen [Am]i was young,\n\n{chorus}\n\n{chorus}\n\n(Verse 2)"
    assert song_of(prompt(text)) == "[Verse 1]\nWhen I was young\n\n[Chorus]\nHold on to me\n\n[Verse 2]\n"


def test_missing_accents_are_restored():
    assert song_of(prompt("la melancolia del pajaro", "es"), "es") == "[Verso 1]\nLa melancolía del pájaro\n"


def test_a_long_song_keeps_its_opening_and_its_latest_lines():
    text = song_of(
        prompt("\n\n".join(f"Line {number} of a very long song " + "that goes on " * 6 for number in range(40)))
    )
    assert len(text) < LONGEST_SONG + 20 and "Line 0 " in text and "Line 39 " in text


@pytest.mark.parametrize(("language", "name"), [("en", "English"), ("es", "Spanish"), ("eu", "Basque")])
def test_the_theme_and_the_later_lines_are_told_and_the_style_is_shown(language, name):
    style = Style(examples=("Salt on the stairs",))
    told = prompt("One", language, style, below=("Last of all",), preferences=Preferences(theme="leaving home"))
    for part in (name, "leaving home", "Last of all"):
        assert part in told.instruction and part not in told.text
    assert told.text.startswith("Salt on the stairs\n\n[")


def test_reading_ahead_reads_what_the_request_will():
    model, request = ScriptedModel(LINES), LyricsRequest("en", ("I left the light on",), count=1)
    read_ahead(model, request, Job())
    list(answers(model, request, Job()))
    assert model.prompts[0] == model.prompts[1]


def test_each_section_of_a_draft_knows_the_theme_and_the_song_so_far():
    model, preferences = ScriptedModel(LINES), Preferences(theme="leaving home")
    request = LyricsRequest("en", ("I left the light on",), preferences=preferences, structure=(Role.VERSE, Role.OUTRO))
    *_, answer = answers(model, request, Job())
    song = answer.suggestions[0].lines
    assert song_of(model.prompts[-1]) == "\n".join(song[: song.index("[Outro]") + 1]) + "\n"
    assert all("leaving home" in each.instruction for each in model.prompts)


def test_a_section_written_again_knows_what_follows_but_not_its_old_words():
    song = "[Chorus]\nOld words here\n\n[Verse]\nThe night is long\n\n[Chorus]\nOld words here".split("\n")
    told = write_prompt(ScriptedModel(LINES), section_again(song, 1, "en", Preferences())[0])
    assert (
        song_of(told) == "[Chorus]\n"
        and "The night is long" in told.instruction
        and "Old words" not in told.instruction
    )
