"""Can two classifiers tell generated doinus from real ones of unseen families? 0.50 means that they cannot.

python benchmarks/doinu.py split aligned.jsonl data/doinuak    # writes train.jsonl and test.jsonl
python benchmarks/doinu.py judge data/doinuak/test.jsonl [MODEL_FOLDER]
"""

import json
import sys
import time
import zlib
from pathlib import Path

import numpy as np
import torch
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline

from studio.doinu.generation.composer import Composer
from studio.doinu.generation.request import TuneRequest
from studio.prosody.neurri import Neurri
from studio.runtime.job import Job

ROUNDS = 3


def split(source: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "train.jsonl").open("w") as train, (folder / "test.jsonl").open("w") as test:
        for line in source.read_text().splitlines(keepends=True):
            (train if zlib.crc32(f"test {json.loads(line)['group']}".encode()) % 6 else test).write(line)


def statistics(pitches, ticks, lines):
    steps, ends = np.diff(pitches), np.cumsum(lines) - 1
    return [
        *np.bincount(np.minimum(np.abs(steps), 8), minlength=9) / len(steps),
        *np.bincount(pitches % 12, minlength=12) / len(pitches),
        *(np.mean(ticks == length) for length in (3, 4, 6, 9, 12, 18, 24)),
        *(len(set(zip(*(values[n:] for n in range(4)), strict=False))) / len(values) for values in (pitches, ticks)),
        *(np.ptp(pitches), pitches.std(), pitches.mean(), len(set(pitches)), len(set(ticks)), np.mean(steps > 0)),
        *(pitches[0], pitches[-1], steps[-1], pitches[ends].std(), ticks[ends[:-1]].mean(), ticks.mean()),
    ]


def grams(tune):
    pitches, ticks, _ = tune
    for name, values in {"pitch": pitches, "step": np.diff(pitches), "length": ticks}.items():
        yield from (
            f"{name}{values[n : n + size].tolist()}" for size in range(1, 5) for n in range(len(values) - size + 1)
        )


def described(pitches, tonic, starts, neurri):
    """Both sides alike: pitches from the final tonic, and times between onsets."""
    pitches = np.array(pitches)
    return pitches - (pitches[-1] + (tonic - pitches[-1] + 6) % 12 - 6), np.diff(starts), neurri.lines


def leaves_its_scale(pitches):
    """Whether no seven-note diatonic scale holds all its notes."""
    return not any(set((pitches - tonic) % 12) <= {0, 2, 4, 5, 7, 9, 11} for tonic in range(12))


def tells(tune):
    bar = round(12 * tune.bar_length)

    def tick(quarters):
        return round(12 * (tune.lead_in + quarters))

    cadences = [line[-1] for line, rhymes in zip(tune.lines, tune.neurri.rhyming, strict=True) if rhymes]
    firsts = [line[0] for line, starts in zip(tune.lines, (True, *tune.neurri.rhyming), strict=False) if starts]
    return {
        "Every puntu starts on the same beat": len({tick(note.start) % bar for note in firsts}) == 1,
        "Every cadence is tied over a bar line": all(
            tick(n.start) // bar != (tick(n.end) - 1) // bar for n in cadences
        ),
    }


def judge(test: Path, model: Path | None) -> None:
    records = [record for record in map(json.loads, test.read_text().splitlines()) if record["tier"] != "C"]
    neurris = [Neurri(tuple(map(tuple, record["puntuak"]))) for record in records]
    real = [described(r["pitch"], r["tonic"], r["onset"], n) for r, n in zip(records, neurris, strict=True)]
    composer, scores, openings, seconds = Composer(torch.device("cpu"), model), [], [], 0.0
    habits, astray = [], []
    for attempt in range(ROUNDS):
        started = time.process_time()
        numbers = {
            neurri: [1000 * attempt + n for n, n_th in enumerate(neurris) if n_th == neurri] for neurri in neurris
        }
        batches = {neurri: iter(composer.compose(TuneRequest(neurri), own, Job())) for neurri, own in numbers.items()}
        doinus = [next(batches[neurri]) for neurri in neurris]
        seconds += time.process_time() - started
        made = [
            described([n.pitch for n in d.notes], d.key.tonic, [round(12 * n.start) for n in d.notes], d.neurri)
            for d in doinus
        ]
        openings += [tuple(pitches[: lines[0]]) for pitches, _, lines in made]
        habits += map(tells, doinus)
        astray += [leaves_its_scale(pitches) for pitches, _, _ in made]
        labels, families = [1] * len(real) + [0] * len(made), [record["group"] for record in records] * 2
        judges = [
            (RandomForestClassifier(200, random_state=0), [statistics(*tune) for tune in real + made]),
            (make_pipeline(TfidfVectorizer(analyzer=grams, min_df=2), LogisticRegression(alpha=0.1)), real + made),
        ]
        scores.append([cross_val_score(j, x, labels, groups=families, cv=GroupKFold(5)).mean() for j, x in judges])
    print(f"{len(real)} tunes a side, {ROUNDS} rounds")
    print("Accuracy of the whole-tune judge {:.3f}, of the n-gram judge {:.3f}".format(*np.mean(scores, 0)))
    print(f"Leave their scale: {np.mean(astray):.0%}; real ones {np.mean([leaves_its_scale(t[0]) for t in real]):.0%}")
    for name in habits[0]:
        print(f"{name}: {np.mean([each[name] for each in habits]):.1%}")
    print(f"Distinct first lines {len(set(openings)) / len(openings):.1%}")
    print(f"{1000 * seconds / len(openings):.0f} CPU ms a tune")


if __name__ == "__main__":
    action, *paths = sys.argv[1], *map(Path, sys.argv[2:])
    split(*paths) if action == "split" else judge(paths[0], next(iter(paths[1:]), None))
