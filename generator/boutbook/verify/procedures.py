"""Names in procedures that the game doesn't have. Play would find them too, but only by luck."""

from collections.abc import Iterator

from ..examples.expression import unknown_names
from ..faults import Fault, Faults
from ..fighters.schema import read_schema
from ..load.game import Game


def procedure_faults(game: Game) -> Iterator[Fault]:
    if game.procedures is None:
        return
    program, schema, faults = game.procedures.program, game.once(read_schema), Faults()
    stats = [*schema.record.fields, *schema.record.pools, *schema.derived]
    own = dict.fromkeys([*stats, *program.values])
    seated = own | dict.fromkeys([*program.shared, "round"])
    seated |= {"rival": own} if len(program.sides) > 1 else {}
    for source, results, has_seat in game.procedures.uses:
        known = {"rules": game.rules} | (seated if has_seat else {}) | dict.fromkeys(results)
        with faults.caught():
            faults.extend(Fault(source.where, each) for each in unknown_names(source, known))
    yield from faults
