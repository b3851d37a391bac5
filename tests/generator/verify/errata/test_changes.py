"""What is found to have changed between two editions."""

import shutil

import pytest

from boutbook import load_game
from boutbook.load.folders import BUILT_IN
from boutbook.verify.errata.lines import lines_of
from boutbook.verify.errata.report import errata_since


def marks(amendments):
    return {each["title"]: [line["diff"] for line in each["lines"]] for each in amendments}


def fates(found):
    return {each["name"]: each["how"] for each in found["fighters"]}


# Values and text


def test_a_number_that_changes_through_an_expression_is_marked_wherever_it_is_printed(
    published, diff
):
    found = diff("tricks", "--set", "hand.size=6", "--set", "suits.hearts.points=3")
    assert marks(found["rules"]) == {"Draw": ["Draw [-5-]{+7+} cards."]}
    assert marks(found["text"]) == {"Turns": ["Hearts — Points: [-2-]{+3+}"]}
    assert marks(found["cards"]) == {"Hand": ["Hold [-4-]{+6+}."]}
    assert len(found["cards"]) == 1


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        ("copies: 2", "copies: 3", "× [-2-]{+3+}"),
        ("Cost: 1", "Cost: 2", "Cost: [-1-]{+2+}"),
        ("Grip it well", "Grip it hard", "Grip it [-well-]{+hard+}"),
        (":star:", ":heart:", "Hold up a [[-star-]{+heart+}]."),
    ],
)
def test_a_card_is_compared_in_all_that_it_prints(tricks, write, publish, diff, old, new, marked):
    card = 'text: "Hold up a :star:.", stats: {Cost: 1}, flavour: Grip it well, copies: 2'
    cards = f"decks: [{{name: Aids, cards: [{{title: Hand, {card}}}]}}]"
    write("tricks/cards.yaml", cards)
    publish()
    write("tricks/cards.yaml", cards.replace(old, new))
    (found,) = diff("tricks")["cards"]
    assert (found["how"], marks([found])) == ("changed", {"Hand": [marked]})


def test_a_chapter_that_shows_a_card_and_a_map_is_compared(tricks, write, diff):
    write("tricks/maps.yaml", "maps: [{name: Mat, grid: square, size: 2x2, cell: 20mm}]")
    shows = '{{ show_card("Hand") }}\n\n{{ show_map("Mat", width=40) }}'
    write("tricks/book/2.md", f"# Kit\n\n{shows}\n\nDeal {{{{ rules.hand.size }}}} to each.\n")
    found = diff("tricks", "--set", "hand.size=6", since="tricks")
    assert found["uncompared"] == []
    assert marks(found["text"]) == {"Kit": ["Deal [-4-]{+6+} to each."]}


def test_values_are_named_by_their_labels(published, write, edit):
    write("tricks/words.yaml", "labels: {hand.size: Cards held, clubs: Acorns}\n")
    edit(published / "rules.yaml", "size: 4", "size: 4.25")
    edit(published / "rules.yaml", "suits:", "suits:\n  clubs: {points: -1, trump: true}")
    assert [(v.labels, v.old, v.new) for v in errata_since(load_game("tricks"), "v1.0").values] == [
        (("Cards held",), "4", "4.25"),
        (("Suits", "Acorns"), "", "Points: −1; Trump: Yes"),
    ]


def test_a_new_rule_renumbers_others_without_changing_those_that_cite_them(
    published, edit, diff, run
):
    new = "::: rule bid Bid\nName a number.\n:::\n\n::: rule discard"
    edit(published / "book/1.md", "::: rule discard", new)
    found = diff("tricks")
    assert [(r["id"], r["number"], r["how"]) for r in found["rules"]] == [("bid", "1.2", "added")]
    assert [(r["old"], r["new"]) for r in found["renumbered"]] == [("1.2", "1.3"), ("1.3", "1.4")]
    assert (found["cards"], found["cards_with_old_numbers"]) == ([], ["Scoring"])
    assert "Renumbered: 1.2–1.3 -> 1.3–1.4" in run("diff", "tricks", "--since", "v1.0").stdout


