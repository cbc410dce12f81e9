import json


def test_rhymes_name_their_kind_as_the_language_does(kantu):
    rows = json.loads(kantu("rhymes", "vida", "--lang", "es", "--near", "--json")[1])
    assert {"word": "herida", "syllables": 3, "kind": "consonant"} in rows
    assert {"word": "día", "syllables": 2, "kind": "assonant"} in rows
    assert "know it\t2\tperfect" in kantu("rhymes", "poet", "--lang", "en", "--two-words")[1].splitlines()


def test_related_combines_with_rhyme(kantu):
    rows = json.loads(kantu("related", "sorrow", "--lang", "en", "--rhyme-with", "rain", "--json")[1])
    assert rows[0] == {"word": "pain", "syllables": 1, "relation": "related"}


def test_related_says_so_when_it_finds_nothing(kantu):
    status, printed, message = kantu("related", "zzzq", "--lang", "eu", "--json")
    assert (status, json.loads(printed)) == (0, []) and "--lang" in message
