"""Options that several commands share."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from ..load.game import Game

type _Command = Callable[..., None]


def _pairs(_: click.Context, parameter: click.Parameter, given: Sequence[str]) -> dict[str, Any]:
    if not given:
        return {}
    from ..faults import ContentError, Location
    from ..load.text import Source
    from ..load.yaml_reader import parse_option_value

    pairs = {}
    for text in given:
        key, equals, value = text.partition("=")
        if not equals:
            raise click.BadParameter(f'"{text}" is not KEY=VALUE')
        try:
            pairs[key.strip()] = parse_option_value(Source(value, Location(key)))
        except ContentError as error:
            raise click.BadParameter(str(error)) from error
    return pairs


def pairs_option(*names: str, help: str) -> Callable[[_Command], _Command]:
    return click.option(*names, multiple=True, metavar="KEY=VALUE", callback=_pairs, help=help)


def out_option(default: str = "build") -> Callable[[_Command], _Command]:
    """For a command that names its own files."""
    folder, help = click.Path(file_okay=False, path_type=Path), "The folder to write into."
    return click.option("--out", type=folder, default=default, show_default=True, help=help)


def output_option(help: str = "The PDF to write.", **more: Any) -> Callable[[_Command], _Command]:
    """For a command that writes one PDF."""
    file = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--output", type=file, callback=_no_other_file, help=help, **more)


def _no_other_file(_: click.Context, __: click.Parameter, file: Path | None) -> Path | None:
    """A slip of the Tab key must not turn a fighter, a picture or a zip into a PDF."""
    with suppress(OSError, ValueError):
        if file and file.suffix.lower() != ".pdf" and file.is_file():
            with file.open("rb") as old:
                if old.read(4) not in (b"", b"%PDF"):
                    raise click.BadParameter(f"that would overwrite {file}, which is not a PDF")
    return file


def _or_every_core(_: click.Context, __: click.Parameter, given: int | None) -> int:
    from ..workers import cores

    return given or cores()


_set_option = pairs_option(
    "--set",
    "overrides",
    help="Change a rule value for this run. `boutbook rules GAME` lists the keys.",
)
_allow_code_option = click.option(
    "--allow-code",
    is_flag=True,
    help="Trust the game for this run: allow its engine and its parent.",
)
match_option = pairs_option("--option", "options", help="Set one of the game's match options.")
workers_option = click.option(
    "--workers",
    type=click.IntRange(min=1),
    callback=_or_every_core,
    show_default="one for each core",
    help="How many processes may share the work. It doesn't change the result.",
)
font_option = click.option(
    "--font",
    "fonts",
    multiple=True,
    metavar="FONT",
    help="A font's file or family, for names in scripts that the game's fonts lack.",
)
language_option = click.option(
    "--language", metavar="CODE", default="en", show_default=True, help="That of the page's words."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def _offset(text: str) -> str:
    from ..render.setup import Offset

    return str(Offset.of(text))


SAVABLE: dict[str, dict[str, Any]] = {
    "paper": {
        "type": click.Choice(["a4", "letter"], case_sensitive=False),
        "default": "a4",
        "help": "The size of paper.",
    },
    "low-ink": {"default": False, "help": "Print line art on white, or in full colour."},
    "cards": {
        "type": click.Choice(
            ["duplex", "long-edge", "short-edge", "fold", "fronts"], case_sensitive=False
        ),
        "default": "duplex",
        "help": "How cards get their backs. `duplex` flips on the edge that keeps them upright.",
    },
    "offset": {
        "type": _offset,
        "metavar": "X,Y",
        "default": "0,0",
        "help": "How far your printer's backs drift, as `boutbook calibrate` measures it.",
    },
}
"""The options for which `boutbook defaults` can save another default."""


def flag_of(name: str) -> str:
    """A savable switch needs its opposite, to overrule what is saved."""
    return f"--{name}/--no-{name}" if SAVABLE[name]["default"] is False else f"--{name}"


def was_given(ctx: click.Context, name: str) -> bool:
    source = ctx.get_parameter_source(name.replace("-", "_"))
    return source is not click.core.ParameterSource.DEFAULT


def _savable_option(name: str) -> Callable[[_Command], _Command]:
    def or_saved(ctx: click.Context, _: click.Parameter, value: object) -> object:
        if was_given(ctx, name):
            return value
        from .saved import read_saved

        return read_saved().get(name, value)

    shown = f"as saved, or {SAVABLE[name]['default'] or 'not'}"
    return click.option(flag_of(name), callback=or_saved, show_default=shown, **SAVABLE[name])


low_ink_option = _savable_option("low-ink")
paper_option = _savable_option("paper")
cards_option = _savable_option("cards")
offset_option = _savable_option("offset")


@dataclass(frozen=True, slots=True)
class Loader:
    """Loads games as `--set` and `--allow-code` ask."""

    overrides: Mapping[str, object] = field(default_factory=dict)
    allow_code: bool = False

    def game(self, name: str | Path, *, needs_engine: bool = True) -> Game:
        """A command that plays nothing says so, and then asks for no trust."""
        from ..load.game import open_game

        return open_game(
            name, self.overrides, allow_code=self.allow_code, needs_engine=needs_engine
        )

    def games(self, names: Sequence[str]) -> list[Game]:
        """The named games or, if none is named, every built-in one with the overridden keys."""
        from ..faults import UsageError
        from ..load.folders import built_in_games

        if names:
            return [self.game(name) for name in names]
        games, refusals = [], []
        for name in built_in_games():
            try:
                games.append(self.game(name))
            except UsageError as refusal:
                refusals.append(refusal)
        if not games:
            raise refusals[0]
        return games


def loading(*, overridable: bool = True) -> Callable[[_Command], _Command]:
    """Give a command `--allow-code` and `--set`, and pass it a `Loader` as `load`."""

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def with_loader(*arguments: Any, allow_code: bool, **options: Any) -> None:
            command(*arguments, load=Loader(options.pop("overrides", {}), allow_code), **options)

        return _allow_code_option(_set_option(with_loader) if overridable else with_loader)

    return decorate
