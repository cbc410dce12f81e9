"""What a gai-jartzaile hands a bertsolari: a topic (gaia), rhyme words (oinak) or a first puntu."""

import random
import re
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from studio.prosody.word_tools.rhymes import find_rhymes

TOPICS = (
    "Etxeko giltzak galdu dituzu, eta goizeko hirurak dira.",
    "Urte askoren ondoren, zure herrira itzuli zara.",
    "Amonaren errezeta-koadernoa aurkitu duzu ganbaran.",
    "Bihar hasiko zara lan berrian.",
    "Igogailuan trabatuta geratu zara zure nagusiarekin.",
    "Zure lagunik onena atzerrira doa bizitzera.",
    "Herriko azken dendak gaur itxi ditu ateak.",
    "Loteria egokitu zaizu, baina ez diozu inori esan.",
    "Mendian galdu zara, eta lainoa gainean duzu.",
    "Alabak lehen hitza esan du gaur.",
    "Astebete daramazu sakelako telefonorik gabe.",
    "Azken trena galdu duzu.",
    "Bizilaguna trikitixa jotzen ikasten hasi da.",
    "Finalean penaltia huts egin duzu.",
    "Itsasargiko azken zaindaria zara.",
    "Inoiz bidali ez zenuen gutuna aurkitu duzu.",
    "Erretiroko lehen astelehena da.",
    "Ezkontza batean zaude, eta ez duzu inor ezagutzen.",
    "Plazako zuhaitz zaharra zara, eta moztu egin nahi zaituzte.",
    "Gidabaimeneko azterketa bosgarrenez egingo duzu.",
    "Baserria saltzea erabaki duzue.",
    "Lehen aldiz ikusi duzu elurra.",
    "Zure txakurrak hitz egiten daki gaur.",
    "Festak amaitu dira, eta zuri dagokizu plaza garbitzea.",
    *"Isiltasuna Zubia Ispilua Muga Sua Leihoa Bidaia Beldurra Itzala Ogia Euria Sustraiak".split(),
)
RHYME_FAMILIES = (  # Each has many everyday rhymes.
    "bidea mendia gogoa burua lana ederra etxean kantari bizitza zerua indarra berria egina argia laguna "
    "mina ohitura izena barrura aukera umore begira zalantza bakarrik polita bihotza askatu kanta jendea bertsoa"
).split()
COMMON_RHYMES = 40
FAMILIES_TRIED = 6
RHYME_WORD_SYLLABLES = range(2, 5)
SHORT_WORD = 3  # Letters.
LONGEST_THINKING = 180  # Seconds.
_WORD = r"[\w'’-]+"


@dataclass(frozen=True)
class ChallengeChoices:
    """As the user typed them. A topic or rhyme words that are wanted but not given are drawn."""

    own_tune: bool = False
    with_topic: bool = True
    topic: str = ""
    with_rhymes: bool = False
    rhyme_words: str = ""
    first_puntu: str = ""  # With a slash between its lines.
    hear_first: bool = True
    thinking_seconds: Annotated[int, Meta(ge=0, le=LONGEST_THINKING)] = 15


@dataclass(frozen=True)
class Task:
    topic: str = ""
    rhyme_words: tuple[str, ...] = ()
    first_puntu: tuple[str, ...] = ()  # Lines.


def draw_task(choices: ChallengeChoices, puntus: int, rng: random.Random) -> Task:
    first_puntu = tuple(filter(None, map(str.strip, choices.first_puntu.split("/"))))
    topic, rhyme_words = "", list[str]()
    if choices.with_topic:
        topic = choices.topic.strip() or rng.choice(TOPICS)
    if choices.with_rhymes:
        given = re.findall(_WORD, choices.rhyme_words)
        rhyme_words = given or _draw_rhyme_words(puntus, _rhyme_of(choices.first_puntu), rng)
    return Task(topic, tuple(rhyme_words), first_puntu)


def _rhyme_of(puntu: str) -> str:
    """Its last word. One as short as `da` rhymes together with the word before."""
    words = re.findall(_WORD, puntu)
    return " ".join(words[-2:] if words and len(words[-1]) <= SHORT_WORD else words[-1:])


def _draw_rhyme_words(count: int, opener: str, rng: random.Random) -> list[str]:
    """On the first puntu's rhyme if there is one, and else from the fullest of a few families."""
    firsts = [opener] if opener else rng.sample(RHYME_FAMILIES, FAMILIES_TRIED)
    return max((_family(first, count, rng) for first in firsts), key=len)


def _family(first: str, count: int, rng: random.Random) -> list[str]:
    """Common words. None is the ending of another, which would be a poto."""
    words = [first]
    found = find_rhymes(first.replace(" ", ""), "eu", False)
    rhymes = [rhyme.word for rhyme in found if rhyme.syllables in RHYME_WORD_SYLLABLES]
    common = rhymes[:COMMON_RHYMES]
    for word in rng.sample(common, len(common)):
        if len(words) < count and not any(word.endswith(other) or other.endswith(word) for other in words):
            words.append(word)
    return words
