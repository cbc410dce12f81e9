"""`kantu doctor`: what this machine lacks."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from studio.cli.console import show
from studio.song.doctor import examine


def add_options(parser: ArgumentParser) -> None:
    """It has only the options that all commands share."""


def run(options: Namespace) -> None:

    findings = list(examine(options.device))
    show(options, [asdict(finding) for finding in findings], findings)
