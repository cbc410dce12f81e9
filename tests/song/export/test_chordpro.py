from studio.prosody.reader import read_song
from studio.song.export.chordpro import chordpro

TYPED = """Capo 2
Intro: G D
e|--0--2--|
B|--1--3--|

Chorus
G      Em7(b5)       C
I left my coat (yeah)
By the [Am]door [softly] x2

1. We sang

[Chorus]"""
WRITTEN = """{title: Coat (live)}
{comment: Capo 2}
{comment: Intro}
[G] [D]
{start_of_tab}
e|--0--2--|
B|--1--3--|
{end_of_tab}

{start_of_chorus: Chorus}
[G]I left [Em7(b5)]my coat (yeah) [C]
By the [Am]door [*softly] x2
{end_of_chorus}

{start_of_verse: 1}
We sang
{end_of_verse}

{chorus: Chorus}
"""


def sung(text):
    sections = read_song(text).performed()
    return [[(line.sung, [chord.name for chord in line.chords]) for line in section.lines] for section in sections]


def test_chords_go_inside_their_lines_and_labels_become_directives():
    assert chordpro(TYPED, "Coat {live}") == WRITTEN


def test_it_reads_back_as_the_same_song_and_is_written_the_same_again():
    assert sung(WRITTEN) == sung(TYPED) and chordpro(WRITTEN) == WRITTEN
