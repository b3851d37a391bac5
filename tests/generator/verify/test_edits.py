"""A designer's edits to a built-in game: each is caught, explained, and mended as `verify` says."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from boutbook.load.folders import BUILT_IN
from boutbook_engine.games import deathslam


@pytest.fixture
def caught(run, files_in):
    """Verify a game that must fail, and give what was said."""

    def verify(folder, *flags):
        before = files_in(folder)
        result = run("verify", folder.name, *flags)
        # An edit leaves the stored figures rough, and measuring them shows its progress.
        said = [line for line in result.stderr.splitlines() if ": measuring " not in line]
        assert (result.exit_code, said) == (1, [])
        assert files_in(folder) == before
        return result.stdout

    return verify


@pytest.fixture
def obey(run, files_in):
    """Run the command that was offered, and give the files that it wrote."""

    def mend(folder, told):
        before = files_in(folder)
        (command,) = re.findall(r"^Run: boutbook (.*)", told, re.M)
        words = shlex.split(command)
        result = run(*words)
        assert result.exit_code == 0, result.output
        for check in ("verify", "check"):
            result = run(check, *words[2:])
            assert result.exit_code == 0, result.output
        return {name for name, now in files_in(folder).items() if before.get(name) != now}

    return mend


@pytest.fixture
def cage(tmp_path):
    return shutil.copytree(BUILT_IN / "cage", tmp_path / "cage")


def stale(told, status=".*"):
    return set(re.findall(rf"^\S+\.yaml:1: (\S+): (?:{status})$", told, re.M))


def blamed(told, words):
    """The file and the index of the line, for each message that has these words."""
    found = re.findall(rf"^ *(\S+):(\d+): .*{re.escape(words)}", told, re.M)
    assert found
    assert "Run:" not in told
    return [(Path(file), int(line) - 1) for file, line in found]


def rewrite(path, index, change):
    lines = path.read_text("utf-8").splitlines(keepends=True)
    lines[index] = change(lines[index])
    path.write_text("".join(lines), "utf-8")


@pytest.mark.slow
def test_slam_deals_one_more(copy, edit, caught, obey):
    edit(copy / "rules.yaml", "slams, damage: 3", "slams, damage: 4")
    told = caught(copy)
    assert "moves.slam.damage: 3 -> 4" in told
    assert "[-3-]{+4+} (for a slam)" in told
    assert stale(told) == stale(told, "numbers changed") > {"slam-out"}
    assert obey(copy, told) == {f"approved/{name}.json" for name in ("rules", *stale(told))}


@pytest.mark.slow
def test_strike_costs_one_more(copy, edit, caught, obey):
    edit(copy / "rules.yaml", "cost: 1, to_hit: 2", "cost: 2, to_hit: 2")
    told = caught(copy)
    assert "moves.strike.cost: 1 -> 2" in told
    assert """red can't choose "strike\"""" in told
    assert "it no longer shows" in told
    assert all(stale(told, status) for status in ("numbers changed", "story changed", "broken"))
    written = obey(copy, told)
    assert {Path(name).stem for name in written} == {"rules", *stale(told)}
    assert not {f"examples/{name}.yaml" for name in stale(told, "numbers changed")} & written


@pytest.mark.slow
def test_the_pool_of_points_shrinks(copy, edit, caught, obey):
    edit(copy / "rules.yaml", "points: 20", "points: 19")
    told = caught(copy)
    assert "traits.points: 20 -> 19" in told
    for path, first in blamed(told, "traits total 20, but a wrestler has 19 points: take 1 off"):
        traits = path.read_text("utf-8").splitlines()[first : first + 6]
        spare = next(at for at in (2, 1, 3, 4) if not traits[at].endswith(" 2"))
        rewrite(path, first + spare, lambda line: f"{line[:-2]}{int(line[-2]) - 1}\n")
    obey(copy, caught(copy))


