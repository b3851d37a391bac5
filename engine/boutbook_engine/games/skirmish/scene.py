"""A skirmish as a diagram."""

from collections.abc import Iterator

from boutbook_engine import Area, OpenTable, Piece, Scene, Sector, Track

from .state import Skirmish

_ARC_SHOWN = 1 / 3
"""A helmet's arc has no end. A diagram shows this much of the table's width of it."""


def draw(match: Skirmish) -> Scene:
    table = match.rules.table
    standing = [figure for figure in match.figures.values() if not figure.out]
    pieces = (
        Piece("figure", each.seat, each.place, each.heading, "wounded" if each.wounded else None)
        for each in standing
    )
    tracks = (Track("hits", each.seat, each.hits, each.profile.toughness) for each in standing)
    return Scene(OpenTable(table.size, table.size, table.base), (), tuple(pieces), tuple(tracks))


def reach(match: Skirmish, seat: str) -> Iterator[Area]:
    """The ground round each of the seat's enemies. A base that touches it is in melee."""
    radius = match.rules.table.base / 2 + match.rules.melee.reach
    enemies = match.enemies(match.figures[seat])
    yield Area("reach", tuple(Sector(enemy.place, radius) for enemy in enemies))


def helmet_arc(match: Skirmish, seat: str) -> Iterator[Area]:
    figure, rules = match.figures[seat], match.rules
    if figure.profile.helmet and not figure.out:
        arc = Sector(figure.place, rules.table.size * _ARC_SHOWN, figure.heading, rules.helmet.arc)
        yield Area("helmet-arc", (arc,))
