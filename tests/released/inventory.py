"""What today's Boutbook offers, read from the running program, as the lines of `promises.py`.

Run it to add what is new to the lists.
"""

import inspect
import json
import re
import shutil
from contextlib import chdir, contextmanager
from enum import Enum
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import Mock

import click
import jinja2
import pytest
from click.testing import CliRunner
from pydantic import TypeAdapter

import boutbook
import boutbook_engine
from boutbook.cli import boutbook as top_command
from boutbook.examples import players
from boutbook.fighters.roster import roster_files
from boutbook.fighters.schema import read_schema
from boutbook.load.document import leaves
from boutbook.load.folders import SHARED
from boutbook.load.offers import GROUP
from boutbook.load.part import Part
from boutbook.load.yaml_reader import read_document
from boutbook.playtest.report import Concern
from boutbook.playtest.run import playtest
from boutbook.render.book.chapter import FrontMatter
from boutbook.render.book.exhibits import offer_exhibits
from boutbook.render.matches.figures import Figures
from boutbook.render.studio import page_studio
from boutbook.scaffold.formats import FORMATS
from boutbook.testing.plugin import pytest_addoption
from boutbook.verify.errata.amendments import Subject
from boutbook.verify.errata.fighters import Fate
from boutbook.verify.experiments import Footing
from boutbook.verify.values import How
from boutbook.verify.verdict import Status
from promises import LISTS, Internal, add, broken, read

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).with_name("format-1")


def line(name, facts=()):
    facts = ", ".join(map(str, facts))
    return f"{name}: {facts}" if facts else name


def signature(name, function):
    """Without annotations, or `self`. A default that isn't plain data is `...`."""
    parameters = []
    for each in inspect.signature(function).parameters.values():
        plain = isinstance(each.default, str | int | float | tuple | None)
        default = each.default if plain or each.default is each.empty else ...
        if each.name != "self":
            parameters.append(each.replace(annotation=each.empty, default=default))
    return f"{name}{inspect.Signature(parameters)}".replace("=Ellipsis", "=...")


def text_of(*patterns):
    files = (path for pattern in patterns for path in ROOT.glob(pattern))
    return "\n".join(path.read_text("utf-8") for path in files)


@contextmanager
def among_the_samples():
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("BOUTBOOK_CONFIG_DIR", str(Path(folder, "config")))
        with chdir(shutil.copytree(SAMPLES, Path(folder, "samples"))):
            yield


def commands():
    yield from _command("boutbook", top_command)
    yield line("boutbook build --only takes", Part)
    kinds = (players.SENSIBLE, players.RANDOM, players.SEARCH, players.HUMAN)
    yield line("players", [*kinds, f"{players.ALWAYS}KIND", f"{players.NEVER}KIND"])
    variables = re.findall(r'"(_?BOUTBOOK_\w+|NO_COLOR)"', text_of("generator/**/*.py"))
    yield from (f"variable {name}" for name in sorted(set(variables)))
    yield f"entry point {GROUP}"
    pytest_addoption(parser := Mock())
    yield from (f"pytest setting {call.args[0]}" for call in parser.addini.mock_calls)
    for call in parser.getgroup().addoption.mock_calls:
        facts = (f"{key} {call.kwargs[key]}" for key in ("action", "default") if key in call.kwargs)
        yield line(f"pytest {call.args[0]}", facts)


def _command(name, command):
    context, facts = click.Context(command), []
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for place, each in enumerate(arguments, 1):
        facts += [f"argument {place}{' (repeats)' * (each.nargs < 0)}"]
        facts += [f"needs argument {place}"] * each.required + _choices(each)
    options = [each for each in command.params if isinstance(each, click.Option)]
    yield line(name, facts + [f"needs {each.opts[-1]}" for each in options if each.required])
    for each in options:
        *others, flag = each.opts
        facts = ["a switch" if each.is_flag else "a value", *["repeats"] * each.multiple]
        facts += [f"also {other}" for other in others + each.secondary_opts] + _choices(each)
        if isinstance(each.default, str | int) and each.default is not False:
            facts.append(f"default {each.default}")
        yield line(f"{name} {flag}", facts)
    for inner in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from _command(f"{name} {inner}", command.get_command(context, inner))


def _choices(parameter):
    return [f"takes {choice}" for choice in getattr(parameter.type, "choices", ())]


