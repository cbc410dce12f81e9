import io
import json
import zipfile

import docx
import pytest

from studio.lyric_files.opening import lyrics_in, read_entries
from studio.lyrics.styles.cleaning import clean_song
from studio.prosody.reader import read_song
from studio.runtime.errors import Refusal

LINES = ["Dejé la llave", "mañana vuelvo"]
FILES = {
    "a.rtf": "{\\rtf1\\ansi\\ansicpg1252{\\fonttbl\\f0 Arial;}\\f0 Dej\\'e9 la llave\\\nma\\u241?ana vuelvo}",
    "a.srt": "1\n00:00:01,000 --> 00:00:02,000\n<i>♪ Dejé la llave ♪</i>\n\n"
    "2\n00:00:02,500 --> 00:00:04,000\nmañana vuelvo\n",
    "a.vtt": "WEBVTT\n\n00:01.000 --> 00:02.000\nDejé la llave\nmañana vuelvo\n",
    "chart.txt": "#TITLE:A\n#BPM:240\n: 0 1 5 De\n* 2 1 5 jé\n: 3 1 7 ~\n: 4 1 5  la\nF 6 1 5  llave\n- 8\n"
    ": 9 1 5 mañana \n: 12 1 5 vuelvo\nE\n",
    "a.xml": '<song xmlns="http://openlyrics.info/namespace/2009/song"><lyrics><verse name="x"><lines>'
    '<comment>slow</comment>Dejé <chord root="D"/>la\n  llave<br/>mañana vuelvo</lines></verse></lyrics></song>',
    "a.json": json.dumps(
        {"tracks": [{"song": {"title": "A", "lyrics": "2 ContributorsA LyricsDejé la llave\nmañana vuelvo3Embed"}}]}
    ),
    "genius.txt": "7 ContributorsTranslationsA LyricsDejé la llave\nYou\xa0might also like\nmañana vuelvoEmbed",
}


def sung(text):
    return [line.sung for section in read_song(text).sections for line in section.lines]


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", FILES)
def test_each_format_opens_and_teaches_only_its_words(tmp_path, name, encoding):
    data = FILES[name].replace("\n", "\r\n").encode(encoding)
    for called in (name, "renamed.txt"):
        opened = lyrics_in(data, called)
        assert opened.converted and sung(opened.text) == LINES
    (tmp_path / name).write_bytes(data)
    assert [clean_song(entry.text, "es") for entry in read_entries(tmp_path / name, print)] == ["\n".join(LINES)]


@pytest.mark.parametrize(
    "text", ["It cost me 5€\n", "[00:01.00]I’m here", "{title: A}\n[G]ñ", "<3 you", "[Coro]\nYa", ""]
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_plain_text_opens_as_it_is(text, encoding):
    opened = lyrics_in(text.encode(encoding), "song.txt")
    assert (opened.text, opened.converted) == (text, False)


def test_word_tables_are_read_in_their_place():
    document = docx.Document()
    document.add_paragraph("Antes")
    cells = document.add_table(2, 2).rows
    cells[0].cells[0].text, cells[0].cells[1].text = "Coro", "\n".join(LINES)
    cells[1].cells[0].merge(cells[1].cells[1]).text = "Una vez"
    document.add_paragraph("Después")
    text = lyrics_in(saved(document), "a.docx").text
    assert sung(text) == ["Antes", *LINES, "Una vez", "Después"] and "Coro\nDejé" in text


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"<!DOCTYPE html>\n<html><p>la</p>", "HTML"),
        (b'<?xml version="1.0"?>\n<score-partwise>', "MusicXML"),
        (b"<poems>\n<poem>la</poem></poems>", "XML"),
        (b"\\documentclass{article}", "LaTeX"),
        (b"X:1\nT:Reel\nK:G\nGABc|", "ABC"),
        (b'{"name": "Ana"}', "JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\x81", "not plain text"),
    ],
)
def test_other_markup_is_refused_by_name(data, kind):
    with pytest.raises(Refusal, match=rf"song\.txt .*{kind}"):
        lyrics_in(data, "song.txt")


def test_another_zipped_document_is_refused_by_name():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "<a/>")
    with pytest.raises(Refusal, match="OpenDocument"):
        lyrics_in(data.getvalue(), "song.odt")
