from studio.prosody.reader import Chord, Role, read_song


def performed(text):
    return [[line.sung for line in section.lines] for section in read_song(text).performed()]


def test_what_is_not_sung_is_kept_beside_the_line():
    song = read_song("{title: Coat}\nVerse 1\nG      D\nI left my coat (yeah) x3\n[01:05.50]By the [Am]door")
    (verse,) = song.sections
    first, second = verse.lines
    assert (song.title, verse.label, verse.role) == ("Coat", "Verse 1", Role.VERSE)
    assert (first.chords, first.ad_libs, first.times) == ((Chord("G", 0), Chord("D", 7)), ("yeah",), 3)
    assert (second.number, second.seconds, second.chords) == (4, 65.5, (Chord("Am", 17),))


def test_an_empty_chorus_is_the_chorus_again():
    text = "[Chorus]\nHold me\n\n[Verse 2]\n\n[Chorus]\n\nA new stanza\nCHORUS x2"
    assert performed(text) == [["Hold me"], ["Hold me"], ["A new stanza"], ["Hold me"], ["Hold me"]]


def test_a_song_may_leave_a_gap_under_every_label():
    assert performed("[Chorus]\n\nHold me\n\n[Chorus]\n\nLet go") == [["Hold me"], ["Let go"]]


def test_repeats_are_written_out():
    assert performed("Go on (bis)\nStop\n\nAgain\n(x2)") == [["Go on", "Go on", "Stop"], ["Again"], ["Again"]]


def test_numbers_part_stanzas_unless_every_line_has_one():
    assert performed("1. One day\nwe say\n2. Go on") == [["One day", "we say"], ["Go on"]]
    assert performed("1. One day\n2. We say") == [["One day", "We say"]]
