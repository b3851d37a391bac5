"""A position for a terminal: the engine's scene, in the words of the game's content."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from boutbook_engine import Area, OpenTable, Piece, Scene, SquareBoard, State, Track

from ...examples.match import Match
from ...load.engines import blaming_the_engine
from ...load.vocabulary import Vocabulary
from ..fighter_view import cast_of
from ..matches.board import Draughtsman
from ..studio import Studio
from ..templating.numerals import number
from . import boards as text_boards

_ARROWS, _COMPASS = "↑↗→↘↓↙←↖", ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_AREA_MARKS = "~+#%=:"
_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")
"""The terminal's own, which suit its background as a theme's inks might not."""
_BAR = 10


class TextView:
    """Nothing in it depends on colour. With `plain`, a facing is a compass point, not an arrow."""

    def __init__(self, match: Match, *, plain: bool = False) -> None:
        studio = match.game.once(Studio)
        self._engine, self._cast = match.game.engine, cast_of(match)
        self._words, self._vocabulary = studio.words, match.game.once(Vocabulary)
        self._draughtsman = Draughtsman(studio.environment)
        self._facings: Sequence[str] = _COMPASS if plain else _ARROWS
        spare = cycle([c for c in _COLOURS if c not in self._engine.sides] or _COLOURS)
        self._colours = {s: s if s in _COLOURS else next(spare) for s in self._engine.sides}
        initials = [seat[0].upper() + "".join(filter(str.isdigit, seat)) for seat in self._cast]
        if len(set(initials)) < len(initials):
            initials = [f"{each[0]}{index}" for index, each in enumerate(initials, 1)]
        self._initials = dict(zip(self._cast, initials, strict=True))

    def name(self, seat: str) -> Text:
        """Such as "Ann (Red)"."""
        called = self._cast[seat]["short_name"]
        alone = len(self._cast) == 1
        return Text(called if alone else f"{called} ({self._words.label(seat)})", self._style(seat))

    def words_for(self, choice: str) -> list[str]:
        """What the game calls each word of a choice."""
        kind, *rest = choice.split()
        return [self._words.label(kind), *map(self._detail, rest)]

    def board(self, state: State[Any]) -> RenderableType | None:
        scene = self._scene(state)
        tokens = [(piece.place, self._token(piece, scene)) for piece in scene.pieces]
        marks: dict[Any, str] = {p: mark for area, mark in self._marks(scene) for p in area.places}
        if isinstance(scene.board, SquareBoard):
            fenced = [area.places for area in scene.areas if self._is_fenced(area, scene)]
            return text_boards.squares(scene.board, tokens, marks, fenced)
        if isinstance(scene.board, OpenTable):
            return text_boards.open_table(scene.board, tokens, marks)
        if scene.board is None:
            return None
        drawn = self._draughtsman.zones
        rows = text_boards.zone_rows(drawn.places if drawn else {}, self._engine.seats)
        others = {str(place) for place, _ in tokens}.difference(*rows)
        rows += [sorted(others)] if others else []
        return text_boards.zones(rows, {z: self._zone(z) for row in rows for z in row}, tokens)

    def legend(self, state: State[Any]) -> Group:
        """How the match stands, then each seat's pieces and tracks, then the board's marks."""
        scene = self._scene(state)
        values = ((key, self._value(getattr(state, key))) for key in self._engine.state_keys)
        standing = [
            self._words.label(key) + ("" if getattr(state, key) is True else f" {value}")
            for key, value in values
            if value
        ]
        parts: list[RenderableType] = [Text(" · ".join(standing), "bold")] if standing else []
        for seat in self._cast:
            rows = Table.grid(padding=(0, 1))
            for piece in (each for each in scene.pieces if each.seat == seat):
                rows.add_row(self._token(piece, scene), Text(self._says(piece)))
            if tracks := [each for each in scene.tracks if each.seat == seat]:
                rows.add_row("", self._tracks(tracks))
            parts += [self.name(seat), rows] if rows.row_count else []
        key = dict.fromkeys(f"{m} {self._words.label(area.kind)}" for area, m in self._marks(scene))
        return Group(*parts, *([Text("   ".join(key), "dim")] if key else []))

    def _scene(self, state: State[Any]) -> Scene:
        with blaming_the_engine():
            return self._engine.scene(state)

    def _style(self, seat: str) -> str:
        return f"bold bright_{self._colours[self._engine.seats[seat]]}"

    def _token(self, piece: Piece, scene: Scene) -> Text:
        """A capital for a seat's first piece, and a small letter for any other."""
        letters = self._initials[piece.seat]
        if piece is not next(each for each in scene.pieces if each.seat == piece.seat):
            letters = letters.lower()
        style = self._draughtsman.pieces.get(piece.kind)
        if style and piece.condition in style.down:
            letters += "_"
        elif piece.heading is not None:
            letters += self._facings[round(piece.heading / 45) % 8]
        return Text.assemble((letters, self._style(piece.seat)))

    def _says(self, piece: Piece) -> str:
        says = self._draughtsman.says(piece, self._cast)
        condition = self._words.label(piece.condition) if piece.condition else ""
        return says if condition.casefold() in says.casefold() else f"{says} {condition}."

    def _tracks(self, tracks: Sequence[Track]) -> Table:
        rows = Table.grid(padding=(0, 1))
        for track in tracks:
            amount, bar = number(track.value), Text()
            if track.most and track.most > 0:
                full = min(max(round(_BAR * track.value / track.most), track.value > 0), _BAR)
                amount += f"/{number(track.most)}"
                bar.append("█" * full, self._style(track.seat)).append("░" * (_BAR - full), "dim")
            rows.add_row(Text(self._words.label(track.kind)), Text(amount, justify="right"), bar)
        return rows

    def _is_fenced(self, area: Area, scene: Scene) -> bool:
        style = self._draughtsman.areas.get(area.kind)
        return bool(style and style.outline) and isinstance(scene.board, SquareBoard)

    def _marks(self, scene: Scene) -> Iterator[tuple[Area, str]]:
        """A character for each area. If `board.yaml` styles some, the others are not shown."""
        if isinstance(scene.board, SquareBoard | OpenTable):
            styled = self._draughtsman.areas
            shown = [a for a in scene.areas if a.kind in styled or not styled]
            shown = [area for area in shown if not self._is_fenced(area, scene)]
            marks = dict(zip(dict.fromkeys(area.kind for area in shown), cycle(_AREA_MARKS)))
            yield from ((area, marks[area.kind]) for area in shown if area.places)

    def _zone(self, zone: str) -> str:
        label = self._vocabulary.label
        if label(zone) or not any(map(label, zone.split("-"))):
            return self._words.label(zone)
        return " ".join(map(self._words.label, zone.split("-")))

    def _detail(self, word: str) -> str:
        """A label has a capital, and wouldn't read on from the kind of choice without brackets."""
        labelled = word not in self._cast and self._vocabulary.label(word)
        return f"({labelled})" if labelled else self._word(word)

    def _word(self, word: str) -> str:
        if word not in self._cast:
            return self._vocabulary.label(word) or word
        called = [fighter["short_name"] for fighter in self._cast.values()]
        own: str = self._cast[word]["short_name"]
        return own if called.count(own) == 1 else self.name(word).plain

    def _value(self, value: object) -> str:
        if isinstance(value, tuple):
            return ", ".join(map(self._value, value))
        if value is None or value is False:
            return ""
        return number(value) if isinstance(value, int | float) else self._word(str(value))
