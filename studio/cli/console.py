"""Results on standard output; progress and refusals on standard error."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

from studio.runtime.errors import Refusal
from studio.runtime.files import decode_text
from studio.runtime.job import Job
from studio.runtime.log import report_unexpected


def run(action: Callable[[Namespace], None], options: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        action(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has all it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        tell(str(error) if isinstance(error, Refusal) else report_unexpected(error))
        return 1
    return 0


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def show(options: Namespace, value: object, lines: Iterable[object]) -> None:
    for line in [json.dumps(value, ensure_ascii=False)] if options.json else lines:
        print(line)


@contextmanager
def progress() -> Iterator[Job]:
    """A bar at a terminal, and nothing in a pipe or log."""
    with tqdm(total=1.0, leave=False, disable=None, miniters=0, bar_format="{desc} {percentage:3.0f}% {bar}") as bar:

        def advance(fraction: float, activity: str) -> None:
            bar.set_description_str(activity, refresh=False)
            bar.update(fraction - bar.n)

        yield Job(advance)


def read_standard_input(limit: int) -> str:
    if len(data := sys.stdin.buffer.read(limit + 1)) > limit:
        raise Refusal(f"Standard input is over the limit of {limit / 1e6:g} MB. Give a shorter text.")
    return decode_text(data, "Standard input")
