"""Progress on stderr: bars in a terminal, and a line for each piece of work elsewhere."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click


@contextmanager
def progress(subject: str) -> Iterator[Callable[[str, int, int], None]]:
    if not sys.stderr.isatty():

        def announce(what: str, done: int, total: int) -> None:
            if done == 0:
                click.echo(f"{subject}: {what}", err=True)

        yield announce
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskID, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        # Ctrl-C ends the process on the spot, and would leave the cursor hidden.
        bars.console.show_cursor()
        tasks: dict[str, TaskID] = {}

        def advance(what: str, done: int, total: int) -> None:
            if what not in tasks:
                tasks[what] = bars.add_task(f"{subject}: {what}")
            bars.update(tasks[what], completed=done, total=total)

        yield advance
