import json

import pytest

from boutbook import replay

HEAD = "game: deathslam\nfighters: {red: brick.yaml, blue: brick.yaml}\n"
CLINCH = "start: {round: 1, attacker: red, stamina: 3, blue.square: c3, blue.crowd: 5}\n"
STRIKE = CLINCH + "choices: {red: [strike]}\ndice: {red: [2]}\n"
TAP_OUT = CLINCH + "choices: {red: [submission]}\ndice: {red: [3, 6]}\n"


@pytest.fixture
def script(write, brick):
    """Write a script of Brick against Brick, whose body begins on line 3."""
    return lambda body, head=HEAD: write("s.yaml", head + body)


def faults_of(path):
    return [str(fault) for result in replay(path) for fault in result.faults]


def test_play_stops_when_the_script_is_used_up_between_steps(script):
    (result,) = replay(script(STRIKE + "expect: {blue.crowd: 1, stamina: 2, winner: null}"))
    assert result.passed
    assert len(result.match.steps) == 1


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("dice:\n  red: [3]\n  blue: []", "5: in step 1, blue rolls a D6 (initiative), but has no"),
        ("dice:\n  red: [3]\n  blue:\n  - 7", "6: in step 1, blue rolls a D6 (initiative), which"),
        (STRIKE.replace("[2]", "[0]"), "5: in step 1, red rolls a D6 (to-hit), which has no 0"),
        (
            CLINCH + "choices: {red: [slam]}\ndice: {red: [4]}",
            "4: in step 1, red must choose (throw), but has no choices left. Legal: land b3, ",
        ),
        (
            CLINCH + "dice: {red: [2]}\nchoices:\n  red:\n  - strike\n  - finisher",
            '8: in step 2, red can\'t choose "finisher" (action). Legal: strike, slam, submission',
        ),
        (TAP_OUT.replace("6]", "6, 1, 2]"), "5: the match is over, but red has dice left: 1 and 2"),
        (TAP_OUT.replace("n]", "n, pin]"), "4: the match is over, but red has choices left: pin"),
        (STRIKE + "expect:\n  blue.crowd: 2", "7: blue.crowd is 1, not 2 as expected"),
        (STRIKE + "expect: {blue.crowd: '1'}", "6: blue.crowd is 1, not '1' as expected"),
        (STRIKE + "expect: {blue.crowd: true}", "6: blue.crowd is 1, not true as expected"),
        (STRIKE + "expect: {blue.crowd: {a: 1}}", "6: blue.crowd is 1, not {a: 1} as expected"),
        (STRIKE + "expect: {blue.crowd: 1.02}", "6: blue.crowd is 1, not 1.02 as expected"),
        ("expect: {red.crowds: 2}", '3: there is no state key "red.crowds": did you mean "red.cr'),
        ("expect: {red: {crowd: 2}}", '3: there is no state key "red": write each of its keys in'),
        (STRIKE + "illegal: strike", '6: "strike" was never refused'),
        ("start: {stamnia: 1}", '3: there is no state key "stamnia": did you mean "stamina"?'),
        ("start: {red.crowd: -1}", "3: red.crowd is -1, but must be at least 0"),
        ("start: {red.facing: up}", '3: red.facing can\'t be "up": use north, '),
        ("start: {red.square: z9}", '3: red.square is "z9", but the arena runs from a1 to e5'),
        ("start: {red.square: d4}", "3: blue.square and red.square are both d4"),
        ("start: {red.manager_square: a1}", "3: red has no manager"),
        ("start: {stamina: 2}", "3: attacker and stamina go together"),
        ("start: {bout: 2}", "3: bout is 2, but the option bouts is 1"),
        ("start: {winner: green}", '3: winner can\'t be "green": use red, blue or draw'),
        ("options: {bouts: 6}", "3: the option bouts is 6, but must be 1 to 5"),
        ("options: {bout: 2}", '3: Deathslam has no option "bout": did you mean "bouts"?'),
        ("dice: {bleu: [1]}", '3: there is no seat "bleu" in this script: did you mean "blue"?'),
        ("set: {dye: 8}", '3: there is no rule value "dye"'),
        ("set:\n  die: 1", "4: die is 1, but must be at least 2"),
    ],
)
def test_a_script_that_goes_wrong_says_where_and_why(script, body, fault):
    (found,) = faults_of(script(body))
    assert found.startswith(f"s.yaml:{fault}")


