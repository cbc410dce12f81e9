"""`kantu doinu` and `sing`. Heavy imports wait inside the commands, to keep start-up short."""

from argparse import Namespace
from dataclasses import asdict

from studio.audio.keys import parse_tonic, pitch_name
from studio.cli.console import progress, show, tell
from studio.prosody.neurri import parse_neurri
from studio.prosody.scan import LARGEST_TEXT, scan
from studio.runtime.errors import Refusal
from studio.runtime.files import check_writable, explained, read_text
from studio.runtime.host import ModelHost


def doinu(options: Namespace) -> None:
    from studio.doinu.commission import Commission, parse_compass, parse_tune_form

    commission = Commission(
        neurri := parse_neurri(options.neurri),
        options.mode and options.mode == "minor",
        options.key and parse_tonic(options.key),
        options.range and parse_compass(options.range),
        options.time and (int(options.time[0]), int(options.time[2])),
        parse_tune_form(options.form, neurri),
        options.daring,
    )
    from studio.doinu.composer import Composer
    from studio.doinu.midi import write_midi
    from studio.doinu.performance import Performance

    numbers = list(range(options.random_seed, options.random_seed + options.count))
    with progress() as job:
        tunes = ModelHost[Composer](tell).run(
            lambda device: Composer(device, options.model),
            lambda composer: composer.compose(commission, numbers, job),
            options.device,
        )
    if options.out:
        with explained("create", options.out):
            options.out.mkdir(parents=True, exist_ok=True)
        files = {options.out / f"{tune.file_stem}.mid": tune for tune in tunes}
        for file in files:
            check_writable(file, replace=options.force)
        for file, tune in files.items():
            write_midi(tune, Performance(options.tempo), file)
    value = [
        {
            "neurri": neurri.name,
            "number": tune.number,
            "key": str(tune.key),
            "time_signature": tune.time_signature,
            "lines": [[asdict(note) for note in line] for line in tune.lines],
        }
        for tune in tunes
    ]
    printed = (
        "\n  ".join([f"{neurri.name}, {tune}", *(" ".join(pitch_name(n.pitch) for n in line) for line in tune.lines)])
        for tune in tunes
    )
    show(options, value, printed)


def sing(options: Namespace) -> None:
    from studio.audio.encode import format_of, write_audio
    from studio.audio.sound import RATE, clock
    from studio.doinu.importing import read_melodies
    from studio.song.setting import set_words, sung_alone, with_instrument

    format_of(options.out)
    check_writable(options.out, replace=options.force, sources=[options.text, options.midi])
    lines, melodies = (
        scan(read_text(options.text, LARGEST_TEXT).splitlines(), options.lang),
        read_melodies(options.midi),
    )
    if options.part > len(melodies):
        raise Refusal(f"{options.midi.name} has {len(melodies)} parts. Give --part one of their numbers.")
    if len(melodies) > 1:
        tell(f"Singing {melodies[options.part - 1].part}. --part chooses another of its {len(melodies)} parts.")
    notes, unfit = set_words(lines, melodies[options.part - 1], options.lang)
    with progress() as job:
        samples = sung_alone(notes, options.lang, options.octave, job.part(0, 0.7))
        write_audio(samples if options.solo else with_instrument(samples, notes, job), options.out, job.part(0.8, 1))
    if numbers := ", ".join(str(line.number + 1) for line in unfit):
        tell(f"These lines do not fit their notes, and share or hold some: {numbers}.")
    value = [{"text": note.syllable.text, "pitch": note.pitch, "start": note.start, "end": note.end} for note in notes]
    show(options, value, [f"{options.out}: {len(notes)} notes, {clock(len(samples) / RATE)}"])
