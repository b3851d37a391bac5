"""A fight as a diagram."""

from boutbook_engine import Piece, Scene, Track, ZoneBoard

from .rules import Position
from .state import Fight


def draw(fight: Fight) -> Scene:
    """The places are the positions, and `dominant` and `underneath`, which are on the ground."""
    pieces, tracks = [], []
    for side, fighter in fight.figures.items():
        place: str = fight.position
        if fight.dominant:
            place = "dominant" if fight.dominant is fighter.side else "underneath"
        down = fight.position is Position.GROUND and fight.dominant is not fighter.side
        pieces.append(Piece("fighter", side, place, condition="down" if down else None))
        tracks += [
            Track("gas", side, fighter.gas, fighter.profile.gas_tank),
            Track("pool", side, fighter.pool, fighter.profile.damage_pool),
        ]
    return Scene(ZoneBoard(), pieces=tuple(pieces), tracks=tuple(tracks))
