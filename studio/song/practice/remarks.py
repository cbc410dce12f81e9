"""What a teacher would say of an answer."""

from studio.prosody.marking import mark
from studio.runtime.i18n import tr
from studio.song.practice.answers import LANGUAGE, Answer


def remarks(answer: Answer) -> list[str]:
    stanzas = mark(answer.text, LANGUAGE, answer.tune.neurri)
    sentences = [sentence for stanza in stanzas for sentence in stanza.summary()]
    lines = [marked.line for stanza in stanzas for marked in stanza.lines]
    endings = {" ".join(line.words[-count:]) for line in lines for count in (1, 2)}
    if unused := [word for word in answer.task.rhyme_words if word.lower() not in endings]:
        sentences.append(tr("Rhyme words still to use: {0}", ", ".join(unused)))
    return sentences
