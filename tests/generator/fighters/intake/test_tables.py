from datetime import date
from pathlib import Path

import openpyxl
import pytest

FIGURE = ["Name", "Combat", "Toughness"]


@pytest.fixture
def said(run):
    return lambda *arguments: run("check", "deathslam", *arguments).stderr.splitlines()


@pytest.mark.parametrize(
    ("delimiter", "encoding", "end"),
    [
        (",", "utf-8-sig", "\r\n"),
        (";", "cp1252", "\r\n"),
        ("\t", "utf-16", "\n"),
        ("|", "utf-8", "\r"),
    ],
)
def test_text_reads_alike_however_saved(save, table, fighters_in, senor, delimiter, encoding, end):
    rows = [["Club night: a, b; c"], [], *table]
    path = save("club.csv", rows, delimiter=delimiter, encoding=encoding, end=end)
    assert fighters_in("deathslam", path) == [senor]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".xls", ".ods"])
def test_an_untidy_table_reads_as_a_clean_one(save, fighters_in, senor, suffix):
    header = ["", "WRESTLER", "alignment ", "SPD", "Strikes (2–5)", "slm", "Submissions (SUB)", ""]
    header += ["Aerials*", "crowd_support", "Finisher", "Move", "Manager’s name", "Manager SPD"]
    row = ["", " Señor\xa0Brick ", "FACE", "3,0", "4.0", 5.0, "\xa02", "", 2, "4E+00"]
    row += ["The Wall, Again", "Slam ", "n/a", ""]
    path = save(f"club{suffix}", [[], ["", "Club night"], [], header, [], row, [""] * 9, header])
    assert fighters_in("deathslam", path) == [senor]


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_a_fault_names_the_sheet_row_column_and_fighter(save, table, said, suffix):
    table[1][2] = 3.5
    path = save(f"club{suffix}", [[], [], *(["", *row] for row in table)])
    assert said(path) == [
        f'{path}, sheet "Entries", row 4, column D (Señor Brick): '
        'Speed is "3.5", but must be a whole number'
    ]


@pytest.mark.parametrize(
    ("column", "typed", "message"),
    [
        (0, "", "column A: Name is empty: fill it in"),
        (2, "", "column C (Señor Brick): Speed is empty: fill it in"),
        (2, "3,000", 'column C (Señor Brick): Speed is "3,000", but must be a whole number'),
        (9, "slma", 'column J (Señor Brick): Finisher move is "slma": did you mean "slam"?'),
        (
            2,
            4,
            "columns C to H (Señor Brick): "
            "Traits total 21, but a wrestler has 20 points: take 1 off",
        ),
        (
            4,
            7,
            "column E (Señor Brick): Slams is 7, but a trait runs from 2 to 5. "
            "Traits total 22, but a wrestler has 20 points: take 2 off",
        ),
    ],
)
def test_one_slip_makes_one_message(save, table, said, column, typed, message):
    table[1][column] = typed
    assert said(save("club.csv", table)) == [f"club.csv, row 2, {message}"]


def test_half_a_manager_is_one_fault(save, table, said):
    (fault,) = said(save("club.csv", [[*table[0], "Manager"], [*table[1], "Doc"]]))
    assert "(Señor Brick): Manager archetype, Manager speed, " in fault


def test_a_column_twice_is_refused(save, table, said):
    fault, *_ = said(save("club.csv", [[*table[0], "SPD"], [*table[1], 3]]))
    assert fault.startswith("club.csv, row 1, columns C, K: Speed has 2 columns")


def test_a_header_alone_holds_no_fighter(save, table, said):
    assert said(save("club.csv", table[:1])) == ["club.csv: holds no wrestler"]


def test_unknown_columns_are_skipped_with_one_notice(save, table, run):
    rows = [["Timestamp", *table[0], "Tagline idea", ""], ["noon", *table[1], "Solid", "paid"]]
    result = run("check", "deathslam", save("club.csv", rows))
    assert (result.exit_code, result.stdout) == (0, "Señor Brick is legal.\n")
    assert result.stderr == (
        'club.csv, row 1: warning: skipped the unknown columns A "Timestamp", '
        'L "Tagline idea" (did you mean "Tagline"?) and M (no heading)\n'
    )


def test_fighter_above_header_is_error(save, table, said):
    (fault,) = said(save("club.csv", [table[1], *table]))
    assert fault.startswith("club.csv, row 1: this wrestler is above the header, in row 2")


def test_misspelled_heading_is_error(save, run):
    result = run("check", "troopers", save("club.csv", [["Name", "Stamnia"], ["Al", 4]]))
    assert result.exit_code == 1
    assert 'row 1, column B: the heading "Stamnia" is no field: did you mean' in result.stderr


def test_a_name_that_comes_twice_gets_a_notice(save, table, said):
    assert said(save("club.csv", [*table, table[1]])) == [
        "club.csv, row 3 (Señor Brick): warning: row 2 has the same name"
    ]


