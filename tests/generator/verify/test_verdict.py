import json

import pytest

from boutbook import load_game
from boutbook.verify.verdict import verdicts

SLAM_DAMAGE = ["--set", "moves.slam.damage=4"]

TWO_STRIKES = """\
fighters: {red: brick, blue: brick}
start: {round: 1, attacker: red, stamina: 2, blue.square: c3}
choices: {red: [strike, strike]}
dice: {red: [4, 4]}
"""


def statuses(game, overrides=None):
    return {each.name: each.status for each in verdicts(load_game(game, overrides=overrides))}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"script": ', '"script": 1, "was": '),
        ('"rolls": [', '"rolls": [{"seat": [], "faces": 6, "for": "hit"},'),
        ('"events": [', '"events": [{},'),
        ('"reads": {', '"reads": {"a": "\\ud800",'),
    ],
)
def test_a_damaged_approval_is_blamed_at_its_line(mini, edit, old, new):
    line = edit(mini / "approved/slam.json", old, new)
    (verdict,) = verdicts(load_game(mini), ["slam"])
    assert [(f.where.line, f.message[:10]) for f in verdict.faults] == [(line, "is damaged")]


def test_current_examples_pass(run, mini):
    result = run("verify", "mini")
    assert (result.exit_code, result.stdout) == (0, "mini: 2 of 2 examples are current.\n")


def test_a_changed_number_is_shown_old_and_new_and_nothing_is_written(run, mini, files_in):
    before = files_in(mini)
    result = run("verify", "mini", *SLAM_DAMAGE)
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "--set moves.slam.damage: moves.slam.damage: 3 -> 4",
        "    Not approved. Shown by slam.",
        "mini/examples/slam.yaml:1: slam: numbers changed",
        "    moves.slam.damage: 3 -> 4",
        "    damage: 8 (5 slams + 3 slam) -> 9 (5 slams + 4 slam); after 17 -> 16",
        "    state: blue.crowd 17 -> 16",
        "    Not used in the book.",
        "mini: 1 of 2 examples are current; 1 unapproved change.",
        "To keep the change, make it in rules.yaml and verify again.",
    ]
    assert files_in(mini) == before


def test_slams_damage_touches_just_the_examples_in_which_a_slam_hits(run, deathslam):
    def a_slam_hits(path):
        events = json.loads(path.read_text()).get("events", ())
        return any((e.get("move"), e.get("outcome")) == ("slam", "hit") for e in events)

    approved = deathslam.folders.glob("approved/*.json").values()
    result = run("verify", "deathslam", *SLAM_DAMAGE)
    headings = [line for line in result.stdout.splitlines() if ".yaml:1: " in line]
    named = {line.split(": ")[1] for line in headings if not line.startswith(" ")}
    assert result.exit_code == 1
    assert named == {path.stem for path in approved if a_slam_hits(path)}


@pytest.mark.parametrize(
    ("overrides", "slam", "strike"),
    [
        ({"pin.recovery": 9}, "current", "current"),
        ({"crowd.face_bonus": 6}, "numbers changed", "numbers changed"),
        ({"moves.strike.to_hit": 5}, "current", "story changed"),
        ({"moves.slam.cost": 4}, "broken", "current"),
    ],
)
def test_each_example_is_classed_by_how_far_a_change_reaches(mini, overrides, slam, strike):
    assert statuses(mini, overrides) == {"slam": slam, "strike": strike}


def test_a_bigger_die_is_a_visible_change_although_it_shows_the_same_number(run, mini):
    assert "roll 4 (4 on D6) -> 4 (4 on D8)" in run("verify", "mini", "--set", "die=8").stdout


def test_a_rule_that_reaches_an_example_through_a_derived_value_is_named(run, mini):
    result = run("verify", "mini", "--set", "crowd.face_bonus=6")
    assert "crowd.face_bonus: 5 -> 6" in result.stdout


def test_changes_of_wording_make_nothing_stale(mini, edit, write):
    edit(mini / "examples/slam.yaml", "One slam", "Going down")
    edit(mini / "roster/brick.yaml", "Brick", "Breeze Block")
    edit(mini / "roster/brick.yaml", "The Wall", "Demolition")
    write("mini/narration.yaml", "events: {attack: {say: Pow!}}")
    assert statuses(mini) == {"slam": "current", "strike": "current"}


