import csv
import json

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.lyric_files import markdown_songs
from studio.lyrics.models.lstm_network import spell, tokenise
from studio.lyrics.styles import corpus as corpus_module
from studio.lyrics.styles.cleaning import clean_song
from studio.lyrics.styles.corpus import Selection, read_corpus
from studio.runtime.errors import Refusal
from studio.runtime.job import Job

SONGS = ["¿Dónde está la niña?\nSe fue por el camino\n\nMañana volverá", "Qué lejos queda el mar\nY yo sin corazón"]


def read(path, **filters):
    return read_corpus(Selection((path,), "es", **filters), Job())


def texts(path):
    return [song.text for song in read(path).songs]


def table(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, encoding, separator):
    rows = [["Song Lyrics", "Artist"], *([song.replace("\n", "\r\n"), "Ana"] for song in SONGS)]
    assert texts(table(tmp_path / "songs.csv", rows, encoding, delimiter=separator)) == SONGS
    assert texts(table(tmp_path / "titled.csv", [["Lyrics", ""], [], *rows], encoding, delimiter=separator)) == SONGS


def test_a_table_is_filtered_and_what_was_left_out_is_told(tmp_path):
    english = "and I love you in the night, and you love all of it that is in my heart to be with you for all we know"
    rows = [
        ["artist", "genre", "lyrics"],
        *(["Iñaki feat. Ana", "Pop; Reggaetón", song] for song in SONGS),
        ["iñaki", "reggaeton", SONGS[0].upper()],
        ["Iñaki", "reggaeton", english],
        ["Iñaki", "reggaeton", ""],
        ["Iñaki", "rock", "Otra cosa"],
        ["Iñakito", "reggaeton", "Otra más"],
    ]
    corpus = read(table(tmp_path / "songs.csv", rows), artist="inaki", genre="reggaeton")
    assert [song.text for song in corpus.songs] == SONGS
    assert corpus.skipped == {"duplicates": 1, "another language": 1, "empty": 1, "another artist or genre": 2}


def test_a_huge_table_is_sampled(tmp_path, monkeypatch):
    monkeypatch.setattr(corpus_module, "MOST_CHARACTERS", 1000)
    corpus = read(table(tmp_path / "songs.csv", [["text"], *([f"Canción número {n}"] for n in range(2000))]))
    assert 900 < corpus.characters <= 1000 and len(corpus.songs) + corpus.skipped.total() == 2000


@pytest.mark.parametrize(
    ("ending", "dressed"),
    [
        (".lrc", "[ar:Ana]\n[00:01.20]¿Dónde <00:02.00>está la niña?\n[00:04.00][01:04.00]Se fue por el camino\n"
         "[00:08.00]\n[00:09.00]Mañana volverá"),
        (".cho", "{title: Niña}\n# from memory\n¿[Am]Dónde es[G7]tá la niña?\nSe fue por el camino\n\n"
         "{sot}\ne|--0--\n{eot}\nMañana volverá"),
        (".txt", "Capo 2\nAm   G/B\n¿Dónde está la niña?\nDm\nSE FUE POR EL CAMINO\n\n\nMañana volverá\n"),
        (".md", "---\nyear: 1\n---\n# Niña\n\n> ¿Dónde *está* la [niña](a.html)?\\\n"
         "> Se fue por el camino\n\nMañana volverá"),
    ],
)  # fmt: skip
def test_chords_times_and_markup_are_dropped(tmp_path, ending, dressed):
    (tmp_path / f"1{ending}").write_text(dressed, "utf-8")
    (tmp_path / "2.jsonl").write_text(json.dumps({"lyrics": SONGS[1]}) + "\nnot json\n")
    assert texts(tmp_path) == SONGS


def test_a_word_document_is_split_at_its_headings(tmp_path):
    document = docx.Document()
    for song in SONGS:
        document.add_heading("Título")
        for line in song.split("\n"):
            document.add_paragraph(line)
    document.save(tmp_path / "songs.docx")
    (tmp_path / "broken.docx").write_text("not a document")
    (tmp_path / "cover.png").write_bytes(b"\0")
    assert texts(tmp_path) == SONGS
    assert "broken.docx is not a Word document" in " ".join(read(tmp_path).report())


def test_a_table_without_lyrics_is_refused_by_name(tmp_path):
    with pytest.raises(Refusal, match=r"songs\.csv has no lyrics column"):
        read(table(tmp_path / "songs.csv", [["title", "year"], ["Niña", "1"]]))


def test_tags_are_kept_without_their_singer_and_repeats_become_choruses():
    assert clean_song("[Coro: Ana]\n\nDale\n{soc}\nYa\n{eoc}", "es") == "[Coro]\nDale\n\n[Coro]\nYa"
    assert clean_song("[Hook x2]\nYeah\n\n[Pre Chorus]\nOh", "en") == "[Hook]\nYeah\n\n[Pre-Chorus]\nOh"
    assert clean_song("Dale\n\nUna\n\nDale", "es") == "[Coro]\nDale\n\nUna\n\n[Coro]\nDale"


@given(st.lists(st.sampled_from([*"[]{}()#*:<>\n\\ ", "Am", "coro", "00:01", "soc", "sot", "luna"])).map("".join))
def test_cleaning_any_text_leaves_no_chord_or_time(text):
    for song in markdown_songs(text):
        cleaned = clean_song(song.text, "es")
        assert "[Am]" not in cleaned and "[00:01]" not in cleaned and "\n\n\n" not in cleaned


@pytest.mark.parametrize(
    "text", ["It's late, and I'm goin' home.\nShe said \"no\" (twice)!", "[coro]\n¿Y qué? Dime, ¡ay luna-luna!\n"]
)
def test_tokens_are_put_back_as_they_were_typed(text):
    written = ""
    for token in tokenise(text):
        written += spell(token, written)
    assert written == text
