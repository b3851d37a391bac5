import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from boutbook import UsageError, built_in_games, load_fighters, load_game
from boutbook.faults import Location
from boutbook.fighters.fighter import make_fighter
from boutbook.fighters.intake.writers import roster_bytes
from boutbook.fighters.making import random_fighter, yaml_text
from boutbook.load.document import Document
from boutbook_engine import Stream

FORMULAS = ["=1+1", "+1", "-2", "@SUM(A1)", "{=A1}", "＝1", "a;=1"]
AWKWARD = [
    *FORMULAS,
    *["'=1", "''-", "'Tis", "007", "3.0", "1e3", "TRUE", "None", "n/a", "-", "May 5", "2026-05-05"],
    *['"Big" Jim', '"', 'a, "b"; c|d', "Name", "#1", "[x]", "a: b", "\\", "<r>b</r>", "_x0041_"],
    *["Ζεύς", "Борис", "力士", "🧱", "https://example.org"],
]


def with_awkward_text(game, fighter, stream):
    def retyped(values):
        return {
            key: retyped(value) if isinstance(value, dict) else value
            for key, value in (values | {"name": stream.pick(AWKWARD)}).items()
        }

    tagline = " ".join(stream.pick(AWKWARD) for _ in range(stream.roll(3)))
    values = retyped(fighter.as_written()) | {"name": fighter.name, "tagline": tagline}
    return make_fighter(game, Document.of(values, Location("random")))


@pytest.mark.parametrize("name", built_in_games())
@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json", ".yaml"])
def test_random_legal_fighters_come_back_unchanged(tmp_path, name, suffix):
    game, stream = load_game(name), Stream(5, "roster")
    fighters = [with_awkward_text(game, random_fighter(game, n, stream), stream) for n in AWKWARD]
    path = tmp_path / f"club{suffix}"
    if suffix == ".json":
        path.write_text(json.dumps([fighter.to_json() for fighter in fighters]))
    elif suffix == ".yaml":
        path.write_text(yaml_text(game, fighters), "utf-8")
    else:
        path.write_bytes(roster_bytes(game, fighters, suffix))
    assert [f.to_json() for f in load_fighters(game, [path])] == [f.to_json() for f in fighters]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_designers_own_schema_comes_back_unchanged(write, suffix):
    write("mine/game.yaml", "format: 1\ntitle: Mine")
    write(
        "mine/fighter.yaml",
        """
        fields:
          luck: {type: number, min: -3, label: "=Name"}
          sworn: {type: flag}
          bonus: {type: choice, choices: ["-1", "+1", "2", none], optional: true}
          tricks: {type: list, choices: [hit-and-run, feint], default: [feint]}
          abilities: {type: list, choices: [swim, climb], max: 3}
        """,
    )
    game, stream = load_game("mine"), Stream(5, "roster")
    fighters = [random_fighter(game, f"F{number}", stream) for number in range(60)]
    Path(f"club{suffix}").write_bytes(roster_bytes(game, fighters, suffix))
    assert load_fighters(game, [f"club{suffix}"]) == fighters


def test_text_never_becomes_a_formula(cage):
    fighters = [random_fighter(cage, name, Stream(1, "roster")) for name in FORMULAS]
    _, *rows = csv.reader(io.StringIO(roster_bytes(cage, fighters, ".csv").decode("utf-8-sig")))
    assert not any(row[0].startswith(tuple("=+-@＝")) for row in rows)
    sheet = openpyxl.load_workbook(io.BytesIO(roster_bytes(cage, fighters, ".xlsx"))).active
    assert [(c.value, c.data_type) for c in sheet["A"][1:]] == [(name, "s") for name in FORMULAS]


def test_the_template_guides_whoever_fills_it_in(cage, run):
    workbook = openpyxl.load_workbook(io.BytesIO(roster_bytes(cage, [], ".xlsx")))
    sheet = workbook.active
    letters = {cell.value: cell.column_letter for cell in sheet[1]}
    rules = {str(rule.sqref)[0]: rule for rule in sheet.data_validations.dataValidation}
    power, stats = rules[letters["Power"]], cage.rules["creation"]["stats"]
    assert (power.formula1, power.formula2) == (str(stats["min"]), str(stats["max"]))
    tab, cells = rules[letters["Background 2"]].formula1.split("!")
    offered = [cell.value for (cell,) in workbook[tab][cells]]
    assert len(offered) == len(cage.rules["backgrounds"])
    assert "Brazilian Jiu-Jitsu" in offered
    assert (sheet.max_row, sheet.freeze_panes) == (1, "B2")

    sheet.append(["Dez", "", "", "", 3, 3, 4, 2, 2, 1, 1, 1, 1, 2, *offered[:2]])
    workbook.save("gym.xlsx")
    result = run("check", "cage", "gym.xlsx")
    assert (result.stdout, result.stderr) == ("Dez is legal.\n", "")


def test_only_csv_and_xlsx_are_written(cage):
    with pytest.raises(UsageError, match=r"\.csv or \.xlsx"):
        roster_bytes(cage, [], ".ods")


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_lookalike_headings_and_answers_that_sound_like_none_come_back(write, suffix):
    write("mine/game.yaml", "format: 1\ntitle: Mine")
    write(
        "mine/fighter.yaml",
        """
        fields:
          skill: {type: number}
          skills: {type: list, choices: [swim, climb], max: 2}
          pet: {type: record, optional: true, fields: {tame: {type: flag}}}
          cart: {type: record, optional: true, fields: {roof: {type: choice, choices: [none, tin]}}}
        """,
    )
    write("a.yaml", "{name: A, skill: 1, skills: [swim], pet: {tame: false}, cart: {roof: none}}")
    write("b.yaml", "{name: B, skill: 2, skills: [climb, swim]}")
    game = load_game("mine")
    fighters = load_fighters(game, ["a.yaml", "b.yaml"])
    Path(f"club{suffix}").write_bytes(roster_bytes(game, fighters, suffix))
    read = load_fighters(game, [f"club{suffix}"])
    assert [each.values for each in read] == [each.values for each in fighters]
