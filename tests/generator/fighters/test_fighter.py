import json

import pytest

MANAGER = """\
manager:
  name: Doc
  archetype: cheat
  speed: 2
  strikes: 2
  slams: 2
  submissions: 2
  aerials: 2
  crowd_support: 3
"""


@pytest.fixture
def check(run):
    return lambda *arguments: run("check", "deathslam", *arguments)


@pytest.fixture
def managed(brick):
    brick.write_text(brick.read_text() + MANAGER)
    return brick


def test_a_legal_fighter_passes_without_a_murmur(check, brick):
    result = check(brick)
    assert (result.exit_code, result.stdout, result.stderr) == (0, "Brick is legal.\n", "")


def test_every_fault_of_a_file_is_reported_at_once_with_its_line(check, brick, edit):
    edit(brick, "face", "tweener")
    edit(brick, "slams: 5", "slams: 7")
    edit(brick, "move: slam", "move: slamm\ntagine: Solid")
    result = check(brick)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        'brick.yaml:2: alignment can\'t be "tweener": use face or heel',
        "brick.yaml:3: traits total 22, but a wrestler has 20 points: take 2 off",
        "brick.yaml:5: slams is 7, but a trait runs from 2 to 5",
        'brick.yaml:11: finisher.move is "slamm": did you mean "slam"?',
        'brick.yaml:12: unknown field "tagine": did you mean "tagline"?',
    ]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("slams: 5", "slams: 4", "3: traits total 19, but a wrestler has 20 points: spend 1 more"),
        ("aerials:", "aerial:", '7: unknown field "aerial": did you mean "aerials"?'),
        ("speed: 3", "speed: 2.5", "3: speed is 2.5, but must be a whole number"),
        ("speed: 3", "speed: true", "3: speed is true, but must be a whole number"),
        ("speed: 3", "speed:", "3: speed is empty, but must be a whole number"),
        ("  move: slam\n", "", "9: finisher.move is missing"),
        ("Brick", "' '", "1: name is empty"),
        ("Brick", "B" * 61, "1: name has 61 characters, but there is room for 60"),
        (
            "\n  name: The Wall\n  move: slam",
            " slam",
            '9: finisher is "slam", but must be a set of `name: value` lines, for name and move',
        ),
    ],
)
def test_one_slip_makes_one_fault(check, brick, edit, old, new, fault):
    edit(brick, old, new)
    result = check(brick)
    assert (result.exit_code, result.stderr) == (1, f"brick.yaml:{fault}\n")


@pytest.mark.parametrize(
    ("old", "new", "key", "value"),
    [
        ("Brick", "007", "name", "007"),
        ("Brick", "No", "name", "No"),
        ("Brick", "Jose\u0301   Two", "name", "José Two"),
        ("face", "Face", "alignment", "face"),
        ("speed: 3", "speed: '3'", "speed", 3),
        ("speed: 3", "speed: 3.0", "speed", 3),
        ("speed: 3", "speed: 3\nmanager:", "speed", 3),
    ],
)
def test_what_a_person_plainly_means_is_understood(check, brick, edit, old, new, key, value):
    edit(brick, old, new)
    assert json.loads(check(brick, "--json").stdout)[0][key] == value


def test_a_manager_has_a_pool_of_its_own(check, managed, edit):
    edit(managed, "  crowd_support: 3", "  crowd_support: 4")
    fault = "brick.yaml:15: manager.traits total 14, but a manager has 13 points: take 1 off"
    assert fault in check(managed).stderr


def test_a_face_with_a_cheat_is_legal_with_a_warning(check, managed):
    result = check(managed)
    assert (result.exit_code, result.stdout) == (0, "Brick is legal.\n")
    assert result.stderr.startswith("brick.yaml:14: warning: ")


def test_a_warning_is_given_beside_the_faults(check, managed, edit):
    edit(managed, "speed: 3", "speed: fast")
    assert "brick.yaml:14: warning: " in check(managed).stderr


def test_a_heel_has_no_bonus_and_may_keep_a_cheat(check, managed, edit):
    edit(managed, "face", "heel")
    result = check(managed, "--json")
    assert result.stderr == ""
    derived = json.loads(result.stdout)[0]["derived"]
    assert (derived["starting_crowd"], derived["manager_crowd"]) == (5 * 4, 5 * 3)


def test_json_is_a_list_of_fighters_in_their_files_shape_with_derived_values(check, brick):
    assert json.loads(check(brick, "--json").stdout) == [
        {
            "name": "Brick",
            "alignment": "face",
            "speed": 3,
            "strikes": 4,
            "slams": 5,
            "submissions": 2,
            "aerials": 2,
            "crowd_support": 4,
            "finisher": {"name": "The Wall", "move": "slam"},
            "derived": {"starting_crowd": 5 * 4 + 5, "manager_crowd": None},
        }
    ]


def test_the_json_can_be_checked_again(check, managed, edit, write):
    edit(managed, "Brick", "Señor 🧱")
    printed = check(managed, "rustjaw", "--json").stdout
    assert len(json.loads(printed)) == 2
    assert check(write("both.json", printed), "--json").stdout == printed


def test_each_fighter_of_a_file_is_judged_alone(check, brick, write):
    good = brick.read_text()
    result = check(write("two.yaml", f"{good}---\n{good.replace('face', 'fcae')}"))
    assert (result.exit_code, result.stdout) == (1, "Brick is legal.\n")
    assert result.stderr.startswith("two.yaml:14: alignment")


@pytest.mark.parametrize(
    ("yaml", "fault"),
    [("# To do", ": holds no wrestler"), ("Brick", ':1: this is "Brick", but must be a set of')],
)
def test_a_file_with_no_fighter_in_it_says_so(check, write, yaml, fault):
    result = check(write("f.yaml", yaml))
    assert result.exit_code == 1
    assert result.stderr.startswith(f"f.yaml{fault}")


def test_a_ready_made_fighter_answers_to_its_name_as_printed(check):
    assert check("Madame Moth").stdout == check("madame-moth").stdout == "Madame Moth is legal.\n"


def test_no_sheet_is_written_if_any_fighter_fails(run, brick, edit, tmp_path):
    edit(brick, "slams: 5", "slams: 7")
    result = run("sheet", "deathslam", "rustjaw", brick, "-o", "sheets.pdf")
    assert result.exit_code == 1
    assert "brick.yaml:3: traits total 22" in result.stderr
    assert list(tmp_path.iterdir()) == [brick]
