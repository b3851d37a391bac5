"""Plays games. Knows nothing of files, templates, PDFs or the terminal.

A game is a small state and a function that plays one step of it. The step asks a `Table` for
every die and choice, so scripts and computer players share one copy of the rules.
"""

from .chance import Stream, chance_to_beat, chance_to_reach
from .engine import Clock, Engine, Option
from .events import Event, Handful, MatchEnded, Sum, Term, event
from .players import Player, Question, kind_of, random_player
from .remembering import remembered
from .scene import Area, OpenTable, Piece, Scene, Sector, SquareBoard, Track, ZoneBoard
from .state import DRAW, NOBODY, SIDES, OneOnOne, Side, State
from .table import Table
from .values import Count, Faces, Positive, TimeLimit, require_word

__all__ = [
    "DRAW",
    "NOBODY",
    "SIDES",
    "Area",
    "Clock",
    "Count",
    "Engine",
    "Event",
    "Faces",
    "Handful",
    "MatchEnded",
    "OneOnOne",
    "OpenTable",
    "Option",
    "Piece",
    "Player",
    "Positive",
    "Question",
    "Scene",
    "Sector",
    "Side",
    "SquareBoard",
    "State",
    "Stream",
    "Sum",
    "Table",
    "Term",
    "TimeLimit",
    "Track",
    "ZoneBoard",
    "chance_to_beat",
    "chance_to_reach",
    "event",
    "kind_of",
    "random_player",
    "remembered",
    "require_word",
]
