import json

from studio.audio.encode import write_audio
from studio.runtime.job import Job
from tests.music import tone


def test_the_band_splitter_trains_on_three_folders(kantu, tmp_path, minutes_for):
    command = "train", "stems", tmp_path, "--minutes", minutes_for(2), "--out", tmp_path / "model", "--json"
    assert "folder named `drums`" in kantu(*command)[2]
    for stem, hertz in {"drums": 6000, "bass": 60, "other": 600}.items():
        (tmp_path / stem).mkdir()
        for number in (1, 2):
            write_audio(tone(hertz + number, 2), tmp_path / stem / f"{number}.wav", Job())
    assert json.loads(kantu(*command)[1])["validation"] > 3
    assert json.loads((tmp_path / "model" / "settings.json").read_text())["kind"] == "band-splitter"
