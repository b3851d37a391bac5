"""Each sort of board, drawn in characters."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby, product
from math import atan2, degrees, dist
from statistics import mean

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from boutbook_engine import OpenTable, Sector, SquareBoard
from boutbook_engine.scene import Place

type Tokens = Sequence[tuple[Place, Text]]
"""Where each piece is, and the few characters that stand for it."""

_JOINTS = dict(zip(range(16), " ╵╶└╷│┌├╴┘─┴┐┤┬┼", strict=True))
"""By the lines that meet there: 1 for north, 2 for east, 4 for south and 8 for west."""
_TABLE_COLUMNS, _TABLE_ROWS = 30, 15
"""The most room for an open table. A character is about twice as high as it is wide."""


def squares(
    board: SquareBoard,
    tokens: Tokens,
    marks: Mapping[Place, str],
    fenced: Iterable[Collection[object]],
) -> Text:
    """A grid with its coordinates, and a line round each fenced area."""
    across, along = set[tuple[int, int]](), set[tuple[int, int]]()
    for area in fenced:
        cells = {board.locate(str(place)) for place in area}
        across |= {(x, y + 1) for x, y in cells} ^ cells
        along |= {(x + 1, y) for x, y in cells} ^ cells

    held = _by_place(tokens)
    width = max([3, *(token.cell_len for token in held.values())])
    lines = []
    for y in range(board.rows, -1, -1):
        if y < board.rows:
            line = Text.assemble((f"{y + 1:2} ", "dim"))
            for x in range(board.columns):
                name = board.name(x, y)
                cell = held.get(name) or Text(marks.get(name, "·"), "dim")
                cell.pad_left((width - cell.cell_len + 1) // 2)
                cell.align("left", width)
                line += Text("│" if (x, y) in along else " ") + cell
            lines.append(line + ("│" if (board.columns, y) in along else ""))
        rule = "   "
        for x in range(board.columns + 1):
            meet = (x, y) in along, (x, y) in across, (x, y - 1) in along, (x - 1, y) in across
            rule += _JOINTS[sum(met << bit for bit, met in enumerate(meet))]
            rule += ("─" if (x, y) in across else " ") * width
        if rule.strip() or (across and 0 < y < board.rows):
            lines.append(Text(rule.rstrip()))
    letters = (board.name(x, 0)[0].rjust(width // 2 + 1).ljust(width) for x in range(board.columns))
    return Text("\n", no_wrap=True).join([*lines, Text(f"    {' '.join(letters)}", "dim")])


def zone_rows(places: Mapping[str, Sequence[float]], seats: Collection[str]) -> list[list[str]]:
    """Zones as they lie on the board's picture. Those that share a spot go one below another."""
    spots: dict[str, list[Sequence[float]]] = {}
    for key, spot in places.items():
        seat, dot, zone = key.partition(".")
        spots.setdefault(zone if dot and seat in seats else key, []).append(spot)
    taken, order = Counter[tuple[float, float]](), []
    for zone, own in spots.items():
        x, y = mean(each[0] for each in own), mean(each[1] for each in own)
        order.append(((y, taken[x, y]), x, zone))
        taken[x, y] += 1
    return [[zone for *_, zone in row] for _, row in groupby(sorted(order), lambda each: each[0])]


def zones(rows: Sequence[Sequence[str]], labels: Mapping[str, str], tokens: Tokens) -> Group:
    """A named box for each zone."""
    held, tables = _by_place(tokens, " "), []
    for count, alike in groupby(rows, len):
        table = Table(box=box.SQUARE, show_header=False, show_lines=True, border_style="dim")
        for _ in range(count):
            table.add_column(justify="center", vertical="bottom", overflow="fold")
        for row in alike:
            names = (labels[zone].replace(" ", "\n" if count > 4 else " ") for zone in row)
            table.add_row(
                *(
                    Text.assemble((name, "dim"), "\n", held.get(zone, " "))
                    for zone, name in zip(row, names, strict=True)
                )
            )
        tables.append(table)
    return Group(*tables)


def open_table(board: OpenTable, tokens: Tokens, marks: Mapping[Place | Sector, str]) -> Text:
    """The table from above, with its size. A piece that would hide another is moved aside."""
    scale = min(_TABLE_COLUMNS / board.width, 2 * _TABLE_ROWS / board.height)
    columns, rows = max(round(board.width * scale), 8), max(round(board.height * scale / 2), 3)
    centres = {
        (x, y): ((x + 0.5) * board.width / columns, (y + 0.5) * board.height / rows)
        for x, y in product(range(columns), range(rows))
    }
    cells = {at: Text(" ") for at in centres}
    for sector, mark in marks.items():
        if isinstance(sector, Sector):
            cells |= {at: Text(mark, "dim") for at in centres if _covers(sector, centres[at])}
    free = set(centres)
    for place, token in tokens:
        assert not isinstance(place, str)
        span = range(token.cell_len)
        fitting = [(x, y) for x, y in centres if all((x + i, y) in free for i in span)]
        x, y = min(fitting or centres, key=lambda at: dist(centres[at], place))
        cells |= {(x + i, y): Text() if i else token for i in span}
        free -= {(x + i, y) for i in range(-1, token.cell_len + 1)}

    top, right = f"{board.height:g}", f"{board.width:g}"
    margin = " " * len(top)
    side = Text("│", "dim")
    lines = [
        Text(f"{top}┌{'─' * columns}┐", "dim"),
        *(
            Text.assemble(margin, side, *(cells[x, y] for x in range(columns)), side)
            for y in reversed(range(rows))
        ),
        Text(f"{0:{len(top)}}└{'─' * columns}┘{right}", "dim"),
    ]
    return Text("\n", no_wrap=True).join(lines)


def _covers(sector: Sector, point: tuple[float, float]) -> bool:
    bearing = degrees(atan2(point[0] - sector.centre[0], point[1] - sector.centre[1]))
    off = abs((bearing - sector.heading + 180) % 360 - 180)
    return dist(point, sector.centre) <= sector.radius and off <= sector.spread / 2


def _by_place(tokens: Tokens, between: str = "") -> dict[Place, Text]:
    return {
        place: Text(between).join(token for at, token in tokens if at == place)
        for place, _ in tokens
    }
