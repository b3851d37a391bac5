"""The list of commands. Each one's module is imported only when it is wanted.

A new command is a function in this package, and a row here. `options.py` has the options that it
may share, and `candidates.py` completes its parameters by their names.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from inspect import cleandoc
from typing import NamedTuple

import click


class Listing(NamedTuple):
    function: str
    """Its module in this package, and its name there."""
    summary: str
    """The first line of its help. Its docstring is the rest."""


LISTINGS = {
    "new": Listing("new.new", "Start a game of your own, in a new folder."),
    "build": Listing(
        "printing.build",
        "Print a game's kit, or every built-in kit; or an event pack for a roster.",
    ),
    "serve": Listing(
        "serve.serve",
        "Show a game's pages in a browser, and renew them at every save. It writes nothing.",
    ),
    "sheet": Listing("sheets.sheet", "Print filled fighter sheets, or a blank one."),
    "map": Listing(
        "printing.plain_map", "Print a plain grid, tiled over several pages if it outgrows one."
    ),
    "pictures": Listing(
        "releasing.pictures",
        "Write cards and maps as PNGs, for print on demand and virtual tables.",
    ),
    "release": Listing(
        "releasing.release",
        "Verify a game, and write one zip of all that a buyer gets, and a snapshot of its source.",
    ),
    "calibrate": Listing(
        "printer.calibrate", "Print a page that measures how far your printer's backs drift."
    ),
    "defaults": Listing(
        "printer.defaults", "Show, save or clear the settings that other commands start from."
    ),
    "doctor": Listing(
        "doctor.doctor", "Check that this computer can print, and say how to mend it if not."
    ),
    "completion": Listing(
        "completion.completion",
        "Have the Tab key complete commands, games, fighters and rule keys.",
    ),
    "schema": Listing(
        "schema.schema", "Write JSON Schemas, so that editors complete and check a game's YAML."
    ),
    "trust": Listing(
        "trust.trust", "Allow a game to run its Python engine and to extend a sibling directory."
    ),
    "fighter": Listing(
        "make_fighter.fighter",
        "Make a fighter: by answering questions, from options, or by chance.",
    ),
    "check": Listing("fighters.check", "Check fighters or, with none, the whole game."),
    "words": Listing(
        "words.words",
        "List the words that are not yet in the game's language, as YAML for its words.yaml.",
    ),
    "verify": Listing(
        "verify.verify",
        "Check the examples, rule values and text against each other. It writes nothing.",
    ),
    "examples": Listing("examples.examples", "List worked examples, and mend stale ones."),
    "diff": Listing(
        "diff.diff",
        "List the values, text, examples and fighters that have changed since an old edition.",
    ),
    "play": Listing(
        "play.play", "Play and narrate one match. With no fighters, two are drawn from the roster."
    ),
    "replay": Listing("replay.replay", "Run scripts, narrate them, and check what they expect."),
    "simulate": Listing(
        "simulate.simulate", "Play many matches, and count who wins, how and how soon."
    ),
    "odds": Listing(
        "odds.odds",
        "Work out the exact chance of each winner and ending, by trying every roll and choice.",
    ),
    "playtest": Listing(
        "playtest.playtest",
        "Have computer players look for a game's faults, and write a report with charts.",
    ),
    "games": Listing(
        "games.games",
        "List the built-in and installed games, or those named, each with its ready-made roster.",
    ),
    "rules": Listing("games.rules", "List every rule value, by the key that --set takes."),
}


def _remember_debug(ctx: click.Context, _: click.Parameter, value: bool) -> None:
    ctx.meta["debug"] = value or ctx.meta.get("debug")


debug_option = click.option(
    "--debug",
    is_flag=True,
    expose_value=False,
    callback=_remember_debug,
    help="Show a traceback for any error.",
)


class Commands(Mapping[str, click.Command]):
    """What a click group keeps its commands in."""

    def __getitem__(self, name: str) -> click.Command:
        return _command(LISTINGS[name])

    def __iter__(self) -> Iterator[str]:
        return iter(LISTINGS)

    def __len__(self) -> int:
        return len(LISTINGS)


@cache
def _command(listing: Listing) -> click.Command:
    module, _, name = listing.function.partition(".")
    command: click.Command = getattr(import_module(f".{module}", __package__), name)
    command.help = f"{listing.summary}\n\n{cleandoc(command.help or '')}"
    for leaf in command.commands.values() if isinstance(command, click.Group) else [command]:
        debug_option(leaf)
        # Click leaves a paragraph that follows \b unwrapped, so that it can be pasted.
        leaf.help = cleandoc(leaf.help or "").replace("\n\nExample:", "\n\n\b\nExample:")
    return command
