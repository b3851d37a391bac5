"""The schemas, as an independent validator reads them through each file's own first line."""

import codecs
import json
import re
import shutil
from functools import cache
from pathlib import Path
from typing import Annotated

import pytest
from jsonschema import Draft7Validator
from pydantic import BeforeValidator
from ruamel.yaml import YAML

from boutbook import built_in_games, load_game
from boutbook.load.folders import BUILT_IN
from boutbook.load.validation import Model
from boutbook.print.release.source import Original
from boutbook.scaffold.formats import FORMATS
from boutbook.scaffold.json_schema import JsonSchema
from boutbook.scaffold.schemas import add_schemas

WIRE = re.compile(r"# yaml-language-server: \$schema=(\S+)")


def complaints(schema, text):
    validator = Draft7Validator(json.loads(schema.read_text("utf-8")))
    documents = YAML(typ="safe", pure=True).load_all(text)
    # Editors see every key as text.
    errors = (e for each in documents for e in validator.iter_errors(json.loads(json.dumps(each))))
    return [f"{error.json_path}: {error.message}" for error in errors]


def checked(file, text=None):
    written = file.read_text("utf-8")
    return complaints(file.parent / WIRE.match(written)[1], text or written)


@pytest.fixture(scope="module")
def wired(tmp_path_factory):
    @cache
    def copy(game):
        folder = shutil.copytree(BUILT_IN / game, tmp_path_factory.mktemp("wired") / game)
        add_schemas(folder)
        return folder

    return copy


@pytest.mark.parametrize("game", built_in_games())
def test_every_yaml_file_of_a_built_in_game_is_wired_and_passes(wired, game):
    found = {file: checked(file) for file in wired(game).rglob("*.yaml")}
    assert len(found) > 10
    assert {file: errors for file, errors in found.items() if errors} == {}


def test_each_schema_is_valid_in_its_draft(wired):
    for name in FORMATS:
        file = wired("deathslam") / f".schemas/{name}.json"
        Draft7Validator.check_schema(json.loads(file.read_text("utf-8")))


@pytest.mark.parametrize(
    ("name", "old", "new", "blamed"),
    [
        ("game.yaml", "tagline:", "tag_line:", "tag_line"),
        ("game.yaml", "format: 1", "format: 2", "format"),
        ("game.yaml", '"#1E1238"', "purple", "theme.ink"),
        ("game.yaml", "title: Deathslam", "", "title"),
        ("rules.yaml", "damage: ", "damages: ", "damages"),
        ("rules.yaml", "cost: ", "cost: about ", "cost"),
        ("fighter.yaml", "type: number", "type: integer", "integer"),
        ("roster/rustjaw.yaml", "slams: 4", "slams: 6", "slams"),
        ("roster/rustjaw.yaml", "slams: 4", 'slams: "6"', "slams"),
        ("roster/rustjaw.yaml", "slams: 4", "", "slams"),
        ("roster/rustjaw.yaml", "move: slam", "move: suplex", "finisher.move"),
        ("roster/rustjaw.yaml", "name: Rustjaw", f"name: {'a' * 61}", "name"),
        ("examples/slam-out.yaml", "event: thrown", "event: throne", "throne"),
        ("examples/slam-out.yaml", "red.square", "red.sqaure", "sqaure"),
        ("examples/slam-out.yaml", "{red:", "{green:", "green"),
        ("narration.yaml", "  thrown:", "  throne:", "throne"),
        ("narration.yaml", "say:", "says:", "says"),
        ("rulings.yaml", "why:", "because:", "because"),
        ("cards.yaml", "kicker:", "kick:", "kick"),
        ("tokens.yaml", "shape: octagon", "shape: heptagram", "heptagram"),
        ("maps.yaml", "grid: square", "grid: triangle", "triangle"),
        ("board.yaml", "areas:", "area:", "area"),
        ("words.yaml", "\nbook:", "\nbook: Rules\nother:", "book"),
    ],
)
def test_a_planted_mistake_is_caught(wired, name, old, new, blamed):
    file = wired("deathslam") / name
    text = file.read_text("utf-8")
    assert old in text
    assert blamed in "\n".join(checked(file, text.replace(old, new)))


def test_a_players_file_holds_one_fighter_or_several(wired, brick):
    schema = wired("deathslam") / ".schemas/fighters.json"
    legal = YAML(typ="safe").load(brick) | {"speed": "3", "tagline": None}
    for speed, passes in (("3", True), (9, False)):
        one, other = json.dumps(legal), json.dumps(legal | {"speed": speed})
        both = f"[{one}, {other}]"
        for text in (other, both, f"fighters: {both}", f"{one}\n---\n{other}"):
            assert (complaints(schema, text) == []) is passes, text