def test_numbers_agree_to_within_a_hundredth(script):
    assert faults_of(script(STRIKE + "expect: {blue.crowd: 1.005}")) == []


@pytest.mark.parametrize(
    ("choices", "passes"), [("[finisher]", True), ("[finisher, end]", False), ("[pin]", False)]
)
def test_illegal_passes_only_if_that_choice_stands_last_and_is_refused(script, choices, passes):
    (result,) = replay(script(f"{CLINCH}choices: {{red: {choices}}}\nillegal: finisher"))
    assert result.passed is passes


@pytest.mark.parametrize(
    ("yaml", "fault"),
    [
        ("", ": holds no script"),
        ("- a list", ":1: this is a list of 1, but must be a set of"),
        (HEAD + "dice: {red: 3}", ":3: dice.red is 3, but must be a list"),
        (HEAD + "expects: {}", ':3: unknown field "expects": did you mean "expect"?'),
        (HEAD + "illegal: pin\nexpect: {round: 9}", ":4: a script ends at its illegal choice"),
        ("fighters: {}", ":1: game is missing"),
        (HEAD.replace("deathslam", "deathslan"), ':1: there is no game "deathslan": did you'),
        (HEAD.replace(", blue: brick.yaml", ""), ":2: fighters.blue is missing"),
        (HEAD.replace("blue:", "green:"), ':2: there is no seat "green"'),
        (HEAD.replace("brick.yaml", "gone.yaml"), ":2: there is no file or ready-made wrestler"),
        (HEAD.replace("brick.yaml", "[1]"), ":2: fighters.red is a list of 1, but must be a"),
    ],
)
def test_a_malformed_file_fails_with_its_line(run, script, yaml, fault):
    result = run("replay", script(yaml, head=""))
    assert result.exit_code == 1
    assert result.stderr.startswith(f"s.yaml{fault}")


def test_a_fighter_may_be_a_roster_name_or_a_path_from_the_script(write, brick):
    text = "game: deathslam\nfighters: {red: rustjaw, blue: ../brick.yaml}"
    (result,) = replay(write("scripts/s.yaml", text))
    assert result.match.fighters["red"].id == "rustjaw"
    assert result.match.fighters["blue"].name == "Brick"


def test_a_fighter_written_out_is_checked_at_the_scripts_own_lines(script, brick, edit):
    written = "".join(f"    {line}\n" for line in brick.read_text().splitlines())
    path = script(written, head="game: deathslam\nfighters:\n  blue: brick.yaml\n  red:\n")
    assert faults_of(path) == []
    line = edit(path, "move: slam", "move: slap")
    assert faults_of(path) == [f's.yaml:{line}: finisher.move is "slap": did you mean "slam"?']


def test_json_has_a_line_for_each_script_even_after_one_fails(run, script):
    body = f"title: Wrong\nexpect: {{round: 1}}\n---\n{HEAD}title: Right\n{STRIKE}"
    result = run("replay", script(body), "--json")
    wrong, right = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert (wrong["title"], wrong["passed"]) == ("Wrong", False)
    assert (right["title"], right["passed"]) == ("Right", True)
    assert right["state"].items() >= {"blue.crowd": 5 - 4, "winner": None, "by": None}.items()
    assert [event["event"] for event in right["events"]] == ["attack", "damage", "momentum-earned"]


def test_the_command_lines_set_goes_on_top_of_the_scripts(run, script):
    body = STRIKE + "set: {moves.strike.cost: 3, momentum.per_hit: 7}\n"
    path = script(body + "expect: {stamina: 1, red.momentum: 7}")
    assert run("replay", path, "--set", "moves.strike.cost=2").exit_code == 0


def test_a_slip_in_the_command_lines_set_is_not_blamed_on_the_script(run, script):
    result = run("replay", script(STRIKE), "--set", "dye=8")
    assert result.exit_code == 2
    assert "s.yaml" not in result.stderr
