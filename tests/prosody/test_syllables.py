import pytest

from studio.prosody.syllables import sung_syllables


@pytest.mark.parametrize(
    "printed",
    "could-n't does-n't noth-ing nev-er o-ver heav-en want-ed some-one for-ev-er run-ning go-ing lit-tle".split()
    + "some-where ket-tle's what-ev-er in-stead".split(),
)
def test_english_words_break_as_a_lead_sheet_prints_them(printed):
    parts = printed.split("-")
    assert [syllable.text for syllable in sung_syllables("".join(parts), "en", len(parts))] == parts


def test_a_contracted_pronoun_is_weak_and_a_negative_is_not():
    assert [syllable.stressed for syllable in sung_syllables("I'm sure you can't", "en", 4)] == [False, True] * 2
