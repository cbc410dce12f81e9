"""Seconds to the first suggestion and to all eight, with the model loaded, with and without reading ahead.

python benchmarks/lyrics.py [MODEL LANGUAGE]
"""

import sys
from statistics import median
from time import perf_counter

import torch

from studio.lyrics.decoding.suggest import read_ahead, suggest
from studio.lyrics.models.catalogue import default_model, load_model, locate
from studio.lyrics.request import LyricsRequest
from studio.runtime.job import Job

SEEDS = {
    "en": [
        "I keep your picture on the wall",
        "The kettle sings, the window's grey\nThe dog is at the door",
        "We drove all night to see the coast\nWith nothing in the tank\nYou sang the song I love the most",
        "Nobody calls me anymore\nThe phone has lost its ring\nI leave my shoes out by the door",
        "Turn the music up and let me dance",
    ],
    "es": [
        "Se fue la tarde del río",
        "Guardo tu foto en la pared\nY ya no sé por qué",
        "Fuimos de noche hasta el mar\nSin gasolina ni dinero\nTú no parabas de cantar",
        "Ya nadie me llama los domingos\nEl teléfono no suena",
        "Sube la música y déjame bailar",
    ],
}


def timed(model, request):
    started = perf_counter()
    seconds = [perf_counter() - started for _ in suggest(model, request, Job())]
    return seconds[0], perf_counter() - started


if __name__ == "__main__":
    name, language = sys.argv[1:] or (default_model("en"), "en")
    model = load_model(locate(name, language), language, torch.device("cpu"))
    requests = [LyricsRequest(language, tuple(seed.split("\n"))) for seed in SEEDS[language]]
    for reads_ahead in (False, True):
        times = []
        for request in requests:
            if reads_ahead:
                read_ahead(model, request, Job())
            times.append(timed(model, request))
        first, whole = zip(*times, strict=True)
        print(
            f"{'Read ahead' if reads_ahead else 'Not read ahead'}: the first in {median(first):.2f} s, "
            f"all in {median(whole):.2f} s (median); {max(whole):.2f} s at worst"
        )
