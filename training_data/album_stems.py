"""Mixes the tracks of a real album down to drums, bass and the rest, for the band splitter.

    python training_data/album_stems.py data/music/stems ALBUM

ALBUM is a checkout of ichbinsoftware/everythingisfree (CC0).
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from joined_takes import MEASURED_SONG, mix

# By the name of a track. The first that matches counts, and effects and voices match none.
STEM_NAMES = {
    "bass": "SY BASS",
    "other": "ARP|PAD|PIANO|PLUCK|KEYS|MALLET|HIGH STABS|MELODY|BEEP|SLIDE",
    "drums": "BEAT|HH|HAT|KICK|SNARE|TOM|DRUM|CLAP|CRASH|TOPS|K & SN|CRUSH",
}


def main(folder: Path, album: Path) -> None:
    tracks = defaultdict(list)
    for file in sorted(album.rglob("*_Stem_*.m4a")):
        numbered_song, _, name = file.stem.partition("_Stem_")
        song = numbered_song.partition(".")[2]
        stem = next((stem for stem, names in STEM_NAMES.items() if re.search(names, name)), None)
        if stem and song != MEASURED_SONG:
            tracks[stem, song].append(file)
    for (stem, song), files in tracks.items():
        mix(files, folder / stem / f"{song}.{stem}.flac")  # Named apart, since the silences cut from them differ.


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
