"""The numbers on the manual's page of limits are the code's."""

import re
from pathlib import Path
from pkgutil import resolve_name

import pytest
from pydantic import TypeAdapter

from boutbook.fighters.schema import EVERY_FIGHTER, ITEM
from boutbook.lab import odds
from boutbook.render.event.round_robin import GROUP_SIZES
from boutbook.render.tokens.sets import _LIMITS
from boutbook.scaffold.formats import FORMATS

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/reference/limits.md").read_text("utf-8")
ROWS = dict(re.findall(r"^\| (.*) \| (\d[^|]*) \|$", PAGE, re.M))


def bounds(file, key):
    """The least and the most that a file's schema allows for a key."""
    (model,) = (each.model for each in FORMATS.values() if each.files == file)
    shapes = TypeAdapter(model).json_schema()["$defs"].values()
    (node,) = (each["properties"][key] for each in shapes if key in each.get("properties", ()))
    node = node.get("anyOf", [node])[0]
    return [node["minimum"], node["maximum"]]


LIMITS = {
    "A text file": ["load.text:MAX_BYTES"],
    "Values in YAML": ["load.yaml_reader:MAX_VALUES", "load.yaml_reader:MAX_DEPTH"],
    "Filled rows in": ["fighters.intake.files:MAX_ROWS", "fighters.intake.grid:MAX_COLUMNS"],
    "Filled rows among": ["fighters.intake.header:TOP_ROWS"],
    "A workbook": [
        "fighters.intake.workbook:MAX_UNZIPPED",
        "fighters.intake.unpack:MAX_TEXT",
        "fighters.intake.unpack:MAX_CELLS",
    ],
    "Seconds to parse": ["fighters.intake.workbook:_SECONDS", "fighters.intake.unpack:_MEMORY"],
    "Bytes of parts": ["cache:ROOM"],
    "A snapshot": ["verify.errata.edition:_MOST_UNPACKED", "verify.errata.edition:_MOST_FILES"],
    "Fighters in a file": ["fighters.intake.files:MAX_ROWS", "cli.making:MOST_FIGHTERS"],
    "Characters in a `name`": [field.max for field in (*EVERY_FIGHTER.values(), ITEM)],
    "Items in": ["fighters.schema:MOST_PLACES"],
    "Points of": ["fighters.making.chance:_MOST_ROLLS", "engine.values:MOST_FACES"],
    "A portrait": ["fighters.portrait:MAX_BYTES", "fighters.portrait:MAX_DRAWING_BYTES"],
    "Fillable sheets": ["print.fillable:MOST_FORMS"],
    "Characters in an event": ["render.event.plan:_LONGEST_TITLE"],
    "Entrants in a `--group`": [min(GROUP_SIZES), max(GROUP_SIZES)],
    "Characters of Markdown": ["render.templating.prose:MAX_PROSE"],
    "Elements in": ["print.parsing:MAX_ELEMENTS", "print.listener:MAX_PAGES"],
    "Pixels in": ["load.bitmaps:MAX_PIXELS"],
    "Shapes in": ["load.drawings:MAX_SHAPES"],
    "Rendered pixels": [f"print.svg.rasterizer:MAX_RASTER_{n}" for n in ("PIXELS", "SECONDS")],
    "Length of a CSS": ["print.svg.styles:MAX_VARIABLE_LENGTH"],
    "Depth of": ["load.drawings:MAX_DEPTH", "print.resources:MAX_INSETS"],
    "Times that": ["print.listener:MAX_FETCHES"],
    "`copies` of": ["render.templating.repeats:MAX_COPIES", "render.cards.spreadsheet:MOST_COPIES"],
    "Cards or tokens": [
        "render.templating.repeats:MAX_REPEATS",
        "render.cards.spreadsheet:MOST_CARDS",
    ],
    "A deck's": bounds("cards.yaml", "text_size"),
    "A token's": [*_LIMITS["size"], *_LIMITS["standee"]],
    "Terrains in": ["render.maps.terrain:MOST_TERRAINS", "render.maps.tiling:MOST_TILES"],
    "Millimetres of": ["render.setup:MOST_BLEED", "render.setup:MOST_OFFSET"],
    "Pixels along": ["print.pictures.maps:MOST_SIDE"],
    "Steps in a rendering": ["load.limits:MAX_STEPS"],
    "Calls and includes": ["load.limits:MAX_NESTING"],
    "Operators": ["load.soundness:MAX_DEPTH"],
    "Numbers in": ["load.limits:MAX_RANGE"],
    "Digits in": ["load.limits:MAX_DIGITS"],
    "Characters in one text": ["load.limits:MAX_LENGTH", "load.limits:MAX_HANDLED"],
    "Steps of a match.": ["engine.engine:LONGEST_MATCH"],
    "Steps of a match in": ["testing.conformance.umpire:MOST_STEPS"],
    "Steps of play": ["examples.search:BUDGET"],
    "Entrants in a playtest": ["playtest.run:MOST_ENTRANTS"],
    "Experiments": [
        "lab.experiments.experiment:MOST_EXPERIMENTS",
        "lab.experiments.experiment:MOST_ROWS",
        "lab.experiments.experiment:MOST_MATCHES",
        "lab.experiments.counts:MOST_STEPS",
    ],
    "Dice in": [f"load.procedures.formulas:MOST_{n}" for n in ("DICE", "EXPLOSIONS")],
    "Faces of": ["engine.values:MOST_FACES"],
    "Dice from": ["engine.games.skirmish.rules:MOST_DICE"],
    "Procedures' calls": [
        "engine.procedures.performance:DEEPEST",
        "engine.procedures.performance:MOST_CALLS",
    ],
    "A procedure's": ["load.procedures.reading:MOST_ROUNDS", "load.procedures.formulas:LARGEST"],
    "Ways through": ["engine.enumerator:MOST_WAYS"],
    "Positions for": [
        "engine.solver.budget:MOST_POSITIONS",
        odds.MOST,
        odds.MOST // odds._COST_OF_PROCEDURES,
    ],
    "Rolls in": ["lab.chances.table:_MOST_ROLLS", "lab.chances.table:_MOST_DICE"],
    "Steps that a situation": [
        bounds("situations.yaml", "steps")[1],
        "render.matches.odds:_MOST_CELLS",
    ],
}
"""For the first words of each row, its numbers: as values, or as constants by module and name."""
UNSEEN = {"fighters.free_lists:MOST_PARTS", "engine.remembering:MOST_REMEMBERED"}
"""These refuse nothing."""


