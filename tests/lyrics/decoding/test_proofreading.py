from studio.lyrics.decoding.prompts import BLANK_PAGES
from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.request import LyricsRequest, Preferences
from studio.runtime.job import Job
from tests.scripted_model import ScriptedModel

STANZA = ("I left the porch light on", "In case you took the train", "The dog sleeps by the door")
FORCED, NATURAL = "He waits for you to drain", "And listens to the rain"


class SwayedByRhyme(ScriptedModel):
    """Likes the forced line after the song, and not on a blank page."""

    def __init__(self):
        call = "He waits for you to call"
        super().__init__({FORCED: 20, NATURAL: 1, call: 1e-3})
        self._in_song = self._lines
        self._alone = ScriptedModel({FORCED: 1e-5, NATURAL: 1, call: 1})._lines
        self._cursors_alone = set()

    def begin(self, prompt, job):
        return self._reading(prompt in BLANK_PAGES.values(), lambda: [ScriptedModel.begin(self, prompt, job)])[0]

    def extend(self, cursors, tokens):
        return self._reading(cursors[0] in self._cursors_alone, lambda: ScriptedModel.extend(self, cursors, tokens))

    def _reading(self, alone, read):
        self._lines = self._alone if alone else self._in_song
        cursors = read()
        if alone:
            self._cursors_alone.update(cursors)
        return cursors


def test_a_last_word_that_only_the_rhyme_explains_is_strained_and_last():
    request = LyricsRequest("en", STANZA, count=2, preferences=Preferences(creativity=0, exact=True))
    *earlier, answer = suggest(SwayedByRhyme(), request, Job())
    assert (FORCED,) in [each.suggestions[0].lines for each in earlier]
    assert [(each.lines[0], each.strained) for each in answer.suggestions] == [(NATURAL, False), (FORCED, True)]
