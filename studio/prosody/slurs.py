"""Words that are never suggested. Old verse and web text both contain them."""

import re

_SLURS = {
    "en": "nigg.*|negro(es)?|negress(es)?|dark(ey|y|ie)s?|coons?|pickanin.*|sambos?|mulatto.*|"
    "chinks?|chinam[ae]n|gooks?|japs?|"
    "spics?|wetbacks?|beaners?|kikes?|yids?|wops?|dagoe?s?|pakis?|coolies?|redskins?|squaws?|injuns?|gyps(y|ies)|"
    "gips(y|ies)|ragheads?|fags?|faggots?|dykes?|trann(y|ies)|homos?|retard(s|ed)?|spastics?|midgets?|cripples?|"
    "sluts?|whores?|cunts?|bitch(es)?|hoes?|honk(y|ies)|krauts?|polacks?|wogs?|massa",
    "es": "maric(a|as|ón|ones|ona)|sudacas?|negratas?|panchit[oa]s?|moros?|tortilleras?|bolleras?|travelos?|jotos?|"
    "put[oa]s?|zorras?|rameras?|subnormal(es)?|retrasad[oa]s?|mong[oó]lic[oa]s?|judiadas?|gitanadas?|nigg.*",
    "eu": "marikoi.*|maritxu.*|mari[mk]util.*|puta(k|ren|ri|rik)?|urdanga.*|emagaldu.*|sudaka.*|maketo.*|ijito.*|"
    "mairu(a|ak|en)?|moro(a|ak|en)?|atzeratu(a|ak)|subnormal.*|nigg.*",
}
_PATTERNS = {language: re.compile(f"(?:{pattern})(?:'s?)?") for language, pattern in _SLURS.items()}


def is_slur(word: str, language: str) -> bool:
    return _PATTERNS[language].fullmatch(word) is not None
