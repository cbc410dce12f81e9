import json
import shutil

import pytest
import torch

from studio.lyrics.models.catalogue import POETS, load_model, locate
from studio.lyrics.request import LyricsRequest, Preferences
from studio.lyrics.sections import USUAL_STRUCTURE, find_sections, parse_structure
from studio.lyrics.song_draft import answers, section_again
from studio.lyrics.styles import library
from studio.lyrics.styles.style import HABITS, LINES, read_style
from studio.prosody.scan import scan
from studio.runtime.errors import Refusal
from studio.runtime.folders import MODELS
from studio.runtime.job import Job


def written(name, request):
    *_, answer = answers(
        load_model(locate(name, request.language), request.language, torch.device("cpu")), request, Job()
    )
    return [suggestion.lines for suggestion in answer.suggestions]


@pytest.mark.parametrize("kind", [library.GRU, library.LSTM])
def test_a_learned_style_has_the_users_slang_and_tags_but_none_of_their_lines(
    kantu, lyrics_folder, tmp_path, kind, minutes_for
):
    out = tmp_path / "style"
    status, _, told = kantu(
        "train", "lyrics", lyrics_folder, "--lang", "es", "--kind", kind, "--minutes", minutes_for(3), "--out", out
    )
    assert status == 0 and "Songs read: 6" in told
    status, song, _ = kantu(
        "draft", "Dale que la noche es larga", "--lang", "es", "--model", out, "--structure", "verso coro"
    )
    assert status == 0 and "\n[coro]\n" in song
    assert all(
        "perreo" in line
        for (line,) in written(str(out), LyricsRequest("es", (), preferences=Preferences(include=("perreo",))))
    )
    style = read_style(out)
    assert "pa'" in style.vocabulary and "corazón" in style.vocabulary
    assert style.quotes(("y", "vamos", "pa", "la", "playa", "baby"))
    assert not style.quotes(("vamos", "pa", "la", "playa", "baby", "ya"), typed=5)
    finished = written(str(out), LyricsRequest("es", (), typed="Vamos pa' la playa", count=16))
    assert len(finished) > 8 and not any(line.startswith("Vamos pa' la playa baby") for (line,) in finished)


@pytest.mark.parametrize("poet", POETS)
def test_each_poet_writes_from_a_seed_of_unknown_words(poet):
    language = POETS[poet][0]
    request = LyricsRequest(
        language, ("Zorblax 🎵 kilumba mia",), preferences=Preferences(include=("kilumba",), any_length=True)
    )
    lines = written(f"word-lstm:{poet}", request)
    assert len(set(lines)) == 8 and all("kilumba" in line.lower() for (line,) in lines)


def test_a_draft_has_a_returning_chorus_and_verses_of_one_form():
    seed = ("I left my coat (out in the rain", "And went along the road")
    request = LyricsRequest("en", seed, preferences=Preferences(exact=True), structure=parse_structure(USUAL_STRUCTURE))
    (song,) = written(library.LSTM, request)
    sections = find_sections(list(song))
    tags = [song[section.lines.start - 1] for section in sections]
    assert tags == ["[Verse 1]", "[Chorus]", "[Verse 2]", "[Chorus]", "[Bridge]", "[Chorus]"]
    assert sections[1].words == sections[3].words == sections[5].words != sections[2].words
    first, second = (scan([song[n] for n in sections[place].lines], "en") for place in (0, 2))
    assert [line.count.usual for line in first] == [line.count.usual for line in second] == [8, 6, 8, 6]
    assert all(verse[0].rhyme == verse[2].rhyme is not None for verse in (first, second))
    assert song[1] == seed[0] and song[2] == seed[1] + ")"
    request, places = section_again(list(song), sections[3].lines.start, "en", Preferences())
    assert places == sections[1::2] and request.lines == 4


def test_the_command_rewrites_one_section_wherever_it_is_sung(kantu):
    chorus = "[Chorus]\nOh let me go away\nI do not want to stay"
    song = f"{chorus}\n\n[Verse]\nThe night is long\n\n{chorus}"
    printed = kantu("draft", song, "--lang", "en", "--model", "word-lstm", "--again", 3, "--exact", "--json")[1]
    first, verse, last = json.loads(printed)["sections"]
    assert first == last and "away" not in first["lines"][0] and verse["lines"] == ["The night is long"]
    assert [(line.count.usual, line.rhyme) for line in scan(first["lines"], "en")] == [(6, "A"), (6, "A")]


def test_a_style_is_received_renamed_shared_and_deleted(tmp_path):
    given = library.describe(MODELS / "word-lstm-burns")
    first, second = library.receive(given), library.receive(given)
    library.rename(first, "../<b>Rabbie")
    with pytest.raises(Refusal, match="already a style"):
        library.rename(second, "../<B>rabbie")
    assert locate("../<b>Rabbie", "en") == first.folder
    shared = library.share(library.find(first.key), tmp_path)
    assert shared.parent == tmp_path and library.describe(shared).name == "../<b>Rabbie"
    library.delete(first.folder)
    assert library.saved_styles() == [second]


def test_a_model_trained_by_version_0_1_still_writes(tmp_path):
    shutil.copytree(MODELS / "char-gru-en", tmp_path / "old", ignore=shutil.ignore_patterns(HABITS, LINES))
    assert len(written(str(tmp_path / "old"), LyricsRequest("en", ("I saw the morning light",)))) == 8
