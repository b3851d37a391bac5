"""A match as a diagram."""

from collections.abc import Iterator

from boutbook_engine import Area, Piece, Scene, Track

from .arena import POINTS, Arc
from .moves import can_dive
from .state import Match


def draw(match: Match) -> Scene:
    arena = match.arena
    areas = (
        Area("floor", arena.floor),
        Area("ring", arena.ring),
        Area("turnbuckle", arena.turnbuckles),
        *(Area(f"{side}-corner", (square,)) for side, square in arena.corners.items()),
    )
    pieces, tracks = [], []
    for side, wrestler in match.figures.items():
        if wrestler.prone:
            pieces.append(Piece("wrestler", side, wrestler.square, condition="prone"))
        else:
            heading = POINTS.index(wrestler.facing) * 360 / len(POINTS)
            pieces.append(Piece("wrestler", side, wrestler.square, heading))
        if wrestler.manager_square:
            pieces.append(Piece("manager", side, wrestler.manager_square))
        tracks += [Track("crowd", side, wrestler.crowd), Track("momentum", side, wrestler.momentum)]
    return Scene(arena.board, areas, tuple(pieces), tuple(tracks))


def arcs(match: Match, seat: str) -> Iterator[Area]:
    arena, wrestler = match.arena, match.figures[seat]
    others = [square for square in arena.squares if square != wrestler.square]
    for arc in Arc:
        within = (s for s in others if arena.arc(wrestler.square, wrestler.facing, s) is arc)
        yield Area(arc, tuple(within))


def aerial_range(match: Match, seat: str) -> Iterator[Area]:
    origin = match.figures[seat].square
    targets = (s for s in match.arena.squares if s != origin and can_dive(match, origin, s))
    yield Area("in-range", tuple(targets))
