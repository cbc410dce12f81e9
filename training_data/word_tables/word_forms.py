"""Which lemmas each inflected word may come from."""

import os
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from wordnet import WordNet

from studio.prosody.word_tools.lemmas import SHORTEST_STEM, shared_start

FEWEST_USES_OF_A_RULE = 4

# An ending, what the lemma has in its place, and the parts of speech that take it.
_ENGLISH_ENDINGS = (
    ("s", "", "nv"), ("es", "", "nv"), ("ies", "y", "nv"), ("men", "man", "n"),
    ("ed", "e", "v"), ("ed", "", "v"), ("ing", "e", "v"), ("ing", "", "v"),
    ("er", "e", "a"), ("er", "", "a"), ("est", "e", "a"), ("est", "", "a"),
)  # fmt: skip
# The speller lists these as words of their own.
_IRREGULAR_SPANISH = {
    "ser": "soy eres es somos sois son era eras éramos eran fui fuiste fue fuimos fueron sea seas sean sido siendo",
    "ir": "voy vas va vamos vais van iba ibas íbamos iban fui fuiste fue fuimos fueron vaya vayas vayan ido yendo vete",
    "estar": "estoy estás está están estuve estuviste estuvo estuvimos estuvieron esté estés",
    "dar": "doy das da damos dan di diste dio dimos dieron dé des dame dale daba",
    "ver": "veo ves ve vemos ven vi viste vio vimos vieron veía visto vea verte",
    "poder": "puedo puedes puede pueden pude pudiste pudo pudimos pudieron pueda puedas podré podría",
    "hacer": "hago hice hiciste hizo hicimos hicieron haga hagas haré haría hecho haz",
    "saber": "sé supe supiste supo supimos supieron sepa sepas sabré",
    "decir": "dicho dime dile",
    "morir": "muerto muerta muertos muertas",
    "romper": "roto rota rotos rotas",
    "volver": "vuelto",
}
_BASQUE_CASES = re.compile(
    "(?:ago|egi|en)?"  # Degree.
    "r?(?:a|e|o|ea|are?)?"  # The article, or a vowel that links.
    "(?:k|i|ei|n|ik|z|kin|ekin|ntzat|ngan|ngana|ngandik|n?gatik|tzat|(?:ta)?(?:n|ko|tik|ra|raino|rantz|rako)|go|dik)?"
    "(?:a|ak)?"  # A genitive used as a noun.
)
_BASQUE_VERB_ENDINGS = re.compile("t?ze(?:n|a|ak|an|ko|ra|rik|ari|agatik)|te(?:n|a|ak|an|ko|ra|rik)|")
_BASQUE_PARTICIPLE_ENDINGS = re.compile("[td]a|[td]ako(?:a|ak)?")
# Verbs that are conjugated without an auxiliary.
_IRREGULAR_BASQUE = {
    "jakin": "dakit dakizu daki dakigu dakite nekien zekien",
    "joan": "noa zoaz doa goaz doaz nindoan zihoan",
    "etorri": "nator zatoz dator gatoz datoz zetorren",
    "egon": "nago zaude dago gaude daude nengoen zegoen",
    "ibili": "nabil zabiltza dabil gabiltza dabiltza zebilen",
    "eduki": "daukat daukazu dauka daukagu daukate",
    "esan": "diot diozu dio diote",
}


def english_lemmas(words: Iterable[str], wordnet: WordNet) -> dict[str, list[str]]:
    def regular(word: str) -> Iterator[str]:
        for ending, replacement, parts in _ENGLISH_ENDINGS:
            lemma = word.removesuffix(ending) + replacement
            senses = wordnet.senses.get(lemma, []) if word.endswith(ending) and len(lemma) > 1 else []
            if any(sense.concept[0] in parts for sense in senses):
                yield lemma

    # Of hoping's two readings, hope and hop, only the first is right.
    return {word: wordnet.irregular_forms.get(word) or list(regular(word))[:1] for word in words}


def spanish_lemmas(words: Iterable[str], speller: Path) -> dict[str, list[str]]:
    command = ["hunspell", "-i", "utf-8", "-d", str(speller), "-s"]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    analysis = subprocess.check_output(command, input="\n".join(words), encoding="utf-8", env=environment)
    lemmas = _irregular(_IRREGULAR_SPANISH)
    for word, *stems in map(str.split, filter(None, analysis.splitlines())):
        lemmas[word] += [stem for stem in stems if stem[0] == word[0]]  # The speller also strips prefixes.
    return lemmas


def basque_lemmas(words: Collection[str], nouns: Collection[str], verbs: Collection[str]) -> dict[str, list[str]]:
    """`nouns` has every lemma that declines, and `verbs` the participles."""
    stems: dict[str, list[tuple[str, re.Pattern[str]]]] = defaultdict(list)
    for verb in sorted(verbs):
        stems[verb].append((verb, _BASQUE_PARTICIPLE_ENDINGS))
        root = re.sub("[td]u$|(?<![aeiou])i$|n$", "", verb)
        for stem in dict.fromkeys([root, re.sub("rr$", "r", root), re.sub("t([sz])$", r"\1", root)]):
            stems[stem].append((verb, _BASQUE_VERB_ENDINGS))
    for noun in sorted(nouns):
        stems[noun].insert(0, (noun, _BASQUE_CASES))
        if noun.endswith("a"):  # The a gives way to a plural's e: gauza, gauzetan.
            stems[noun[:-1] + "e"].append((noun, _BASQUE_CASES))
    lemmas = _irregular(_IRREGULAR_BASQUE)
    for word in words:
        for cut in range(len(word), 1, -1):
            found = [lemma for lemma, endings in stems.get(word[:cut], []) if endings.fullmatch(word[cut:])]
            lemmas[word] += [lemma for lemma in found if lemma != word][:1]
            # The longest stem is the likeliest, unless it is rare, or a verbal noun: ikusten is ikusi's.
            if any(lemma in words and not lemma.endswith(("te", "tze")) for lemma in found):
                break
        lemmas[word].sort(key=lambda lemma: (lemma not in words, lemma not in verbs))
    return lemmas


def ending_rules(lemmas: dict[str, list[str]]) -> list[tuple[str, str]]:
    """An inflected ending and what the lemma has instead, commonest first: for words that the table lacks."""
    rules: Counter[tuple[str, str]] = Counter()
    for word, found in lemmas.items():
        for lemma in found:
            shared = shared_start(word, lemma)
            if SHORTEST_STEM <= shared < len(word):
                rules[word[shared:], lemma[shared:]] += 1
    return [rule for rule, uses in rules.most_common() if uses >= FEWEST_USES_OF_A_RULE]


def _irregular(paradigms: dict[str, str]) -> dict[str, list[str]]:
    lemmas = defaultdict(list)
    for lemma, forms in paradigms.items():
        for form in forms.split():
            lemmas[form].append(lemma)
    return lemmas
