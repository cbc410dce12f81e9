import json
from xml.etree import ElementTree

import mido
import numpy as np
import pytest
import soundfile

from studio.__main__ import main
from studio.audio.loudness import lufs
from studio.audio.sound import RATE
from studio.prosody.reader import read_song
from studio.song.composition.rendering import EXPORT_LUFS
from studio.song.export.pdf import _for_qt
from studio.song.export.sheet import Heading
from studio.song.export.song_pages import lead_sheet_pages
from tests.songs import WORDS, made_song


def composed(folder, capsys, text, *options):
    (folder / "words.txt").write_text(text)
    arguments = ["compose", str(folder / "words.txt"), "--lang", "en", "--out", str(folder / "song.kantu")]
    assert main([*arguments, "--json", "--random-seed", "1", *options]) == 0
    return json.loads(capsys.readouterr().out)


def exported(folder, name, *options):
    assert main(["export", str(folder / "song.kantu"), "--out", str(folder / name), *options]) == 0
    return folder / name


def test_every_format_holds_the_song_that_was_composed(tmp_path, capsys):
    song = composed(tmp_path, capsys, WORDS, "--title", "Rain <&> {x}", "--key", "Ebm")
    lines = [line for section in song["sections"] for line in section["lines"]]
    notes = [note for line in lines for note in line]
    chords = [chord["name"] for section in song["sections"] for chord in section["chords"]]
    assert (song["key"], song["time_signature"]) == ("Eb minor", [4, 4])

    midi = mido.MidiFile(exported(tmp_path, "song.mid"), charset="utf-8")
    assert [track.name for track in midi.tracks[1:]] == ["Melody", "Chords", "Pad", "Bass", "Drums"]
    assert [each.note for each in midi.tracks[1] if each.type == "note_on"] == [note["pitch"] for note in notes]

    score = ElementTree.parse(exported(tmp_path, "song.musicxml"))
    assert score.findtext("work/work-title") == "Rain <&> {x}"
    assert [text.text for text in score.iterfind(".//lyric/text")] == [note["text"] for note in notes if note["text"]]
    assert [step.text for step in score.iter("root-step")] == [name[0] for name in chords]
    assert [mark.text for mark in score.iter("rehearsal")] == [section["name"] for section in song["sections"]]

    chart = read_song(exported(tmp_path, "song.cho").read_text())
    sung = [line.sung for section in chart.performed() for line in section.lines]
    assert sung == [line.sung for section in read_song(WORDS).performed() for line in section.lines]

    first_row = exported(tmp_path, "song.lrc").read_text().splitlines()[0]
    assert float(first_row[4:9]) == pytest.approx(notes[0]["start"] * 60 / song["bpm"], abs=0.01)


def test_the_sheet_and_the_chart_are_printed(tmp_path, capsys, qapp):
    composed(tmp_path, capsys, WORDS)
    sheet, chart = exported(tmp_path, "sheet.pdf"), exported(tmp_path, "chart.pdf", "--chart")
    assert sheet.read_bytes()[:5] == chart.read_bytes()[:5] == b"%PDF-"
    assert sheet.read_bytes() != chart.read_bytes()


def test_a_flat_in_a_chord_is_printed_in_an_ordinary_font(qapp):
    (page,) = lead_sheet_pages(made_song("[Bb]Carry me [F#m]home"), Heading())
    texts = [text.text for text in ElementTree.fromstring(_for_qt(page)).iterfind(".//{*}text")]
    assert {"B♭", "F♯m"} <= set(texts)


def test_the_demo_is_loud_enough_and_its_stems_line_up(tmp_path, capsys):
    song = composed(tmp_path, capsys, "[Chorus]\nCarry me home", "--bpm", "180")
    mix, _ = soundfile.read(exported(tmp_path, "song.wav", "--stems", str(tmp_path / "stems")), dtype="float32")
    stems = {path.stem: soundfile.read(path)[0] for path in (tmp_path / "stems").iterdir()}
    assert set(stems) == {"voice", "chords", "pad", "bass", "drums"}
    assert lufs(mix) == pytest.approx(EXPORT_LUFS, abs=1)
    assert np.corrcoef(mix[:, 0], sum(stems.values())[:, 0])[0, 1] > 0.9
    first_note = song["sections"][1]["lines"][0][0]["start"] * 60 / song["bpm"]
    assert np.flatnonzero(stems["voice"][:, 0])[0] / RATE == pytest.approx(first_note, abs=0.2)
