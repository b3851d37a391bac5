"""Every reader of users' text, with the real files that it is tried on."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from boutbook import load_game
from boutbook.fighters.intake.writers import roster_bytes
from boutbook.fighters.roster import roster
from boutbook.load.rules import flat
from boutbook.load.versions import STAMP

from . import readers
from .mutator import in_bytes, in_expressions, in_numbers, in_tokens, in_whole_numbers
from .workshop import ROOT

_SMALL = ("starter", "saltwick")
"""The games whose whole kit is cheap to render."""


@dataclass(frozen=True, eq=False)
class Target:
    name: str
    files: Callable
    """Gives the paths in a workshop, and first writes any that no game has."""
    read: Callable
    quick: int
    """How many mutants it gets in `make test`. The dearer it is, the fewer."""
    ways: tuple = ()
    """The mutator's, if not all of them."""
    keeps_the_game: bool = False
    is_argument: bool = False


def _found(*patterns, only=None):
    def files(workshop):
        games = [game for game in workshop.games if only is None or game in only]
        return [path for game in games for it in patterns for path in sorted(Path(game).glob(it))]

    return files


def _made(name, content, only=None):
    """For each game, a file of what `content` makes of it."""

    def files(workshop):
        games = [workshop.kept(load_game, it) for it in workshop.games if it in (only or [it])]
        games = [game for game in games if content(game)]
        return [_written(Path(game.id, "given", name), content(game)) for game in games]

    return files


def _written(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def _cases(workshop):
    """Each is put in a game's folder, so that no mutant can name a file outside the workshop."""
    return [
        _written(Path("starter/given", f"{file.stem}-{number}.yaml"), script)
        for file in sorted(ROOT.glob("tests/engine/cases/*.yaml"))
        if file.stem.partition("-")[0] in workshop.games
        for number, script in enumerate(file.read_bytes().split(b"\n---\n"))
        if b"fighters" in script
    ]


def _table(suffix):
    return _made(f"roster{suffix}", lambda game: roster_bytes(game, roster(game)[:3], suffix))


def _as_json(game):
    return json.dumps([fighter.as_written() for fighter in roster(game)[:2]], indent=1)


def _rosters(workshop):
    kinds = _found("roster/[a-d]*.yaml"), _table(".csv"), _made("roster.json", _as_json)
    return [path for kind in kinds for path in kind(workshop)]


def _column_maps(workshop):
    def lines(game):
        headings = roster_bytes(game, [], ".csv").decode("utf-8-sig").splitlines()[0].split(",")
        return 'Timestamp: skip\ncolumn A: name\n"Tagline?": tagline\n' + "".join(
            f"{heading}: {heading}\n" for heading in headings[4:] if STAMP not in heading
        )

    _table(".csv")(workshop)
    return _made("roster.yaml", lines)(workshop)


def _form(workshop):
    """It is from `sheet --fillable`, without the drawing of its page."""
    return [
        _written(Path("deathslam/form.pdf"), (ROOT / "tests/fuzz/filled-form.pdf").read_bytes())
    ]


def _settings(workshop):
    saved = 'format: 1\npaper: "letter"\nlow-ink: true\ncards: "fold"\noffset: "1.5,-2"\n'
    trusted = json.dumps({"format": 1, "folders": ["/games/duel", "/games/race"]}, indent=2)
    files = {"defaults.yaml": saved, "trusted.json": trusted}
    return [_written(Path("config", name), text) for name, text in files.items()]


def _sets(game):
    values = list(flat(game.rules_document).items())[:: len(game.rules) // 2]
    return "\n".join(f"{key}={json.dumps(value)}" for key, value in values[:4])


def _withs(game):
    values = roster(game)[0].as_written().items()
    return "\n".join(f"{key}={value}" for key, value in values if isinstance(value, int))


def _players(game):
    return game.playable and f"always:{game.engine.choice_kinds(game.engine_rules)[0]}"


def _match_options(game):
    options = game.engine.options(game.engine_rules) if game.playable else {}
    return "\n".join(f"{name}={option.default}" for name, option in options.items())


def _argument(name, words, read, quick, only=None):
    ways = (in_bytes, in_tokens, in_tokens, in_numbers, in_expressions)
    return Target(name, _made(f"{name}.txt", words, only), read, quick, ways, is_argument=True)


_BY_FILE = {"fighter.yaml": readers.schema, "procedures.yaml": readers.procedures}
_BY_FILE |= {"situations.yaml": readers.situations, "tokens.yaml": readers.tokens}
_BY_CHANCE = ("fighter", "--random", "--seed=1", "-o-")
_ONE_MATCH = ("simulate", "-n1", "--workers=1")

TARGETS = {
    target.name: target
    for target in (
        Target("scripts", _cases, readers.scripts, 20),
        Target(
            "expressions",
            _found(*_BY_FILE),
            lambda workshop, path: _BY_FILE[path.name](workshop, path),
            6,
            ways=(in_expressions,),
        ),
        Target("procedures", _found("procedures.yaml"), readers.procedures, 10),
        Target("rosters", _rosters, readers.fighters, 20, keeps_the_game=True),
        Target("chapters", _found("book/*.md"), readers.chapter, 5, keeps_the_game=True),
        Target(
            "references", _found("book/*.md", only=_SMALL), readers.references, 5, (in_expressions,)
        ),
        Target(
            "templates",
            _found("templates/sheet.html", "templates/macros.html", only=_SMALL),
            readers.template,
            3,
        ),
        Target("schemas", _found("fighter.yaml"), readers.schema, 6),
        Target("manifests", _found("game.yaml"), readers.manifest, 5),
        Target(
            "numbers",
            _found("rules.yaml", "fighter.yaml"),
            readers.schema,
            4,
            ways=(in_whole_numbers,),
        ),
        Target("rules", _found("rules.yaml"), readers.rules, 8),
        Target("cards", _found("cards.yaml", "cards.csv"), readers.cards, 3),
        Target("maps", _found("maps.yaml"), readers.maps, 4),
        Target("tokens", _found("tokens.yaml"), readers.tokens, 3),
        Target("narration", _found("narration.yaml", "board.yaml"), readers.narration, 2),
        Target("words", _found("words.yaml"), readers.words, 2),
        Target("examples", _found("examples/*.yaml"), readers.example, 3),
        Target("approved", _found("approved/*.json"), readers.example, 3),
        Target(
            "experiments", _found("experiments.yaml"), readers.experiments, 3, keeps_the_game=True
        ),
        Target("figures", _found("approved/experiments/*.json"), readers.stored_figures, 2),
        Target("situations", _found("situations.yaml"), readers.situations, 4),
        Target("kits", _found("*.yaml", "book/*.md", "templates/*", only=_SMALL), readers.kit, 1),
        Target("columns", _column_maps, readers.columns, 10),
        Target("forms", _form, readers.fighters, 3, keeps_the_game=True),
        Target("workbooks", _table(".xlsx"), readers.fighters, 1, keeps_the_game=True),
        Target("drawings", _found("art/*.svg", "art/icons/*.svg"), readers.drawing, 30),
        Target("settings", _settings, readers.settings, 30),
        _argument("lengths", lambda _: "4x3in\n25mm\n0.1in\n1.5,-2", readers.lengths, 20, _SMALL),
        _argument("set", _sets, readers.option("rules", "--set"), 10),
        _argument("with", _withs, readers.option(*_BY_CHANCE, "--with"), 4),
        _argument("players", _players, readers.option(*_ONE_MATCH, "--players"), 4),
        _argument("option", _match_options, readers.option(*_ONE_MATCH, "--option"), 4),
    )
}