def test_a_changed_fighter_makes_its_examples_stale(run, mini, edit):
    edit(mini / "roster/brick.yaml", "strikes: 4\nslams: 5", "strikes: 5\nslams: 4")
    assert statuses(mini) == {"slam": "numbers changed", "strike": "numbers changed"}
    assert "    red.slams 5 -> 4\n" in run("verify", "mini").stdout


def test_a_change_that_only_the_state_shows_is_stale_too(run, mini, edit):
    edit(mini / "examples/slam.yaml", "round: 1", "round: 2")
    assert statuses(mini)["slam"] == "numbers changed"
    assert "    state: round 1 -> 2\n" in run("verify", "mini").stdout


def test_a_value_that_an_example_only_reads_is_not_blamed(run, mini):
    result = run("verify", "mini", *SLAM_DAMAGE, "--set", "costs.step=2", "--json")
    slam = json.loads(result.stdout)[0]["examples"][0]
    assert [change["key"] for change in slam["changes"]] == ["moves.slam.damage"]


def test_a_die_that_is_now_for_something_else_breaks_an_example(run, mini, write):
    write("mini/examples/two.yaml", TWO_STRIKES)
    assert run("examples", "accept", "mini").exit_code == 0
    result = run("verify", "mini", "--set", "moves.strike.cost=2")
    assert "two.yaml:1: two: broken" in result.stdout
    assert "two.yaml:4: red's die 2 was for to-hit, but is now for initiative" in result.stdout


def test_an_author_may_give_a_die_another_purpose(run, mini, write, edit):
    path = write("mini/examples/two.yaml", TWO_STRIKES)
    run("examples", "accept", "mini")
    edit(path, "[strike, strike]", "[strike, end]")
    edit(path, "[4, 4]", "[4, 4], blue: [1]")
    assert statuses(mini)["two"] == "story changed"
    assert run("examples", "accept", "mini").exit_code == 0


def test_an_expectation_that_fails_is_for_the_author_to_mend(run, mini, edit):
    edit(mini / "examples/slam.yaml", "# The end.", "expect: {blue.crowd: 17}")
    edit(mini / "rules.yaml", "slams, damage: 3", "slams, damage: 4")
    result = run("verify", "mini")
    assert "slam.yaml:12: blue.crowd is 16, not 17 as expected" in result.stdout
    assert "Run:" not in result.stdout
    assert run("examples", "regenerate", "mini").exit_code == 1


def test_no_example_can_take_the_name_of_the_rules_approval(run, mini):
    (mini / "examples/slam.yaml").rename(mini / "examples/Rules.yaml")
    result = run("verify", "mini")
    assert "Rules.yaml: needs another name" in result.stdout
    assert 'approved/slam.json: warning: there is no example "slam"' in result.stdout


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"reads": {', "<<<<<<< HEAD"),
        ('"event": "attack"', '"event": ["attack"]'),
        ('"terms": [{', '"terms": [3, {'),
        ('"rolls"', '"roles"'),
    ],
)
def test_a_damaged_approval_is_stale_until_it_is_accepted_afresh(run, mini, edit, old, new):
    edit(mini / "approved/slam.json", old, new)
    result = run("verify", "mini")
    assert (result.exit_code, result.stderr) == (1, "")
    assert "1 of 2 examples are current" in result.stdout
    assert run("examples", "accept", "mini").stdout == "Approved slam.\n"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("event: attack", "event: atack", '5: there is no event "atack": did you mean "attack"?'),
        ("move ==", "mvoe ==", '6: there is no "mvoe" here: did you mean "move"?'),
        ("# The end.", "set: {die: 8}", "12: an example shows the game's own rules"),
        ("# The end.", "whole: true", "12: it is meant to be a whole match"),
    ],
)
def test_a_fault_in_an_example_is_located(run, mini, edit, old, new, fault):
    edit(mini / "examples/slam.yaml", old, new)
    result = run("verify", "mini")
    assert result.exit_code == 1
    assert f"mini/examples/slam.yaml:{fault}" in result.stdout


def test_list_gives_each_examples_status(run, mini):
    (mini / "approved/slam.json").unlink()
    assert run("examples", "list", "mini").stdout == "slam    not approved\nstrike  current\n"


def test_build_refuses_a_stale_example_and_writes_nothing(run, tmp_path):
    result = run("build", "deathslam", *SLAM_DAMAGE)
    assert result.exit_code == 1
    assert "stale example" in result.stderr
    assert list(tmp_path.iterdir()) == []
