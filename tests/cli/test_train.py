import json
import shutil

import pytest

from studio.audio.encode import write_audio
from studio.lyrics.styles.vocabulary import read_vocabulary
from studio.runtime.job import Job
from tests.music import tone


def test_a_trained_lyrics_model_knows_the_users_words_and_writes(kantu, tmp_path, minutes_for):
    for number, place in enumerate(["sea", "hill", "town"]):
        (tmp_path / f"{number}.txt").write_text(f"We go zumbling by the {place}\nAll night we go tumbling\n" * 4)
    assert (
        kantu("train", "lyrics", tmp_path, "--lang", "en", "--minutes", minutes_for(3), "--out", tmp_path / "style")[0]
        == 0
    )
    assert "zumbling" in read_vocabulary(tmp_path / "style")
    assert len(kantu("lyrics", "Down we go", "--lang", "en", "--model", tmp_path / "style")[1].splitlines()) == 8


def test_a_trained_gan_composes(kantu, tmp_path, minutes_for):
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
    assert (
        kantu("train", "doinu", tmp_path, "--from-scratch", "--minutes", minutes_for(3), "--out", tmp_path / "gan")[0]
        == 0
    )
    (tune,) = json.loads(kantu("doinu", "--neurri", "3/2", "--model", tmp_path / "gan", "--json")[1])
    assert [len(line) for line in tune["lines"]] == [3, 2]


@pytest.mark.parametrize(("what", "kind"), [("mashup", "mashup-transformer"), ("beats", "beat-tracker")])
def test_audio_models_train(kantu, songs, tmp_path, what, kind, minutes_for):
    (tmp_path / "voices").mkdir()
    for number, song in enumerate(songs):
        write_audio(tone(200 + 90 * number, 5), tmp_path / "voices" / f"{number}.wav", Job())
        shutil.copy(song, tmp_path / f"{number}.mp3")
        (tmp_path / f"{number}.beats").write_text("".join(f"{0.6 * beat} {beat % 4 + 1}\n" for beat in range(40)))
    assert kantu("train", what, tmp_path, "--minutes", minutes_for(1), "--out", tmp_path / "model")[0] == 0
    assert json.loads((tmp_path / "model" / "settings.json").read_text())["kind"] == kind
