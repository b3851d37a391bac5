"""A duel as a diagram: each trooper's last card on its zone, and its Stamina."""

from boutbook_engine import Piece, Scene, Track, ZoneBoard

from .state import Duel


def draw(duel: Duel) -> Scene:
    pieces, tracks = [], []
    for side, trooper in duel.figures.items():
        if card := trooper.face_up:
            # Each card is a piece of its own: a new zone is a new card, and not a move.
            pieces.append(Piece(f"{card.stance}-{card.zone}", side, f"{side}-{card.zone}"))
        tracks.append(Track("stamina", side, trooper.stamina, trooper.maximum))
    return Scene(ZoneBoard(), pieces=tuple(pieces), tracks=tuple(tracks))
