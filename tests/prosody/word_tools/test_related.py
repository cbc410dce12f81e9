import pytest

from studio.prosody.rhyme_kind import rhyme_kind
from studio.prosody.slurs import is_slur
from studio.prosody.word_tools.lemmas import lemmas_of
from studio.prosody.word_tools.related import Relation, inflected_like, related_words
from studio.runtime.errors import Refusal


@pytest.mark.parametrize(
    ("language", "word", "lemma"),
    [
        ("en", "children", "child"),
        ("en", "hoping", "hope"),
        ("en", "cryin'", "cry"),
        ("es", "llorábamos", "llorar"),
        ("es", "fui", "ir"),
        ("es", "corazon", "corazón"),
        ("eu", "bihotzean", "bihotz"),
        ("eu", "ikusten", "ikusi"),
        ("eu", "mendietatik", "mendi"),
        ("eu", "baserrietatik", "baserri"),
    ],
)
def test_an_inflected_word_finds_its_lemma(language, word, lemma):
    assert lemma in lemmas_of(language).find(word)


@pytest.mark.parametrize(
    ("language", "word", "synonym", "opposite"),
    [("en", "Sorrow", "grief", "joy"), ("es", "pena", "tristeza", "alegría"), ("eu", "ederra", "polit", "itsusi")],
)
def test_synonyms_lead_and_opposites_come_last(language, word, synonym, opposite):
    found = related_words(word, language)
    assert (synonym, Relation.SYNONYM) in [(other.word, other.relation) for other in found[:6]]
    opposites = [other for other in found if other.relation is Relation.OPPOSITE]
    assert opposite in [other.word for other in opposites] and found[-len(opposites) :] == opposites
    assert word.lower() not in [other.word for other in found]


@pytest.mark.parametrize(
    ("language", "meaning", "rhyme", "best"),
    [("en", "sorrow", "rain", "pain"), ("es", "miedo", "amor", "temor"), ("eu", "pena", "baserria", "zauria")],
)
def test_meaning_combines_with_rhyme(language, meaning, rhyme, best):
    found = [other.word for other in related_words(meaning, language, rhyme)]
    assert best in found[:2] and all(rhyme_kind(rhyme, other, language) for other in found)


@pytest.mark.parametrize(
    ("language", "word", "form"),
    [("en", "walked", "strolled"), ("es", "bonitas", "bellas"), ("eu", "etxera", "egoitzara")],
)
def test_related_words_can_take_the_ending_of_the_word_they_replace(language, word, form):
    assert form in [other.word for other in inflected_like(related_words(word, language), word, language)]


def test_offers_no_slur():
    assert not any(is_slur(other.word, "en") for other in related_words("prostitute", "en"))


def test_an_unknown_word_has_no_relatives_and_no_word_is_refused():
    assert related_words("zzzq" * 10_000, "es") == []
    with pytest.raises(Refusal, match="Give a word"):
        related_words("…", "en")
