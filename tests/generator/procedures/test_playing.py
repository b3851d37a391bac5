"""Procedures as scripts play them, and as a book tells them."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from boutbook import BoutbookError, ContentError, build, load_game, play, replay, save_script
from boutbook.lab.simulate import simulate
from boutbook.render.studio import page_studio
from boutbook.render.terminal.commentary import narrate

ALONE = "sides: [hero]\nvalues: {health: health}\nshared: {torch: {start: 2, max: 3}}"


@pytest.fixture
def script(write):
    def played(text, fighters="{red: ann, blue: bob}"):
        (result,) = replay(write("script.yaml", f"game: duel\nfighters: {fighters}\n{text}"))
        assert result.faults == ()
        return result.match

    return played


def told(match):
    return " ".join(sentence for _, sentences in narrate(match) for sentence in sentences)


def test_dice_are_rerolled_then_exploded_then_kept(duel, script):
    duel("{roll: it, dice: 3D6, reroll: 1, explode: 1, keep: 3, add: might}")
    match = script("dice: {red: [1, 6, 2, 6, 6, 3]}")
    assert told(match).replace("\xa0", " ") == (
        "It: Ann has [6] + [6] + [6] + 2 (Might) = 20. Rolled again: 1. Dropped: 3, 2."
    )


def test_the_sides_take_turns_and_the_rival_rolls_its_own_dice(duel, script):
    duel(
        "{roll: it, dice: D6, against: {dice: D6}, "
        "success: [{change: rival.health, by: -it.margin}]}"
    )
    state = script("dice: {red: [5, 1], blue: [2, 2]}").state
    assert (state["blue.health"], state["red.health"]) == (4 - 3, 5 - 1)
    assert (state["round"], state["turn"]) == (1, "red")


@pytest.mark.parametrize(("change", "health"), [("by: 9", 5), ("by: -9", 0), ("to: 3", 3)])
def test_a_value_stays_within_its_bounds_even_if_it_has_its_stat_s_name(
    duel, script, change, health
):
    duel("{roll: it, dice: D6}", f"{{change: health, {change}}}")
    assert script("start: {red.health: 1}\ndice: {red: [1]}").state["red.health"] == health


def test_a_row_may_use_a_key_that_text_has_too(duel, script):
    duel(
        "{roll: it, dice: D6}",
        "{look_up: wound, table: rules.wounds, number: it}",
        "{sum: tally, add: wound.count}",
    )
    assert script("dice: {red: [4]}").events[-1]["total"] == 7


def test_a_call_may_act_as_the_rival_and_an_end_stops_everything(duel, script):
    hurt = "hurt: {takes: [harm], rule: fall, steps: [{change: health, by: -harm}, {end: lose}]}"
    duel(
        "{roll: it, dice: D6}",
        "{call: hurt, as: rival, with: {harm: it}}",
        "{end: draw}",
        others=hurt,
    )
    state = script("dice: {red: [3]}").state
    assert (state["blue.health"], state["winner"], state["by"]) == (1, "red", "fall")


def test_a_given_stat_keeps_its_label_and_a_change_by_nothing_goes_untold(duel, script):
    test = (
        "test: {takes: [stat], steps: [{roll: it, dice: D6, add: stat}, {change: health, by: 0}]}"
    )
    duel("{call: test, with: {stat: might}}", others=test)
    assert (
        told(script("dice: {red: [4]}")).replace("\xa0", " ") == "It: Ann has [4] + 2 (Might) = 6."
    )


def test_only_procedures_whose_when_holds_may_be_chosen(duel, script):
    duel(
        "{roll: it, dice: D6}", others="rest: {when: health < 5, steps: [{change: health, by: 1}]}"
    )
    assert script("start: {red.health: 4}\nchoices: {red: [rest]}").state["red.health"] == 5
    assert script("choices: {red: [rest]}\nillegal: rest").events == []


def test_somebody_alone_rolls_both_sides_and_can_lose_to_nobody(duel, script):
    steps = "{roll: it, dice: D6, against: {dice: D6}, failure: [{end: lose}]}"
    duel("{change: torch, by: -1}", steps, top=ALONE)
    match = script("dice: {hero: [4, 3, 2, 2]}", "{hero: ann}")
    assert (match.state["winner"], match.state["round"], match.state["torch"]) == ("nobody", 2, 0)
    assert told(match).endswith("and fails. Ann has lost.")


def test_a_match_that_nobody_ends_is_drawn_on_time(duel):
    state = play(duel("{roll: it, dice: D6}", top="rounds: 3"), seed=1).state
    assert (state["winner"], state["by"], state["round"]) == ("draw", "time", 3)


def test_a_match_that_goes_on_and_on_is_given_up(duel, monkeypatch):
    monkeypatch.setattr("boutbook.examples.play.LONGEST_MATCH", 6)
    assert len(play(duel("{roll: it, dice: D6}", top="rounds: 3"), seed=1).steps) == 6
    with pytest.raises(BoutbookError, match="not over after 6 steps"):
        play(duel("{roll: it, dice: D6}", top="rounds: 4"), seed=1)


def test_somebody_alone_has_their_losses_counted_even_if_there_are_none(duel):
    tally = simulate(duel("{end: win}", top=ALONE), matches=4)
    assert tally.to_json()["wins"] == {"hero": 4, "draw": 0, "nobody": 0}


def test_a_start_out_of_bounds_is_refused(duel, write):
    duel("{roll: it, dice: D6}")
    text = "game: duel\nfighters: {red: ann, blue: bob}\nstart: {blue.health: 5}"
    (fault,) = replay(write("script.yaml", text))[0].faults
    assert str(fault) == "script.yaml:3: blue.health is 5, but is never over 4"


@pytest.mark.parametrize(
    ("steps", "problem"),
    [
        (["{call: go}"], "called 30 deep, which is the limit"),
        (["{call: fan, with: {n: 9}}"], "called 200 times in a turn"),
        (["{roll: it, dice: might * 99}"], "might * 99 comes to 198, but must be up to 100 dice"),
        (["{roll: it, dice: D1}"], "of 2 to 1000 faces"),
        (["{roll: it, dice: D6, explode: 21}"], "this is 21, but must be from 0 to 20"),
        (["{sum: it, add: might / 4}"], "comes to 0.5, but must be a whole number: divide with //"),
        (["{sum: it, add: name}"], 'name comes to "Ann", but must be a whole number'),
        (["{sum: it, add: 10 ** 10}"], "must be from -1,000,000,000 to 1,000,000,000"),
        (["{look_up: it, table: rules.pool, number: 1}"], "rules.pool must be a table"),
    ],
)
def test_a_step_that_runs_away_or_makes_no_sense_is_stopped_at_its_line(
    duel, write, steps, problem
):
    again = "{call: fan, with: {n: n - 1}}"
    fan = f"fan: {{takes: [n], steps: [{{if: n, then: [{again}, {again}]}}]}}"
    duel(*steps, others=fan, top="turn: [go]")
    text = "game: duel\nfighters: {red: ann, blue: bob}\ndice: {red: [1]}"
    (fault,) = replay(write("script.yaml", text))[0].faults
    assert fault.where.file == "duel/procedures.yaml"
    assert fault.where.line == (5 if "fan" in steps[0] else 4)
    assert problem in fault.message


def test_a_table_that_does_not_rise_is_refused(duel):
    game = duel("{look_up: it, table: rules.wounds, number: 1}")
    with pytest.raises(ContentError, match="must rise, but gash has a lower `up_to` than graze"):
        play(game.with_values({"wounds.gash.up_to": 2}), seed=1)


@pytest.mark.slow
def test_a_book_shows_pools_and_a_whole_match_in_the_author_s_words(duel, write, run):
    duel(
        "{roll: volley, dice: 5, count: 4, add: might, against: {dice: 4D6, keep: 1}}",
        "{roll: heave, dice: 3D6, add: [might, guard, health, 1], subtract: rival.might}",
        "{if: volley.success, then: [{change: rival.health, by: -3}]}",
        "{if: rival.health == 0, then: [{end: win}]}",
    )
    cast = "fighters: {red: ann, blue: bob}\n"
    write("duel/examples/hit.yaml", cast + "shows: [{event: volley, where: success}]")
    write("duel/examples/all.yaml", cast + "whole: true\nshows: [{where: now.winner == 'blue'}]")
    write("duel/narration.yaml", 'events: {health: {say: "{{ name(seat) }} yelps."}}')
    chapter = '::: rule go Go\nRoll.\n:::\n\n{{ example("hit") }}\n\n{{ whole_match("all") }}'
    write("duel/book/1.md", f"# Rules\n\n{chapter}\n")
    assert run("examples", "regenerate", "duel").exit_code == 0

    (path,) = build(load_game("duel"), only=["rulebook"], strict=True)
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())
    for words in ("Hit", "4 or more", "success", "yelps", "Round 1", "Bob wins."):
        assert words in text
    approved = json.loads(Path("duel/approved/hit.json").read_text())
    assert [event["event"] for event in approved["events"]] == ["turn", "volley", "heave", "health"]


@pytest.fixture
def solo(duel, write, run):
    """A game for a `hero`, whose book has an example in which she finds a coin."""
    duel("{roll: it, dice: D6}", "{change: gold, by: 1}", top="sides: [hero]\nvalues: {gold: 0}")
    write("duel/examples/find.yaml", "{title: Find, fighters: {hero: ann}, shows: [{event: gold}]}")
    write("duel/book/1.md", '# Rules\n\n::: rule go Go\nRoll.\n:::\n\n{{ example("find") }}')
    assert run("examples", "regenerate", "duel").exit_code == 0


def test_a_side_that_is_no_colour_has_its_examples_printed(solo):
    (book,) = build(load_game("duel"), only=["rulebook"])
    assert "Ann’s Gold goes from" in " ".join(page.extract_text() for page in PdfReader(book).pages)


def test_a_value_with_no_scale_has_figures_but_no_bar(solo):
    box = load_game("duel").once(page_studio).environment.names["example"]("find")
    assert '<td class="bar" aria-hidden="true"></td>' in box
    assert "→" in box


def test_a_simulation_of_somebody_alone_speaks_of_no_rivals(duel, run):
    duel("{end: lose}", top="sides: [hero]")
    told = " ".join(run("simulate", "duel", "-n", 4).stdout.split())
    assert "lost 4 100.0%" in told
    assert "against" not in told


def test_only_cards_that_are_written_out_must_mention_the_rules(solo, write, run):
    write("duel/cards.csv", "title\nRat")
    write("duel/cards.yaml", "decks: [{name: Foes, spreadsheet: cards.csv}]")
    assert "warning" not in run("verify", "duel").output
    write("duel/cards.yaml", "decks: [{name: Foes, spreadsheet: cards.csv, cards: [{title: Aid}]}]")
    assert 'no card mentions the event "gold"' in run("verify", "duel").output


def test_faces_are_refused_where_an_expression_has_given_them_already(duel):
    with pytest.raises(ContentError, match=r'yaml:4: rules.pool comes to "3D4", but must be only'):
        play(duel("{roll: it, dice: rules.pool, faces: 8}"), seed=1)


def test_a_division_that_comes_out_even_may_count_dice(duel):
    (step,) = play(duel("{roll: it, dice: 4 / 2}", "{end: win}"), seed=1).steps
    assert len(step.answers) == 2


@pytest.mark.parametrize(
    ("value", "problem"),
    [("{start: 7, max: 5}", "7, but is never over 5"), ("{start: 3, min: 4, max: 2}", "3, but")],
)
def test_a_value_must_start_within_its_bounds(duel, value, problem):
    with pytest.raises(ContentError, match=f"yaml:6: at the start, red.luck is {problem}"):
        play(duel("{end: win}", top=f"values: {{luck: {value}}}"), seed=1)


@pytest.fixture
def quiet_ending(duel):
    """A die is rolled in the first round, and the match ends in the third with no more."""
    steps = "{if: round == 1, then: [{roll: it, dice: D6}]}", "{if: round == 3, then: [{end: win}]}"
    return duel(*steps, top="sides: [hero]")


def test_a_saved_match_keeps_an_ending_that_asks_for_nothing(quiet_ending):
    save_script(match := play(quiet_ending, seed=1), "m.yaml")
    (result,) = replay("m.yaml")
    assert (result.passed, result.match.events) == (True, match.events)
    assert result.match.state["winner"] == "hero"


def test_only_a_whole_example_goes_on_to_an_ending_that_asks_for_nothing(quiet_ending, write, run):
    example = "fighters: {hero: ann}\nshows: [{event: it}]\n"
    write("duel/examples/part.yaml", example)
    write("duel/examples/all.yaml", example + "whole: true\n")
    assert run("examples", "regenerate", "duel").exit_code == 0
    rounds = [replay(f"duel/examples/{n}.yaml")[0].match.state["round"] for n in ("part", "all")]
    assert rounds == [1, 3]