def value(limit):
    if not isinstance(limit, str):
        return limit
    return resolve_name(f"boutbook{'_' if limit.startswith('engine.') else '.'}{limit}")


def test_each_row_is_compared():
    compared = [row for start in LIMITS for row in ROWS if row.startswith(start)]
    assert sorted(compared) == sorted(ROWS)


@pytest.mark.parametrize("start", LIMITS)
def test_a_row_has_the_numbers_of_the_code(start):
    (cell,) = (cell for row, cell in ROWS.items() if row.startswith(start))
    numbers = re.findall(r"(\d[\d,]*)( MB)?", cell)
    told = [int(digits.replace(",", "")) * (2**20 if unit else 1) for digits, unit in numbers]
    assert told == [value(limit) for limit in LIMITS[start]]


def test_every_constant_that_is_named_as_a_limit_has_a_row():
    found = set()
    for package, prefix in (("generator/boutbook", []), ("engine/boutbook_engine", ["engine"])):
        for file in (ROOT / package).rglob("*.py"):
            module = ".".join([*prefix, *file.relative_to(ROOT / package).with_suffix("").parts])
            module = module.removesuffix(".__init__")
            assigned = " ".join(re.findall(r"^[A-Z_, ]+(?= = )", file.read_text("utf-8"), re.M))
            found |= {f"{module}:{name}" for name in re.findall(r"\b(?:MAX|MOST)_\w+", assigned)}
    assert found - {limit for row in LIMITS.values() for limit in row} == UNSEEN
