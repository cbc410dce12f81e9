import json
import shutil
import subprocess
import sys

import pytest

from studio.audio.encode import write_audio
from studio.lyrics.vocabulary import read_vocabulary
from studio.runtime.job import Job
from tests.music import tone


def test_lyrics(kantu):
    answer = json.loads(kantu("lyrics", "La luna sobre el mar", "--lang", "es", "--json")[1])
    assert answer["model"] == "char-gru" and len(answer["suggestions"]) == 8
    assert all(suggestion["lines"][0].rstrip("?!").endswith("ar") for suggestion in answer["suggestions"])


def test_scan(kantu, tmp_path):
    (tmp_path / "song.txt").write_text("[Chorus]\nHold me tight\nAll the night\n", "utf-16")
    lines = json.loads(kantu("scan", tmp_path / "song.txt", "--lang", "en", "--json")[1])
    assert [(line["text"], line["range"], line["rhyme"]) for line in lines] == [
        ("Hold me tight", [3, 3], "A"),
        ("All the night", [3, 3], "A"),
    ]


def test_doinu_repeats_and_replaces_only_when_forced(kantu, tmp_path):
    command = "doinu", "--neurri", "7/6/7/6", "--count", 2, "--random-seed", 4, "--out", tmp_path / "tunes", "--json"
    status, printed, _ = kantu(*command)
    assert status == 0 and len(list((tmp_path / "tunes").iterdir())) == 2
    assert [[len(line) for line in tune["lines"]] for tune in json.loads(printed)] == [[7, 6, 7, 6]] * 2
    assert kantu(*command)[0] == 1
    assert kantu(*command, "--force")[1] == printed


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("doinu --neurri waltz", "waltz"),
        ("doinu --neurri 7/6 --count 0", "--count"),
        ("doinu --neurri 7/6 --model nowhere", "nowhere"),
        ("lyrics hello --lang fr", "--lang"),
        ("lyrics hello --lang en --model ./nowhere", "nowhere"),
        ("lyrics hello --lang en --form sonata", "sonata"),
        ("mashup gone.mp3 b.mp3 --out c.wav", "gone.mp3"),
        ("mashup a.mp3 b.mp3 --out c.doc", "c.doc"),
        ("lyric", "lyric"),
    ],
)
def test_refusals_are_short_and_name_the_cause(kantu, arguments, named):
    status, printed, message = kantu(*arguments.split())
    assert status in (1, 2) and not printed and named in message
    assert len(message.splitlines()) <= 2 and "went wrong" not in message


def test_doctor_gives_the_remedy(kantu, monkeypatch):
    monkeypatch.setitem(sys.modules, "fluidsynth", None)
    findings = {finding["name"]: finding for finding in json.loads(kantu("doctor", "--json")[1])}
    assert not findings["FluidSynth"]["ok"] and "fluidsynth" in findings["FluidSynth"]["detail"]
    assert all(finding["ok"] for name, finding in findings.items() if name.startswith("Model"))


def test_neither_the_command_nor_the_window_imports_torch_to_start():
    code = "import sys, studio.__main__, studio.ui.window; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_trained_lyrics_model_knows_the_users_words_and_writes(kantu, tmp_path):
    for number, place in enumerate(["sea", "hill", "town"]):
        (tmp_path / f"{number}.txt").write_text(f"We go zumbling by the {place}\nAll night we go tumbling\n" * 4)
    assert kantu("train", "lyrics", tmp_path, "--lang", "en", "--minutes", 0.01, "--out", tmp_path / "style")[0] == 0
    assert "zumbling" in read_vocabulary(tmp_path / "style")
    assert len(kantu("lyrics", "Down we go", "--lang", "en", "--model", tmp_path / "style")[1].splitlines()) == 8


def test_a_trained_gan_composes(kantu, tmp_path):
    tunes = (
        {
            "puntuak": [[2, 2], [2, 2]],
            "pitch": [60, 62, 64 + n, 67, 65, 64, 62, 60],
            "ioi": [6, 6, 12, 24] * 2,
            "tonic": 0,
            "mode": "major",
        }
        for n in range(4)
    )
    (tmp_path / "tunes.jsonl").write_text("\n".join(map(json.dumps, tunes)))
    assert kantu("train", "doinu", tmp_path, "--from-scratch", "--minutes", 0.01, "--out", tmp_path / "gan")[0] == 0
    (tune,) = json.loads(kantu("doinu", "--neurri", "3/2", "--model", tmp_path / "gan", "--json")[1])
    assert [len(line) for line in tune["lines"]] == [3, 2]


@pytest.mark.parametrize(("what", "kind"), [("mashup", "mashup-transformer"), ("beats", "beat-tracker")])
def test_audio_models_train(kantu, songs, tmp_path, what, kind):
    (tmp_path / "voices").mkdir()
    for number, song in enumerate(songs):
        write_audio(tone(200 + 90 * number, 5), tmp_path / "voices" / f"{number}.wav", Job())
        shutil.copy(song, tmp_path / f"{number}.mp3")
        (tmp_path / f"{number}.beats").write_text("".join(f"{0.6 * beat} {beat % 4 + 1}\n" for beat in range(40)))
    assert kantu("train", what, tmp_path, "--minutes", 0.001, "--out", tmp_path / "model")[0] == 0
    assert json.loads((tmp_path / "model" / "settings.json").read_text())["kind"] == kind
