"""The narration that a game of procedures has without writing any."""

from typing import Any

from ...load.document import Document, KeyPath, Origin
from ...load.game import Game
from ...load.vocabulary import Vocabulary


def usual_narration(game: Game) -> Document:
    """In the shape of `narration.yaml`. It is empty for a game with an engine in Python."""
    entries: dict[str, Any] = {}
    origins: dict[KeyPath, Origin] = {}
    drawn = game.document("procedure-narration.yaml")
    for event in game.engine.events if game.procedures else ():
        sort, path = event.family or event.kind, ("events", event.kind)
        entry = entries[event.kind] = dict(drawn.data.get(sort, {}))
        if entry:
            origins |= {(*path, *inner): each for inner, each in drawn.at(sort).origins.items()}
        for key in ("heading", "say", "then"):
            if source := game.once(Vocabulary).sources.get(f"procedures.{sort}.{key}"):
                entry[key], origins[(*path, key)] = source.text, Origin(source.where, source)
    return Document({"events": entries}, origins)
