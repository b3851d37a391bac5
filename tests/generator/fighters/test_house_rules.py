import pytest

from boutbook import ContentError, load_fighters


@pytest.mark.parametrize(("speed", "rule"), [(5, "Traits 22 of 20"), (2, "Traits 19 of 20")])
def test_a_fighter_off_budget_is_made_and_marked(deathslam, brick, edit, speed, rule):
    edit(brick, "speed: 3", f"speed: {speed}")
    (fighter,) = load_fighters(deathslam, [brick], house_ruled=True)
    assert [str(each) for each in fighter.house_rules] == [rule]
    assert [warning.warning for warning in fighter.warnings] == [True]


def test_a_fighter_on_budget_is_not_marked(deathslam, brick):
    assert load_fighters(deathslam, [brick], house_ruled=True)[0].house_rules == ()


def test_no_other_fault_is_excused(deathslam, brick, edit):
    edit(brick, "slams: 5", "slams: 7")
    with pytest.raises(ContentError, match="slams is 7"):
        load_fighters(deathslam, [brick], house_ruled=True)


def test_check_says_who_is_house_ruled(run, brick, edit):
    edit(brick, "speed: 3", "speed: 5")
    result = run("check", "deathslam", brick, "--house-ruled")
    assert (result.exit_code, result.stdout) == (0, "Brick is house-ruled: Traits 22 of 20.\n")
    assert result.stderr.startswith("brick.yaml:3: warning: traits total 22")
