import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.prosody.reader import LineKind, Role, read_line, read_lines, role_of


def kinds(text):
    return " ".join(reading.kind.value for reading in read_lines(text.split("\n")))


@pytest.mark.parametrize(
    ("line", "role"),
    [
        *((line, Role.VERSE) for line in ["Verse 2", "VERSE TWO", "[Verse 1: Ana]", "Verse 1: Ana", "2ª Estrofa:"]),
        *((line, Role.VERSE) for line in ["3. bertsoa", "4", "4.", "(4)", "IV", "{sov}", "## Verse 1"]),
        *((line, Role.CHORUS) for line in ["Chorus", "chorus", "(Coro)", "**Leloa**", "ESTRIBILLO (x2)", "Chorus x2"]),
        *((line, Role.CHORUS) for line in ["Repeat chorus", "{c: Chorus}", "{chorus}", "Final Chorus", "-- Coro --"]),
        ("Pre-Chorus", Role.PRE_CHORUS),
        ("Puente:", Role.BRIDGE),
        ("Intro: G D Em C", Role.INTRO),
        ("(Guitar solo)", None),
        ("[Ana & The Gulls]", None),
    ],
)
def test_labels(line, role):
    reading = read_line(line)
    assert reading.kind is LineKind.LABEL and role_of(reading.label) is role


@pytest.mark.parametrize(
    ("line", "sung"),
    [
        ("All night (yeah), all day (oh no)", "All night, all day"),
        ("(Ooh) I walk (walk away) alone", "I walk alone"),
        ("Hold on (don't let me go)", "Hold on"),
        ("Take me (take me home) tonight", "Take me tonight"),
        ("(Hold me tight)", "(Hold me tight)"),
        ("(Hold me tight) (x2)", "(Hold me tight)"),
        ("[and then we all went home]", "[and then we all went home]"),
        *((f"vuelvo a empezar {mark}", "vuelvo a empezar") for mark in ["(bis)", "BIS", "x2", "[3x]", "(2 veces)"]),
        ("//Santo es//", "Santo es"),
        ("| es[G7]tá la [Lam]niña |", "está la niña"),
        ("[00:05.00]<00:05.00>be<00:05.10>side", "beside"),
        ("1. Amazing grace", "Amazing grace"),
        ("Chorus: hold me tight", "hold me tight"),
        ("You might also likeBut every street12Embed", "But every street"),
        *((line, line) for line in ["1. saria nuen", "#1 fan", "1999", "Solo", "A mi", "La la la", "My 4x4", "Ebb"]),
    ],
)
def test_what_is_sung(line, sung):
    assert read_line(line).sung == sung


@pytest.mark.parametrize(
    "line", ["Am", "G   (D)", "| A | E |", "C - G x2", "Em7(b5)  D/F#", "LAm FA", "do    sol", "Sol7", "G*", "[A] [E]"]
)
def test_chords_alone(line):
    assert read_line(line).kind is LineKind.CHORDS


@pytest.mark.parametrize(
    "line", ["# mine", "Capo 2", "Doinua: Betroiarena", "e|--0--2h3--|", "B|-3-5-7-|", "Am x02210", "(x2)"]
)
def test_other_lines_are_neither_sung_nor_stanza_breaks(line):
    assert not read_line(line).sung and not read_line(line).parts_stanzas


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("A\nI left my coat\nEm\nbeside the door", "chords sung chords sung"),
        ("A\nlittle more", "sung sung"),
        ("Mi\nDejé la llave\nLa\ny me marché", "chords sung chords sung"),
        ("Lam\nMi\nSol7\nMi sol\nFa#\nLa la la", "chords sung chords sung chords sung"),
        ("I\nLa tarde\nII\nLa noche", "label sung label sung"),
        ("under the\nbridge\nwe sang", "sung sung sung"),
        ("{start_of_abc}\nX:1\n\nGABc dedB\n{end_of_abc}\nsing", "notation " * 5 + "sung"),
        ("{sot}\nnever closed", "notation sung"),
    ],
)
def test_the_lines_around_settle_a_doubt(text, read):
    assert kinds(text) == read


def test_a_parenthesis_that_the_metre_needs_is_sung():
    even = ["The kettle sang, the rain came through"] * 2
    assert "door" in read_lines([*even, "I left my coat (beside the door)", *even])[2].sung
    assert "poor" in read_lines([*even, "And she (poor soul) went home to bed", *even])[2].sung
    assert "door" not in read_lines([*even, "I left my coat and then went home (beside the door)", *even])[2].sung


PIECES = [*"[]{}()#*:<>|/-. \u200b", "Am", "A", "Mi", "coro", "00:01", "sot", "eot", "x2", "luna", "1", "Embed"]


@given(st.lists(st.lists(st.sampled_from(PIECES)).map("".join) | st.text(), max_size=6), st.integers(0, 6))
def test_any_text_is_left_as_typed_and_a_part_reads_as_in_the_whole(lines, start):
    readings = read_lines(lines)
    assert read_lines(lines, range(start, len(lines))) == readings[start:]
    for line, reading in zip(lines, readings, strict=True):
        edges = [edge for aside in reading.asides for edge in (aside.start, aside.end)]
        assert reading.text == line and len(reading.masked) == len(line) and edges == sorted(edges)
