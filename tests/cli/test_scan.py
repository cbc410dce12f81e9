import json


def test_scan(kantu, tmp_path):
    (tmp_path / "song.txt").write_text("[Chorus]\nHold me tight\nAll the night\n", "utf-16")
    lines = json.loads(kantu("scan", tmp_path / "song.txt", "--lang", "en", "--json")[1])
    assert [(line["text"], line["range"], line["rhyme"]) for line in lines] == [
        ("Hold me tight", [3, 3], "A"),
        ("All the night", [3, 3], "A"),
    ]
