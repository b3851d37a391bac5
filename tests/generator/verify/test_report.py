import json
import shutil
import subprocess
import sys

import pytest

from boutbook import load_game, verify_game

SLAM = "slams, damage: 3", "slams, damage: 4"
MARKED = (
    "Moth takes 5 (Slams) + [-3-]{+4+} (for a slam) + 1 (outside) = [-9-]{+10+} damage, "
    "and drops from 22 to [-13-]{+12+}."
)


def line_of(path, text):
    return path.read_text().partition(text)[0].count("\n") + 1


@pytest.mark.slow
def test_a_stale_example_comes_with_its_cause_its_changed_words_and_its_place(run, copy, edit):
    edit(copy / "rules.yaml", *SLAM)
    line = line_of(copy / "book/3-moves.md", 'example("slam-out"')
    assert (
        "deathslam/examples/slam-out.yaml:1: slam-out: numbers changed\n"
        "    moves.slam.damage: 3 -> 4\n"
        f"    | {MARKED}\n"
        f"    Used at deathslam/book/3-moves.md:{line}"
    ) in run("verify", "deathslam").stdout


@pytest.mark.slow
def test_json_gives_the_same(run, copy, edit):
    where = f"deathslam/rules.yaml:{edit(copy / 'rules.yaml', *SLAM)}"
    result = run("verify", "deathslam", "--json")
    (report,) = json.loads(result.stdout)
    (example,) = (each for each in report["examples"] if each["name"] == "slam-out")
    change = {"key": "moves.slam.damage", "how": "changed", "old": 3, "new": 4, "where": where}
    assert (result.exit_code, report["passed"]) == (1, False)
    assert report["command"] == "boutbook examples accept deathslam"
    assert (example["status"], example["changes"]) == ("numbers changed", [change])
    assert [line["diff"] for line in example["narration"]] == [MARKED]
    assert example["used_at"][0].startswith("deathslam/book/3-moves.md:")
    assert example["command"] == "boutbook examples accept deathslam slam-out"


@pytest.mark.slow
def test_new_wording_makes_nothing_stale_and_stays_out_of_the_diff(run, copy, edit):
    edit(
        copy / "narration.yaml",
        "{{ name(side) }} takes {{ working",
        "{{ name(side) }} eats {{ working",
    )
    edit(copy / "narration.yaml", "lands prone on", "is dumped on")
    assert run("verify", "deathslam").exit_code == 0
    edit(copy / "rules.yaml", *SLAM)
    told = run("verify", "deathslam").stdout
    assert MARKED.replace("takes", "eats") in told
    assert "dumped" not in told


def test_a_game_that_cannot_be_loaded_is_reported_and_the_next_is_verified(run, mini, copy, edit):
    line = edit(copy / "rules.yaml", "die: 6", "die: six")
    broken, whole = json.loads(run("verify", "deathslam", "mini", "--json").stdout)
    assert [error["where"] for error in broken["errors"]] == [f"deathslam/rules.yaml:{line}"]
    assert (broken["passed"], broken["command"], whole["passed"]) == (False, None, True)


@pytest.mark.parametrize(
    ("folder", "named"), [("my games/mini", "'my games/mini'"), ("-x", "./-x")]
)
def test_the_offered_command_can_be_pasted_into_a_shell(run, mini, edit, folder, named):
    edit(mini / "rules.yaml", *SLAM)
    shutil.copytree(mini, folder)
    shutil.rmtree(mini)
    assert verify_game(load_game(folder)).command == f"boutbook examples accept {named}"


@pytest.mark.slow
def test_verify_never_imports_weasyprint():
    command = [sys.executable, "-X", "importtime", "-m", "boutbook", "verify", "--coverage"]
    imports = subprocess.run([*command, "troopers"], capture_output=True, text=True, check=True)
    assert "boutbook.verify.report" in imports.stderr
    assert "weasyprint" not in imports.stderr
