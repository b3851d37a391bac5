"""Sheets hold the longest text and the most lopsided fighter that a schema allows."""

from io import BytesIO

import pypdfium2 as pdfium
import pytest
from pypdfium2 import raw

from boutbook import built_in_games, load_game
from boutbook.faults import Location
from boutbook.fighters.fighter import Fighter, Misspent, derive
from boutbook.fighters.schema import Kind, read_schema
from boutbook.load.document import Document, leaves
from boutbook.print.fillable import fillable_sheets
from boutbook.print.press import Press
from boutbook.print.sheets import write_sheets
from boutbook.render.paper import Paper

BUDGETS = (Misspent(("traits",), 30, 20, (), ""), Misspent(("manager", "traits"), 30, 13, (), ""))
EXTREMES = (("W", "max"), ("Wm W ΨΩΦ ЩЖЮ ", "min"))
BROKEN = ("Traits 30 of 20", "Manager traits 30 of 13")
SCHEMA = """\
fields:
  motto: {type: text, max: 200}
  tricks: {type: list, choices: [a-very-long-feint, another-sort-of-trip], max: 12}
  might: {type: number, min: 1, max: 5}
team: {noun: band, size: 2}
"""


def extreme(field, text, end):
    """A field's value, with numbers at their "min" or "max" and everything else at its longest."""
    match field.kind:
        case Kind.RECORD:
            return {key: extreme(inner, text, end) for key, inner in field.fields.items()}
        case Kind.TEXT:
            return (text * field.max)[: field.max].strip()
        case Kind.NUMBER:
            return getattr(field, end)
        case Kind.FLAG:
            return end == "max"
    longest = max(field.choices, key=len)
    return [longest] * field.max if field.kind is Kind.LIST else longest


def house_ruled(game, text, end):
    schema = game.once(read_schema)
    values = extreme(schema.record, text, end) | {"portrait": None}
    pools = {
        name: {key: values[key] for key in pool.fields}
        for name, pool in schema.record.pools.items()
    }
    derived = derive(schema, game.rules, values | pools)
    document = Document.of(values, Location("mine.yaml"))
    return Fighter(values, derived, (), None, pools, document, house_rules=BUDGETS)


def extremes(game):
    return [house_ruled(game, text, end) for text, end in EXTREMES]


def squeezed(text):
    return "".join(text.split()).upper()


def assert_whole(pdf, page, texts):
    printed = squeezed(pdf.pages[page])
    assert [
        text for text in ("House ruled", *BROKEN, *texts) if squeezed(text) not in printed
    ] == []
    assert min(size for _, size in pdf.type_sizes(page)) >= 6.99


def texts_of(fighter):
    """All but the short name, which only a form shows."""
    return [text for _, text in leaves(fighter.values) if isinstance(text, str) and len(text) > 24]


@pytest.fixture(params=[*built_in_games(), "tiny"])
def game(request, tiny):
    tiny.write("fighter.yaml", SCHEMA)
    return load_game(request.param)


@pytest.mark.slow_but_for("tiny")
def test_a_sheet_holds_any_fighter_whole_and_stamped(game, read_pdf):
    fighters = extremes(game)
    write_sheets(game, fighters, "sheets.pdf", paper="letter")
    pdf = read_pdf("sheets.pdf")
    assert len(pdf) == len(fighters)
    for page, fighter in enumerate(fighters):
        assert_whole(pdf, page, texts_of(fighter))


@pytest.mark.slow_but_for("deathslam")
@pytest.mark.parametrize("game", ["deathslam", "skirmish"], indirect=True)
def test_a_form_holds_any_fighter_whole_and_stamped(game, read_pdf, tmp_path):
    fighter = house_ruled(game, "W", "max")
    document = pdfium.PdfDocument(fillable_sheets(Press(game), [fighter], Paper.LETTER))
    raw.FPDFPage_Flatten(document[0], raw.FLAT_PRINT)
    document.save(flat := BytesIO())
    (tmp_path / "flat.pdf").write_bytes(flat.getvalue())
    assert_whole(read_pdf("flat.pdf"), 0, texts_of(fighter))


@pytest.mark.slow_but_for("tiny")
@pytest.mark.parametrize("game", ["skirmish", "tiny"], indirect=True)
def test_a_teams_sheet_holds_a_full_team_whole_and_stamped(game, read_pdf):
    fighters = (extremes(game) * 3)[: game.once(read_schema).team.size]
    write_sheets(game, fighters, "team.pdf", paper="letter", team="M" * 60)
    pdf = read_pdf("team.pdf")
    assert_whole(pdf, 0, ["M" * 60, *(fighter.name for fighter in fighters)])
    assert pdf.text.count("HOUSE RULED") == len(fighters)
