"""The format of `procedures.yaml`. Wherever it takes a number, it takes an expression."""

import keyword
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from boutbook_engine.procedures.language import End

from ..validation import Model, Text

_TAKEN = (
    *("rules", "rival", "round", "turn", "winner", "by", "draw", "nobody", "self"),
    *("figures", "stats", "copy", "finish", "true", "false", "none"),
)


def _usable(name: str) -> str:
    is_plain = name == unicodedata.normalize("NFKC", name) and not name.startswith("_")
    if not (name.isidentifier() and is_plain):
        raise ValueError(f'is "{name}", but a name is one word of letters, digits and _')
    if name in _TAKEN or keyword.iskeyword(name):
        raise ValueError(f'is "{name}", which has a meaning already: choose another name')
    return name


def _captioned(terms: Any) -> Any:
    """One term, or a list of them, as a set of terms with numbers for their captions."""
    if isinstance(terms, dict):
        return terms
    return {str(at): term for at, term in enumerate(terms if isinstance(terms, list) else [terms])}


Name = Annotated[str, AfterValidator(_usable)]
_Terms = Annotated[
    dict[str, Text],
    BeforeValidator(_captioned, json_schema_input_type=Text | list[Text] | dict[str, Text]),
]


class Total(Model):
    dice: Text | None = None
    """Such as 2D6; or how many, with `faces`."""
    faces: Text | None = None
    """6, unless `dice` says."""
    reroll: Text | None = None
    """Roll again, once, each die that shows this or less."""
    explode: Text | None = None
    """A die that shows its top face brings another, up to this many times over."""
    keep: Text | None = None
    """Keep this many of the highest dice."""
    keep_lowest: Text | None = None
    """Keep this many of the lowest dice."""
    count: Text | None = None
    """Count the dice that show this or more, in place of adding them."""
    add: _Terms = {}
    """A stat or a number, a list of them, or `caption: number` lines."""
    subtract: _Terms = {}


class Step(Total):
    """It has just one of `roll`, `sum`, `look_up`, `change`, `if`, `call` and `end`."""

    roll: Name | None = None
    """Roll dice, and give the total this name."""
    sum: Name | None = None
    """Add up some numbers with no dice, and give the total this name."""
    target: Text | None = None
    """The number to reach."""
    against: Total | None = None
    """The rival's roll, to be beaten."""
    ties: Literal["succeed", "fail"] | None = None
    success: list[Step] = []
    failure: list[Step] = []

    look_up: Name | None = None
    """Find the row of `table` for `number`, and give it this name."""
    table: Text | None = None
    number: Text | None = None

    change: str | None = None
    """One of the values, such as `health` or `rival.health`."""
    by: Text | None = None
    to: Text | None = None

    if_: Text | None = Field(None, alias="if")
    then: list[Step] = []
    else_: list[Step] = Field([], alias="else")

    call: str | None = None
    """Follow another procedure, and then come back."""
    as_: Literal["rival"] | None = Field(None, alias="as")
    with_: dict[str, Text] = Field({}, alias="with")

    end: End | None = None
    """End the match, for whoever is acting."""


class Procedure(Model):
    rule: str | None = None
    """The id of its numbered rule, if that isn't its own name."""
    when: Text | None = None
    """When it may be chosen as a turn."""
    takes: list[Name] = []
    """The names that a `call` must give it."""
    steps: Annotated[list[Step], Field(min_length=1)]


class Store(Model):
    start: Text
    min: Text = "0"
    max: Text | None = None


_Store = Annotated[
    Store,
    BeforeValidator(
        lambda it: it if isinstance(it, dict) else {"start": it},
        json_schema_input_type=Text | Store,
    ),
]


class ProceduresFile(Model):
    sides: Annotated[list[Name], Field(min_length=1, max_length=2)] = ["red", "blue"]
    values: dict[Name, _Store] = {}
    """The whole numbers that each side has, and that change in play."""
    shared: dict[Name, _Store] = {}
    """Those that belong to no side."""
    turn: list[str] = []
    """The procedures that a side chooses between. By default, all that nothing calls."""
    rounds: Text = "100"
    """After so many, the match is drawn."""
    procedures: Annotated[dict[Name, Procedure], Field(min_length=1)]
