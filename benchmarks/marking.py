"""How the marking judges the rhymes of real bertsos, and of bertsos with a line from another.

python benchmarks/marking.py FILE...

Each FILE is JSON Lines with a `text`. A stanza counts as a bertso if it has three puntus or more and its lines fit a
named neurri, whatever its rhymes.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path

from studio.prosody.marking import Fault, mark

SWAPS_FOR_EACH = 5


def bertsos(files):
    texts = (json.loads(row)["text"] for file in files for row in Path(file).read_text("utf-8").splitlines())
    stanzas = (stanza for text in texts for stanza in mark(text, "eu"))
    whole = (stanza for stanza in stanzas if stanza.form and len(stanza.lines) == len(stanza.form.slots))
    return [stanza for stanza in whole if len(stanza.form.neurri.puntus) >= 3]


def rhyme_places(stanza):
    return [place for place, slot in enumerate(stanza.form.slots) if slot.rhyme]


def swap_is_caught(stanza, other, rng):
    lines = [marked.line.text for marked in stanza.lines]
    place = rng.choice(rhyme_places(stanza))
    lines[place] = other.lines[rng.choice(rhyme_places(other))].line.text
    return Fault.RHYME in mark("\n".join(lines), "eu", stanza.form)[0].lines[place].faults


if __name__ == "__main__":
    real, rng = bertsos(sys.argv[1:]), random.Random(0)
    faulted = Counter(fault for stanza in real for fault in set(stanza.faults))
    print(f"{len(real)} bertsos, with a fault of:", ", ".join(f"{f} {faulted[f] / len(real):.1%}" for f in Fault))
    pairs = [rng.sample(real, 2) for _ in range(SWAPS_FOR_EACH * len(real))]
    caught = sum(swap_is_caught(stanza, other, rng) for stanza, other in pairs)
    print(f"{len(pairs)} rhyming lines swapped in from another bertso: {caught / len(pairs):.1%} get a rhyme fault")
