from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.audio.keys import Key
from studio.doinu.performance import Performance, Repeat
from studio.doinu.spelling import spelt
from studio.doinu.tune import Doinu, Note, ticks
from studio.prosody.neurri import parse_neurri
from studio.runtime.errors import Refusal
from studio.song.export import engraving
from studio.song.export.musicxml import musicxml
from studio.song.export.sheet import Heading, Sheet
from studio.song.export.song_pages import lead_sheet_pages
from studio.song.export.song_score import song_musicxml
from studio.song.export.take_export import sheet_of
from studio.song.singing.stanza import Stanza
from studio.song.singing.take import Take
from tests.doinu.test_editing import edited_at_random
from tests.songs import made_song
from tests.tunes import made_up_tune

FIRST = Stanza("eu", ("goizean jaiki eta", "mendira joan naiz", "arratsean etxera", "pozik etorri naiz"))
SECOND = Stanza("eu", ("bihar berriz ere bai", "gogoa badut nik", "ez baita mundu hontan", "ezer hoberikan"))
QUARTERS = {"whole": 4, "half": 2, "quarter": 1, "eighth": 1 / 2, "16th": 1 / 4, "32nd": 1 / 8}


def score(tune, repeat=Repeat.NONE, **parts):
    return fromstring(musicxml(Sheet(tune, Performance(repeat=repeat), **parts)))


def one_line(lengths, signature):
    notes = tuple(Note.between(67, sum(lengths[:n]), sum(lengths[: n + 1])) for n in range(len(lengths)))
    return Doinu(parse_neurri(str(len(notes))), (notes,), Key(0, False), signature, 0, None)


def texts(root, path):
    return [element.text for element in root.iterfind(path)]


@given(
    st.randoms(use_true_random=True),
    st.sampled_from([(2, 4), (3, 4), (4, 4), (5, 8), (6, 8), (7, 16), (2, 2)]),
    st.sampled_from(Repeat),
)
def test_any_tune_is_written_at_its_own_times_in_values_that_add_up(rng, signature, repeat):
    tune = made_up_tune(signature=signature, lead_in=1)
    for _ in range(15):
        tune = edited_at_random(tune, rng)
    now, attacks, brackets = 0, [], []
    for note in score(tune, repeat).iter("note"):
        written = 12 * QUARTERS[note.findtext("type")]
        written *= 1.5 if note.find("dot") is not None else 1
        written /= 1.5 if note.find("time-modification") is not None else 1
        assert written == int(note.findtext("duration"))
        if note.find("pitch") is not None and note.find("tie[@type='stop']") is None:
            attacks.append(now)
        brackets += [tuplet.get("type") for tuplet in note.iter("tuplet")]
        now += written
    assert [attack - attacks[0] for attack in attacks] == [ticks(note.start) for note in tune.notes]
    assert brackets == ["start", "stop"] * (len(brackets) // 2)


def test_beats_are_beamed_and_triplets_bracketed():
    root = score(one_line([4, 4, 4, 9, 3], (2, 4)))
    assert texts(root, ".//beam") == ["begin", "continue", "end", "begin", "end", "backward hook"]
    assert len(root.findall(".//tuplet")) == 2


def test_no_half_note_hides_the_second_beat_of_six_eight():
    assert texts(score(one_line([24, 6, 6], (6, 8))), ".//note/type") == ["quarter", "eighth", "eighth", "eighth"]


def test_each_puntu_starts_a_system_and_the_last_is_repeated():
    root = score(made_up_tune(), Repeat.PUNTU, stanzas=(FIRST,))
    (second,) = root.findall(".//measure[print]")
    assert second.findtext(".//lyric/text") == "a" and second.find("barline/repeat").get("direction") == "forward"
    assert root.findall(".//repeat")[-1].get("direction") == "backward"
    assert [measure.get("number") for measure in root.iter("measure")][:2] == ["0", "1"]


@pytest.mark.parametrize(
    ("key", "pitch", "name"),
    [
        (Key(6, True), 72, ("C", 0)),
        (Key(4, False), 72, ("C", 0)),
        (Key(1, True), 72, ("B", 1)),
        (Key(2, True), 61, ("C", 1)),
    ],
)
def test_b_sharp_is_only_ever_a_leading_note(key, pitch, name):
    assert spelt(pitch, key)[:2] == name


def test_the_pages_hold_the_heading_and_every_other_stanza():
    sheet = Sheet(made_up_tune(), Performance(), Heading("<b>Goiza", "Ane", "Mendia"), (FIRST, *[SECOND] * 40))
    pages = [fromstring(page) for page in engraving.engraved_pages(sheet)]
    words = [text for page in pages for text in page.itertext()]
    assert len(pages) > 1 and {"<b>Goiza", "Ane", "Mendia", "Lauko txikia", "goi", "41."} <= set(words)
    assert words.count("ezer hoberikan") == 40
    assert texts(score(sheet.tune, stanzas=(FIRST, SECOND)), ".//lyric[@number='2']/text")[:2] == ["bi", "har"]
    assert engraving.engraved_pages(replace(sheet, stanzas=()))


def test_a_songs_sheet_slurs_its_melismas_and_fills_its_pages():
    song = made_song(style="ballad")
    melismas = sum(len(placed.phrase.holds) for placed in song.phrases())
    assert len(fromstring(song_musicxml(song, Heading())).findall(".//slur[@type='start']")) == melismas > 0
    assert len(lead_sheet_pages(song, Heading("Coat"))) == 1


def test_missing_music_fonts_are_an_error_and_not_a_blank_page(monkeypatch, tmp_path):
    monkeypatch.setattr(engraving, "FONTS", tmp_path)
    with pytest.raises(Refusal, match="music fonts"):
        engraving.engraved_pages(Sheet(made_up_tune(), Performance()))


def test_the_band_reads_slashes_in_the_intro_and_holds_the_last_chord():
    bars = fromstring(song_musicxml(made_song(), Heading())).findall("part/measure")
    slashing, slashed = False, []
    for bar in bars:
        for mark in bar.iterfind(".//slash"):
            slashing = mark.get("type") == "start"
        slashed.append(slashing)
    assert slashed[0]
    assert not any(bar.findall(".//pitch") for bar, is_slashed in zip(bars, slashed, strict=True) if is_slashed)
    assert bars[-1].findall(".//fermata") and not slashed[-1]


def test_notes_are_named_as_their_key_has_them():
    assert [str(spelt(63, key)) for key in (Key(4, True), Key(10, False))] == ["D#4", "Eb4"]


@pytest.mark.parametrize(("name", "title"), [("Harbour tune", "Harbour tune"), ("no. 7, changed", "file")])
def test_a_name_that_the_singer_gave_is_the_title_before_the_files(name, title):
    tune = replace(made_up_tune(), title=name, number=None)
    assert sheet_of(Take(tune, Performance(), None), "file").heading.title == title
