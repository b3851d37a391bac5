"""A game of one roll, with plain chances: a side wins at once if its die reaches the target."""

import json
import re
from base64 import b64decode
from pathlib import Path

import pytest

from boutbook import ContentError, built_in_games, load_fighters, load_game, play
from boutbook.lab.experiments import counts, inquiry
from boutbook.lab.experiments.inquiry import quoted
from boutbook.render.book.text import Book
from boutbook.render.studio import page_studio
from boutbook.verify.experiments import measured_in_full, unmeasured

FILES = {
    "game.yaml": "format: 1\ntitle: Dash\n",
    "rules.yaml": "target: 4\n",
    "fighter.yaml": "fields:\n  luck: {type: number, min: -9, max: 9}\n",
    "roster/ann.yaml": "name: Ann\nluck: 0\n",
    "roster/bob.yaml": "name: Bob\nluck: -9\n",
    "procedures.yaml": """\
rounds: 1
procedures:
  dash:
    steps:
      - {roll: sprint, dice: 1D6, add: luck, target: rules.target, success: [{end: win}]}
""",
    "book/1.md": """\
# Dash

::: rule dash Dash
Roll.
:::

Won {{ experiment("race").matches }} times over.
""",
}
RACE = "race:\n  fighters: [ann, bob]\n  matches: 200\n"
STORED = Path("dash/approved/experiments/race.json")


def write(name, text, folder="dash"):
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.fixture(autouse=True)
def dash(run, monkeypatch):
    monkeypatch.setattr(inquiry, "_ROUGH_MATCHES", 30)
    monkeypatch.setattr(inquiry, "_samples", {})
    for name, text in {**FILES, "experiments.yaml": RACE}.items():
        write(name, text)


def figures(experiment=None, folder="dash", **changed):
    if experiment:
        write("experiments.yaml", experiment)
    return quoted(load_game(folder, overrides=changed), "race")


def test_measured_figures_are_the_first_fighters_from_both_sides(run):
    assert "Measured and approved race." in run("examples", "accept", "dash", "--measure").stdout
    race = figures()
    assert (race.matches, race.rough, race.lost.count) == (200, False, 0)
    game = load_game("dash")
    pair = load_fighters(game, ["ann", "bob"])
    played = [play(game, pair[::-1] if seed % 2 else pair, seed=seed) for seed in range(200)]
    assert race.won.count == sum(match.position.winner != "draw" for match in played)
    assert race.wins["red"].count > 0 < race.wins["blue"].count
    assert race.drawn.by("time").count == 200 - race.won.count
    assert (race.won.by("time").count, race.length["longest"]) == (0, 1)


def test_current_figures_are_read_and_not_played_again(run, monkeypatch):
    run("examples", "accept", "dash", "race")
    monkeypatch.delattr(inquiry, "measure")
    write("roster/ann.yaml", "name: Annie\nluck: 0\n")
    race = figures(RACE + "  shows: [lost.count == 0]\n")
    assert [(each.name, each.won.matches) for each in race.fighters] == [("Annie", 200)]


def test_each_of_the_roster_gets_a_record():
    race = figures("race: {matches: 20, set: {target: 1}}")
    assert [(f.id, f.won.count, f.lost.count) for f in race.fighters] == [
        ("ann", 10, 0),
        ("bob", 0, 10),
    ]


@pytest.mark.parametrize(
    ("settings", "won"),
    [
        ("vary: set.target, over: [1, 7]", [10, 0]),
        ("vary: stats.luck, over: [-9, 9]", [0, 10]),
        ("vary: set, over: [{target: 7}, {target: 1}]", [0, 10]),
        ("vary: fighters, over: [[bob, ann], [{name: Cy, luck: 9}, bob]]", [0, 10]),
        ("stats: {luck: 9}, vary: rival_stats.luck, over: [-9, 9]", [10, 5]),
        ("stats: {luck: 9}, vary: rival_stats.luck, over: [9], both_sides: false", [10]),
    ],
)
def test_each_row_is_played_with_its_value(settings, won):
    race = figures(f"race: {{fighters: [ann, bob], matches: 10, {settings}}}")
    assert [row.won.count for row in race.rows] == won


