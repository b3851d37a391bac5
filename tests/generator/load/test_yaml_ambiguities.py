"""YAML as people type it is read as they meant it, or refused at its line."""

import pytest

from boutbook import ContentError, load_game
from boutbook.examples.splice import spliced
from boutbook.faults import Location
from boutbook.load.text import Source
from boutbook.load.yaml_reader import parse_document, parse_option_value
from boutbook.load.yaml_writer import in_lines
from boutbook.render.cards.decks import read_decks
from boutbook.verify.text.references import dangling


def parse_yaml(text):
    return parse_document(Source(text, Location("f.yaml", 1))).data


def assert_error(text, pattern):
    with pytest.raises(ContentError, match=rf"^f\.yaml:{pattern}"):
        parse_yaml(text)


@pytest.mark.parametrize(
    ("text", "line", "comment"),
    [
        ("name: Ada\ntagline: The #1 trooper", 2, "#1 trooper"),
        ("text: Roll on table #3", 1, "#3"),
        ("text: The best.  #1 in town", 1, "#1 in town"),
        ("name: clone #2", 1, "#2"),
        ("text: Always #winning", 1, "#winning"),
        ("title: Card #{{ item }}", 1, "#{{ item }}"),
        ("text: Draw the # of wounds", 1, "# of wounds"),
        ("text: A long\n  line #2", 2, "#2"),
        ("colour: #ff0000\nsize: 3", 1, "#ff0000"),
        ("colour:     #F00", 1, "#F00"),
        ("title: #1 Fan", 1, "#1 Fan"),
        ("tagline: #blessed", 1, "#blessed"),
        ("text: #1 rule is\n  never to talk", 1, "#1 rule is"),
        ("names:\n  - Ann\n  - #1 Fan", 3, "#1 Fan"),
        ("names:\n  - Table #3: loot", 2, "#3: loot"),
        ("names: [Ann, Fan #1,\n  ]", 1, "#1,"),
    ],
)
def test_reader_rejects_hash_in_unquoted_text(text, line, comment):
    with pytest.raises(ContentError) as caught:
        parse_yaml(text)
    assert str(caught.value).startswith(f'f.yaml:{line}: "{comment}" is read as a comment')
    assert "put quotes round" in str(caught.value)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("3 # note", 3),
        ("3 #note", 3),
        ("3 #4", 3),
        ("true #1st edition", True),
        ("2D6 #3D6", "2D6"),
        ("Ann # a comment", "Ann"),
        ("Ann # 20 characters", "Ann"),
        ("Ann  #a comment", "Ann"),
        ("Ann\t#a comment", "Ann"),
        ("Ann      #1st fighter", "Ann"),
        ("Ann #TODO rename", "Ann"),
        ("poker #or bridge", "poker"),
        ("speed * 2 #double", "speed * 2"),
        ("rules.die #6", "rules.die"),
        ('"The #1 trooper" #quoted', "The #1 trooper"),
        ("C# and [this](#link)", "C# and [this](#link)"),
        ("|\n  Table #3\n", "Table #3\n"),
        ("# none yet", None),
        ("    #optional", None),
        ("#the first\n  jab: 1", {"jab": 1}),
        ("[1, #first\n  2]", [1, 2]),
    ],
)
def test_reader_accepts_ordinary_comment(typed, expected):
    assert parse_yaml(f"key: {typed}") == {"key": expected}


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("a: 1\njab: {damage: 1,5}", '2: "1,5" is split at its comma: write a number like 1.5'),
        ("a: {cost: 1,000, size: 2}", '1: "1,000" is split'),
        ("a: {text: Hit, then run}", '1: "Hit, then run" is split at its comma: put quotes'),
        ("a: {1,2: miss, 3: hit}", '1: "1" is read as a key with no value'),
        ("a: {text: 'Hit', run}", '1: "run" is read as a key with no value'),
        ("a: {cost:1, size:2}", '1: "cost:1" has no value: put a space'),
        ("a: {cost: 1, size:2}", '1: "size:2" has no value: put a space'),
        ("a: [1,5, 2,5]", '1: "1,5" is split'),
        ("a: [1, 1,5, 2]", '1: "1,5" is split'),
        ("a: [0,5; 1,5]", '1: "0,5; 1,5" is split'),
        ("a: [1,000]", '1: "1,000" is split'),
        ("a: [500, 2,500]", '1: "2,500" is split'),
        ("a: [1,5 hours]", '1: "1,5 hours" is split'),
        ("a: [Over 1,200 cards, Two players]", '1: "Over 1,200 cards" is split'),
        ("a: [Sword (long, sharp), Axe]", r'1: "Sword \(long, sharp\)" is split'),
        ("a: [“Hit, run”]", '1: "“Hit, run”" is split'),
        ("a: [1, 2\n  3, 4]", '1: "2 3" is read as one value'),
    ],
)
def test_reader_rejects_ambiguous_comma(text, pattern):
    assert_error(text, pattern)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: [1,2,3]", [1, 2, 3]),
        ("a: [1,6]", [1, 6]),
        ("a: [100,200,300]", [100, 200, 300]),
        ("a: [00,10,20]", [0, 10, 20]),
        ("a: [1,2,3, 4,5,6]", [1, 2, 3, 4, 5, 6]),
        ("a: [1,2,\n  3,4]", [1, 2, 3, 4]),
        ("a: [[1,2], [3,4]]", [[1, 2], [3, 4]]),
        ("a: [0.5,1.5, 2]", [0.5, 1.5, 2]),
        ("a: [1d6,2d6, 3d6]", ["1d6", "2d6", "3d6"]),
        ("a: [„Eins“, “Two”, »Drei«, »Vier«]", ["„Eins“", "“Two”", "»Drei«", "»Vier«"]),
        ("dice: {red: [3,4, 5,6]}", {"red": [3, 4, 5, 6]}),
        ("a: {x: 1,y: 2}", {"x": 1, "y": 2}),
        ("a: {1: 2,3: 4}", {"1": 2, "3": 4}),
        ("a: {fire, ice}", {"fire": None, "ice": None}),
        ("a: {x: , y: 1}", {"x": None, "y": 1}),
        ("a: 1,000", "1,000"),
    ],
)
def test_reader_accepts_unambiguous_comma(text, expected):
    assert list(parse_yaml(text).values()) == [expected]


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("a: &nbsp;Kid Kapow", '1: "&nbsp;Kid" is read as an anchor'),
        ("a: & more", "1: .*starts with &"),
        ("a: ! Danger", "1: put quotes round text that starts with !"),
        ("a: >5\nb: 1", '1: ">5" is read as the start of a block'),
        ("a: > 5 hits", r"1: .*starts with > or \|"),
        ("a: -", "1: .*text that starts with -"),
        ("a:\n  - ?", "2: this key is empty"),
        ("jab:\n  cost:1\n  damage:2", '2: "cost:1" is read as text: put a space after ":"'),
        ("zones:\n  -high\n  -low", '2: "-high" is read as text: put a space after "-"'),
        ("zones:\n  - high\n   - low", '3: "- low" is read as part of "high"'),
        ("text: Choose one\n  - Hit\n  - Run", '2: "- Hit" is read as part of'),
        ("name: Ann\n  speed:3", '2: "speed:3" is read as part of "Ann"'),
        ("cost: 3\n  damage 2", '2: "damage 2" is read as part of "3"'),
        ("name: 'Ard Boy\ntagline: Smashin'", '1: this quoted text includes the key "tagline"'),
        ("a: {colour: #ff0000}\n", "1: .*put quotes round text that has #"),
        ("a: Ann\xa0# note", "1: the space before # is a no-break space"),
        ("a: 1\na\xa0: 2", '2: "a" is already on line 1'),
        ("a:\t1\nb:\n\tc: 2", "3: .*indent with spaces"),
    ],
)
def test_reader_rejects_text_that_yaml_would_drop_or_fold(text, pattern):
    assert_error(text, pattern)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (" −2", -2),
        (" –1.5", -1.5),
        (" 3\xa0", 3),
        (" 3\u200b", 3),
        (" [1,\xa02]", [1, 2]),
        ("\t3\t# note\n\t\n", 3),
        (" '−2'", "−2"),
        (" A sentence\n  on two lines", "A sentence on two lines"),
        (" rules.a\n  - rules.b", "rules.a - rules.b"),
        ("\n  https://example.org", "https://example.org"),
        ("\n  -3", -3),
        (" [&word Ann, *word]", ["Ann", "Ann"]),
    ],
)
def test_reader_accepts_pasted_or_wrapped_value(typed, expected):
    assert parse_yaml(f"key:{typed}") == {"key": expected}


