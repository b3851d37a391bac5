import pytest

from boutbook.cli.menu import Menu

FACINGS = ("north", "north-east", "east", "south-east", "south", "south-west", "west")
STEPS = [f"move {square} {facing}" for square in ("a1", "a2", "b1") for facing in FACINGS]
CHOICES = ["strike", "strike-manager", *STEPS, "jab", "jab hard", "push"]


def menu(choices=CHOICES, **settings):
    return Menu(choices, lambda choice: choice.replace("push", "Barge").split(), **settings)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1", ["strike"]),
        ("STRIKE", ["strike"]),
        ("strike manager", ["strike-manager"]),
        ("str", ["strike", "strike-manager"]),
        ("ja", ["jab"]),
        ("j h", ["jab hard"]),
        ("bar", ["push"]),
        ("push", ["push"]),
        ("m a2 ne", ["move a2 north-east"]),
        ("move a2 n", ["move a2 north"]),
        ("b1 west", ["move b1 west"]),
        ("6", STEPS),
        ("0", []),
        ("7", []),
        ("-", []),
        ("move c9", []),
    ],
)
def test_a_choice_is_known_by_its_number_its_names_or_their_first_letters(typed, meant):
    assert menu().meant(typed) == meant


def test_a_large_kind_is_one_entry_which_opens_by_its_next_word():
    assert [len(entry) for entry in menu().entries] == [1, 1, 1, 1, 1, 3 * len(FACINGS)]
    assert [len(entry) for entry in menu(STEPS).entries] == [len(FACINGS)] * 3


def test_a_secret_choice_needs_no_group_to_be_opened():
    assert [menu(flat=True).meant(str(n + 1)) for n in range(len(CHOICES))] == [
        [choice] for choice in CHOICES
    ]


def test_a_number_in_a_choice_is_not_taken_for_an_entrys():
    assert menu(["bid 2", "bid 3", "bid 4"]).meant("2") == ["bid 2"]
