"""Where a stanza and a tune agree, and where they do not."""

from dataclasses import replace

from studio.doinu.editing import line_of
from studio.doinu.generation.request import TuneRequest
from studio.doinu.tune import Doinu
from studio.prosody.syllables import Syllable
from studio.song.singing.stanza import Stanza, notes_with_words


def notes_wanted(tune: Doinu, stanza: Stanza | None) -> dict[int, int]:
    """For each line that does not fit, how many notes would. Words decide; without them the neurri does."""
    lines_with_words = len(stanza.lines) if stanza else 0
    wanted = {line: tune.neurri.lines[line] for line in tune.misfits if line >= lines_with_words}
    return wanted | stanza.misfits(tune) if stanza else wanted


def notes_by_text_line(tune: Doinu, stanza: Stanza) -> dict[int, int]:
    """By a line's number in the whole text, how many notes the tune has for it."""
    lines = zip(stanza.lines, tune.lines, strict=False)
    return {stanza.first + line.number: notes_with_words(line, notes) for line, notes in lines}


def following_stress(request: TuneRequest, stanza: Stanza | None) -> TuneRequest:
    """Asks for strong beats on the stanza's stresses, if the stanza is in the requested neurri."""
    if stanza and tuple(line.notes for line in stanza.lines) == request.neurri.lines:
        return replace(request, accents=stanza.accents())
    return request


def sung_at(
    quarters: float, tune: Doinu, stanza: Stanza, syllables: tuple[Syllable, ...]
) -> tuple[int, int, int] | None:
    """The syllable that sounds then: its line in the whole text, and its start and end in that line."""
    note = tune.place_at(quarters)
    if note is None or note >= len(syllables):
        return None
    line, pieces = line_of(tune, note), syllables[note].pieces
    if not pieces or line >= len(stanza.lines):
        return None
    return stanza.first + stanza.lines[line].number, pieces[0].span[0], pieces[-1].span[1]