def test_reader_reports_all_ambiguities_of_file():
    with pytest.raises(ContentError) as caught:
        parse_yaml("a: The #1\nb: {c: 1,5}\nb: 2")
    assert [fault.where.line for fault in caught.value.faults] == [1, 2, 3]


def test_writer_output_reads_back_unchanged():
    data = {"items": ["−2", "Axe (old", "worn)", "Fan #1", "1,5", "\xa03"], "name": "–1"}
    assert parse_yaml(in_lines(data, 100)) == data


def test_splice_edits_script_with_tab_before_comment():
    assert spliced("a: 1\t# note\nb: 2\n", {"b": 3}, order="ab") == "a: 1\t# note\nb: 3\n"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("#ff0000", "#ff0000"),
        ("The #1 trooper", "The #1 trooper"),
        ("Hit: run", "Hit: run"),
        ("1,5", "1,5"),
        ("−1", -1),
        ("'6'", "6"),
        ("[1,2]", [1, 2]),
        ("false", False),
        ("", None),
    ],
)
def test_option_value_has_no_comments_or_keys(typed, expected):
    assert parse_option_value(Source(typed, Location("--set"))) == expected


@pytest.mark.parametrize("typed", ["1.10", "007", "+2", "1e3", "2.", "true", "Null", "0x10", "−1"])
def test_text_field_keeps_typed_spelling(write, typed):
    write("g/game.yaml", f"format: 1\ntitle: {typed}\nedition: {typed}\nfacts: [{typed}]")
    manifest = load_game("g").manifest
    assert (manifest.title, manifest.edition, manifest.facts) == (typed, typed, [typed])


