import pytest

from studio.lyrics.request import LyricsRequest, Preferences
from studio.prosody.form import exactly, parse_form

VERSE = "I left the porch light burning all night long\nIn case you ever found your way back home"
CHORUS = "Come back to me\nCome back to stay"


def goal(text, typed="", **wishes):
    return LyricsRequest("en", tuple(text.split("\n")), typed, preferences=Preferences(**wishes)).goals()[0]


@pytest.mark.parametrize(
    ("song", "syllables"),
    [
        (f"[Verse 1]\n{VERSE}\n\n[Chorus]\n{CHORUS}\n\n[Verse 2]", 10),
        (f"{VERSE}\n\nChorus:\n{CHORUS}\n", 10),
        (f"{CHORUS}\n\n{VERSE}\n\n{CHORUS}\n", 10),
        (f"{VERSE}\n\n{CHORUS}\n\nThe dog still sleeps beside the kitchen door", 10),
        (f"[Chorus]\n{CHORUS}\n\n[Verse]\n{VERSE}\n\n[Chorus]", 4),
    ],
)
def test_a_section_takes_the_metre_of_the_last_of_its_kind(song, syllables):
    assert goal(song).syllables == exactly(syllables)


def test_only_what_the_writer_gives_is_fixed():
    def fixed(**wishes):
        found = goal("I saw the morning light", **wishes)
        return found.count_fixed, found.rhyme_fixed

    assert fixed() == (False, False)
    assert fixed(syllables=exactly(8)) == (True, False)
    assert fixed(rhyme_with="rain") == (False, True)
    assert fixed(form=parse_form("AABB")) == (False, True)
    assert fixed(form=parse_form("6A 6A")) == (True, True)


def test_the_count_for_a_half_typed_line_leaves_room_to_finish_it():
    assert goal("I know what it's worth").syllables == exactly(5)
    assert goal("I know what it's worth", typed="But the seat's still set for").syllables == exactly(8)
