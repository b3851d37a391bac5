"""What a game that extends another can add, change and remove."""

import pytest

from boutbook import ContentError, load_game, verify_game
from boutbook.examples.example import run_example
from boutbook.load.folders import BUILT_IN
from boutbook.load.vocabulary import Vocabulary
from boutbook.verify.mend import regenerate

CARDS = """
decks:
  - name: Moves
    cards:
      - {title: Jab, text: Quick.}
      - {title: Hook, text: Slow.}
      - {each: rules.moves, title: "{{ item }}", text: Any.}
"""


@pytest.fixture
def variant(write, trust):
    write("base/game.yaml", "format: 1\ntitle: Base")
    write("base/rules.yaml", "moves:\n  jab: {cost: 1}\n  hook: {cost: 2}")
    write("base/cards.yaml", CARDS)
    for name in ("book/1.md", "book/2.md", "art/a.svg", "art/icons/b.svg"):
        write(f"base/{name}", "# Words")

    def load(manifest="", **files):
        trust("mine")
        write("mine/game.yaml", f"extends: ../base\n{manifest}")
        for name, text in files.items():
            write(f"mine/{name}.yaml", text)
        return load_game("mine")

    return load


def test_a_row_is_added_changed_or_removed(variant):
    game = variant(rules="moves: {jab: null, hook: {cost: 3}, kick: {cost: 4, note: null}}")
    assert game.rules == {"moves": {"hook": {"cost": 3}, "kick": {"cost": 4, "note": None}}}


def test_a_heading_with_nothing_under_it_changes_nothing(variant):
    assert list(variant(rules="moves:\n#  jab: null").rules["moves"]) == ["jab", "hook"]


def test_removing_a_word_brings_back_boutbooks_own(variant, write):
    write("base/words.yaml", "book: {index: Register}")
    words = variant(words="book: {index: null}").document("words.yaml")
    assert words.data["book"]["index"] == "Index"


def test_a_lists_entries_are_edited_by_name_and_keep_their_lines(variant):
    edits = "Jab: null\n      rules.moves: {copies: 2}\n      Kick: {text: New.}"
    cards = variant(cards=f"decks:\n  1:\n    cards:\n      {edits}").document("cards.yaml")
    deck = cards.at("decks", 0, "cards")
    assert deck.data == [
        {"title": "Hook", "text": "Slow."},
        {"each": "rules.moves", "title": "{{ item }}", "text": "Any.", "copies": 2},
        {"title": "Kick", "text": "New."},
    ]
    lines = [str(deck.where(*path)) for path in ((0, "text"), (1, "copies"), (2, "title"))]
    assert lines == ["base/cards.yaml:5", "mine/cards.yaml:5", "mine/cards.yaml:6"]


def test_a_list_replaces_a_list(variant):
    game = variant(cards="decks: [{name: Mine}]")
    assert game.document("cards.yaml").data == {"decks": [{"name": "Mine"}]}


def test_removed_files_are_gone_but_the_variants_own_stay(variant, write):
    write("mine/art/a.svg", "")
    game = variant("remove: [art/, book/2*, cards.yaml]")
    assert list(game.folders.glob("*/**/*")) == ["art/a.svg", "book/1.md"]
    assert len(game.folders.find_all("art/a.svg")) == 1
    assert not game.has("./cards.yaml")


def test_a_variant_of_a_variant_inherits_removals_and_may_undo_them(variant, write, trust):
    variant("remove: [book/2.md]", rules="moves: {jab: null, hook: null}")
    trust("third")
    write("third/game.yaml", "extends: ../mine")
    write("third/rules.yaml", "moves: {jab: {reach: 1}}")
    third = load_game("third")
    assert (third.has("book/2.md"), third.rules) == (False, {"moves": {"jab": {"reach": 1}}})


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"manifest": "remove: [book/22.md]"}, 'game.yaml:2: .*did you mean "book/2.md"'),
        ({"manifest": "remove: book"}, "game.yaml:2: remove is .* must be a list"),
        ({"manifest": "remove: [../base/book]"}, "game.yaml:2: .* inherits no file"),
        ({"rules": "moves:\n  hooks: null"}, 'rules.yaml:2: .*did you mean "hook"'),
        ({"cards": "decks:\n  Move: null"}, 'cards.yaml:2: .*did you mean "Moves"'),
        ({"cards": "decks:\n  Moves: null\n  1: {name: A}"}, "cards.yaml:3: .*removed above"),
    ],
)
def test_removing_what_is_not_there_is_a_fault(variant, given, fault):
    with pytest.raises(ContentError, match=f"mine/{fault}"):
        variant(**given).document("cards.yaml")


def test_a_removed_example_leaves_no_approval_to_complain_of(variant, write):
    write("base/examples/old.yaml", "title: Old")
    write("base/approved/old.json", "{}")
    report = verify_game(variant("remove: [examples, cards.yaml, rules.yaml]"))
    assert (list(report.findings), list(report.faults)) == ([], [])


def test_a_retitled_example_is_found_anew_in_the_variant_alone(write, files_in):
    before = files_in(BUILT_IN / "basho")
    write("mine/game.yaml", "extends: basho")
    write("mine/examples/clash.yaml", "title: Mine\n")
    assert verify_game(load_game("mine")).passed

    # The parent's 12 against 6 is no longer enough.
    write("mine/rules.yaml", "clash: {ratio: 3}")
    assert regenerate(load_game("mine"), ["clash"]).found == ["clash"]
    example = run_example(load_game("mine"), "clash")
    clash = example.match.events[0]
    assert (example.script.title, example.faults) == ("Mine", ())
    assert clash["high"]["total"] >= 3 * clash["low"]["total"]
    assert example.script.says.shows
    assert files_in(BUILT_IN / "basho") == before


@pytest.mark.parametrize(("parents", "childs"), [("yml", "yaml"), ("yaml", "yml")])
def test_a_variants_file_hides_its_parents_whichever_the_suffix(variant, write, parents, childs):
    write(f"base/roster/ann.{parents}", "name: Old")
    own = write(f"mine/roster/ann.{childs}", "name: New")
    assert variant().folders.by_stem("roster/*.y*ml") == {"ann": own}
    write(f"mine/roster/ann.{parents}", "name: Twin")
    with pytest.raises(ContentError, match=r"ann\.yml: has the same name as ann\.yaml"):
        variant().folders.by_stem("roster/*.y*ml")


def test_a_variant_that_removes_its_parents_language_keeps_its_own_words(variant, write):
    write("base/game.yaml", "format: 1\ntitle: Base\nlanguage: de")
    write("mine/words.yaml", "book: {design: Mine}")
    assert variant("language: null").once(Vocabulary).source("book.design").text == "Mine"
