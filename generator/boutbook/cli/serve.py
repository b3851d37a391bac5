"""The command that shows a game's pages while it is being written."""

from contextlib import closing
from threading import Thread
from typing import TYPE_CHECKING

import click

from ..stopping import stop_on_signals, stops_on_signals
from .options import Loader, loading, low_ink_option, paper_option
from .terminal import is_attended, say

if TYPE_CHECKING:
    from ..serve.view import View


@click.command()
@click.argument("game")
@paper_option
@low_ink_option
@click.option("--booklet", is_flag=True, help="Show the rulebook on half sheets, as it is folded.")
@click.option("--large-print", is_flag=True, help="Show the rulebook in one column of large type.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen on this port, and not on 8642 or any that is free.",
)
@click.option("--no-open", is_flag=True, help="Don't open a browser.")
@loading()
def serve(
    game: str,
    paper: str,
    low_ink: bool,
    booklet: bool,
    large_print: bool,
    port: int | None,
    no_open: bool,
    load: Loader,
) -> None:
    """Example: boutbook serve my-game --paper letter"""
    from ..load.folders import find_game
    from ..render.paper import Paper
    from ..render.setup import BookFormat, Setup

    setup = Setup(Paper.named(paper), book=BookFormat.chosen(booklet, large_print))
    # Loading says best why there is no such game. Any other fault is for the browser to show.
    folder = find_game(game) or load.game(game).folders.own
    from ..serve.builder import Builder
    from ..serve.server import Server
    from ..serve.watcher import Watcher

    builder = Builder(folder, lambda: load.game(folder).inked(low_ink), setup)
    easel = builder.easel
    server = Server.on_the_usual_port(easel) if port is None else Server(easel, port)
    with server, closing(Watcher(folder)) as watcher:
        if stops_on_signals():
            # From here on, that is how it is meant to end.
            stop_on_signals(code=0)
        click.echo(server.url)
        say("Open that in a browser. Each save renews the pages, and Ctrl-C stops.")
        if is_attended() and not no_open:
            _open_a_browser(server.url)
        told = None
        while True:
            if builder.build(watcher.has_news) and (news := _news(easel.view)) != told:
                say(told := news)
            watcher.wait()


def _open_a_browser(url: str) -> None:
    import webbrowser

    # With some browsers, this doesn't return until the window is closed.
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _news(view: View) -> str:
    if view.mistakes:
        return "\n".join(map(str, view.mistakes))
    warnings = [f"{each.where}: warning: {each.message}" for each in view.warnings]
    return "\n".join([*warnings, "The pages are up to date."])
