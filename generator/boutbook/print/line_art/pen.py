"""Deciding how each thing on a page is redrawn, from its size and from what it was painted on.

Lengths are in points.
"""

from collections.abc import Collection
from typing import NamedTuple

from ...render.paper import POINT
from ..colour import BLACK, WHITE, Colour
from ..edges import Edges
from ..path import Path, Point

_MM = 1 / POINT
_LARGEST_SPOT, _LONGEST_SPOT = (9 * _MM) ** 2, 30 * _MM
_LARGEST_CLUSTER = (14 * _MM) ** 2
"""Spots that touch make one area, which must stay well under the face of a 16 mm die."""
_FINE, _BOLD = 0.18 * _MM, 0.6 * _MM
"""The widths of an outline, and of the heaviest line."""
_RULE = 0.9 * _MM
"""A filled shape that is thinner than this is a line already, such as a border."""
_LIMB = 1.2 * _MM
"""A line that is wider than this stands for a shape."""
_HOLLOW_WORD, _HOLLOW_FIGURE = 28, 48
"""The sizes from which type is drawn in outline. A score is easier to read solid."""

_SHADING, _FAINT = 19, 56
"""Colours that differ by less than these are one thing in two lights; and a quiet mark on it."""
_BLACKISH, _DARK = 27, 52
"""The lightness under which a spot stays solid: if it has an outline, and if it has none."""
_WHITISH = 97
_GREY = Colour(0.55, 0.55, 0.55)


class Line(NamedTuple):
    colour: Colour
    width: float


class Touch(NamedTuple):
    """How to draw a shape: its fill, and then each line along its path."""

    fill: Colour | None = None
    lines: tuple[Line, ...] = ()


class _Ground(NamedTuple):
    path: Path | None
    shown: Edges
    colour: Colour
    """What it was in the coloured design."""
    solid: bool = False
    """Whether it is still filled."""


class _Cluster(NamedTuple):
    area: float
    spots: list[Edges]


_PAPER = _Ground(None, Edges(0, 0, 0, 0), WHITE)


class Pen:
    """Is shown all that one page paints, lowest first. Only the `kept` colours stay colours."""

    def __init__(self, kept: Collection[str]) -> None:
        self._kept = kept
        self._grounds: list[_Ground] = []
        self._clusters: list[_Cluster] = []
        self._last_stroked: object = None
        self._last_touch = Touch()

    def shape(self, path: Path, window: Edges, fill: Colour, edge: Line | None) -> Touch:
        shown = path.edges.within(window)
        under = self._under(path.inner_point(window), shown)
        is_opaque, fill = fill.alpha == 1, fill.over(under.colour)
        if edge is None or edge.colour == fill != WHITE:
            edge = None
            if path.thickness < _RULE and path.area > _LARGEST_SPOT / 4:
                return Touch(self._mark(fill, under))
            if fill.distance(under.colour) < _SHADING and not self._is_kept(fill):
                hides = is_opaque and fill.lightness > _WHITISH and not under.solid
                return Touch(WHITE if hides else None)

        area = min(path.area, shown.area)
        is_spot = shown.longer_side < _LONGEST_SPOT and self._is_spot(fill, edge, area, under)
        solid = is_spot and (under.solid or self._has_room(shown, area))
        self._grounds.append(_Ground(path, shown, fill, solid))
        if solid:
            return Touch(self._ink(fill), (self._outline(BLACK, edge, area),) if edge else ())
        if under.solid and not edge:
            return Touch(WHITE)
        return Touch(WHITE, (self._outline(fill, edge, area),))

    def stroke(self, path: Path, line: Line) -> Touch:
        # Artists edge a line by drawing it twice, the second time narrower.
        course = path.matrix, *path.lines
        beneath = self._last_touch if course == self._last_stroked else Touch()
        touch = self._stroke(line, self._under(path.first_stretch), beneath)
        self._last_stroked, self._last_touch = course, touch
        return touch

    def lettering(self, middle: Point, size: float, letters: int, colour: Colour) -> Touch:
        """For text whose first letter has this `middle`."""
        if self._under(middle).solid:
            return Touch(WHITE)
        if size >= (_HOLLOW_WORD if letters > 2 else _HOLLOW_FIGURE):
            return Touch(WHITE, (Line(self._ink(colour), min(size / 40, _BOLD)),))
        return Touch(self._ink(colour))

    def _stroke(self, line: Line, under: _Ground, beneath: Touch) -> Touch:
        colour, is_limb = line.colour.over(under.colour), line.width > _LIMB
        if colour.lightness < _BLACKISH and line.width < 3 * _LIMB and not under.solid:
            return Touch(lines=(Line(BLACK, min(line.width, _BOLD)),))
        if len(beneath.lines) > 1 or (is_limb and colour.distance(under.colour) < _SHADING):
            return Touch()
        if (beneath.lines or is_limb) and not under.solid:
            core = Line(WHITE, line.width - (0 if beneath.lines else 2 * _FINE))
            return Touch(lines=(Line(self._ink(colour), core.width + 2 * _FINE), core))
        ink = self._mark(colour, under)
        return Touch(lines=(Line(ink, line.width if ink == WHITE else min(line.width, _BOLD)),))

    def _is_spot(self, fill: Colour, edge: Line | None, area: float, under: _Ground) -> bool:
        """Whether a shape is a dark detail, such as a pupil or a pip, and best left solid."""
        if area > _LARGEST_SPOT or (under.solid and fill.lightness > under.colour.lightness):
            return False
        if self._is_kept(fill):
            return True
        is_most_of_a_picture = area > _LARGEST_SPOT / 12 and 0 < under.shown.area < 6 * area
        return fill.lightness < (_BLACKISH if edge else _DARK) and not is_most_of_a_picture

    def _mark(self, colour: Colour, under: _Ground) -> Colour:
        """The ink for a line."""
        is_lighter = colour.lightness >= under.colour.lightness
        if under.solid:
            return WHITE if is_lighter else BLACK
        if colour.distance(under.colour) > _FAINT or self._is_kept(colour):
            return self._ink(colour)
        # A light line on a light ground is there to clear the way for another.
        return WHITE if is_lighter else _GREY

    def _outline(self, fill: Colour, edge: Line | None, area: float) -> Line:
        if self._is_kept(fill):
            return Line(fill, _BOLD)
        if edge is None:
            return Line(BLACK, _FINE * (1.5 if area > 20 * _LARGEST_SPOT else 1))
        return Line(self._ink(edge.colour), max(min(edge.width, _BOLD), _FINE / 2))

    def _has_room(self, shown: Edges, area: float) -> bool:
        """Add a spot to those that it touches, unless they would make too large an area."""
        apart, spots = [], [shown]
        for cluster in self._clusters:
            if any(shown.touches(spot) for spot in cluster.spots):
                area, spots = area + cluster.area, spots + cluster.spots
            else:
                apart.append(cluster)
        if area <= _LARGEST_CLUSTER:
            self._clusters = [*apart, _Cluster(area, spots)]
        return area <= _LARGEST_CLUSTER

    def _under(self, point: Point, whole: Edges | None = None) -> _Ground:
        """The topmost shape at a point; of those, if it is given, that hold a `whole` shape."""
        for ground in reversed(self._grounds):
            if not (ground.path and ground.shown.holds(*point) and ground.path.holds(*point)):
                continue
            if whole is None or whole.sticks_out_of(ground.shown) < _BOLD:
                return ground
        return _PAPER

    def _is_kept(self, colour: Colour) -> bool:
        return str(colour) in self._kept

    def _ink(self, colour: Colour) -> Colour:
        return colour if self._is_kept(colour) else BLACK
