"""A bout as a diagram: a line of places across the dohyō, from red's half to blue's."""

from boutbook_engine import Piece, Scene, ZoneBoard

from .state import Bout, Rikishi


def draw(bout: Bout) -> Scene:
    pieces = (
        Piece("rikishi", side, _place(bout, rikishi), condition=_condition(bout, rikishi))
        for side, rikishi in bout.figures.items()
    )
    return Scene(ZoneBoard(), pieces=tuple(pieces))


def _place(bout: Bout, rikishi: Rikishi) -> str:
    """Such as `blue-edge`. Whoever is ahead has followed the opponent into their half."""
    half = rikishi.side.other if bout.lead_of(rikishi) > 0 else rikishi.side
    return f"{half}-{bout.zone_of(rikishi)}"


def _condition(bout: Bout, rikishi: Rikishi) -> str | None:
    if bout.by == "throw" and bout.winner != rikishi.side:
        return "thrown"
    if rikishi.lifted:
        return "lifted"
    return "grip" if rikishi.grip else None
