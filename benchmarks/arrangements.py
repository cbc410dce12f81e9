"""Arranges songs in pairs, without rendering, and writes each plan's clips as `kantu mashup --json` gives them.

python benchmarks/arrangements.py FOLDER SONG...

Each song is paired with each other, both ways about, into FOLDER/A+B.json. FOLDER/parts.json has the songs' parts.
"""

import json
import sys
from itertools import permutations
from pathlib import Path

import torch

from studio.cli.mashup_report import described_clips
from studio.mashup.analysis.analyser import Analyser
from studio.mashup.arrangement.arrange import ArrangeOptions, arrange
from studio.mashup.arrangement.fit_score import score_fit
from studio.runtime.job import Job

if __name__ == "__main__":
    folder, analyser = Path(sys.argv[1]), Analyser(torch.device("cpu"))
    folder.mkdir(parents=True, exist_ok=True)
    songs = [analyser.survey_file(Path(name), Job()) for name in sys.argv[2:]]
    parts = [{"file": str(song.path), "sections": [vars(part) for part in song.parts]} for song in songs]
    (folder / "parts.json").write_text(json.dumps(parts))
    for a, b in permutations(songs, 2):
        pair = {"a": a, "b": b}
        plan = arrange(pair, ArrangeOptions())
        (folder / f"{a.path.stem}+{b.path.stem}.json").write_text(json.dumps({"clips": described_clips(plan)}))
        print(f"{a.path.stem} + {b.path.stem}: {plan} · {plan.seconds:.0f} s · {score_fit(plan, pair)}", flush=True)