def test_a_removed_rule_is_given_whole_at_its_old_line(published, edit, diff):
    gone = "::: rule discard Discard\nDiscard one, and see [](#score).\n:::\n"
    line = edit(published / "book/1.md", gone, "")
    (rule,) = diff("tricks")["rules"]
    assert (rule["how"], rule["where"]) == ("removed", f"v1.0:book/1.md:{line}")
    assert rule["lines"][0]["old"].startswith("Discard one")


def test_titles_tips_rulings_and_the_glossary_are_compared(published, edit, diff):
    edit(published / "book/1.md", "score Score", "score Score tricks")
    edit(published / "book/1.md", "aces", "kings")
    edit(published / "rulings.yaml", "top", "bottom")
    edit(published / "glossary.yaml", "One card", "Two cards")
    found = diff("tricks")
    assert [marks(found[key]) for key in ("rules", "text", "rulings", "glossary")] == [
        {"Score tricks": ["Score{+ tricks+}"]},
        {"Turns": ["Hint: Keep your [-aces-]{+kings+} until the very end."]},
        {"Draw": ["Draw from the [-top-]{+bottom+}. It is usual."]},
        {"trick": ["[-One card-]{+Two cards+} from each player."]},
    ]


def test_diff_ignores_rewrapped_text_and_renamed_chapter(published, edit, diff):
    edit(published / "book/1.md", "one, and", "one,\nand")
    (published / "book/1.md").rename(published / "book/1-play.md")
    assert not diff("tricks")["changed"]


def test_diff_reports_moved_paragraph_as_changed_part_only(published, edit, diff):
    tip = "::: tip Hint\nKeep your aces until the very end.\n:::\n"
    edit(published / "book/1.md", tip, "")
    edit(published / "book/1.md", "## Turns", f"{tip}\n## Turns")
    found = diff("tricks")
    assert (found["rules"], found["text"], found["parts"]) == ([], [], ["rulebook"])


def test_a_file_that_cannot_be_rendered_hides_only_itself(published, edit, diff):
    line = edit(published / "book/1.md", "rules.hand.size", "rules.hand.sise")
    found = diff("tricks", "--set", "hand.size=6")
    assert (found["rules"], found["text"], list(marks(found["cards"]))) == ([], [], ["Hand"])
    (gap,) = found["uncompared"]
    assert (gap["name"], gap["errors"][0]["where"]) == ("book/1.md", f"tricks/book/1.md:{line}")


def test_a_tables_cells_keep_their_headings_across_spans():
    table = """<table><thead><tr><th colspan="2">Plan</th><th>Cost</th></tr></thead>
    <tr><td rowspan="2">Ground</td><td>Hold</td><td>1</td></tr><tr><td>Rise</td><td>2</td></tr>
    </table>"""
    assert [*map(str, lines_of(table, {}))] == [
        "Ground · Hold — Cost: 1",
        "Ground · Rise — Cost: 2",
    ]


# Examples and fighters


@pytest.fixture
def told(mini, publish):
    """The small game with its narration and a chapter, published."""
    shutil.copy(BUILT_IN / "deathslam/narration.yaml", mini)
    shutil.copy(BUILT_IN / "deathslam/words.yaml", mini)
    (mini / "book").mkdir()
    (mini / "book/1.md").write_text(
        "# Moves\n\n::: rule traits Traits\n"
        "{{ ready_made('brick').name }} has up to {{ rules.traits.max }}.\n:::\n\n"
        "::: rule hit Hit\nRoll.\n:::\n\n"
        "{{ example('slam') }}\n\n{{ figure(diagram('slam'), 'The ring') }}\n"
    )
    shutil.copy(BUILT_IN / "deathslam/board.yaml", mini)
    shutil.copytree(BUILT_IN / "deathslam/art", mini / "art")
    publish()
    return mini


def test_a_stale_example_has_its_changed_words_marked_once(told, diff):
    found = diff("mini", "--set", "moves.slam.damage=4")
    ((line,),) = marks(found["examples"]).values()
    assert "[-3-]{+4+}" in line
    assert "[-8-]{+9+}" in line
    assert "[-17-]{+16+}" in line
    assert line.count("[-") == 3
    assert (found["examples"][0]["within"], found["text"], found["uncompared"]) == ("Moves", [], [])


