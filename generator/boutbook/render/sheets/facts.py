"""What a sheet says besides the fields: notes, formulas, and how long each track is."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from ...faults import ContentError, Fault
from ...fighters.schema import Field, Kind, Schema, read_schema
from ...load.sandbox import evaluate
from ...load.slips import shown
from ...load.text import Source
from ..templating.environment import Environment
from ..templating.words import Words
from .formulas import formula

_USUAL_MOST = 20
"""What a number with no `max` is taken to reach."""


def sheet_facts(
    environment: Environment, words: Words, fighter: Mapping[str, Any] | None
) -> dict[str, Any]:
    """For a fighter as templates see it, or for a blank sheet."""
    game, prose = environment.game, environment.prose
    schema = game.once(read_schema)

    def worked_out(source: Source) -> Markup:
        text, rounded = formula(source.text, game.rules, words.label) or ("", False)
        return words.markup("sheet.rounded_down", formula=text) if rounded else Markup.escape(text)

    notes = {key: prose.inline(source) for key, source in schema.notes.items()}
    tracks = []
    for key, source in schema.tracks.items():
        if fighter is None:
            lengths = set(_foreseen(schema, game.rules, source))
        else:
            lengths = {_length(source, {**fighter, "rules": game.rules})}
        tracks.append({"key": key, "length": max(lengths), "varies": len(lengths) > 1})
    return {
        "derived": {key: worked_out(source) for key, source in schema.derived.items()},
        "notes": notes,
        "tracks": tracks,
        "text": lambda text: prose.cell(text, schema.where),
    }


def _length(source: Source, names: Mapping[str, Any]) -> int:
    length = evaluate(source, names)
    if length is not None and type(length) is not int:
        problem = f"{source.text} comes to {shown(length)}, but a track's length is a whole number"
        raise ContentError(Fault(source.where, problem))
    return max(length or 0, 0)


def _foreseen(schema: Schema, rules: object, source: Source) -> Iterator[int]:
    """A track's lengths for fighters at the limits. A fault that all of them meet is raised."""
    faults, some = list[Fault](), False
    for values in _extremes(schema.record):
        names = values | {"rules": rules}
        names |= {key: {f: values[f] for f in p.fields} for key, p in schema.record.pools.items()}
        for key, derived in schema.derived.items():
            names[key] = None
            with suppress(ContentError):
                names[key] = evaluate(derived, names)
        try:
            length, some = _length(source, names), True
            yield length
        except ContentError as error:
            faults += error.faults
    if not some:
        raise ContentError(faults[0])


def _extremes(record: Field) -> Iterator[dict[str, Any]]:
    """All the fields at their most, then each in turn at its other limits, and all at the least."""
    limits = {key: _limits(field) for key, field in record.fields.items()}
    most = {key: values[0] for key, values in limits.items()}
    yield most
    yield from (most | {key: value} for key, values in limits.items() for value in values[1:])
    yield {key: values[-1] for key, values in limits.items()}


def _limits(field: Field) -> list[Any]:
    match field.kind:
        case Kind.NUMBER:
            least = 1 if field.min is None else field.min
            return [max(least, _USUAL_MOST) if field.max is None else field.max, least]
        case Kind.FLAG:
            return [True, False]
        case Kind.CHOICE:
            return list(field.choices)
        case Kind.LIST:
            return [[each] * field.places() for each in field.choices or [""]] + [[]]
        case Kind.RECORD:
            return list(_extremes(field))
        case Kind.TEXT:
            return [""]
