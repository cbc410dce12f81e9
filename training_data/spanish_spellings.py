"""Rebuilds assets/spellings/es.txt. Needs the `hunspell` program and its es_ES dictionary.

python training_data/spanish_spellings.py
"""

import re
import subprocess

from wordfreq import get_frequency_dict, top_n_list

from studio.prosody.languages.english_pronunciation import is_vowel, listed
from studio.prosody.languages.spanish_spelling import SPELLINGS_FILE

SPANISH_WORDS = 80_000
ENGLISH_WORDS = 8_000
# Where both spellings are words, how many times commoner the accented one must be. No song means `tenia`, the tapeworm.
FAR_COMMONER = 3
FAR_COMMONER_THAN_A_VERB = 9  # `publica` and `habito` are sung as they stand, but `ultimo` is not.
OLD_SPANISH = {"agora", "oceano", "varia", "face", "faced", "hero"}
ALWAYS_MEANT = {"mío", "míos"}
WITH_PRONOUN = re.compile(".*[áéíóú].+(?:me|te|nos|(?:me|te|se)l[aeo]s?)")
UNACCENTED = str.maketrans("áéíóú", "aeiou")
SPANISH_LETTERS = dict(
    pair.split(":")
    for pair in "AA:o AE:a AH:a AO:o AW:au AY:ai EH:e ER:er EY:ei IH:i IY:i OW:o OY:oi UH:u UW:u B:b CH:ch D:d DH:d "
    "F:f G:g HH:j JH:y K:k L:l M:m N:n NG:n P:p R:r S:s SH:sh T:t TH:z V:b W:w Y:y Z:s ZH:y".split()
)
# Words that a plural, a verb's tense or a question tells apart from the same letters with an accent.
GRAMMATICAL_ACCENT = re.compile(
    r".*(?:ó|é[ns]?|ará[ns]?)|(?:dónde|cómo|cuánd|cuánt|sólo|ést|és[aeo]|aquél|está|sabía|sería|mamá|papá).*"
)


def misspelt(words: list[str]) -> set[str]:
    """Neither a Spanish word nor a name."""
    text = "\n".join(word.title() for word in words)
    command = ["hunspell", "-i", "utf-8", "-d", "es_ES", "-l"]
    return set(subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout.lower().split())


def accents() -> dict[str, str]:
    often = get_frequency_dict("es")
    commonest: dict[str, str] = {}
    for rank, word in enumerate(often):
        wanted = rank < SPANISH_WORDS or WITH_PRONOUN.fullmatch(word)
        if wanted and re.fullmatch("[a-zñ]*[áéíóú][a-zñ]*", word) and len(re.findall("[aeiouáéíóú]", word)) > 1:
            commonest.setdefault(word.translate(UNACCENTED), word)
    wrong = misspelt([*commonest, *commonest.values()])

    def is_meant(bare: str, word: str) -> bool:
        if bare in OLD_SPANISH:
            return False
        if word in wrong:  # The dictionary lacks some verbs with pronouns, such as `báilame`.
            return bare in wrong and WITH_PRONOUN.fullmatch(word) is not None
        if bare in wrong or word in ALWAYS_MEANT:
            return True
        stressed_early = re.search("[áéíóú].*[aeiou][^aeiou]+[aeiou]", word)
        lead = FAR_COMMONER_THAN_A_VERB if stressed_early else FAR_COMMONER
        return often[word] > lead * often.get(bare, 0) and not GRAMMATICAL_ACCENT.fullmatch(word)

    return {bare: word for bare, word in commonest.items() if is_meant(bare, word)}


def respelt(word: str) -> str:
    """An English word as a Spanish singer says it: `baby` is `béibi`."""
    sounds = listed(word)[0]
    letters = [SPANISH_LETTERS[sound.rstrip("012")] for sound in sounds]
    if "o" not in word:  # The vowel of `party` is heard as it is spelt, and so is that of `body`.
        letters = ["a" if sound.startswith("AA") else letter for sound, letter in zip(sounds, letters, strict=True)]
    if sum(map(is_vowel, sounds)) > 1:
        stress = next((place for place, sound in enumerate(sounds) if sound.endswith("1")), None)
        if stress is not None:
            letters[stress] = letters[stress][0].translate(str.maketrans("aeiou", "áéíóú")) + letters[stress][1:]
    return re.sub("g(?=[eiéí])", "gu", "".join(letters))


def loanwords() -> dict[str, str]:
    english, spanish = get_frequency_dict("en"), get_frequency_dict("es")
    words = [word for word in top_n_list("en", ENGLISH_WORDS) if re.fullmatch("[a-z]{3,}", word) and listed(word)]
    foreign = misspelt(words) - OLD_SPANISH
    return {word: respelt(word) for word in words if word in foreign and english[word] > 2 * spanish.get(word, 0)}


if __name__ == "__main__":
    spellings = loanwords() | accents()
    rows = sorted(f"{typed} {said}\n" for typed, said in spellings.items() if typed != said)
    SPELLINGS_FILE.write_text("".join(rows), "utf-8")
