"""Setting up the match that a situation describes."""

from functools import partial

from ...examples.match import Match
from ...examples.staging import cast_of, lay_values
from ...faults import ContentError, Fault, Faults, listed, suggest
from ...fighters.fighter import Fighter
from ...fighters.roster import ready_made
from ...fighters.schema import noun_of, read_schema
from ...load.document import Document, describe
from ...load.game import Game
from ...load.sandbox import evaluate
from ...load.validation import validate
from .format import Situation


def staged(game: Game, situation: Situation) -> Match:
    """A filled-in situation's fighters and options, at its `start`, which may have flaws."""
    options, document = situation.says.options, situation.document
    fighters = cast_of(game, document, options, partial(_fighter, game, document))
    match = Match.set_up(game, fighters, options)
    lay_values(match, document)
    return match


def _fighter(game: Game, situation: Document, seat: str) -> Fighter:
    entry = situation.at("fighters", seat)
    if isinstance(entry.data, str):
        return ready_made(game, entry.data)
    if isinstance(entry.data, dict):
        return _supposed(game, entry, seat)
    problem = f"must be a ready-made {noun_of(game)}'s name, or some stats"
    raise ContentError(Fault(entry.where(), f"{seat} is {describe(entry.data)}, but {problem}"))


def _supposed(game: Game, entry: Document, seat: str) -> Fighter:
    """A fighter with these stats and what follows from them, who is held to no budget or bound."""
    schema, faults = game.once(read_schema), Faults()
    fields = schema.record.fields
    for key, value in entry.data.items():
        if key not in (known := [*fields, *schema.derived]):
            faults.add(entry.where(key), f'there is no stat "{key}"{suggest(key, known)}')
        elif key in fields and (choices := fields[key].choices) and value is not None:
            for each in value if isinstance(value, list) else [value]:
                if each not in choices:
                    problem = f"{key} is {describe(each)}, but must be {listed(choices, 'or')}"
                    faults.add(entry.where(key), problem)
    faults.raise_any()

    usual = {name: field.default for name, field in fields.items() if field.optional}
    values = {"name": seat} | usual | entry.data
    for name, pool in schema.record.pools.items():
        values[name] = {member: values.get(member) or 0 for member in pool.fields}
    unknowable = {}
    for name, source in schema.derived.items():
        try:
            if name not in entry.data:
                values[name] = evaluate(source, values | {"rules": game.rules})
        except ContentError as error:
            unknowable[name] = error.faults[0].message
    try:
        validate(game.engine.fighter, entry.with_data(values), extra="ignore")
    except ContentError as error:
        problems = [f"the engine can't use {seat}: {fault.message}" for fault in error.faults]
        problems += [f"{name} can't be worked out: {why}" for name, why in unknowable.items()]
        raise ContentError(*(Fault(entry.where(), each) for each in problems)) from error
    return Fighter(values, {}, (), None, {}, entry)