RUNS = [
    "check lanterns fighters/by-hand.yaml",
    "rules tug",
    "replay scripts/by-hand.yaml scripts/saved.yaml lanterns/examples/snuffed.yaml",
    "replay scripts/by-hand.yaml --set flame.base=9",
    "simulate tug -n 20 --workers 1 --against die=8",
    "odds tug --set handful=0",
    "verify lanterns --set gusts.gale.harm=1 --set oils.olive.cost=0",
    "verify tug --coverage",
    "verify faulty stale",
    "diff lanterns fighters/answers.csv --since lanterns-draft-source.zip",
    "diff faulty --since lanterns",
]
"""Between them, they fill every list."""
VARIANTS = {
    "stale/game.yaml": "{format: 1, extends: ../draft}",
    "stale/rules.yaml": "flame: {base: 3}",
    "faulty/game.yaml": "{format: 1, extends: ../lanterns, remove: [experiments.yaml]}",
    "faulty/fighter.yaml": "derived: {shine: glow}",
    "faulty/book/2-more.md": "# More\n\nRoll 2D6.\n\n{{ nothing }}\n",
    "faulty/cards.yaml": "decks: {Gusts: null}",
}
BY_NAME = re.compile(
    r"(\.(wins|intervals|endings|fighters|players|edges|draws|counts|challenges)|\.coverage\.\w+)$"
)
"""Objects whose keys are a game's own names."""
OPAQUE = {"state", "set", "options", "details", "values", "fighter", "derived", "old", "new"}
"""Objects whose values, too, are whatever a game makes them."""
TYPES = {str: "text", bool: "flag", int: "number", float: "number", list: "list", dict: "object"}


def json_keys():
    found = {}
    with among_the_samples():
        for name, text in VARIANTS.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, "utf-8")
        for words in map(str.split, RUNS):
            printed = CliRunner().invoke(top_command, [*words, "--json", "--allow-code"]).stdout
            for each in printed.splitlines() if words[0] == "replay" else [printed]:
                _note_keys(found, f"{words[0]} ", json.loads(each))
        test = playtest(
            boutbook.load_game("tug", allow_code=True), sample=100, options={"slope": 2}
        )
        _note_keys(found, "playtest ", json.loads(json.dumps(test.to_json())))
    for path, keys in found.items():
        typed = (f"{key} ({kind})" for key, kinds in keys.items() for kind in sorted(kinds))
        yield line(path.strip(), [*typed, *(key for key, kinds in keys.items() if not kinds)])
    for name, values in {
        "diff .fighters[].how": Fate,
        "diff .uncompared[].subject": Subject,
        "diff .values[].how": How,
        "playtest .findings[].concern": Concern,
        "verify [].changes[].how": How,
        "verify [].examples[].status": Status,
        "verify [].experiments[].status": Footing,
    }.items():
        yield line(f"{name} is one of", values)


def _note_keys(found, path, value):
    if isinstance(value, list):
        for item in value:
            _note_keys(found, f"{path}[]", item)
    for key, inner in value.items() if isinstance(value, dict) else ():
        key = "*" if BY_NAME.search(path) else key
        kinds = found.setdefault(path, {}).setdefault(key, set())
        kinds.update([TYPES[type(inner)]] if inner is not None else [])
        if not (key in OPAQUE and isinstance(inner, dict)):
            _note_keys(found, f"{path}.{key}", inner)


def python_names():
    for name in boutbook.__all__:
        public = getattr(boutbook, name)
        if isinstance(public, type):
            yield line(f"{name} is a", (base.__name__ for base in public.__mro__[1:-2]))
            continue
        yield signature(name, public)
        returns = inspect.signature(public).return_annotation
        if what := {list[Path]: "a list of paths", list[str]: "a list of text"}.get(returns):
            yield f"{name} returns: {what}"

    with among_the_samples():
        game = boutbook.load_game("tug", overrides={"handful": 0}, allow_code=True)
        with pytest.raises(boutbook.ContentError) as refusal:
            boutbook.load_fighters(game, "fighters/by-hand.yaml")
        returned = {
            "A game": game,
            "A fighter": boutbook.load_fighters(game, "ox")[0],
            "A match": boutbook.play(game, seed=0),
            "A replay": boutbook.replay("scripts/by-hand.yaml")[0],
            "A report": boutbook.verify_game(game),
            "A tally": boutbook.simulate(game, matches=1),
            "Odds": boutbook.odds(game),
            "A `ContentError`": refusal.value,
            "A fault": refusal.value.faults[0],
            "A place": refusal.value.faults[0].where,
        }
    # The manual says which of their attributes are public.
    table = (
        text_of("docs/reference/python.md")
        .partition("| what | has |\n|---|---|\n")[2]
        .split("\n\n")[0]
    )
    for what, cell in (row.strip("| ").split(" | ")[:2] for row in table.splitlines()):
        for name, call in re.findall(r"(?<!\[)`(\w+)(\(\))?`", cell):
            value = getattr(returned[what], name)
            name = f"{what.lower().replace('`', '')} has {name}"
            yield signature(name, value) if call else name