def test_somebody_alone_wins_or_runs_out_of_time():
    write("procedures.yaml", "sides: [you]\n" + FILES["procedures.yaml"])
    race = figures("race: {matches: 10, set: {target: 1}}")
    assert (race.won.count, race.drawn.count) == (5, 5)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("rules.yaml", "4", "5"),
        ("roster/bob.yaml", "-9", "-8"),
        ("procedures.yaml", "1D6", "1D8"),
        ("experiments.yaml", "200", "300"),
        ("approved/experiments/race.json", '"1": 200', '"2": 200'),
        ("approved/experiments/race.json", "{", "<<<"),
    ],
)
def test_a_change_makes_the_figures_rough(run, edit, name, old, new):
    run("examples", "accept", "dash", "--measure")
    edit(Path("dash", name), old, new)
    assert (figures().rough, figures().matches) == (True, 30)
    assert run("examples", "list", "dash").stdout == "race  rough (experiment)\n"


def test_an_engine_that_plays_otherwise_makes_the_figures_rough(monkeypatch):
    monkeypatch.setattr("boutbook_engine.engine.DRAW", "red")
    assert "shield" in unmeasured(load_game("troopers"))


def test_rough_figures_stop_nothing_and_verify_says_how_to_measure_them(run):
    run("examples", "accept", "dash")
    verified = run("verify", "dash")
    assert verified.exit_code == 0
    assert "boutbook examples accept dash --measure" in verified.stdout
    assert not STORED.exists()
    assert figures(target=1).won.share == 1


def test_a_small_sample_grows_before_it_contradicts_the_text():
    assert figures(RACE + "  shows: [won.count > 30]\n").matches == 30 * 4


def test_a_claim_that_fails_is_its_authors_to_mend(run):
    write("experiments.yaml", RACE + "  shows:\n    - lost.count == 0\n    - won.share > 0.9\n")
    for command in ("verify dash", "build dash --only rulebook", "examples accept dash --measure"):
        done = run(*command.split())
        assert done.exit_code == 1
        assert 'experiments.yaml:6: "won.share > 0.9" does not hold' in done.output
    assert not STORED.parent.parent.exists()
    (report,) = json.loads(run("verify", "dash", "--json").stdout)
    (race,) = report["experiments"]
    assert (report["command"], race["status"]) == (None, "story changed")
    assert race["figures"]["matches"] == 200


def test_a_variant_stores_figures_of_its_own_only_where_they_differ(run, trust):
    run("examples", "accept", "dash", "--measure")
    before = STORED.read_bytes()
    trust("easy")
    write("game.yaml", "format: 1\nextends: ../dash\n", "easy")
    assert not figures(folder="easy").rough
    write("rules.yaml", "target: 1\n", "easy")
    run("examples", "accept", "easy", "--measure")
    assert (figures(folder="easy").won.count, STORED.read_bytes()) == (200, before)


def test_figures_are_no_errata(run, edit, trust):
    edit(Path("dash/book/1.md"), ".matches", ".won.count")
    trust("easy")
    write("game.yaml", "format: 1\nextends: ../dash\n", "easy")
    write("rules.yaml", "target: 1\n", "easy")
    told = run("diff", "easy", "--since", "dash").stdout
    assert "arget" in told
    assert "times over" not in told


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("fighters: [ann, bobb]", 'did you mean "bob"'),
        ("fighters: [ann]", "name one fighter for each of red and blue"),
        ("fighters: [ann, 3]", "must be a ready-made's name"),
        ("players: [sensibel]", 'did you mean "sensible"'),
        ("set: {targte: 1}", 'did you mean "target"'),
        ("stats: {luck: 10}", "luck"),
        ("options: {die: 4}", '"die"'),
        ("matches: 50001", "the limit is 50,000"),
        ("vary: matches\n  over: [1000000]", "can't be varied"),
        ("shows: [wno.count]", 'there is no "wno"'),
    ],
)
def test_a_mistake_is_told_at_its_line(run, line, problem):
    write("experiments.yaml", f"race:\n  both_sides: true\n  {line}\n")
    (told,) = (each for each in run("verify", "dash").stdout.split("\n") if problem in each)
    assert "experiments.yaml:3: " in told


