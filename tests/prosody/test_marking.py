import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.prosody.form import parse_form
from studio.prosody.marking import mark
from studio.prosody.neurri import parse_neurri

GOOD = [
    "Goizean jaiki eta",
    "mendira joateko",
    "ogia eta gazta",
    "bidean jateko",
    "lagunak zain ditugu",
    "kanta botatzeko",
    "gaur ez dugu astirik",
    "etxean galtzeko",
]


def marked(lines, form="zortziko-txikia", language="eu"):
    (stanza,) = mark("\n".join(lines), language, form and parse_form(form))
    return stanza


def faults(stanza):
    return {number: line.faults for number, line in enumerate(stanza.lines, start=1) if line.faults}


def with_line(number, text):
    return [text if place == number else line for place, line in enumerate(GOOD, start=1)]


def test_a_good_bertso_is_recognised_and_told_what_is_right():
    stanza = marked(GOOD, None)
    assert [f"{each.line.syllables}{each.line.rhyme or ''}" for each in stanza.lines] == ["7", "6A"] * 4
    assert stanza.summary()[0].startswith("Zortziko txikia. No faults. Every line has its syllables.")
    assert stanza.lines[1].division == "men-di-ra jo‿a-te-ko"
    assert any("jo‿a" in sentence for sentence in stanza.summary())


@pytest.mark.parametrize(
    ("number", "text", "fault", "told"),
    [
        (3, "ogi gazta", "syllables", "too short: 4 syllables, for 7"),
        (5, "lagun guztiak zain ditugu gaur", "syllables", "too long"),
        (4, "bidean dabil hor", "rhyme", "“hor” does not rhyme"),
        (2, "mendira polita", "rhyme", "“polita” does not rhyme"),
        (8, "etxean jateko", "poto", "Poto: “jateko”"),
    ],
)
def test_each_fault_is_put_on_its_own_line(number, text, fault, told):
    stanza = marked(with_line(number, text))
    assert faults(stanza) == {number: [fault]}
    assert any(sentence.startswith(f"Line {number}") and told in sentence for sentence in stanza.summary())


def test_endings_that_all_differ_are_faults():
    stanza = marked(["polita", "hor", "dago", "gogoz"], "AAAA")
    assert faults(stanza) == {2: ["rhyme"], 3: ["rhyme"], 4: ["rhyme"]}


def test_a_poor_rhyme_is_remarked_on_but_allowed():
    stanza = marked(["negarra", "indarra", "ederra"], "AAA")
    assert not stanza.faults and [remark.brief for remark in stanza.lines[2].remarks] == ["poor rhyme"]


def test_only_rhyme_places_are_lettered_or_potos():
    stanza = marked(with_line(3, "ogia hartu eta"))
    assert not stanza.faults and not stanza.lines[2].line.poto and stanza.lines[2].line.rhyme is None


def test_a_long_line_needs_its_caesura():
    assert not marked(["Gure herriko plaza berrian"], "10/8").faults
    assert marked(["Gure bertsolariak dabiltza"], "10/8").faults == ["caesura"]


def test_a_bertso_may_be_written_a_puntu_to_a_line():
    puntus = [f"{GOOD[place]} {GOOD[place + 1]}" for place in range(0, 8, 2)]
    (stanza,) = mark("\n".join(puntus), "eu", parse_neurri("zortziko txikia"))
    assert not stanza.faults and [each.line.syllables for each in stanza.lines] == [13] * 4


def test_an_unfinished_bertso_is_told_so():
    assert "It has 4 of its 8 lines." in marked(GOOD[:4]).summary()


def test_spanish_and_english_forms_are_marked_alike():
    copla = ["Dejé la llave en tu mesa", "y me fui por la mañana", "la noche ya no me pesa", "lejos queda nuestra casa"]
    assert not any(line.remarks for line in marked(copla, "copla", "es").lines)
    assert faults(marked(copla, "redondilla", "es")) == {3: ["rhyme"], 4: ["rhyme"]}
    ballad = [
        "I left my coat beside the door",
        "And walked into the night",
        "I do not live here",
        "And so we ran from town",
    ]
    assert faults(marked(ballad, "ballad", "en")) == {3: ["syllables"], 4: ["rhyme"]}


@given(
    st.lists(st.sampled_from([*GOOD, "", "a", "hm", "(bis)", "21"]), max_size=12), st.sampled_from([None, "7/6", "AB"])
)
def test_any_text_is_marked_and_summed_up(lines, form):
    for stanza in mark("\n".join(lines), "eu", form and parse_form(form)):
        assert stanza.summary()
        assert all(each.line.count.low <= each.line.syllables <= each.line.count.high for each in stanza.lines)
