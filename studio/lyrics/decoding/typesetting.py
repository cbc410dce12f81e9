"""A finished line as the writer would have typed it."""

import math
import re

from studio.lyrics.decoding.prompts import with_capital, with_usual_capitals
from studio.lyrics.decoding.search import Hypothesis
from studio.prosody.language import conventions

LIKELY_QUESTION = math.log(0.5)


def typeset(line: Hypothesis, opens_stanza: bool) -> str:
    """With what the writer typed left exactly as it was, and any question closed."""
    choices, opening = line.start.constraints.choices, line.start.draft.text
    request, opening_marks = choices.request, conventions(choices.language).opening_marks
    added = line.draft.text[len(opening) :]
    if opening:
        text = request.typed.rstrip() + with_usual_capitals(added, choices.language)
    else:
        text = with_usual_capitals(_cased(added, line, opens_stanza), choices.language)
    unclosed = [mark for mark, closer in opening_marks.items() if text.rfind(mark) > text.rfind(closer)]
    if opening_marks:
        return text + "".join(opening_marks[mark] for mark in unclosed)
    is_question = line.cursor.logprob_of(choices.model.line_ends["?"]) > LIKELY_QUESTION
    return text + "?" if is_question else text


def _cased(text: str, line: Hypothesis, opens_stanza: bool) -> str:
    """With a capital if the writer's own lines have one in such a place."""
    surroundings = line.start.constraints.choices.request.surroundings
    stanzas = (surroundings.pattern, surroundings.before + surroundings.after)
    first_lines = [stanza[0] for stanza in stanzas if stanza]
    later_lines = [other for stanza in stanzas for other in stanza[1:]]
    examples = first_lines if opens_stanza else later_lines or first_lines
    if not examples or examples[-1].reading.sung == with_capital(examples[-1].reading.sung):
        return with_capital(text)
    return re.sub(r"\w", lambda letter: letter[0].lower(), text, count=1)
