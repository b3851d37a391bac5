"""The command that runs scripts."""

import json
from pathlib import Path

import click

from .matches import echo_narration
from .options import Loader, json_option, loading


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@json_option
@loading()
@click.pass_context
def replay(ctx: click.Context, files: tuple[Path, ...], as_json: bool, load: Loader) -> None:
    """Example: boutbook replay match.yaml"""
    from ..examples import replay as library
    from ..faults import ContentError

    passed = failed = 0
    for file in files:
        try:
            replays = library.replay(file, overrides=load.overrides, allow_code=load.allow_code)
        except ContentError as error:
            replays = [library.Replay(str(file), None, error.faults)]
        for result in replays:
            if as_json:
                click.echo(json.dumps(result.to_json()))
            else:
                click.secho(f"{result.title}: {'passed' if result.passed else 'FAILED'}", bold=True)
                if result.match:
                    echo_narration(result.match)
                click.echo()
            for fault in result.faults:
                click.echo(fault, err=True)
            passed, failed = passed + result.passed, failed + (not result.passed)
    if not as_json:
        click.echo(f"Scripts: {passed} passed, {failed} failed.")
    ctx.exit(1 if failed else 0)