def test_quotes_typed_by_hand_are_understood(write, fighters_in):
    path = write("club.csv", 'Name, Tagline\n"Big" Jim, "Tall, too" \n')
    assert fighters_in("troopers", path) == [{"name": '"Big" Jim', "tagline": "Tall, too"}]


@pytest.mark.parametrize(
    ("row", "message"),
    [('Al,"Tall\nBo,Short', "never closed"), ("Al,Tall, too", "more cells than the header")],
)
def test_a_slip_in_quoting_is_refused(write, run, row, message):
    result = run("check", "troopers", write("club.csv", f"Name,Tagline\n{row}\n"))
    assert result.exit_code == 1
    assert result.stderr.startswith("club.csv, row 2")
    assert message in result.stderr


def test_ticks_are_read_and_a_row_of_unticked_boxes_is_nobody(save, fighters_in):
    ticks = ["yes", "X", True, "✓", 1, "No", False, "", 0]
    rows = [[f"F{n}", 3, 3, tick] for n, tick in enumerate(ticks)] + [["", "", "", False]]
    found = fighters_in("skirmish", save("band.xlsx", [[*FIGURE, "Shield"], *rows]))
    assert [each["shield"] for each in found] == [True] * 5 + [False] * 4


def test_none_is_not_taken_for_a_default(save, run):
    result = run("check", "skirmish", save("b.csv", [[*FIGURE, "Weapon"], ["Al", 3, 3, "none"]]))
    assert 'Weapon can\'t be "none"' in result.stderr


def test_a_cell_merged_downwards_counts_in_each_row(save, fighters_in):
    path = save("band.xlsx", [[*FIGURE, "Armour"], ["Al", 3, 3, "Heavy"], ["Bo", 3, 3]])
    workbook = openpyxl.load_workbook(path)
    workbook["Entries"].merge_cells("D2:D3")
    workbook.save(path)
    assert [each["armour"] for each in fighters_in("skirmish", path)] == ["heavy", "heavy"]


@pytest.mark.parametrize(
    "cells",
    [
        {"Backgrounds": "Brazilian Jiu-Jitsu, Kickboxing"},
        {"Backgrounds": "brazilian jiu jitsu and KICK-BOXING"},
        {"Background": "Brazilian Jiu-Jitsu\nKick-Boxing;"},
        {"Background 2": "Kick-Boxing", "Background 1": "Brazilian Jiu-Jitsu", "Background 3": ""},
    ],
)
def test_a_list_is_in_one_cell_or_in_numbered_columns(save, fighters_in, cells):
    stats = {"Name": "Dez", "POW": 3, "FIN": 3, "CON": 4, "HRT": 2, "Ability": "None"}
    row = stats | {"STR": 2, "CTR": 1, "CLN": 1, "TKD": 1, "SUB": 1, "SCR": 2} | cells
    (found,) = fighters_in("cage", save("gym.csv", [row.keys(), row.values()]))
    assert found["backgrounds"] == ["brazilian-jiu-jitsu", "kick-boxing"]
    assert "ability" not in found


def test_a_name_that_became_a_number_or_a_date_is_text_again(save, fighters_in):
    path = save("squad.xlsx", [["Name"], [47], [3.16], [True], [date(2026, 5, 5)]])
    names = [each["name"] for each in fighters_in("troopers", path)]
    assert names == ["47", "3.16", "TRUE", "2026-05-05"]


def test_every_visible_roster_of_a_workbook_is_read(save, table, run):
    def of(name):
        return [table[0], [name, *table[1][1:]]]

    rent = [["Name", "Paid"], ["Ada", 5]]
    path = save("club.xlsx", Rent=rent, Friday=of("Al"), Hidden=of("Old"), Sunday=of("Bo"))
    result = run("check", "deathslam", path)
    assert (result.exit_code, result.stdout) == (0, "Al is legal.\nBo is legal.\n")
    skipped = [line.partition(": warning: skipped")[0] for line in result.stderr.splitlines()]
    assert skipped == ['club.xlsx, sheet "Rent"', 'club.xlsx, sheet "Hidden"']


def test_a_sheet_that_lacks_one_column_is_a_fault_and_is_not_skipped(save, table, said):
    fault, *_ = said(save("club.xlsx", Friday=table, Sunday=[row[:-1] for row in table]))
    assert fault.startswith('club.xlsx, sheet "Sunday", row 1: no column is headed Finisher move')


def test_a_portrait_is_looked_for_beside_the_roster(save, run):
    path = save("club/squad.csv", [["Name", "Portrait"], ["Al", "al.svg"], ["Bo", "https://x/1"]])
    Path("club/al.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    result = run("check", "troopers", path)
    assert result.stdout == "Al is legal.\n"
    assert "row 3, column B (Bo): Portrait is a link" in result.stderr
