"""A match in plain words, for a terminal."""

from itertools import islice

from ...examples.match import Match
from ..studio import Studio


def narrate(match: Match) -> list[tuple[str, list[str]]]:
    """Each passage's heading, such as "Round 3", and its sentences."""
    narrator = match.game.once(Studio).narrator
    return [
        (
            narrator.plain(beats[0], "heading"),
            [sentence for beat in beats if (sentence := narrator.plain(beat, "say"))],
        )
        for beats in narrator.passages(match)
    ]


def narrate_from(match: Match, told: int) -> list[tuple[str, str]]:
    """A heading and a sentence, either of which may be empty, for each event after so many."""
    narrator = match.game.once(Studio).narrator
    beats = islice(narrator.beats(match), told, None)
    return [(narrator.plain(beat, "heading"), narrator.plain(beat, "say")) for beat in beats]
