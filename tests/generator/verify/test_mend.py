import pytest

from boutbook import UsageError, load_game
from boutbook.examples import search
from boutbook.verify.mend import accept, regenerate

SLAM = "trait: slams, damage: 3"
RULES = "mini/approved/rules.json"
UNWRITTEN = "fighters: {red: brick, blue: brick}\nshows:\n  - event: thrown\n"


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 1500)
    monkeypatch.setattr(search, "POLISH", 50)


@pytest.fixture
def changed_by(run, tmp_path, files_in):
    """Run a command, and give its result and the files that it wrote."""

    def watch(*arguments):
        before = files_in(tmp_path)
        result = run(*arguments)
        return result, {name for name, now in files_in(tmp_path).items() if before.get(name) != now}

    return watch


def test_verify_names_the_command_that_mends_and_it_writes_only_what_is_stale(
    run, mini, edit, changed_by
):
    edit(mini / "rules.yaml", SLAM, "trait: slams, damage: 4")
    assert run("verify", "mini").stdout.endswith("Run: boutbook examples accept mini\n")
    assert changed_by("examples", "accept", "mini")[1] == {"mini/approved/slam.json", RULES}
    assert run("verify", "mini").exit_code == 0


@pytest.mark.parametrize("command", ["accept", "regenerate"])
def test_nothing_is_written_when_nothing_is_stale(mini, changed_by, command):
    result, written = changed_by("examples", command, "mini")
    assert (result.exit_code, written) == (0, set())


def test_accept_takes_only_the_named_examples(mini, edit, changed_by):
    edit(mini / "rules.yaml", "face_bonus: 5", "face_bonus: 6")
    assert changed_by("examples", "accept", "mini", "strike")[1] == {"mini/approved/strike.json"}


def test_accept_writes_nothing_if_one_example_has_lost_its_point(mini, edit, changed_by):
    edit(mini / "rules.yaml", SLAM, "trait: slams, damage: 4")
    edit(mini / "rules.yaml", "to_hit: 2", "to_hit: 5")
    result, written = changed_by("examples", "accept", "mini")
    assert (result.exit_code, written) == (1, set())
    assert "strike.yaml:5: it no longer shows \"attack where move == 'strike'" in result.stderr


def test_regenerate_rewrites_only_what_is_stale_and_keeps_its_comments(run, mini, edit, changed_by):
    edit(mini / "rules.yaml", "to_hit: 2", "to_hit: 5")
    assert run("verify", "mini").stdout.endswith("Run: boutbook examples regenerate mini\n")
    _, written = changed_by("examples", "regenerate", "mini")
    assert written == {"mini/examples/strike.yaml", "mini/approved/strike.json", RULES}
    assert run("verify", "mini").exit_code == 0
    text = (mini / "examples/strike.yaml").read_text()
    for comment in ("# Keep this one short.", "# A working title.", "# The end."):
        assert comment in text


@pytest.mark.parametrize("more", ["", "whole: true\n"], ids=["passage", "whole match"])
def test_regenerate_finds_an_unwritten_example_and_the_same_one_each_time(run, mini, write, more):
    path = write("mini/examples/throw.yaml", UNWRITTEN + more)
    assert regenerate(load_game(mini)).found == ["throw"]
    first = path.read_text()
    assert ("start:" in first) is not bool(more)
    assert run("verify", "mini").exit_code == 0
    assert regenerate(load_game(mini), ["throw"]).found == []
    assert regenerate(load_game(mini), ["throw"], afresh=True).found == ["throw"]
    assert path.read_text() == first


def test_comments_between_the_entries_that_are_replaced_stay_in_place(mini, write):
    old = "start:\n  round: 1\n# The picks.\nchoices:\n  red:\n    - end\n# The end.\n"
    path = write("mini/examples/throw.yaml", UNWRITTEN + old)
    regenerate(load_game(mini))
    assert "\n# The picks.\nchoices:\n" in path.read_text()
    assert path.read_text().count("# The end.") == 1


def test_regenerate_keeps_the_opening_and_the_line_ends(mini, edit):
    path = mini / "examples/strike.yaml"
    before = path.read_bytes().replace(b"\n", b"\r\n")
    path.write_bytes(before)
    edit(mini / "rules.yaml", "to_hit: 2", "to_hit: 6")
    regenerate(load_game(mini))
    assert path.read_bytes() == before.replace(b"red: [4]", b"red: [6]")


def test_regenerate_reports_an_example_that_it_cannot_read(run, mini, write):
    write("mini/examples/throw.yaml", UNWRITTEN.replace("thrown", "throwm"))
    result = run("examples", "regenerate", "mini")
    assert result.exit_code == 1
    assert 'mini/examples/throw.yaml:3: there is no event "throwm"' in result.stderr


def test_regenerate_says_which_condition_never_came_true(mini, write, changed_by):
    write("mini/examples/findable.yaml", UNWRITTEN)
    write("mini/examples/throw.yaml", UNWRITTEN + "  - event: hyped\n")
    result, written = changed_by("examples", "regenerate", "mini")
    assert (result.exit_code, written) == (1, set())
    assert 'mini/examples/throw.yaml:4: "hyped" never came true' in result.stderr


def test_mending_a_game_that_extends_others_writes_only_to_the_child(
    run, mini, write, changed_by, trust
):
    trust("middle", "child")
    write("middle/game.yaml", "extends: ../mini")
    write("middle/rules.yaml", "moves: {slam: {damage: 4}}")
    write("child/game.yaml", "extends: ../middle")
    write("child/rules.yaml", "moves: {strike: {to_hit: 5}}")
    _, found = changed_by("examples", "regenerate", "child")
    approved = {f"child/approved/{name}.json" for name in ("slam", "strike", "rules")}
    assert found == {"child/examples/strike.yaml", *approved}
    assert run("verify", "child", "mini").exit_code == 0


@pytest.mark.parametrize("mend", [accept, regenerate])
def test_nothing_is_approved_under_overridden_rules(mini, mend):
    with pytest.raises(UsageError, match="put the change there"):
        mend(load_game(mini, overrides={"moves.slam.damage": 4}))


def test_a_script_found_for_a_variant_carries_a_fighter_who_was_named_by_path(
    mini, write, edit, run, brick, trust
):
    write("mini/cast/guest.yaml", brick.read_text())
    edit(mini / "examples/strike.yaml", "red: brick", "red: ../cast/guest.yaml")
    trust("child")
    write("child/game.yaml", "extends: ../mini")
    regenerate(load_game("child"), ["strike"], afresh=True)
    accept(load_game("child"))
    assert run("verify", "child").exit_code == 0
    assert "blue: brick" in (mini.parent / "child/examples/strike.yaml").read_text()