FOR_THE_DRIVER = {
    "Engine": {"advance", "out_of_time", "play_out", "read", "seats", "slots"},
    "Event": {"family", "to_json", "values"},
    "Table": {"events", "step_begins"},
}
"""What Boutbook calls while it plays an engine. An engine has no use for it."""


def engine_names():
    for name in boutbook_engine.__all__:
        public = getattr(boutbook_engine, name)
        if isinstance(public, str | tuple):
            yield line(name, [public] if isinstance(public, str) else public)
        elif isinstance(public, type):
            yield from _class(name, public)
        else:
            is_function = inspect.isfunction(inspect.unwrap(public))
            yield signature(name, public) if is_function else name


def _class(name, kind):
    made_by_engines = not (issubclass(kind, Enum) or inspect.isabstract(kind))
    yield signature(name, kind) if made_by_engines else name
    ours = [base for base in kind.__mro__ if base.__module__.startswith("boutbook_engine")]
    members = {key for base in ours for key in (*vars(base), *inspect.get_annotations(base))}
    members |= set(re.findall(r"self\.(\w+) = ", inspect.getsource(kind)))
    hidden = set().union(*(FOR_THE_DRIVER.get(base.__name__, ()) for base in ours))
    fields = getattr(kind, "__dataclass_fields__", ())
    for key in sorted(key for key in members - hidden if not key.startswith("_")):
        member = getattr(kind, key, None)
        if isinstance(member, Enum):
            yield f"{name}.{key}: {member.value}"
        elif key not in fields and (inspect.isfunction(member) or inspect.ismethod(member)):
            yield signature(f"{name}.{key}", member)
        else:
            yield f"{name}.{key}"


def template_names():
    """What the manual names is public, and so is what our games use, since `new` copies them."""
    manual = " ".join(re.findall(r"```.*?```|`.*?`", text_of("docs/**/*.md"), re.DOTALL))
    folders, kinds = ("content", "samples", "templates/starter"), ("md", "html", "yaml")
    games = text_of(*(f"{folder}/**/*.{kind}" for folder in folders for kind in kinds))
    code = " ".join(re.findall(r"\{[{%].*?[%}]\}", games, re.DOTALL))

    def offered(text, name):
        use = rf"{name}\(" if "(" in text else rf"{name}\b"
        said = re.search(rf"`{name}`|(?<![\w.-]){use}", f"{manual} {code}")
        return text if said else Internal(text)

    macros, plain = {}, jinja2.Environment()
    for path in sorted(SHARED.glob("*.html")):
        source = path.read_text("utf-8")
        macros |= dict(re.findall(r"\{%-? *macro (\w+)(\(.*?\)) *-?%\}", source, re.DOTALL))
        blocks = dict.fromkeys(re.findall(r"\{%-? *block (\w+)", source))
        named = f"`{path.name}`" in manual or f"boutbook/{path.name}" in games
        yield (str if named else Internal)(line(f"template {path.name}", blocks))
    yield line("icons", sorted(path.stem for path in SHARED.glob("icons/*.svg")))

    game = boutbook.load_game(SAMPLES / "tug", allow_code=True)
    offer_exhibits(game)
    environment = game.once(page_studio).environment
    for name, value in environment.names.items():
        if isinstance(value, jinja2.runtime.Macro):
            yield offered(_macro(name, macros[name], value), name)
        elif isinstance(value, partial) and hasattr(Figures, name):
            yield offered(signature(name, getattr(Figures, name)), name)
        elif callable(value) and name not in plain.globals:
            yield offered(signature(name, value), name)
        elif name not in plain.globals:
            yield offered(line(name, sorted(value) if name in ("game", "theme") else ()), name)
    for name in environment.prose.jinja.filters.keys() - plain.filters.keys():
        yield offered(f"filter {name}", name)


