"""The `boutbook` command. Each subcommand parses, imports the library late, calls it and prints."""

import atexit
import errno
import gc
import os
from typing import Any

import click

from ..stopping import stops_on_signals
from .commands import LISTINGS, Commands, debug_option
from .streams import guarded_streams

LINE = "_BOUTBOOK_LINE"
"""The completion scripts run us with the command line, up to the cursor, in this variable."""


class _Boutbook(click.Group):
    """Turns what goes wrong into a message and an exit code."""

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        # Click would import every command, to read its summary.
        with formatter.section("Commands"):
            formatter.write_dl([(name, LISTINGS[name].summary) for name in sorted(LISTINGS)])

    def invoke(self, ctx: click.Context) -> Any:
        if os.environ.get("NO_COLOR"):
            ctx.color = False
        try:
            return super().invoke(ctx)
        except click.ClickException, click.exceptions.Exit, click.Abort:
            raise
        except Exception as error:
            from ..faults import UsageError

            if ctx.meta.get("debug"):
                raise
            if isinstance(error, UsageError):
                click.echo(f"Error: {error}", err=True)
                ctx.exit(2)
            click.echo(_explained(error), err=True)
            ctx.exit(1)


def _explained(error: Exception) -> str:
    from ..faults import BoutbookError

    if isinstance(error, BoutbookError):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, OSError) and _is_for_want_of_room(error):
        # `write_files` would have named any other file.
        advice = "Make room, or set TMPDIR to another folder."
        return f"A temporary file can't be written: {error.strerror}. {advice}"
    return f"Boutbook failed: {error!r}. Run it again with --debug to see where."


def _is_for_want_of_room(error: OSError) -> bool:
    nowhere = "No usable temporary directory" in str(error)
    return nowhere or error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@click.group(
    cls=_Boutbook, commands=Commands(), context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="boutbook", message="boutbook %(version)s")
@debug_option
def boutbook() -> None:
    """Publish print-and-play games whose worked examples are checked by an engine.

    GAME is the id of a built-in game, or a game's folder. A FIGHTER is the name of a ready-made
    one, or a file.

    Example: boutbook build my-game
    """
    if stops_on_signals():
        from ..scratch import temporaries_gathered

        click.get_current_context().with_resource(temporaries_gathered())


def main() -> None:
    # Python would otherwise search all that was imported for garbage, just before it is all freed.
    atexit.register(gc.freeze)
    with guarded_streams():
        if line := os.environ.get(LINE):
            from .completion import answer

            answer(boutbook, line)
        else:
            boutbook(prog_name="boutbook")