def test_card_stat_keeps_sign_and_zeros(write):
    write("g/game.yaml", "format: 1\ntitle: G")
    write("g/cards.yaml", "decks: [{name: D, cards: [{title: 007, stats: {Hit: +2}}]}]")
    ((card,),) = read_decks(load_game("g"))
    assert (card.title, card.stats) == ("007", (("Hit", "+2"),))


@pytest.mark.parametrize("text", [r"A\nB\nC {{ nothing }}", r"A\nB\n{% if %}", r"A\n\n[x](y.z)"])
def test_error_in_string_with_escaped_newlines_has_line_of_string(write, text):
    write("g/game.yaml", "format: 1\ntitle: G")
    write("g/cards.yaml", f'decks:\n- name: D\n  cards:\n  - title: T\n    text: "{text}"\n')
    with pytest.raises(ContentError, match=r"^g/cards\.yaml:5: "):
        read_decks(load_game("g"))


def test_verify_reports_line_of_string_with_escaped_newlines(write):
    write("g/game.yaml", "format: 1\ntitle: G")
    write("g/rules.yaml", "die: 6")
    write("g/glossary.yaml", r'Die: "A\nB\n{{ rules.dei }}"')
    assert [str(fault.where) for fault in dangling(load_game("g"))] == ["g/glossary.yaml:1"]