def test_new_and_removed_examples_are_listed(told, diff):
    (told / "examples/strike.yaml").rename(told / "examples/jab.yaml")
    found = {each["id"]: each["how"] for each in diff("mini")["examples"]}
    assert found == {"strike": "removed", "jab": "added"}


def test_a_broken_example_is_compared_as_far_as_it_plays(told, diff):
    found = diff("mini", "--set", "moves.slam.to_hit=5", "--set", "moves.strike.damage=1")
    lines = marks(found["examples"])
    assert any("[-4-]{+5+}+" in line for line in lines["One slam"])
    assert not any("damage" in line for line in lines["One slam"])
    assert "One strike" in lines
    assert [u["name"] for u in found["uncompared"] if u["subject"] == "example"] == ["One slam"]


def test_an_illegal_roster_is_explained_and_hides_no_rule(told, diff):
    found = diff("mini", "--set", "traits.max=4")
    (brick,) = found["fighters"]
    assert brick["how"] == "illegal"
    why = {
        "where": "v1.0:roster/brick.yaml:5",
        "message": "slams is 5, but a trait runs from 2 to 4",
    }
    assert brick["errors"] == [why]
    assert marks(found["rules"]) == {"Traits": ["Brick has up to [-5-]{+4+}."]}
    assert (found["text"], found["examples"]) == ([], [])
    assert [each["subject"] for each in found["uncompared"]] == ["passage", "example", "example"]


def test_the_fighter_on_paper_is_illegal_although_the_new_roster_mends_it(told, edit, diff):
    edit(
        told / "roster/brick.yaml",
        "speed: 3\nstrikes: 4\nslams: 5",
        "speed: 4\nstrikes: 4\nslams: 4",
    )
    (brick,) = diff("mini", "--set", "traits.max=4")["fighters"]
    assert brick["how"] == "illegal"
    assert [(c["key"], c["new"]) for c in brick["changes"]] == [("speed", 4), ("slams", 4)]


def test_fighter_files_are_judged_only_if_they_were_legal(told, brick, write, diff):
    text = brick.read_text()
    write("wall.yaml", text.replace("Brick", "Wall"))
    write("cheat.yaml", text.replace("Brick", "Cheat").replace("speed: 3", "speed: 9"))
    found = diff("mini", "wall.yaml", "cheat.yaml", "brick", "--set", "traits.points=19")
    assert [each["name"] for each in found["fighters"]] == ["Brick", "Wall"]
    assert set(fates(found).values()) == {"illegal"}
    assert [u["name"] for u in found["uncompared"] if u["subject"] == "fighter"] == ["cheat.yaml"]


def test_a_legal_fighter_whose_derived_value_changed_needs_a_new_sheet(told, diff):
    (brick,) = diff("mini", "--set", "crowd.face_bonus=2")["fighters"]
    (change,) = brick["changes"]
    assert (brick["how"], change["key"]) == ("changed", "starting_crowd")
    assert (change["old"], change["new"]) == (5 * 4 + 5, 5 * 4 + 2)


def test_fighters_join_and_leave_the_roster(told, edit, diff):
    edit((told / "roster/brick.yaml").rename(told / "roster/wall.yaml"), "Brick", "Wall")
    assert fates(diff("mini")) == {"Wall": "added", "Brick": "removed"}


def test_the_default_sheet_needs_reprinting_only_if_its_words_change(tricks, write, diff):
    note = '"Hold {{ rules.hand.size }}"'
    write("tricks/fighter.yaml", f"fields: {{luck: {{type: number}}}}\nnotes: {{luck: {note}}}\n")
    write("tricks/roster/ann.yaml", "{name: Ann, luck: 2}")
    shutil.copytree(tricks, "old")
    write("tricks/game.yaml", "format: 1\ntitle: Tricks\nedition: Second edition\n")
    assert fates(diff("tricks", "--set", "suits.hearts.points=3", since="old")) == {}
    assert fates(diff("tricks", "--set", "hand.size=6", since="old")) == {"Ann": "reprint"}


@pytest.mark.slow
def test_a_sheet_that_prints_a_changed_sum_needs_reprinting(bookless, diff):
    found = diff(bookless, "--set", "moves.slam.damage=4", since=bookless)
    assert fates(found)["Rustjaw"] == "reprint"
