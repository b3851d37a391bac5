import pytest

from boutbook import ContentError, UsageError, load_fighters, load_game

BARE = "format: 1\ntitle: Bare\n"


def test_a_game_needs_nothing_but_its_manifest(write):
    write("bare/game.yaml", BARE)
    game = load_game("bare")
    assert (game.id, game.title, game.rules) == ("bare", "Bare", {})
    with pytest.raises(ContentError, match=r"has no procedures\.yaml or engine"):
        _ = game.engine


def test_a_child_changes_single_values_and_overrides_go_on_top(write, trust):
    write("base/game.yaml", BARE)
    write("base/rules.yaml", "slam: {a: 1, b: 1, c: 1, d: 1}")
    trust("middle", "child")
    write("middle/game.yaml", "extends: ../base")
    write("middle/rules.yaml", "slam: {b: 2, c: 2, d: 2}")
    write("child/game.yaml", "extends: ../middle")
    write("child/rules.yaml", "slam: {c: 3, d: 3}")
    game = load_game("child", overrides={"slam.d": 4})
    assert game.rules == {"slam": {"a": 1, "b": 2, "c": 3, "d": 4}}
    assert str(game.rules_document.where("slam", "b")) == "middle/rules.yaml:1"


def test_a_childs_file_hides_its_parents_and_hidden_files_are_passed_over(write, trust):
    write("base/game.yaml", BARE)
    trust("child")
    write("child/game.yaml", "extends: ../base")
    for name in ("base/book/b.md", "child/book/._b.md"):
        write(name, "")
    wanted = [write("base/book/a.md", ""), write("child/book/b.md", "")]
    assert list(load_game("child").folders.glob("book/*.md").values()) == wanted


def test_no_file_is_found_outside_the_games_folders(write):
    write("bare/game.yaml", BARE)
    outside = write("notes.txt", "")
    folders = load_game("bare").folders
    assert folders.find("../notes.txt") is None
    assert folders.find(str(outside)) is None


@pytest.mark.parametrize(
    ("name", "yaml", "message"),
    [
        ("game", "- a list", "1: this is a list of 1, but must be a set of"),
        ("game", "format: 2\ntitle: T", "1: is in format 2, .*upgrade Boutbook"),
        ("game", "format: 0\ntitle: T", "1: format is 0, .*write 1"),
        ("game", BARE + "tagine: x", '3: unknown field "tagine": did you mean "tagline"'),
        ("game", BARE + "engine: deathslamm", '3: there is no engine .*mean "deathslam"'),
        ("game", BARE + "extends: deathslamm", '3: there is no game .*mean "deathslam"'),
        ("game", BARE + "extends: .", "3: .* leads back to a game that extends it"),
        ("game", BARE + "theme:\n  ink: red", "4: theme.ink .* a colour is written like"),
        ("game", BARE + "parts: [card]", r'3: parts\[1\] can\'t be "card": did you mean "cards"'),
        ("rules", "- a list", "1: this is a list of 1, but must be a set of"),
    ],
)
def test_a_fault_in_a_games_files_is_located(write, name, yaml, message):
    write("mine/game.yaml", BARE)
    write(f"mine/{name}.yaml", yaml)
    with pytest.raises(ContentError, match=rf"^mine/{name}\.yaml:{message}"):
        load_game("mine")


def test_a_childs_file_that_is_no_mapping_is_blamed_and_not_what_it_would_hide(write):
    write("mine/game.yaml", "extends: deathslam")
    write("mine/words.yaml", "hello")
    with pytest.raises(ContentError, match=r'^mine/words\.yaml:1: this is "hello", but must be'):
        load_game("mine").document("words.yaml")


def test_a_name_too_long_for_any_file_is_merely_unknown(deathslam):
    with pytest.raises(UsageError, match="there is no built-in game or folder"):
        load_game("w" * 300)
    with pytest.raises(UsageError, match="there is no file or ready-made"):
        load_fighters(deathslam, "w" * 300)


def test_a_manifest_of_only_comments_is_blamed_at_its_first_line(write):
    write("g/game.yaml", "# Soon.\n")
    with pytest.raises(ContentError, match=r"game\.yaml:1: format is missing"):
        load_game("g")


def test_the_engine_reports_all_that_is_wrong_with_the_rules_at_once(write):
    write("mine/game.yaml", "extends: deathslam")
    write("mine/rules.yaml", "die: 1\nmoves:\n  slam:\n    damge: 4\n    cost: two\ntime: 100")
    with pytest.raises(ContentError) as caught:
        load_game("mine")
    assert str(caught.value).splitlines() == [
        "mine/rules.yaml:1: die is 1, but must be at least 2",
        'mine/rules.yaml:4: unknown field "moves.slam.damge": did you mean "damage"?',
        'mine/rules.yaml:5: moves.slam.cost is "two", but must be a whole number',
        "mine/rules.yaml:6: time is 100, but must be a set of `name: value` lines, for rounds",
    ]


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"moves.slam.damge": 4}, 'did you mean "moves.slam.damage"'),
        ({"die": "six"}, 'die must be a number, not "six"'),
        ({"die": True}, "die must be a number, not true"),
    ],
)
def test_an_override_needs_a_key_that_exists_and_its_kind_of_value(overrides, message):
    with pytest.raises(UsageError, match=message):
        load_game("deathslam", overrides=overrides)


@pytest.mark.parametrize(
    ("game", "key", "most"),
    [
        ("basho", "die", 1000),
        ("skirmish", "initiative.dice", 100),
        ("skirmish", "paces.fast.rolled.dice", 100),
        ("skirmish", "helmet.bare_head", 100),
        ("skirmish", "melee.fewest_dice", 100),
    ],
)
def test_dice_that_could_never_be_rolled_or_weighed_are_refused(game, key, most):
    load_game(game, overrides={key: most})
    with pytest.raises(ContentError, match=f"{key} is {most + 1}, but must be at most {most}"):
        load_game(game, overrides={key: most + 1})
