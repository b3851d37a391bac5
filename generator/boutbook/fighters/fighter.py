"""One fighter, checked against its game's schema."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..faults import ContentError, Fault, Faults
from ..load.document import Document, KeyPath, dotted
from ..load.game import Game
from ..load.sandbox import evaluate, fill
from ..load.validation import validate
from ..load.versions import readable
from .meaning import as_meant, as_whole
from .model import fighter_model
from .schema import SCHEMA_FILE, Check, Field, Kind, Schema, read_schema


@dataclass(frozen=True, slots=True)
class Misspent:
    """A pool that is overspent or underspent. As text, it is "Traits 22 of 20"."""

    pool: KeyPath
    spent: int
    points: int
    fields: tuple[str, ...]
    owner: str
    """Whose pool it is, with its article."""

    def __str__(self) -> str:
        name = " ".join(map(str, self.pool)).replace("_", " ").capitalize()
        return f"{name} {self.spent} of {self.points}"


class FailedCheck(Fault):
    """A fault whose message is the author's own, from `checks`."""


@dataclass(frozen=True, slots=True)
class Fighter:
    """A legal fighter."""

    values: Mapping[str, Any]
    """Its fields, nested as in its file. Optional ones that it lacks are None."""
    derived: Mapping[str, Any]
    warnings: tuple[Fault, ...]
    id: str | None
    """Its name in the game's roster, if it is a ready-made one."""
    pools: Mapping[str, Mapping[str, int]] = field(repr=False)
    document: Document = field(repr=False, compare=False)
    portrait: Path | None = None
    """Its own picture."""
    house_rules: tuple[Misspent, ...] = ()
    """How it is over or under budget, if that was allowed."""

    @property
    def name(self) -> str:
        return str(self.values["name"])

    @property
    def names(self) -> dict[str, Any]:
        """All that an expression, a template or an engine can ask of it."""
        return {**self.values, **self.pools, **self.derived}

    def as_written(self) -> dict[str, Any]:
        """Its fields in the shape of its file."""
        return _without_blanks(self.values)

    def to_json(self) -> dict[str, Any]:
        return self.as_written() | {"derived": self.derived}


def make_fighter(
    game: Game,
    document: Document,
    roster_id: str | None = None,
    *,
    folder: Path | None = None,
    house_ruled: bool = False,
) -> Fighter:
    """Check one fighter, and raise every fault that it has. Its portrait lies in `folder`.

    If it is `house_ruled`, a pool that doesn't add up is only a warning.
    """
    schema, faults = game.once(read_schema), Faults()
    document = as_meant(game, readable(document), faults)
    data = document.data
    missed = tuple(_budgets_missed(schema.record, data))
    faults.extend(_misspent(budget, document, allowed=house_ruled) for budget in missed)
    try:
        model = validate(game.once(fighter_model), document)
    except ContentError as error:
        faults.extend(error.faults)
        faults.extend(_checks_still_possible(game, schema, document, data))
        faults.raise_any()
        raise

    values = model.model_dump(by_alias=True)
    pools = {
        name: {member: values[member] or 0 for member in pool.fields}
        for name, pool in schema.record.pools.items()
    }
    derived = derive(schema, game.rules, values | pools)
    _require_plain(schema, derived)
    names = {"rules": game.rules, **values, **pools, **derived}
    for check in schema.checks:
        faults.extend(_failure(check, document, names))
    portrait = None
    if folder and values["portrait"]:
        from .portrait import find_portrait  # Few have one, and it is slow to import.

        with faults.caught():
            portrait = find_portrait(values["portrait"], folder, document.where("portrait"))
    faults.raise_any()
    return Fighter(values, derived, tuple(faults), roster_id, pools, document, portrait, missed)


def derive(schema: Schema, rules: object, names: Mapping[str, object]) -> dict[str, Any]:
    """Work out the derived values, in order, so that each can use those before it."""
    derived: dict[str, Any] = {}
    for name, source in schema.derived.items():
        derived[name] = evaluate(source, {**names, "rules": rules, **derived})
    return derived


def _require_plain(schema: Schema, derived: Mapping[str, object]) -> None:
    """`check --json` and the engine both take derived values as JSON."""
    for name, value in derived.items():
        try:
            json.dumps(value)
        except TypeError as error:
            problem = f"{name} must come to a number, text or a list: are some brackets missing?"
            raise ContentError(Fault(schema.derived[name].where, problem)) from error


def for_engine(game: Game, fighter: Fighter) -> object:
    """The fighter in the engine's own dataclass."""
    where = game.once(read_schema).where
    try:
        return validate(game.engine.fighter, Document.of(fighter.names, where), extra="ignore")
    except ContentError as error:
        advice = "the engine knows stats by their keys: to rename one, keep its key and set `label`"
        problems = [f"the engine can't use {fighter.name}: {f.message}" for f in error.faults]
        where = game.document(SCHEMA_FILE).where("fields")
        raise ContentError(*(Fault(where, text) for text in (*problems, advice))) from error


def _budgets_missed(record: Field, data: object, path: KeyPath = ()) -> Iterator[Misspent]:
    """Pools that don't add up. They are summed even if some other field is wrong."""
    if not isinstance(data, dict):
        return
    for name, pool in record.pools.items():
        spent = [as_whole(data.get(key, record.fields[key].default)) for key in pool.fields]
        numbers = [number for number in spent if type(number) is int]
        if len(numbers) == len(spent) and sum(numbers) != pool.points:
            yield Misspent((*path, name), sum(numbers), pool.points, pool.fields, record.noun)
    for name, inner in record.fields.items():
        if inner.kind is Kind.RECORD:
            yield from _budgets_missed(inner, data.get(name), (*path, name))


def _misspent(budget: Misspent, document: Document, *, allowed: bool) -> Fault:
    gap = abs(budget.spent - budget.points)
    advice = f"take {gap} off" if budget.spent > budget.points else f"spend {gap} more"
    # A table gives a pool a place of its own: all of its columns.
    own = document.origins.get(budget.pool)
    return Fault(
        own.where if own else document.where(*budget.pool[:-1], *budget.fields[:1]),
        f"{dotted(budget.pool)} total {budget.spent}, but {budget.owner} has {budget.points} "
        f"points: {'allowed as a house rule' if allowed else advice}",
        warning=allowed,
    )


def _failure(check: Check, document: Document, names: Mapping[str, object]) -> Iterator[Fault]:
    if not evaluate(check.holds, names):
        yield FailedCheck(document.where(*check.field), fill(check.message, names), check.warning)


def _checks_still_possible(game: Game, schema: Schema, document: Document, data: object) -> Faults:
    """The checks that can be judged although some field is wrong."""
    faults = Faults()
    if isinstance(data, dict):
        defaults = {name: f.default for name, f in schema.record.fields.items() if f.optional}
        names = defaults | data | {"rules": game.rules}
        for check in schema.checks:
            with suppress(ContentError):
                faults.extend(_failure(check, document, names))
    return faults


def _without_blanks(values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: _without_blanks(value) if isinstance(value, Mapping) else value
        for name, value in values.items()
        if value is not None
    }
