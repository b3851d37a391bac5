import re
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from boutbook import built_in_games, load_game
from boutbook.faults import ContentError, UsageError
from boutbook.fighters.making import Chance, random_fighter, yaml_text
from boutbook.fighters.making.form import Form
from boutbook.fighters.making.outlook import Outlook
from boutbook.fighters.making.question import Question
from boutbook.fighters.making.typed import read_given
from boutbook.fighters.roster import load_fighters
from boutbook.fighters.schema import Kind
from boutbook_engine import Stream

built_in = cache(load_game)
every_game = pytest.mark.parametrize("name", built_in_games())

AWKWARD = """
no|Yes|null|~|007|1e3|0x1F|3.0|2024-01-01|#1|a #b|a: b|a:|- a|"|'|it's|\\n|[a|{b}|*a|&a|!a|%|@|`
|---|...|<<|=|?|>|a, b|Иван|Ἀχιλλεύς|力士|🥊|\ufeff|\u200d|.inf|true|²
""".replace("\n", "").split("|")
TANGLED = """
fields:
  a: &stat {type: number, min: 0, max: 4}
  b: *stat
  c: *stat
  d: *stat
  big: {type: flag}
pools:
  first: {points: 6, fields: [a, b, c]}
  second: {points: 4, fields: [c, d]}
derived:
  reach: first.a + (2 if big else 0)
checks:
  - {holds: reach >= 4 and b != 1, message: too short}
  - {holds: d is odd, message: "d is {{ d }}"}
"""


@pytest.fixture
def own_game(write):
    def make(schema, extends=""):
        write("own/fighter.yaml", schema)
        manifest = f"format: 1\ntitle: Own\n{extends and f'extends: {extends}'}\n"
        return load_game(write("own/game.yaml", manifest).parent)

    return make


def made(game, *given, count=1, stream=None):
    form = game.once(Form)
    answers = read_given(form, (each.split("=", 1) for each in given))
    chance = Chance(game, stream or Stream(1, "test"))
    return [form.fighter(each) for each in chance.several(answers, count)]


class Loaded(Stream):
    """Rolls these numbers on a D6, and no others."""

    def __init__(self, *rolls):
        super().__init__(0, "loaded")
        self.rolls = list(rolls)

    def roll(self, faces):
        assert faces == 6
        return self.rolls.pop(0)


def test_a_rikishi_is_rolled_point_by_point_with_rerolls():
    # Bulk fills on the third 3. The 5, the 6 and the fourth 3 are rolled again.
    stream = Loaded(3, 5, 3, 3, 3, 6, 1, 4)
    (rikishi,) = made(built_in("basho"), stream=stream)
    assert rikishi.pools["stats"] == {"strength": 2, "height": 1, "bulk": 4, "technique": 2}
    assert stream.rolls == []


def test_a_roll_follows_the_rule_values_and_spares_what_was_given():
    game = load_game(
        "basho", overrides={"rolled.faces": ["technique", "bulk", "height", "strength"]}
    )
    (rikishi,) = made(game, "bulk=4", stream=Loaded(2, 1, 1))
    assert rikishi.pools["stats"] == {"strength": 1, "height": 1, "bulk": 4, "technique": 3}


def test_points_that_no_face_has_room_for_are_still_spent():
    (rikishi,) = made(load_game("basho", overrides={"rolled.faces": ["bulk"]}))
    assert rikishi.values["bulk"] == 4


@every_game
def test_two_thousand_names_are_distinct_without_numbering(name):
    game = built_in(name)
    form, chance = game.once(Form), Chance(game, Stream(0, "names"))
    names = {chance.decide(form.name, {}).casefold() for _ in range(2000)}
    assert len(names) == 2000
    assert [each for each in names if re.search(r" \d\d?$", each)] == []


@every_game
def test_random_fighters_are_described_and_earn_no_warning(name):
    for fighter in made(built_in(name), count=60):
        assert fighter.values["tagline"]
        assert (fighter.values["short_name"] or "") in fighter.name
        assert (fighter.values["portrait"], fighter.warnings) == (None, ())


