"""What people stored in format 1 still opens, with nothing lost."""

import json
from pathlib import Path

import pypdfium2
import pytest

import boutbook
from boutbook.load.trust import read_trusted
from boutbook.load.yaml_reader import read_documents
from boutbook.render.book.chapter import split_chapter

ZOE = {
    "name": "Zoë Ash",
    "short_name": "Zoë",
    "tagline": "Walks the wall.",
    "portrait": None,
    "puff": 2,
    "wick": 3,
    "luck": 1,
    "oil": "olive",
    "hooded": True,
    "charms": ["moth", "star"],
    "pack": ["Flint", "Rag, oily"],
    "helper": {"name": "Pip", "eyes": 2, "legs": 1},
}

pytestmark = pytest.mark.usefixtures("samples")


def text_in(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        pages = [page.get_textpage().get_text_range() for page in pdf]
    return " ".join(" ".join(pages).replace("\ufffe", "").casefold().split())


def absent(phrases, path):
    text = text_in(path)
    return [phrase for phrase in phrases if phrase.casefold() not in text]


@pytest.mark.parametrize(
    ("file", "columns"),
    [
        ("by-hand.yaml", None),
        ("written.yaml", None),
        ("written.csv", None),
        ("written.xlsx", None),
        ("checked.json", None),
        ("filled-template.xlsx", None),
        ("filled-form.pdf", None),
        ("answers.csv", "fighters/answers-map.yaml"),
    ],
)
def test_a_fighter_comes_back_whole(file, columns):
    game = boutbook.load_game("lanterns")
    (zoe,) = boutbook.load_fighters(game, f"fighters/{file}", columns=columns)
    assert (zoe.values, zoe.derived) == (ZOE, {"glow": 2 + 3})


def test_a_list_under_a_key_keeps_its_portrait():
    (dot,) = boutbook.load_fighters(boutbook.load_game("lanterns"), "fighters/portrait.yaml")
    assert (dot.name, dot.portrait.name) == ("Dot", "dot.svg")


def test_the_rosters_that_we_wrote_are_read_without_a_notice(run):
    result = run("check", "lanterns", "fighters/written.csv", "fighters/written.xlsx")
    assert (result.stdout, result.stderr) == ("Zoë Ash is legal.\n" * 2, "")


@pytest.mark.parametrize(
    ("game", "examples", "experiments"),
    [
        ("lanterns", ["gale", "snuffed"], ["lungs", "twins"]),
        ("draft", ["gale"], []),
        ("tug", ["dragged"], []),
        ("long-tug", ["dragged"], []),
        ("solo", ["top"], []),
    ],
)
def test_what_was_approved_is_still_current(game, examples, experiments):
    report = boutbook.verify_game(boutbook.load_game(game, allow_code=True)).to_json()
    assert (report["passed"], report["errors"], report["changes"]) == (True, [], [])
    for key, names in (("examples", examples), ("experiments", experiments)):
        assert {e["name"]: e["status"] for e in report[key]} == dict.fromkeys(names, "current")


def test_a_variant_is_laid_over_its_parent():
    draft = boutbook.load_game("draft")
    assert draft.title == "The Duel of Lanterns"
    assert draft.rules["oils"] == {
        "whale": {"text": "Burns slowly.", "cost": 2},
        "olive": {"text": "Burns bright.", "cost": 1},
        "seal": {"text": "Smokes.", "cost": 3},
    }


def test_a_game_with_procedures_prints_all_that_it_says():
    # Of 6 × 36 throws, one die matches or beats two in 1 + 3 + 6 + 10 + 15 = 35. That leaves 84%.
    # In the dark, 2D6 + 1 must beat 3 + Bo's 4: 21 of 36, or 58%.
    says = {
        "rulebook": [
            *("Keep your flame alight", "First edition", "A sample for the tests"),
            *("Blow out the other lamp.", "plus your Taper", "Badge of honour", "Hold a hand up."),
            *("84% of the time", "In the dark it is 58%", "Of 20 matches, 2 were won."),
            *("A gale", "The lamps are lit.", "What a puff!", "Ada draws breath."),
            *("Somebody must win it.", "What you must keep alight.", "Blow or trim."),
        ],
        "sheet": ["Breath", "Blows out flames", "Burns long.", "Nights kept"],
        "roster": ["Ada Lumen", "Never blinks.", "The Night Watch"],
        "map": ["The yard", "Shelters you.", "Porch", "Great hall", "Stairs", "Lay your lantern"],
        "cards": ["Burns bright.", "It smells.", "Squall", "Blow again.", "Windward 3"],
        "tokens": ["Markers", "Fold each over.", "Post"],
    }
    files = boutbook.build(boutbook.load_game("lanterns"))
    assert files == [Path(f"build/lanterns/lanterns-{part}-a4.pdf") for part in says]
    assert [absent(*each) for each in zip(says.values(), files, strict=True)] == [[]] * len(says)


def test_a_game_with_its_own_engine_prints_its_book():
    (book,) = boutbook.build(boutbook.load_game("tug", allow_code=True), only=["rulebook"])
    assert absent(["roll a D6", "After 3 rounds", "Into the mud", "Footing", "The end"], book) == []


def test_scripts_written_by_hand_replay():
    gale, refusal = boutbook.replay("scripts/by-hand.yaml")
    assert (gale.faults, refusal.faults) == ((), ())
    assert gale.match.state["blue.flame"] == 2 + 4 - 4


def test_a_saved_match_replays():
    (saved,) = boutbook.replay("scripts/saved.yaml", allow_code=True)
    pulls = [event["effort"] for event in saved.match.events if event["event"] == "pull"]
    assert saved.passed
    # A D8, and then brawn, grip and slope.
    assert [pull["total"] for pull in pulls] == [5 + 2 + 1 + 2, 8 + 2 + 1 + 2]


def test_a_snapshot_of_a_variant_is_compared_whole(run):
    result = run("diff", "lanterns", "--since", "lanterns-draft-source.zip", "--json")
    found = json.loads(result.stdout)
    assert (found["editions"], found["uncompared"]) == (
        {"old": "Draft", "new": "First edition"},
        [],
    )
    assert [(each["key"], each["old"], each["new"]) for each in found["values"]] == [
        ("points", 6, 5),
        ("oils.whale.text", "Burns slowly.", "Burns long."),
        ("oils.seal", {"text": "Smokes.", "cost": 3}, None),
        ("gusts.gale.harm", 3, 2),
    ]
    # The ruling is the parent's, and the reason is the variant's.
    assert found["rulings"][0]["lines"][0]["old"] == "A tie blows nothing out. It is quicker."
    for topic, key, fates in [
        ("examples", "id", {"gale": "changed", "snuffed": "added"}),
        ("fighters", "name", {"Ada Lumen": "illegal", "Bo": "illegal"}),
    ]:
        assert {each[key]: each["how"] for each in found[topic]} == fates


def test_a_playtests_best_build_can_still_be_saved_as_a_fighter():
    best = json.loads(Path("tug-playtest.json").read_bytes())["builds"]["best"][0]["fighter"]
    Path("best.json").write_text(json.dumps(best))
    (fighter,) = boutbook.load_fighters(boutbook.load_game("tug", allow_code=True), "best.json")
    assert (fighter.values["brawn"], fighter.values["style"]) == (3, 0)


def test_saved_settings_still_hold(run, samples, monkeypatch):
    monkeypatch.setenv("BOUTBOOK_CONFIG_DIR", str(samples / "config"))
    saved = {"paper: letter", "low-ink: yes", "cards: fold", "offset: 1.5,-1"}
    assert {f"{each} (saved)" for each in saved} <= set(run("defaults").stdout.splitlines())
    assert read_trusted() == [Path("/games/tug")]


def test_the_samples_use_every_key_of_a_games_files(inventory):
    """For a new key, add a sample beside the others."""

    def keys_in(schema, node, data):
        for shape in inventory.shapes(schema, node) if isinstance(node, dict) else ():
            for item in data if isinstance(data, list) else ():
                yield from keys_in(schema, shape.get("items"), item)
            for key, value in data.items() if isinstance(data, dict) else ():
                inner = shape.get("properties", {}).get(key)
                yield shape.get("title"), key
                yield from keys_in(schema, inner or shape.get("additionalProperties"), value)

    unused = {}
    for pattern, schema in inventory.file_schemas().items():
        files = list(Path().glob(f"*/{pattern}"))
        if pattern.startswith("examples/"):
            files += Path().glob("scripts/*")
        documents = [
            document
            for file in files
            for document in (
                split_chapter(file)[:1] if file.suffix == ".md" else read_documents(file)
            )
        ]
        used = {key for each in documents for key in keys_in(schema, schema, each.data)}
        for shape in (schema, *schema.get("$defs", {}).values()):
            if left := [k for k in shape.get("properties", ()) if (shape["title"], k) not in used]:
                unused[pattern, shape["title"]] = left
    assert unused == {}
