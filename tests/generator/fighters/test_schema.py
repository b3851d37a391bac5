import pytest

from boutbook import ContentError, load_fighters, load_game

SKILLS = "fields: {skills: {type: list, choices: [dodge, parry], min: 1, max: 2}}"


@pytest.fixture
def make(write):
    """A fighter of a game that has only this schema."""

    def make_fighter(schema, fields=""):
        write("mine/game.yaml", "format: 1\ntitle: Mine")
        write("mine/rules.yaml", "most: 4")
        write("mine/fighter.yaml", schema)
        return load_fighters(load_game("mine"), [write("f.yaml", f"name: Ann\n{fields}")])[0]

    return make_fighter


@pytest.mark.parametrize(
    ("schema", "fields", "key", "value"),
    [
        ("fields: {brave: {type: flag}}", "brave: no", "brave", False),
        ("fields: {luck: {type: number, default: 2}}", "", "luck", 2),
        ("fields: {model_config: {type: number}}", "model_config: 2", "model_config", 2),
        (SKILLS, "skills: [Parry]", "skills", ["parry"]),
        ("derived: {a: rules.most + 1, b: a * 2}", "", "b", 10),
    ],
)
def test_a_schema_gives_a_fighter_its_values(make, schema, fields, key, value):
    assert make(schema, fields).names[key] == value


@pytest.mark.parametrize(
    ("schema", "fields", "message"),
    [
        (SKILLS, "skills: []", "skills lists 0, but must list 1 to 2"),
        (SKILLS, "skills: [dodge, pary]", r'skills\[2\] is "pary": did you mean "parry"'),
        ("fields: {luck: {type: number, max: rules.most}}", "luck: 5", "luck is 5, .*at most 4"),
        (
            "fields: {luck: {type: number}}\n"
            "checks: [{holds: luck is even, field: luck, message: '{{ luck }} is odd'}]",
            "luck: 3",
            "3 is odd",
        ),
    ],
)
def test_a_fighter_is_held_to_the_schema(make, schema, fields, message):
    with pytest.raises(ContentError, match=rf"^f\.yaml:2: {message}"):
        make(schema, fields)


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ("fields: [speed]", "fields is a list of 1, but must be a set of"),
        ("fields: {a: {type: numbr}}", 'did you mean "number"'),
        ("fields: {a: {type: choice}}", "choices must be a list"),
        ("fields: {a: {type: number, max: rules.mots}}", 'did you mean "most"'),
        ("fields: {a: {type: number, max: rules.most / 3}}", "a whole number is needed"),
        ("fields: {a: {type: number, min: 5, max: 4}}", "min comes to 5, which is above max, 4"),
        ("fields: {a: {type: number, max: rules}}", "comes to a table, but a whole number"),
        ("fields: {a: {type: list, max: 10 ** 12}}", "a list has from 0 to 200 items"),
        ("team: {noun: band, size: 10 ** 12}", "a team has from 1 to 200 places"),
        ("fields: {a: {type: number, default: x}}", 'a.default is "x", but must be a whole number'),
        ("fields: {a: {type: number, default: 9, max: 4}}", "a.default is 9"),
        ("pools: {traits: {points: 9, fields: [luck]}}", 'there is no number field "luck"'),
        ("derived: {name: 1}", '"name" is already a field'),
        ("derived: {a: luck + 1}", "'luck' is undefined"),
        ("derived: {a: name.upper}", "a must come to a number, text or a list"),
    ],
)
def test_a_fault_in_the_schema_is_blamed_on_the_schema(make, schema, message):
    with pytest.raises(ContentError, match=rf"^mine/fighter\.yaml:2: .*{message}"):
        make(f"noun: hero\n{schema}")