def test_a_name_that_is_no_file_name_is_refused(run):
    write("experiments.yaml", "../../race: {}")
    assert "small letters" in run("examples", "accept", "dash", "--measure").output


def test_text_may_quote_only_what_is_declared(run):
    write("experiments.yaml", "races: {}")
    assert '1.md:7: experiments.yaml has no "race": did you' in run("verify", "dash").stdout


def test_play_is_limited_in_steps(monkeypatch):
    monkeypatch.setattr(counts, "MOST_STEPS", 20)
    with pytest.raises(ContentError, match=r"experiments\.yaml:3: this takes over 20 steps"):
        figures()


@pytest.mark.parametrize("claim", ['by("dahs")', 'won.by("dahs")', 'by("dash").by("dahs")'])
def test_a_misspelt_ending_is_an_error_and_not_a_share_of_nothing(claim):
    with pytest.raises(ContentError, match=r':4: no match ends by "dahs": did you mean "dash"'):
        figures(f"{RACE}  shows: ['{claim}.count == 0']\n")


def test_an_ending_that_could_come_but_never_did_is_a_share_of_nothing():
    assert figures("race: {matches: 4, set: {target: 99}}").by("dash").count == 0


@pytest.mark.parametrize("name", built_in_games())
def test_our_engines_list_every_ending_in_our_figures(name):
    game = load_game(name)
    for path in game.folders.glob("approved/experiments/*.json").values():
        for row in json.loads(path.read_text())["rows"]:
            seen = {ending for ways in row["endings"].values() for ending in ways}
            assert seen <= {*game.engine.endings, "time", "unfinished"}


@pytest.mark.parametrize("label", ["{{ n }} Dice & up", "**{{ n }}** Dice & up"])
def test_a_chapters_own_macro_can_label_a_chart(label):
    chart = "{{ stacked_chart([(named(3), [1])], ['All']) }}"
    write("book/1.md", f"# Dash\n{{% macro named(n) %}}{label}{{% endmacro %}}\n\n{chart}\n")
    (block,) = Book(load_game("dash")).chapters[0].blocks
    assert (
        ">3 Dice &amp; up</text>"
        in b64decode(re.search('base64,([^"]*)', block.markup)[1]).decode()
    )
    assert 'alt="3 Dice &amp; up: All 100%."' in block.markup


def test_charts_tell_their_figures_in_words():
    write("roster/ann.yaml", "name: Ann & Co\nluck: 9\n")
    write("experiments.yaml", "race: {matches: 4}")
    game = load_game("dash")
    call, race = game.once(page_studio).environment.call, quoted(game, "race")
    said = "Ann &amp; Co: Won 100%, Drawn 0%, Lost 0%. Bob: Won 0%, Drawn 0%, Lost 100%."
    assert f'alt="{said}"' in call("outcome_chart", race.fighters)
    assert "Bob: 0%, likely between 0% and " in call("interval_chart", race.fighters)
    assert "in 8 matches" in call("simulator_note", race, race)


@pytest.mark.parametrize("name", built_in_games())
def test_our_own_figures_are_current(name):
    """If this fails, run `boutbook examples accept GAME --measure`."""
    assert list(unmeasured(load_game(name))) == []


def test_a_stored_result_comes_out_the_same_when_it_is_measured_again():
    game = load_game("troopers")
    ((name, again),) = measured_in_full(game, ["recharge"], 1, lambda *_: None).items()
    assert again == game.folders.find(f"approved/{name}.json").read_bytes()
