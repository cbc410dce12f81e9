import json


def test_lyrics(kantu):
    answer = json.loads(kantu("lyrics", "La luna sobre el mar", "--lang", "es", "--exact", "--json")[1])
    assert answer["model"] == "char-gru" and len(answer["suggestions"]) == 8
    assert all(suggestion["lines"][0].rstrip("?!").endswith("ar") for suggestion in answer["suggestions"])
