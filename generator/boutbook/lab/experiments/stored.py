"""An experiment's counts as they are kept in `approved/`, with a fingerprint of their causes."""

import json
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from hashlib import sha256

from ...examples.approved import read_approved
from ...examples.record import stats_of
from ...faults import ContentError
from ...fighters.fighter import Fighter
from ...fighters.schema import read_schema
from ...load.game import Game
from ...load.procedures import PROCEDURES_FILE
from ...load.validation import Format, Model
from ...load.versions import FORMAT, NewerFormat
from .counts import Counts, last_position
from .rows import Row

FOLDER = "experiments"
"""Within `approved/`."""

_PROBES = 3
"""How many matches are replayed, to detect a change in how Boutbook seeds or sets up a match."""


class StoredCounts(Model):
    format: Format = FORMAT
    fingerprint: str
    """Of the counts too, so that none can be typed in."""
    engine: str | None = None
    """From `digest_engine`. This key and the next two are optional in format 1."""
    simulator: str | None = None
    """From `digest_simulator`."""
    data_files: dict[str, str] = {}
    """From `digest_data_files`."""
    rows: list[Counts]


def causes_of(rows: Sequence[Row]) -> str:
    """Digest the settings, rule values, procedures and stats of `rows`, and three matches."""
    probes = [
        rows[number * len(rows) // _PROBES]
        .series(number + 1)
        .play(range(number, number + 1), last_position)
        for number in range(_PROBES)
    ]
    return _digest([list(map(_causes, rows)), probes])


def read_stored_counts(game: Game, name: str, causes: str) -> StoredCounts | None:
    """Read an experiment's file. Return None if it is missing, damaged or has other `causes`."""
    try:
        stored = read_approved(game, f"{FOLDER}/{name}", StoredCounts)
    except NewerFormat:
        raise
    except ContentError:
        return None
    is_valid = stored and stored.fingerprint == compute_fingerprint(causes, stored.rows)
    return stored if is_valid else None


def compute_fingerprint(causes: str, counts: Sequence[Counts]) -> str:
    return _digest([causes, [each.model_dump() for each in counts]])


def _causes(row: Row) -> object:
    game, shape = row.game, row.game.engine.rules
    read = [field.name for field in fields(shape)] if is_dataclass(shape) else game.rules
    squads = [squad for meeting in row.meetings for squad in meeting.squads]
    fighters = {id(fighter): fighter for squad in squads for fighter in squad}
    return [
        row.says.model_dump(include={"players", "both_sides", "mirror", "options", "matches"}),
        {key: game.rules.get(key) for key in read},
        game.document(PROCEDURES_FILE).data,
        [_stats(game, fighter) for fighter in fighters.values()],
        list(map(len, squads)),
    ]


def _stats(game: Game, fighter: Fighter) -> object:
    stats = dict(stats_of(game.once(read_schema).record, fighter.values))
    return fighter.id, stats, fighter.derived


def _digest(data: object) -> str:
    return sha256(json.dumps(data).encode()).hexdigest()[:16]