def test_keys_are_described_by_their_models_and_by_the_games_own_values(wired):
    def described(schema, key):
        text = (wired("deathslam") / f".schemas/{schema}.json").read_text("utf-8")
        return json.loads(text)["properties"][key]["description"]

    traits = load_game("deathslam").rules["traits"]
    assert described("game", "facts") == "The badges on the cover."
    assert f"{traits['min']} to {traits['max']}" in described("roster", "slams")
    assert f"must total {traits['points']}" in described("roster", "slams")


def test_a_models_shorthand_passes_and_its_long_form_is_checked():
    class Store(Model):
        start: int

    shorthand = BeforeValidator(lambda it: it if isinstance(it, dict) else {"start": it})
    validator = Draft7Validator(JsonSchema(dict[str, Annotated[Store, shorthand]]).to_json())
    judged = [validator.is_valid({"luck": each}) for each in (3, {"start": 3}, {"strat": 3})]
    assert judged == [True, True, False]


def test_a_variant_leaves_out_what_it_inherits_but_a_new_row_must_be_whole(run, write):
    files = [
        write("mine/game.yaml", "extends: deathslam"),
        write("mine/rules.yaml", "{traits: {max: 6}, moves: {slam: {damage: 4}}}"),
        write("mine/fighter.yaml", "fields: {slams: {label: Throws}}"),
        write("mine/narration.yaml", "events: {thrown: {then: Ouch.}}"),
    ]
    assert run("schema", "mine", "--wire").exit_code == 0
    assert [checked(file) for file in files] == [[]] * 4
    assert "'cost' is a required" in "".join(checked(files[1], "moves: {chop: {damage: 1}}"))
    assert "'type' is a required" in "".join(checked(files[2], "fields: {luck: {label: Luck}}"))
    assert checked(files[1], "moves: {slam: null}") == []
    assert checked(files[2], "checks: {'1': {warning: true}}") == []
    roster = json.loads(Path("mine/.schemas/roster.json").read_text("utf-8"))
    assert roster["properties"]["slams"]["maximum"] == 6


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_wiring_adds_one_line_once_and_keeps_every_other_byte(run, write, mark, encoding):
    file, text = write("mine/game.yaml", ""), "format: 1\r\ntitle: Café\r\n"
    line = "# yaml-language-server: $schema=./.schemas/game.json\r\n"
    for before in ("", line, "# yaml-language-server: $schema=elsewhere.json\r\n"):
        file.write_bytes(mark + (before + text).encode(encoding))
        assert run("schema", "mine", "--wire").exit_code == 0
        assert file.read_bytes() == mark + (line + text).encode(encoding)


def test_files_are_wired_only_if_that_is_asked(run, write):
    file = write("mine/game.yaml", text := "format: 1\ntitle: Mine\n")
    result = run("schema", "mine")
    assert len([name for name in result.stdout.split() if Path(name).is_file()]) == len(FORMATS)
    assert "add --wire" in result.stderr
    assert file.read_text("utf-8") == text


def test_a_built_in_games_schemas_are_written_outside_it(run):
    assert run("schema", "troopers").exit_code == 0
    assert Path("build/troopers/schemas/fighters.json").is_file()
    assert run("schema", "troopers", "--wire").exit_code == 2
    assert not (BUILT_IN / "troopers/.schemas").exists()


def test_schemas_are_not_written_through_a_link_out_of_the_folder(run, write, tmp_path):
    write("mine/game.yaml", "format: 1\ntitle: Mine\n")
    (outside := tmp_path / "outside").mkdir()
    Path("mine/.schemas").symlink_to(outside)
    assert "leads out of the game's folder" in run("schema", "mine").stderr
    assert list(outside.iterdir()) == []


def test_a_new_game_comes_wired(run):
    assert run("new", "mine", "--copy", "troopers").exit_code == 0
    assert checked(Path("mine/roster/zipwire.yaml")) == []


@pytest.mark.slow
def test_wiring_is_no_change_to_the_game(run, wired):
    folder = wired("troopers")
    assert run("verify", folder).output == run("verify", "troopers").output
    unchanged = "troopers: nothing has changed since troopers.\n"
    assert run("diff", folder, "--since", "troopers").output == unchanged
    snapshot = Original.of(load_game(folder)).snapshot()
    assert snapshot.keys() == Original.of(load_game("troopers")).snapshot().keys()


def test_a_regenerated_example_stays_wired(run, copy):
    file = copy / "examples/new.yaml"
    file.write_text("fighters: {red: rustjaw, blue: rey-veneno}\nshows: [{event: damage}]\n")
    add_schemas(copy)
    assert run("examples", "regenerate", copy, "new").exit_code == 0
    assert "dice:" in file.read_text("utf-8")
    assert checked(file) == []
