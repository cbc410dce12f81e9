import json


def test_scan(kantu, tmp_path):
    (tmp_path / "song.txt").write_text("[Chorus]\nHold me tight\nAll the night\n", "utf-16")
    lines = json.loads(kantu("scan", tmp_path / "song.txt", "--lang", "en", "--json")[1])
    assert [(line["text"], line["range"], line["rhyme"]) for line in lines] == [
        ("Hold me tight", [3, 3], "A"),
        ("All the night", [3, 3], "A"),
    ]


def test_a_form_gives_each_line_its_faults(kantu, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "-b.txt").write_text("Goizean jaiki eta\nmendira joateko\nogia gazta\nbidean dabil hor\n")
    lines = json.loads(kantu("scan", "--lang", "eu", "--form", "lauko-txikia", "--json", "--", "-b.txt")[1])
    assert [(line["syllables"], line["rhyme"], line["faults"]) for line in lines] == [
        (7, None, []),
        (6, "A", []),
        (5, None, ["syllables"]),
        (6, None, ["rhyme"]),
    ]
    assert "Lauko txikia. Faults: 2." in kantu("scan", "--lang", "eu", "--form", "auto", "--", "-b.txt")[1]
