"""The options that describe a new fighter, for any command that takes one."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..faults import UsageError
from . import terminal

if TYPE_CHECKING:
    from ..fighters.fighter import Fighter
    from ..fighters.making.form import Answers
    from ..fighters.making.outlook import Outlook
    from ..load.game import Game

MOST_FIGHTERS = 10_000


@dataclass(frozen=True, slots=True)
class Request:
    """What the options ask for. It is false if none was given."""

    given: tuple[tuple[str, str], ...] = ()
    """Each field's name and value, as typed."""
    random: bool = False
    count: int = 1
    seed: int | None = None

    def __bool__(self) -> bool:
        return self != Request()

    def fighters(self, game: Game, folder: Path = Path()) -> list[Fighter]:
        """Make them: by chance, from the options alone, or by asking. Portraits lie in `folder`.

        A summary, any warnings and a seed that we chose go to stderr.
        """
        from boutbook_engine import Stream

        from ..fighters.making import Chance
        from ..fighters.making.form import Form
        from ..fighters.making.outlook import Outlook
        from ..fighters.making.typed import read_given
        from .interview import Interview
        from .summary import show

        form = game.once(Form)
        given, outlook = read_given(form, self.given), Outlook(form)
        if obstacles := outlook.obstacles(given):
            raise UsageError("\n".join(obstacles))
        seed = secrets.randbelow(100_000) if self.seed is None else self.seed
        chance = Chance(game, Stream(seed, "fighters"))

        if self.random:
            made = [form.fighter(each, folder) for each in chance.several(given, self.count)]
        elif not (missing := _missing(outlook, given)):
            made = [form.fighter(given, folder)]
        elif terminal.is_attended():
            return [Interview(form, chance, seed, folder).run(given)]
        else:
            advice = "There is no terminal to ask in. Give these, or add --random to fill them:"
            raise UsageError("\n  ".join([f"some fields are missing. {advice}", *missing]))
        show(form, made)
        if self.random and self.seed is None:
            terminal.say(f"Left to chance with --seed {seed}.", dim=True)
        return made


def _missing(outlook: Outlook, given: Answers) -> list[str]:
    """For each field that can't be left out, the option that gives it and what it can be."""
    from ..fighters.making.question import Question

    form, answers, missing = outlook.form, dict(given), []
    for slot in form.undecided(answers):
        question = Question(outlook, slot, answers)
        if question.takes_blank:
            answers[slot] = question.read("")
        else:
            option = "--name NAME" if slot is form.name else f"--with {slot.key}=VALUE"
            missing.append(f"{option:32} {question.takes}")
    return missing


def _fields(_: click.Context, __: click.Parameter, given: Sequence[str]) -> list[tuple[str, str]]:
    for text in given:
        if "=" not in text:
            raise click.BadParameter(f'"{text}" is not FIELD=VALUE')
    return [(field, value) for field, _, value in (text.partition("=") for text in given)]


_OPTIONS = (
    click.option("--name", help="The new fighter's name."),
    click.option(
        "--with",
        "fields",
        multiple=True,
        metavar="FIELD=VALUE",
        callback=_fields,
        help="Give a field, by its key, label or abbreviation. Put commas in a list.",
    ),
    click.option("--random", is_flag=True, help="Leave the other fields to chance."),
    click.option(
        "-n",
        "--count",
        type=click.IntRange(1, MOST_FIGHTERS),
        default=1,
        metavar="N",
        help="How many to make, with --random.",
    ),
    click.option("--seed", type=int, help="Have the same luck as the last time with this number."),
)


def making_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options for a new fighter, and pass it a `Request` as `request`."""

    @wraps(command)
    def with_request(
        *arguments: Any,
        name: str | None,
        fields: list[tuple[str, str]],
        random: bool,
        count: int,
        seed: int | None,
        **options: Any,
    ) -> None:
        if count > 1 and not random:
            raise click.UsageError("-n makes several by chance: add --random")
        given = fields if name is None else [("name", name), *fields]
        command(*arguments, request=Request(tuple(given), random, count, seed), **options)

    decorated: Callable[..., None] = with_request
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