def _macro(name, arguments, macro):
    """Its signature, as Python would write it."""
    (tree,) = jinja2.Environment().parse(f"{{% macro _{arguments} %}}{{% endmacro %}}").body
    defaults = [
        repr(d.value) if isinstance(d, jinja2.nodes.Const) else "..." for d in tree.defaults
    ]
    endings = [""] * (len(tree.args) - len(defaults)) + [f"={each}" for each in defaults]
    keys = ["class_" if each.name == "class" else each.name for each in tree.args]
    parameters = [key + ending for key, ending in zip(keys, endings, strict=True)]
    parameters += ["*varargs"] * macro.catch_varargs + ["**kwargs"] * macro.catch_kwargs
    return f"{name}({', '.join(parameters)})"


def file_schemas():
    """The JSON Schema of each kind of file whose keys are ours, by its pattern."""
    models = {each.files: each.model for each in FORMATS.values()} | {"book/*.md": FrontMatter}
    schemas = {
        files: TypeAdapter(model).json_schema()
        for files, model in models.items()
        if not inspect.isfunction(model)
    }
    return {files: schema for files, schema in schemas.items() if schema}


def shapes(schema, node):
    """What a node of a schema may be, with its references followed."""
    if "$ref" in node:
        return [schema["$defs"][node["$ref"].rpartition("/")[2]]]
    return [shape for each in node.get("anyOf", ()) for shape in shapes(schema, each)] or [node]


def file_keys():
    for files, schema in file_schemas().items():
        yield from _keys(schema, schema, f"{files} ", ())


def _keys(schema, node, path, within):
    for shape in shapes(schema, node) if isinstance(node, dict) else ():
        if shape in within:
            continue
        if "enum" in shape:
            yield line(f"{path} is one of", shape["enum"])
        if keys := shape.get("properties", {}):
            facts = [key + _default(inner) for key, inner in keys.items()]
            yield line(path.strip(), facts + [f"needs {key}" for key in shape.get("required", ())])
        inner = {"[]": shape.get("items"), ".*": shape.get("additionalProperties")}
        for step, each in (inner | {f".{key}": each for key, each in keys.items()}).items():
            yield from _keys(schema, each, path + step, (*within, shape))


def _default(node):
    default = node.get("default")
    return f" ({json.dumps(default)})" if isinstance(default, str | int | float) else ""


def words():
    """A game's words.yaml replaces them by key."""
    groups = {}
    for path, _ in leaves(read_document(SHARED / "words.yaml").data):
        groups.setdefault(".".join(("words", *path[:-1])), []).append(path[-1])
    return [line(group, keys) for group, keys in groups.items()]


def games():
    """What fighters, scripts, variants and `--set` call things. Values are an edition's own."""
    for name in boutbook.built_in_games():
        game = boutbook.load_game(name)
        engine, rules, groups = game.engine, game.engine_rules, {}
        fields = game.once(read_schema).record.fields
        needs = [f"needs {key}" for key, field in fields.items() if not field.optional]
        yield line(f"{name} fields", [*fields, *needs])
        yield line(f"{name} roster", game.once(roster_files))
        yield line(f"{name} seats", engine.seats)
        yield line(f"{name} options", engine.options(rules))
        yield line(f"{name} choices", engine.choice_kinds(rules))
        yield line(f"{name} events", (event.kind for event in engine.events))
        yield line(f"{name} state", [*engine.state_keys, *(f"*.{k}" for k in engine.figure_keys)])
        for path, _ in leaves(game.rules):
            groups.setdefault(".".join(("rules", *path[:-1])), []).append(path[-1])
        yield from (line(f"{name} {group}", keys) for group, keys in groups.items())


TOPICS = {
    "commands": commands,
    "json": json_keys,
    "python": python_names,
    "engine": engine_names,
    "templates": template_names,
    "files": file_keys,
    "words": words,
    "games": games,
}

if __name__ == "__main__":
    for topic, lines_of in TOPICS.items():
        file, today = LISTS / f"{topic}.txt", list(lines_of())
        print(f"{file.name}: {len(add(file, today))} added")
        for complaint in broken(read(file), today):
            print(f"  BROKEN: {complaint}")
