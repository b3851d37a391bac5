"""Talking with whoever is at the keyboard. It is all on stderr, so stdout can be redirected."""

import sys
from getpass import getpass
from typing import Any

import click


def is_attended() -> bool:
    """Whether somebody can see a question and answer it."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def say(text: str = "", **style: Any) -> None:
    click.secho(text, err=True, **style)


def ask(prompt: str) -> str:
    """One line. Ctrl-C or the end of input aborts the command."""
    # `click.prompt` would write to stdout too.
    click.echo(prompt, nl=False, err=True)
    line = sys.stdin.buffer.readline()
    if not line:
        say()
        raise click.Abort
    return line.decode(sys.stdin.encoding, "surrogateescape").strip()


def ask_unseen(prompt: str) -> str:
    """As `ask`, but a terminal doesn't show what is typed."""
    if not sys.stdin.isatty():
        return ask(prompt)
    try:
        return getpass(prompt, sys.stderr).strip()
    except UnicodeDecodeError:
        say()
        return ""
    except EOFError:
        say()
        raise click.Abort from None


def warn(warning: object) -> None:
    click.echo(warning, err=True)