@every_game
def test_any_fighter_reads_back_from_its_file_whatever_its_text(name, tmp_path):
    game, stream = built_in(name), Stream(5, name)
    form, fighters = game.once(Form), []
    texts = [s for s in form.slots if s.field.kind is Kind.TEXT and s.key != "portrait"]
    for first in AWKWARD:
        given = [
            (slot.key, stream.pick(["", " "]).join(stream.pick(AWKWARD) for _ in range(2))[:16])
            for slot in texts[1:]
            if stream.roll(3) > 1
        ]
        answers = read_given(form, [("name", first), *given])
        fighters.append(form.fighter(Chance(game, stream, tasteful=False).complete(answers)))
    path = tmp_path / "all.yaml"
    path.write_text(yaml_text(game, fighters), "utf-8")
    assert [f.to_json() for f in load_fighters(game, [path])] == [f.to_json() for f in fighters]
    # Nor does it rely on our reader, which takes a bare 007 as text.
    assert [each["name"] for each in YAML(typ="safe", pure=True).load_all(path)] == AWKWARD


def test_the_lines_of_a_record_that_was_left_out_can_be_uncommented(deathslam):
    text = yaml_text(deathslam, made(deathslam, "manager=no"))
    lines = text[text.index("# manager:") :].splitlines()
    manager = YAML(typ="safe").load("\n".join(line[2:] for line in lines))["manager"]
    assert list(manager)[:3] == ["name", "archetype", "speed"]
    assert "Exactly 13 points among speed" in text


def test_a_record_of_nothing_but_blanks_reads_back(own_game, write):
    game = own_game("fields: {pet: {type: record, fields: {a: {type: text, optional: true}}}}")
    fighters = made(game, count=2)
    assert load_fighters(game, [write("pets.yaml", yaml_text(game, fighters))]) == fighters


def test_just_the_values_that_lead_to_a_legal_fighter_are_offered(own_game):
    form = own_game(TANGLED).once(Form)
    slots = [form.at[key,] for key in ("a", "b", "c", "d", "big")]
    legal = [
        (a, b, c, d, big)
        for a, b, c, d, big in product(*[range(5)] * 4, (False, True))
        if a + b + c == 6 and c + d == 4 and a + 2 * big >= 4 and b != 1 and d % 2
    ]
    assert len(legal) == 3
    for values, depth in product(legal, range(5)):
        answers = dict(zip(slots[:depth], values, strict=False))
        expected = {each[depth] for each in legal if each[:depth] == values[:depth]}
        assert Question(Outlook(form), slots[depth], answers).allowed == sorted(expected)
    drawn = made(form.game, count=30)
    assert {tuple(each.values[slot.key] for slot in slots) for each in drawn} == set(legal)


def test_chance_fits_itself_round_what_was_given(deathslam):
    weapons = {f.values["weapon"] for f in made(built_in("skirmish"), "shield=x", count=40)}
    assert weapons == {"unarmed", "light", "hand"}
    cheats = made(deathslam, "Manager Archetype=cheat", count=20)
    assert {each.values["alignment"] for each in cheats} == {"heel"}
    (face,) = made(deathslam, "manager.archetype=cheat", "alignment=face")
    assert len(face.warnings) == 1


def test_a_given_name_is_numbered_and_gets_no_tagline(deathslam):
    guards = made(deathslam, "name=Guard", count=2)
    assert [(f.name, f.values["tagline"]) for f in guards] == [("Guard 1", None), ("Guard 2", None)]


def test_a_manager_whom_the_points_rule_out_is_never_taken():
    game = load_game("deathslam", overrides={"traits.manager_points": 5})
    assert {fighter.values["manager"] for fighter in made(game, count=10)} == {None}


def test_fields_and_choices_go_by_key_label_or_abbreviation():
    given = ["pow=6", "HEART=3.0", "Backgrounds=Brazilian Jiu-Jitsu, muay thai", "ability=None"]
    values = made(built_in("cage"), *given)[0].values
    assert (values["power"], values["heart"], values["ability"]) == (6, 3, None)
    assert values["backgrounds"] == ["brazilian-jiu-jitsu", "muay-thai"]


@pytest.mark.parametrize(
    ("game", "given", "told"),
    [
        ("deathslam", ["aerial=3"], 'no field "aerial": did you mean "aerials"?'),
        ("deathslam", ["spd=6", "slm=2.5"], 'be 2 to 5\nSlams can\'t be "2.5": it must be a whole'),
        ("deathslam", ["spd=3", "Speed=4"], "Speed is given twice"),
        ("deathslam", ["finisher=Boom"], "give finisher.name and finisher.move"),
        ("deathslam", ["finisher.move=s"], "use strike, slam or submission"),
        ("deathslam", ["manager=no", "manager.spd=2"], "but Manager is left out"),
        ("deathslam", ["name= "], "Name can't be left blank"),
        ("deathslam", ["name=a\x1b[D"], "U+001B"),
        ("deathslam", ["spd=5", "str=5", "slm=5"], "come to 21 even with the least in"),
        ("basho", ["strength=1", "height=1", "bulk=1"], "in Technique: spend 2 more"),
        ("cage", ["backgrounds=judo"], "Backgrounds lists 1, but takes 2"),
        ("skirmish", ["weapon=great", "shield=yes"], "this weapon takes both hands"),
    ],
)
def test_what_cannot_be_taken_or_completed_is_explained(game, given, told):
    with pytest.raises(UsageError, match=re.escape(told)):
        made(built_in(game), *given)


