"""What a teacher would say of an answer."""

from studio.runtime.i18n import tr
from studio.song.practice.answers import LANGUAGE, Answer
from studio.song.singing.stanza import Stanza


def remarks(answer: Answer) -> list[str]:
    lines, neurri = Stanza(LANGUAGE, tuple(answer.text.split("\n"))).lines, answer.tune.neurri
    found = []
    for number, (line, syllables) in enumerate(zip(lines, neurri.lines, strict=False), start=1):
        if syllables not in line.count.costs:
            found.append(tr("Line {0} has {1} syllables, and needs {2}.", number, line.syllables, syllables))
    endings = {" ".join(line.words[-count:]) for line in lines for count in (1, 2)}
    if unused := [word for word in answer.task.rhyme_words if word.lower() not in endings]:
        found.append(tr("Rhyme words still to use: {0}", ", ".join(unused)))
    return found
