import pytest

from studio.prosody.language import spoken_words
from studio.prosody.language_guess import expected_language, guess_language
from studio.prosody.rhyme_kind import RhymeKind, rhyme_kind
from studio.prosody.scan import scan
from studio.prosody.syllables import sung_syllables


@pytest.mark.parametrize(
    ("language", "typed", "sung"),
    [
        ("en", "at 7:05 or 3am", "at seven oh five or three ay m"),
        ("en", "$1, £30 and 2.5%", "one dollar thirty pounds and two point five percent"),
        ("en", "my #2 on the 21st", "my number two on the twenty first"),
        ("en", "the THX in L.A.", "the t h x in l ay"),
        ("en", "I LOVE it, LA LA LA", "i love it la la la"),
        ("en", "sooo goood, babyyy", "so good baby"),
        ("en", "Im sure you couldnt", "i'm sure you couldn't"),
        ("en", "oh sh*t", "oh shit"),
        ("es", "a las 9:30 con 5€", "a las nueve y media con cinco euros"),
        ("es", "la 2ª vez en TV", "la segunda vez en te uve"),
        ("es", "síííí, correee, créeme", "sí corre créeme"),
        ("eu", "5. mailan %20", "bosgarren mailan ehuneko hogei"),
        ("eu", "EHUko 8:00etan", "e hatxe uko zortzietan"),
    ],
)
def test_how_it_is_sung(language, typed, sung):
    assert " ".join(spoken_words(typed, language)) == sung


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [("mi ilusion", "mi ilusión"), ("todavia", "todavía"), ("tu musica", "tu música"), ("con money", "con máni")],
)
def test_spanish_counts_as_it_is_pronounced(typed, spelt):
    first, second = scan([typed, spelt], "es")
    assert (first.count.usual, first.rhyme) == (second.count.usual, "A")


@pytest.mark.parametrize(
    ("language", "first", "second", "kind"),
    [
        ("en", "runnin'", "stunning", RhymeKind.PERFECT),
        ("en", "time", "mine", RhymeKind.NEAR),
        ("en", "time", "light", RhymeKind.ASSONANCE),
        ("en", "floor", "back", None),
        ("es", "vida", "risa", RhymeKind.ASSONANCE),
        ("eu", "panpin", "jakin", RhymeKind.PERFECT),
    ],
)
def test_kinds_of_rhyme(language, first, second, kind):
    assert rhyme_kind(first, second, language) is kind


def test_one_assonance_has_one_letter():
    assert [line.rhyme for line in scan(["vez", "beber", "bebé", "revés"], "es")] == ["A"] * 4


@pytest.mark.parametrize(("line", "sung"), [("quiero ver hoy", "quie|ro|ver|hoy|"), ("ven, báilame", "ven,|bái|la|me")])
def test_spanish_endings_on_their_notes(line, sung):
    notes = scan([line], "es")[0].notes
    assert "|".join(syllable.text for syllable in sung_syllables(line, "es", notes)) == sung
    assert "y" not in [syllable.text for syllable in sung_syllables(line, "es", notes + 1)]


def test_a_few_words_show_their_language_and_a_neurri_decides_the_rest():
    assert [expected_language(*each) for each in (("7/6/7/6", "en"), ("", "eu"), ("copla", "es"))] == ["eu", "eu", None]
    assert guess_language("hutsik baserria") == "eu"
    assert guess_language("mendi bat, my love", expected="eu") == "eu"
    assert guess_language("I gave you all of my love", expected="eu") == "en"
