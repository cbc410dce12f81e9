"""Trains the song's rhythm, pitch and chord networks on OpenEWLD's lead sheets from before 1930.
The chord networks also learn from the Nottingham Music Database (jukedeck/nottingham-dataset).

python training_data/song_networks.py OPEN_EWLD NOTTINGHAM MINUTES [NETWORK ...]
"""

import sqlite3
import sys
import zlib
from pathlib import Path

from safetensors.numpy import save_file

from studio.song.composition.chord_model import COUNTS_FILE
from studio.song.composition.network import SONG_MODELS
from studio.song.composition.training.dance_tunes import read_dance_tune
from studio.song.composition.training.examples import chord_counts
from studio.song.composition.training.lead_sheets import read_lead_sheet
from studio.song.composition.training.train_networks import RECIPES, train_network

FIRST_YEAR_IN_COPYRIGHT = "1930"
SPLITS = ["test", "test", "validation", *["training"] * 7]


def lead_sheets(folder, split):
    """A song's title decides its split, so two sheets of one song stay together."""
    query = "select title, first_performance_date, path_leadsheet from works order by id"
    paths = {
        folder / path: title
        for title, date, path in sqlite3.connect(folder / "OpenEWLD.db").execute(query)
        if str(date or "") < FIRST_YEAR_IN_COPYRIGHT
    }
    for path, title in paths.items():
        in_split = SPLITS[zlib.crc32(str(title).lower().encode()) % len(SPLITS)] == split
        if in_split and path.exists() and (sheet := read_lead_sheet(path)):
            yield sheet


if __name__ == "__main__":
    folder, nottingham, minutes, *names = sys.argv[1:]
    training, validation = (list(lead_sheets(Path(folder), split)) for split in ("training", "validation"))
    dances = [tune for path in sorted(Path(nottingham).glob("MIDI/*.mid")) if (tune := read_dance_tune(path))]
    print(f"{len(training)} sheets and {len(dances)} dance tunes to train on, {len(validation)} sheets to validate")
    save_file({"counts": chord_counts(training).astype("int32")}, COUNTS_FILE)
    for name in names or RECIPES:
        loss = train_network(RECIPES[name], training + dances, validation, float(minutes), SONG_MODELS / name)
        print(f"{name}: {loss:.3f} nats", flush=True)