def test_a_game_with_no_tables_or_bounds_gets_neutral_values(own_game):
    game = own_game(
        """
        fields:
          cry: {type: text}
          code: {type: text, max: 2}
          luck: {type: number}
          debt: {type: number, max: -5}
          tags: {type: list, choices: [a, b]}
        checks: [{holds: luck > 7, message: unlucky}]
        """
    )
    fighters = made(game, count=20)
    assert len({fighter.name for fighter in fighters}) == 20
    assert all(f.values["cry"].startswith("The ") and f.values["luck"] > 7 for f in fighters)
    assert made(game, "luck=900")[0].values["luck"] == 900


def test_names_are_numbered_once_the_words_run_out(own_game):
    game = own_game("random: {text: {name: [Bo]}}")
    assert [fighter.name for fighter in made(game, count=3)] == ["Bo", "Bo 2", "Bo 3"]


def test_the_manuals_tables_echo_the_name_and_follow_a_choice(own_game):
    page = (Path(__file__).parents[3] / "docs/reference/folder.md").read_text("utf-8")
    game = own_game(re.search(r"```yaml\n(random:.*?)```", page, re.S)[1], extends="deathslam")
    for fighter in made(game, "finisher.move=slam", count=4):
        beast, meaning = ("Kuma", "bear") if "Kuma" in fighter.name else ("Tako", "octopus")
        assert fighter.values["tagline"] == f"Half wrestler, half {meaning}."
        assert fighter.values["finisher"]["name"] in (f"The {beast} Bomb", f"The {beast} Driver")


@pytest.mark.parametrize(
    ("section", "told"),
    [
        ("rolls: {stat: {die: 6, faces: []}}  # new", 'no pool "stat": did you mean "stats"?'),
        ("rolls: {stats: {die: 6, faces: [bolk]}}", 'no field "bolk": did you mean "bulk"?'),
        ("rolls: {stats: {die: 1, faces: [bulk, height]}}", "a die of 1 can't show height"),
        ("numbers: {bulk: rules.die}", "bulk is 6, but must be a list"),
        ("text: {name: ['{thang}']}", 'no words for "thang": did you mean "thing"?'),
        ("text: {name: ['{thing|3}']}", "{thing|3} needs 3 forms"),
        ("text: {portrait: [me.png]}", 'no text field "portrait"'),
    ],
)
def test_a_fault_in_the_tables_is_told_at_its_line(own_game, section, told):
    with pytest.raises(ContentError, match=rf"own.fighter.yaml:2: .*{re.escape(told)}"):
        made(own_game(f"random:\n  {section}", extends="basho"))


def test_any_legal_fighter_may_lie_outside_the_likely_numbers():
    game, stream = built_in("troopers"), Stream(0, "dice")
    anybody = {random_fighter(game, "Bo", stream).values["attack_die"] for _ in range(40)}
    likely = {fighter.values["attack_die"] for fighter in made(game, count=40)}
    assert likely <= {None, *game.rules["common_dice"]}
    assert not anybody <= {None, *game.rules["common_dice"]}


def test_a_finisher_named_before_its_move_is_still_in_the_games_words(deathslam):
    form, chance = deathslam.once(Form), Chance(deathslam, Stream(0, "finisher"))
    name = chance.decide(form.at["finisher", "name"], {})
    assert name.split()[-1] in form.schema.random.words["finisher.move"]


@pytest.mark.parametrize(
    ("points", "die", "said"),
    [(10**12, 2, "points are too many to roll for"), (3, 10**12, "over the limit of 1000 faces")],
)
def test_chance_refuses_what_it_would_roll_for_ever(run, write, points, die, said):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write(
        "g/fighter.yaml",
        f"""
        fields: {{a: {{type: number, min: 0}}, b: {{type: number, min: 0}}}}
        pools: {{all: {{points: {points}, fields: [a, b]}}}}
        random: {{rolls: {{all: {{die: {die}, faces: [a, b]}}}}}}
        """,
    )
    assert said in run("fighter", "g", "--random", "-o-").stderr
