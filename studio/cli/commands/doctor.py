"""`kantu doctor`: what this machine lacks."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from studio.cli.console import show
from studio.runtime.errors import Refusal
from studio.song.doctor import examine


def add_options(parser: ArgumentParser) -> None:
    """It has only the options that all commands share."""


def run(options: Namespace) -> None:
    findings = list(examine(options.device))
    show(options, [asdict(finding) for finding in findings], findings)
    if problems := [finding.name for finding in findings if not finding.ok]:
        raise Refusal(f"Not in order: {', '.join(problems)}.")
