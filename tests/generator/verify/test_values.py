"""No change to `rules.yaml` goes unnoticed."""

import json

import pytest

from boutbook import ContentError, built_in_games, load_game
from boutbook.load.rules import flat
from boutbook.verify.report import Report, Unapproved, unapproved_changes
from boutbook.verify.telling import report_lines
from boutbook.verify.verdict import verdicts


def raised(value):
    """The value with each of its numbers in turn raised by one."""
    if type(value) in (int, float):
        yield value + 1
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from ([*value[:index], more, *value[index + 1 :]] for more in raised(item))


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_games())
def test_raising_any_number_by_one_fails_and_says_whether_an_example_shows_it(name):
    usual, outcomes = load_game(name), set()
    for key, value in flat(usual.rules_document).items():
        for more in raised(value):
            try:
                game = usual.with_values({key: more})
                (change,), _ = unapproved_changes(game)
            except ContentError:
                outcomes.add("refused")
                continue
            judged = verdicts(game)
            report = Report(name, [], game, changes=[Unapproved.of(game, change, judged)])
            stale = [verdict.name for verdict in judged if not verdict.current]
            assert (change.key, change.old, change.new) == (key, value, more)
            assert not report.passed
            assert report.changes[0].shown_by == stale, key
            assert ("No example shows" in "".join(report_lines(report))) is not bool(stale), key
            outcomes.add("shown" if stale else "not shown")
    assert outcomes >= {"shown", "not shown"}


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("rounds: 100", "rounds: 101", "time.rounds: 100 -> 101"),
        ("struck_with: strike", "struck_with: slam", "managers.struck_with: strike -> slam"),
        ("to_hit_prone: 3, ", "", "moves.aerial.to_hit_prone: removed, was 3"),
        ("time:", "prizes: {belt: 1}\ntime:", "prizes: added, now {belt: 1}"),
    ],
)
def test_a_change_that_no_example_shows_fails_until_it_is_approved(run, mini, edit, old, new, told):
    line = edit(mini / "rules.yaml", old, new)
    result = run("verify", "mini")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        f"mini/rules.yaml:{line}: {told}",
        "    Not approved. No example shows this value, so read the text that tells of it.",
        "mini: 2 of 2 examples are current; 1 unapproved change.",
        "Run: boutbook examples accept mini",
    ]
    assert run("examples", "accept", "mini").stdout == "Approved the rule values.\n"
    assert run("verify", "mini").exit_code == 0


def test_the_order_of_a_tables_rows_counts_but_not_that_of_other_keys(run, mini, edit):
    edit(mini / "rules.yaml", "  min: 2\n  max: 5\n", "  max: 5\n  min: 2\n")
    assert run("verify", "mini").exit_code == 0
    strike = "  strike:     {cost: 1, to_hit: 2, trait: strikes, damage: 0}\n"
    edit(mini / "rules.yaml", strike, "")
    edit(mini / "rules.yaml", "  submission:", f"{strike}  submission:")
    assert (
        "moves: reordered, now [slam, strike, submission, aerial]" in run("verify", "mini").stdout
    )


def test_accepting_by_name_leaves_the_values_unapproved_and_still_shown(run, mini, edit):
    edit(mini / "rules.yaml", "slams, damage: 3", "slams, damage: 4")
    run("examples", "accept", "mini", "slam")
    (report,) = json.loads(run("verify", "mini", "--json").stdout)
    assert not report["passed"]
    assert [(c["key"], c["examples"]) for c in report["changes"]] == [
        ("moves.slam.damage", ["slam"])
    ]


@pytest.mark.parametrize("text", [None, "<<<<<<< HEAD", "[]", '{"rules": 3}'])
def test_a_lost_or_damaged_approval_fails_until_it_is_made_afresh(run, mini, text):
    path = mini / "approved/rules.json"
    path.write_text(text) if text else path.unlink()
    result = run("verify", "mini")
    assert (result.exit_code, result.stderr) == (1, "")
    assert "approved/rules.json" in result.stdout
    assert result.stdout.endswith("Run: boutbook examples accept mini\n")
    run("examples", "accept", "mini")
    assert run("verify", "mini").exit_code == 0


def test_a_game_with_no_engine_has_its_values_approved_too(run, write, edit):
    write("plain/game.yaml", "format: 1\ntitle: Plain")
    rules = write("plain/rules.yaml", "hand: 1")
    assert run("examples", "accept", "plain").exit_code == 0
    assert run("verify", "plain").exit_code == 0
    edit(rules, "1", "true")
    assert "hand: 1 -> true" in run("verify", "plain").stdout


def test_many_changes_wait_until_the_errors_are_mended(run, write):
    write("game/game.yaml", "format: 1\ntitle: Game")
    write("game/fighter.yaml", "fields: {}")
    write("game/rules.yaml", "reach: 1")
    write("game/book/1.md", "# Rules\n\nReach {{ rules.reach }}.")
    assert run("examples", "accept", "game").exit_code == 0

    def told(rules):
        write("game/rules.yaml", rules)
        return run("verify", "game").stdout.splitlines()

    error, names, *_ = told("{a: 1, b: 2, c: 3}")
    assert error.startswith('game/book/1.md:3: rules has no "reach"')
    assert names.endswith("once those errors are mended: reach, a, b and c.")
    assert told("{a: 1, b: 2}")[0] == "game/rules.yaml:1: reach: removed, was 1"
    assert told("{reach: 2, a: 1, b: 2, c: 3}")[0] == "game/rules.yaml:1: reach: 1 -> 2"
