"""Commands that fit Boutbook to somebody's printer."""

from collections.abc import Callable
from pathlib import Path

import click

from .force_option import force_option
from .options import (
    SAVABLE,
    flag_of,
    language_option,
    low_ink_option,
    offset_option,
    output_option,
    paper_option,
    was_given,
)


def mention_saved_offset(ctx: click.Context, moved: str) -> None:
    """Say so if the offset came from the saved defaults, since the PDF then suits one printer."""
    offset = ctx.params["offset"]
    if offset != SAVABLE["offset"]["default"] and not was_given(ctx, "offset"):
        advice = "For another printer, add --offset 0,0."
        click.echo(f"Moved {moved} for your saved offset of {offset} mm. {advice}", err=True)


@click.command()
@output_option(default="calibration.pdf", show_default=True)
@paper_option
@low_ink_option
@offset_option
@language_option
@force_option
@click.pass_context
def calibrate(
    ctx: click.Context,
    /,
    output: Path,
    paper: str,
    low_ink: bool,
    offset: str,
    language: str,
    force: bool,
) -> None:
    """Example: boutbook calibrate --paper letter -o calibration.pdf"""
    from ..print.loose_pages import write_calibration

    write_calibration(
        output, paper=paper, low_ink=low_ink, offset=offset, language=language, force=force
    )
    mention_saved_offset(ctx, "the target's cross")
    click.echo(output)


def _settings(command: Callable[..., None]) -> Callable[..., None]:
    for name, option in reversed(SAVABLE.items()):
        command = click.option(flag_of(name), **option | {"default": None})(command)
    return command


@click.command()
@_settings
@click.option(
    "--clear",
    multiple=True,
    type=click.Choice([*SAVABLE, "all"]),
    help="Forget a saved setting.",
)
def defaults(clear: tuple[str, ...], **options: object) -> None:
    """Example: boutbook defaults --paper letter --offset 1.5,-1"""
    from ..locks import sole_use_of
    from .saved import read_saved, saved_file, write_saved

    given = {name.replace("_", "-"): value for name, value in options.items() if value is not None}
    if given or clear:
        with sole_use_of(saved_file().parent):
            # Clearing them all doesn't read the file, so that it mends a broken one.
            before = {} if "all" in clear else read_saved()
            write_saved({name: was for name, was in before.items() if name not in clear} | given)
    saved = read_saved()
    for name, option in SAVABLE.items():
        value = saved.get(name, option["default"])
        shown = ("no", "yes")[value] if isinstance(value, bool) else value
        click.echo(f"{name}: {shown}{' (saved)' * (name in saved)}")
    click.echo(f"Saved settings are kept in {saved_file()}", err=True)
