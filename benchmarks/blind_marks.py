"""Pools several systems' suggestions with songs' real next lines, for a reader to mark blind, and scores the marks.

python benchmarks/blind_marks.py prompts FOLDER SONGS.jsonl --lang en    # rows have "text"
python benchmarks/blind_marks.py write FOLDER SYSTEM --model M [--exact] [--prompts N]    # resumes if stopped
python benchmarks/blind_marks.py pool FOLDER    # the reader gets sheet.txt alone, and writes marks.txt
python benchmarks/blind_marks.py score FOLDER

For an earlier search as a yardstick, run `write` with PYTHONPATH at a checkout of it.
"""

import json
import random
from argparse import ArgumentParser
from itertools import cycle
from pathlib import Path
from statistics import mean

import torch

from studio.lyrics.decoding.suggest import suggest
from studio.lyrics.models.catalogue import load_model, locate
from studio.lyrics.request import LyricsRequest, Preferences
from studio.prosody.language import spoken_words
from studio.prosody.reader import words
from studio.prosody.rhyme_kind import rhyme_kind
from studio.runtime.errors import Refusal
from studio.runtime.job import Job

REAL = "real line"
PLACES = range(2, 16)  # Of the line to be written, in its song's text.
FEWEST_WORDS = 3
RECENT_LINES = 3
INSTRUCTIONS = """\
Each prompt is a song so far, followed by numbered candidates for its next line. Give each candidate one mark.

2  A writer could keep it as it stands. It is grammatical and complete, follows from the lines before, and can be sung
   after them: about their length, and rhyming at least loosely where the song does. Nothing in it is there only for
   the rhyme.
1  It makes sense here and would do with one or two words changed, or it is sound but too bland to keep.
0  It is ungrammatical, cut short, meaningless, off the subject, forced, or a repeat.

Write marks.txt with a line for each candidate: its number, a space and its mark.
"""


def read(file):
    return json.loads(file.read_text("utf-8"))


def save(value, file):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value, ensure_ascii=False, indent=1), "utf-8")


def choose_prompts(options):
    """From each song in turn, a line that goes on with its stanza and has not been sung before."""
    rng, songs = random.Random(0), []
    for row in options.songs.read_text("utf-8").splitlines():
        lines = json.loads(row)["text"].split("\n")
        places = [place for place in PLACES if place < len(lines) and is_new_line(lines, place)]
        rng.shuffle(places)
        songs.append([{"language": options.lang, "above": lines[:place], "real": lines[place]} for place in places])
    prompts = []
    for song in cycle(songs):
        if len(prompts) == options.prompts or not any(songs):
            break
        if song:
            prompts.append(song.pop())
    save(prompts, options.folder / "prompts.json")


def is_new_line(lines, place):
    return bool(lines[place - 1]) and len(words(lines[place])) >= FEWEST_WORDS and lines[place] not in lines[:place]


def write(options):
    prompts = read(options.folder / "prompts.json")[: options.prompts]
    file, language = options.folder / "systems" / f"{options.system}.json", prompts[0]["language"]
    written = read(file) if file.exists() else []
    model = load_model(locate(options.model, language), language, torch.device("cpu"))
    for prompt in prompts[len(written) :]:
        request = LyricsRequest(language, tuple(prompt["above"]), preferences=Preferences(exact=options.exact))
        try:
            *_, answer = suggest(model, request, Job())
            written.append([suggestion.lines[0] for suggestion in answer.suggestions])
        except Refusal:
            written.append([])
        save(written, file)


def pool(options):
    rng, sheet, key = random.Random(0), [INSTRUCTIONS], {}
    systems = {file.stem: read(file) for file in sorted((options.folder / "systems").glob("*.json"))}
    for number, prompt in enumerate(read(options.folder / "prompts.json")):
        offered = {name: lines[number] for name, lines in systems.items() if number < len(lines)}
        offered[REAL] = [prompt["real"]] if prompt["real"] else []
        sources = {}
        for name, lines in offered.items():
            for rank, line in enumerate(lines):
                sources.setdefault(" ".join(words(line)), []).append({"system": name, "rank": rank})
        sheet += [f"PROMPT {number + 1}", *(f"    | {line}" for line in prompt["above"])]
        for place, text in enumerate(rng.sample(sorted(sources), len(sources)), start=1):
            key[f"{number + 1}.{place}"] = {"prompt": number, "text": text, "sources": sources[text]}
            sheet.append(f"{number + 1}.{place} {text}")
        sheet.append("")
    (options.folder / "sheet.txt").write_text("\n".join(sheet), "utf-8")
    save(key, options.folder / "key.json")


def score(options):
    prompts, key = read(options.folder / "prompts.json"), read(options.folder / "key.json")
    marks = dict(line.split() for line in (options.folder / "marks.txt").read_text("utf-8").splitlines() if line)
    systems = {}
    for number, candidate in key.items():
        for source in candidate["sources"]:
            systems.setdefault(source["system"], []).append(candidate | source | {"mark": int(marks[number])})
    print("| System | Prompts | Lines | Usable | Keepers | First usable | Rhymed | Rhymed where the song is |")
    for name, lines in sorted(systems.items()):
        rhymed = [
            rhymes_with_recent(line["text"], prompts[line["prompt"]])
            for line in lines
            if is_rhymed(prompts[line["prompt"]])
        ]
        shares = (
            mean(line["mark"] >= 1 for line in lines),
            mean(line["mark"] == 2 for line in lines),
            mean(line["mark"] >= 1 for line in lines if line["rank"] == 0),
            mean(rhymes_with_recent(line["text"], prompts[line["prompt"]]) for line in lines),
            mean(rhymed or [0]),
        )
        counts = len({line["prompt"] for line in lines}), len(lines)
        print("|", " | ".join([name, *map(str, counts), *(f"{share:.0%}" for share in shares)]), "|")


def is_rhymed(prompt):
    """Whether the song itself rhymes at this point."""
    return bool(prompt["real"]) and rhymes_with_recent(prompt["real"], prompt)


def rhymes_with_recent(text, prompt):
    language = prompt["language"]
    endings = [sung[-1] for line in prompt["above"] if (sung := spoken_words(line, language))]
    return any(rhyme_kind(spoken_words(text, language)[-1], ending, language) for ending in endings[-RECENT_LINES:])


def main():
    parser = ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    steps = {}
    for name, step in {"prompts": choose_prompts, "write": write, "pool": pool, "score": score}.items():
        steps[name] = commands.add_parser(name)
        steps[name].add_argument("folder", type=Path)
        steps[name].set_defaults(step=step)
    steps["prompts"].add_argument("songs", type=Path)
    steps["prompts"].add_argument("--lang", required=True)
    steps["prompts"].add_argument("--prompts", type=int, default=20)
    steps["write"].add_argument("system")
    steps["write"].add_argument("--model", required=True)
    steps["write"].add_argument("--exact", action="store_true")
    steps["write"].add_argument("--prompts", type=int)
    options = parser.parse_args()
    options.step(options)


if __name__ == "__main__":
    main()
