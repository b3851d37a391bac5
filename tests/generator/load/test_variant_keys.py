"""A variant's key that nearly matches its parent's is an error, unless it is evidently new."""

import pytest

from boutbook import ContentError, load_game
from boutbook.load.similar_names import NameIndex
from boutbook.load.vocabulary import Vocabulary

RULES = """
summit: 6
moves:
  slam: {cost: 1, damage: 2}
  dive: {cost: 2, damage: 3, costs: [1, 2]}
  slap_down: {cost: 1}
"""
CARDS = "decks: [{name: Quick reference, cards: [{title: Footwork, text: Move.}, {title: 007}]}]"


@pytest.fixture
def merge_variant(write):
    write("base/game.yaml", "format: 1\ntitle: Base")
    write("base/rules.yaml", RULES)
    write("base/cards.yaml", CARDS)
    write("base/words.yaml", "labels: {slam: Slam}\nbook: {indexes: Lists}\nsetting: {floor: mud}")
    write("mine/game.yaml", "extends: ../base")

    def merge_file(name, text):
        write(f"mine/{name}.yaml", text)
        return load_game("mine", allow_code=True).document(f"{name}.yaml").data

    return merge_file


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *(
            (typo, "summit")
            for typo in ("sumit", "Summit", "sumitt", "summet", "smumit", "summits")
        ),
        *((typo, "max_hp") for typo in ("max-hp", "maxHP", "max hp", "mxa_hp")),
        ("dei", "die"),
        ("dice", "die"),
        ("levl_1", "level_1"),
        ("level1", "level_1"),
        ("iniative", "initiative"),
        ("defense", "defence"),
        ("Dohyo", "Dohyō"),
        ("вершна", "вершина"),
    ],
)
def test_name_index_finds_misspelled_name(typed, expected):
    assert NameIndex(["other", expected]).find_similar_names(typed) == [expected]


@pytest.mark.parametrize(
    ("new", "old"),
    [
        ("level_2", "level_1"),
        ("summit2", "summit"),
        ("axe", "ace"),
        ("big_axe", "big_ace"),
        ("mace", "ace"),
        ("might", "fight"),
        ("zone_b", "zone_a"),
        ("Mark III", "Mark II"),
        ("Jab+", "Jab"),
        ("max_speed", "min_speed"),
        ("northwest", "northeast"),
        ("attacker", "attack"),
        ("unarmoured", "armoured"),
        ("-1", "1"),
        ("W", "w"),
    ],
)
def test_name_index_ignores_distinct_name(new, old):
    assert NameIndex([old]).find_similar_names(new) == []


@pytest.mark.parametrize(
    ("name", "text", "line", "suggestion"),
    [
        ("rules", "sumit: 9", 1, '"summit"'),
        ("rules", "sumit: 9  # new height", 1, '"summit"'),
        ("rules", "moves:\n  slam:\n    damge: 3", 3, '"damage"'),
        ("rules", "moves:\n  slap: {cost: 3}", 2, '"slam"'),
        ("rules", "moves:\n  Slap-down: {cost: 3}", 2, '"slap_down"'),
        ("rules", "moves.slam.cost: 3", 1, "`moves: {slam: {cost: …}}`"),
        ("rules", "moves:\nslam: {cost: 3}", 2, 'to indent it under "moves"'),
        ("cards", "decks:\n  Quick Reference: {text_size: 9}", 2, '"Quick reference"'),
        ("cards", "decks:\n  1:\n    cards:\n      Foot work: {text: Run.}", 4, '"Footwork"'),
        ("words", "setting: {flor: ice}", 1, '"floor"'),
        ("words", "labels: {slma: Splat}", 1, '"slam"'),
    ],
)
def test_variant_rejects_near_match(merge_variant, name, text, line, suggestion):
    with pytest.raises(ContentError) as caught:
        merge_variant(name, text)
    assert str(caught.value).startswith(f"mine/{name}.yaml:{line}: ")
    assert f"did you mean {suggestion}?" in str(caught.value)


@pytest.mark.parametrize(
    "text", ["summits: 2  # new", "summits: 2 #new: how many", "summits: 2\nsummit: null"]
)
def test_variant_accepts_key_declared_as_new(merge_variant, text):
    assert merge_variant("rules", text)["summits"] == 2


@pytest.mark.parametrize("expression", ["rules.summits", "rules['summits']"])
def test_variant_accepts_key_that_its_text_uses(merge_variant, write, expression):
    write("mine/book/1.md", f"# One\n{{{{ {expression} }}}}")
    assert merge_variant("rules", "summits: 2")["summits"] == 2


def test_variant_rejects_key_that_only_its_prose_mentions(merge_variant, write):
    write("mine/book/1.md", "# Summit\nThe Summit is at {{ rules.summit }}.")
    with pytest.raises(ContentError, match='did you mean "summit"'):
        merge_variant("rules", "Summit: 2")


def test_variant_accepts_complete_row_and_field_of_other_row(merge_variant):
    rules = merge_variant("rules", "moves: {slap: {cost: 1, damage: 1}, slam_2: {cost: 1}}")
    assert rules["moves"]["slap"] == {"cost": 1, "damage": 1}
    assert merge_variant("rules", "moves: {slam: {costs: [3]}}")["moves"]["slam"]["costs"] == [3]


def test_variant_accepts_default_word_and_label_of_new_row(merge_variant):
    merge_variant("rules", "moves: {slap: {cost: 1, damage: 1}}")
    words = merge_variant("words", "labels: {slap: Slap}\nbook: {index: Register}")
    assert (words["labels"]["slap"], words["book"]["index"]) == ("Slap", "Register")


def test_variant_edits_card_by_title_as_typed(merge_variant):
    (deck,) = merge_variant("cards", "decks: {1: {cards: {007: {text: Spy.}}}}")["decks"]
    assert deck["cards"][1:] == [{"title": 7, "text": "Spy."}]


@pytest.fixture
def load_words(merge_variant, write):
    def load_vocabulary(text):
        write("mine/words.yaml", text)
        return Vocabulary(load_game("mine", allow_code=True))

    return load_vocabulary


@pytest.mark.parametrize(
    ("text", "pattern"),
    [("setting: {flor: ice}", 'did you mean "floor"'), ("labels: {slam: [Big]}", "is a list")],
)
def test_vocabulary_rejects_misread_word(load_words, text, pattern):
    with pytest.raises(ContentError, match=rf"^mine/words\.yaml:1: .*{pattern}"):
        load_words(text)


def test_vocabulary_removes_word_or_group_set_to_null(load_words):
    words = load_words("labels: {slam: null}\nsetting: null")
    assert list(words.authored) == ["book.indexes"]
