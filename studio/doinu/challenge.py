"""What a gai-jartzaile hands a bertsolari: a topic (gaia) and rhyme words (oinak)."""

import random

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
RHYME_FAMILIES = (
    "bidea mendia gogoa burua lana ederra etxean kantari bizitza zerua indarra berria gaur egina ametsa hartu "
    "hemen argia laguna handik gero mina plaza ohitura izena ikusi barrura aukera umore asko"
).split()
COMMON_RHYMES = 40


def draw_topic(rng: random.Random) -> str:
    return rng.choice(TOPICS)


def draw_rhyme_words(count: int, rng: random.Random) -> list[str]:
    """From a family that has enough, or else from the largest of a few."""
    return max((_family(first, count, rng) for first in rng.sample(RHYME_FAMILIES, 6)), key=len)


def _family(first: str, count: int, rng: random.Random) -> list[str]:
    """Common words. None is the ending of another, which would be a poto."""
    words = [first]
    common = [rhyme.word for rhyme in find_rhymes(words[0], "eu", False) if 1 < rhyme.syllables < 5][:COMMON_RHYMES]
    for word in rng.sample(common, len(common)):
        if len(words) < count and not any(word.endswith(other) or other.endswith(word) for other in words):
            words.append(word)
    return words
