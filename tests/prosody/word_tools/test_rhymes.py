import pytest

from studio.prosody.rhyme_kind import RhymeKind
from studio.prosody.word_tools.rhymes import find_assonances, find_rhymes
from studio.prosody.word_tools.two_word_rhymes import find_two_word_rhymes
from studio.runtime.errors import Refusal


def words(rhymes):
    return [rhyme.word for rhyme in rhymes]


@pytest.mark.parametrize(
    ("language", "word", "first"),
    [("eu", "baserria", {"herria", "berria"}), ("es", "corazón", {"razón"}), ("en", "forever", {"never"})],
)
def test_the_richest_and_commonest_come_first(language, word, first):
    assert set(words(find_rhymes(word, language, near=True))[: len(first)]) == first


def test_names_and_repeats_of_the_sound_come_after_plain_rhymes():
    found = words(find_rhymes("rain", "en", near=False))
    assert found.index("chain") < min(found.index(word) for word in ("spain", "jane", "reign"))


def test_strict_rhymes_come_before_near_ones():
    kinds = [rhyme.kind for rhyme in find_rhymes("time", "en", near=True)]
    assert kinds == sorted(kinds, key=list(RhymeKind).index) and len(set(kinds)) == 2


def test_assonance_adds_only_what_is_not_listed_already():
    assonances = words(find_assonances("lady", "en"))
    assert "crazy" in assonances[:10]
    assert not set(assonances) & {"lady", *words(find_rhymes("lady", "en", near=True))}


@pytest.mark.parametrize(
    ("language", "word", "pair", "syllables"),
    [
        ("en", "poet", "know it", 2),
        ("en", "lady", "made me", 2),
        ("es", "corazón", "por favor", 3),
        ("eu", "borda", "hor da", 2),
    ],
)
def test_finds_two_word_rhymes(language, word, pair, syllables):
    found = {rhyme.word: rhyme.syllables for rhyme in find_two_word_rhymes(word, language)[:40]}
    assert found[pair] == syllables
    assert not any(word in other.split() for other in found)


def test_a_word_with_few_rhymes_of_its_own_shape_still_has_some():
    assert "jakin" in words(find_rhymes("panpin", "eu", near=False))


def test_a_dropped_g_does_not_rhyme_with_itself():
    found = words(find_rhymes("runnin'", "en", near=True))
    assert "stunning" in found and "running" not in found


def test_refuses_a_text_with_no_word():
    with pytest.raises(Refusal, match="Give a word"):
        find_rhymes("?!", "en", near=False)


def test_a_rare_word_is_not_listed_for_another_way_of_saying_it():
    assert "les" not in [rhyme.word for rhyme in find_rhymes("grey", "en", near=True)]
    assert "read" in [rhyme.word for rhyme in find_rhymes("need", "en", near=True)]