def test_a_stat_is_renamed(run, copy, caught):
    schema = copy / "fighter.yaml"
    before = schema.read_text()
    schema.write_text(before.replace("slams", "throws"))
    told = caught(copy)
    assert "the stat slams: removed" in told
    assert "To rename a stat, keep its key and give it a `label`." in told
    assert len(blamed(told, 'unknown field "slams"')) == 8

    ((path, index),) = blamed(told, "the stat throws: added")
    schema.write_text(before)
    rewrite(path, index, lambda line: line.replace("}", ", label: Throws}"))
    assert run("verify", "deathslam").exit_code == 0
    assert "(Throws)" in run("replay", "deathslam/examples/slam-out.yaml").stdout


def test_a_stat_is_renamed_in_the_roster_too(copy, caught):
    for path in (copy / "fighter.yaml", *copy.glob("roster/*.yaml")):
        path.write_text(path.read_text("utf-8").replace("slams", "throws"), "utf-8")
    ((path, _),) = blamed(caught(copy), "the engine knows stats by their keys")
    assert path.name == "fighter.yaml"


def delete_row(rules, name):
    rules.write_text(re.sub(rf"(?m)^ +{name}: .*\n", "", rules.read_text()))


@pytest.mark.slow
def test_a_gameplan_that_examples_play_is_deleted(cage, caught, obey):
    delete_row(cage / "rules.yaml", "work-the-legs")
    told = caught(cage)
    assert "gameplans.standing.work-the-legs: removed" in told
    assert """can't choose "work-the-legs\"""" in told
    assert {f"examples/{name}.yaml" for name in stale(told, "broken")} < obey(cage, told)


@pytest.mark.slow
def test_a_gameplan_that_the_book_tells_of_is_deleted(run, cage, caught, obey):
    delete_row(cage / "rules.yaml", "improve-your-position")
    places = blamed(caught(cage), 'the game no longer has "improve-your-position"')
    assert run("examples", "regenerate", "cage").exit_code == 1
    for path, index in places:
        rewrite(path, index, lambda line: re.sub(r"\{\{ label\(.improve.*?\}\}", "a sweep", line))

    # Only that gameplan could show what one example is meant to, so its author must choose.
    result = run("examples", "regenerate", "cage")
    ((path, _),) = blamed(result.stderr, "never came true")
    path.unlink()
    (cage / "approved" / f"{path.stem}.json").unlink()
    for chapter, index in blamed(caught(cage), f'there is no example "{path.stem}"'):
        rewrite(chapter, index, lambda line: "")
    obey(cage, caught(cage))


def test_a_gameplan_that_an_example_is_meant_to_show_is_deleted(cage, caught):
    delete_row(cage / "rules.yaml", "look-for-the-counter")
    ((path, _),) = blamed(caught(cage), 'it is meant to show "look-for-the-counter"')
    assert path.name == "bait.yaml"


@pytest.mark.slow
def test_a_move_is_added_with_no_rule_text(copy, edit, caught, obey):
    row = "  chop: {cost: 1, to_hit: 3, trait: strikes, damage: 1}\n"
    line = edit(copy / "rules.yaml", "  slam: ", f"{row}  slam: ")
    told = caught(copy)
    assert blamed(told, 'the choice "chop" has no rule text') == [
        (Path("deathslam/rules.yaml"), line - 1)
    ]
    chapter, near = re.search(r"perhaps near (\S+):(\d+)", told).groups()
    rule = "::: rule chop Chop\nA chop is a strike with the flat of the hand.\n:::\n\n"
    rewrite(Path(chapter), int(near) - 1, lambda line: rule + line)
    assert obey(copy, caught(copy)) == {"approved/rules.json"}


@pytest.mark.slow
def test_the_engine_rolls_one_more_die(copy, edit, caught, obey):
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(deathslam.__file__).parent, copy / "engine", ignore=caches)
    edit(copy / "game.yaml", "engine: deathslam", "engine: ./engine")
    roll = '    roll = table.roll(attacker.side, die, "tap-out")\n'
    edit(copy / "engine/moves.py", roll, f'    table.roll(attacker.side, die, "grip")\n{roll}')
    assert "add --allow-code" in caught(copy)

    told = caught(copy, "--allow-code")
    assert "tap-out" in stale(told, "broken")
    assert "die 2 was for tap-out, but is now for grip" in told
    assert told.endswith("Run: boutbook examples regenerate deathslam --allow-code\n")
    assert "examples/tap-out.yaml" in obey(copy, told)
