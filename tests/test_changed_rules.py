"""The built-in games' text and art follow a changed rule value."""

import math
import re
from xml.etree import ElementTree

import pytest
from markupsafe import Markup

from boutbook import load_game
from boutbook.faults import Location
from boutbook.load.text import Source
from boutbook.render.book.chapter import split_chapter
from boutbook.render.matches.board import Draughtsman
from boutbook.render.studio import page_studio
from boutbook.render.svg_templates import read_svg_template, render_svg_template

FOUR_ZONES = ["center", "sides", "edge", "rim"]


def render_rule(name, overrides, chapter, rule_id):
    """Return the printed title and text of one numbered rule."""
    game = load_game(name, overrides=overrides)
    _, body = split_chapter(game.folders.find(f"book/{chapter}.md"))
    block = re.search(rf"::: rule {rule_id} (.*?)\n:::\n", body.text, re.DOTALL)[1]
    return render_text(game, Source(block, body.where))


def render_text(game, source):
    return Markup(game.once(page_studio).environment.prose.block(source)).striptags()


def render_image(name, overrides, file):
    game = load_game(name, overrides=overrides)
    path = game.folders.find(file)
    svg = render_svg_template(game, read_svg_template(path.read_bytes(), path))
    return ElementTree.fromstring(svg)


@pytest.mark.parametrize(
    ("name", "overrides", "chapter", "rule_id", "expected", "stale"),
    [
        ("basho", {"zones": FOUR_ZONES}, "1-dohyo", "zones", "Four zones", "Three"),
        ("brawl", {"zones": FOUR_ZONES}, "1-dohyo", "zones", "the edge and the rim.", "Three"),
        ("basho", {"zones": FOUR_ZONES}, "1-dohyo", "force-out", "in the rim of", "edge"),
        (
            "basho",
            {"zones": ["center", "edge"]},
            "1-dohyo",
            "zones",
            "centre and the edge",
            "sides",
        ),
        ("basho", {"time.rounds": 36}, "1-dohyo", "time", "round 36", "tens"),
        ("deathslam", {"dive.crash_die": 4}, "1-welcome", "dice", "For a D4, use a die", "D3"),
        ("deathslam", {"dive.crash_die": 6}, "1-welcome", "dice", "one D6", "For a D"),
        ("deathslam", {"die": 10, "dive.crash_die": 5}, "1-welcome", "dice", "halve a ten", "six"),
        ("skirmish", {"paces.sneaky.by_stat.faces": 4}, "1-fireside", "dice", "For a D4", "D3"),
        (
            "skirmish",
            {"paces.sneaky.by_stat.faces": 4},
            "7-other-tellings",
            "going",
            "sides.",
            "D3",
        ),
        ("skirmish", {"weapons.hand.dice": 1}, "4-blows", "pool", "says. Your", "hand weapon"),
        ("troopers", {"time.rounds": 37}, "1-power-up", "set-up", "among the tens", "on round 1"),
    ],
)
def test_rule_text_follows_changed_value(name, overrides, chapter, rule_id, expected, stale):
    text = render_rule(name, overrides, chapter, rule_id)
    assert expected in text
    assert stale not in text


@pytest.mark.parametrize(
    ("die", "expected"),
    [(4, "for 1–4; add 4"), (6, "1–4, rerolling 5 and 6;"), (7, "even, rerolling a 7.")],
)
def test_crash_card_follows_die(die, expected):
    game = load_game("deathslam", overrides={"die": die})
    document = game.document("cards.yaml")
    titles = [card["title"] for card in document.data["decks"][0]["cards"]]
    source = document.source("decks", 0, "cards", titles.index("Crash"), "text")
    assert expected in render_text(game, source)


@pytest.mark.parametrize(("last_round", "has_tens"), [(36, False), (37, True)])
def test_round_track_has_tens_where_books_say_so(deathslam, last_round, has_tens):
    track = deathslam.once(page_studio).environment.call("round_track", last_round)
    assert ("tens" in track.striptags().lower()) == has_tens


@pytest.mark.parametrize(("name", "file"), [("basho", "dohyo"), ("brawl", "rug")])
@pytest.mark.parametrize("zones", [["center", "edge"], FOUR_ZONES])
def test_ring_image_has_spot_under_each_piece_position(name, file, zones):
    image = render_image(name, {"zones": zones}, f"art/{file}.svg")
    spots = [float(c.get("cx")) for c in image.findall(".//{*}circle") if c.get("cx") != "40"]
    game = load_game(name, overrides={"zones": zones})
    positions = Draughtsman(game.once(page_studio).environment).zones.places
    names = [*(f"red-{zone}" for zone in reversed(zones)), *(f"blue-{zone}" for zone in zones)]
    assert spots == pytest.approx([positions[each][0] for each in names])


@pytest.mark.parametrize("arc", [30, 60, 120, 270])
def test_helmet_image_follows_arc(arc):
    def compute_bearing(x, y):
        return math.degrees(math.atan2(float(x), -float(y)))

    group = render_image("skirmish", {"helmet.arc": arc}, "art/plates/arc.svg")[0]
    corner = re.search(r"(\S+),(\S+)Z", group[0].get("d"))
    assert compute_bearing(*corner.groups()) == pytest.approx(arc / 2)
    _, inside, outside = (
        abs(compute_bearing(*figure.get("transform")[len("translate(") : -1].split()))
        for figure in group.findall("{*}g")
    )
    assert inside < arc / 2 < outside


@pytest.mark.parametrize(
    ("overrides", "kind", "expected_count"),
    [
        ({"time.rounds": 11}, "round", 11),
        ({"time.rounds": 50}, "round", 10 + 6),
        ({"stamina.usual": 8}, "stamina", 2 * 8 * 2),
        ({"stamina.step": 0.25}, "stamina", 2 * 5 * 4),
        ({"zones": ["high", "low"]}, "card", 2 * 2 * 2),
    ],
)
def test_set_up_image_follows_changed_value(overrides, kind, expected_count):
    image = render_image("troopers", overrides, "art/kit/set-up.svg")
    assert len(image.findall(f".//*[@class='{kind}']")) == expected_count


@pytest.mark.parametrize("file", ["set-up", "dice"])
def test_die_image_differs_for_each_common_die(file):
    dice = load_game("troopers").rules["common_dice"]
    images = (render_image("troopers", {"die.usual": n}, f"art/kit/{file}.svg") for n in dice)
    assert len(set(map(ElementTree.tostring, images))) == len(dice)


def test_variant_inherits_macros_that_its_template_lacks(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "game.yaml").write_text("extends: basho\n")
    macro = "{% macro zone_name(index) %}middle{% endmacro %}"
    (tmp_path / "templates/macros.html").write_text(macro)
    game = load_game(tmp_path)
    source = Source('{{ zone_name(0) }}, {{ zone_phrase("in", "edge") }}', Location("a.md", 1))
    assert render_text(game, source) == "middle, on the edge"
