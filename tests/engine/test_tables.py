import pytest

from boutbook_engine import Question, Stream, random_player
from boutbook_engine.tables import BadChoice, BadDie, Pick, RandomTable, Roll, ScriptTable

PLAYERS = {"red": random_player, "blue": random_player}


def test_a_roll_off_goes_on_until_the_dice_differ():
    table = ScriptTable({"red": [3, 5, 2, 6], "blue": [3, 5, 4]}, {})
    assert table.roll_off("red", "blue", 6, "tie") == (2, 4)
    assert table.unused() == [("dice", "red", 3)]


def test_a_handful_takes_one_number_for_each_die():
    table = ScriptTable({"red": [1, 6, 4]}, {})
    assert table.roll_handful("red", 2, 6, "volley") == [1, 6]


def test_a_secret_choice_asks_each_seat_from_its_own_list():
    table = ScriptTable({}, {"red": ["high"], "blue": ["duck"]})
    offers = {"red": ["high", "low"], "blue": ["block", "duck"]}
    assert table.choose_in_secret(offers, "guard") == {"red": "high", "blue": "duck"}


@pytest.mark.parametrize(("dice", "given"), [([0], 0), ([4], 4), ([], None)])
def test_a_scripted_die_must_be_there_and_show_one_of_its_faces(dice, given):
    with pytest.raises(BadDie) as caught:
        ScriptTable({"red": dice}, {}).roll("red", 3, "fall")
    assert (caught.value.given, caught.value.faces) == (given, 3)


def test_a_choice_is_asked_even_when_only_one_is_legal():
    with pytest.raises(BadChoice):
        ScriptTable({}, {}).choose("red", ["end"], "action")


def test_the_players_whims_do_not_disturb_the_dice():
    quiet, busy = RandomTable(None, PLAYERS, 9), RandomTable(None, PLAYERS, 9)
    for _ in range(30):
        busy.choose("red", ["strike", "slam"], "action")
        assert busy.roll("red", 100, "hit") == quiet.roll("red", 100, "hit")


@pytest.mark.parametrize("listening", [True, False])
def test_answers_are_kept_only_while_somebody_listens(listening):
    table = RandomTable(None, PLAYERS, 9, listening=listening)
    value = table.roll("red", 6, "hit")
    table.choose("blue", ["wait"], "dirty")
    heard = [Roll("red", 6, "hit", value), Pick("blue", "wait")]
    assert table.answers == (heard if listening else [])


@pytest.mark.parametrize("listening", [False, True])
def test_a_random_table_s_short_cuts_draw_what_the_streams_would(listening):
    offer = ["move a1", "rest", "move b2", "move c3"]
    table = RandomTable(None, {"red": random_player}, seed=5, listening=listening)
    dice, whim = Stream(5, "dice"), Stream(5, "player/red")
    for _ in range(40):
        assert table.roll("red", 20, "any") == dice.roll(20)
        assert table.roll_handful("red", 3, 6, "any") == [dice.roll(6) for _ in range(3)]
        wanted = random_player(None, Question("red", offer, "any"), whim)
        assert table.choose("red", offer, "any") == wanted
