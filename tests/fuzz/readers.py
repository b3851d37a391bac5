"""Taking a file as far as it goes without laying out pages.

Each reader is given the workshop and a path, whose first part names a game.
"""

import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from unittest import mock

from click.testing import CliRunner

from boutbook import load_fighters, load_game, verify_game
from boutbook.cli import boutbook
from boutbook.cli.saved import read_saved
from boutbook.examples.example import example_names, run_example
from boutbook.examples.play import drawn, line_up
from boutbook.examples.players import seat_players, table_for
from boutbook.examples.replay import Replayer
from boutbook.examples.script import read_scripts, script_text
from boutbook.faults import ContentError, Faults, Location, UsageError
from boutbook.fighters.making.chance import Chance
from boutbook.fighters.making.form import Form
from boutbook.fighters.roster import roster
from boutbook.fighters.schema import read_schema
from boutbook.lab.bench import open_bench
from boutbook.lab.chances.situations import situation_faults
from boutbook.lab.experiments.counts import measure
from boutbook.lab.experiments.experiment import read_experiments
from boutbook.lab.experiments.inquiry import inquiry
from boutbook.lab.experiments.stored import read_stored_counts
from boutbook.load.document import Document
from boutbook.load.part import Part
from boutbook.load.text import read_text
from boutbook.load.trust import read_trusted
from boutbook.print.resources import Resources
from boutbook.progress import quietly
from boutbook.render.assets import ROOT
from boutbook.render.book.chapter import read_chapter
from boutbook.render.book.exhibits import offer_exhibits
from boutbook.render.cards.decks import read_decks
from boutbook.render.maps.pages import render_maps
from boutbook.render.paper import Paper
from boutbook.render.parts import RECIPES, parts_of
from boutbook.render.printable import Layout
from boutbook.render.setup import Setup
from boutbook.render.sheets.pages import render_sheets
from boutbook.render.studio import page_studio
from boutbook.render.terminal.commentary import narrate
from boutbook.verify.findings import explain
from boutbook.verify.procedures import procedure_faults
from boutbook.verify.report import unapproved_changes
from boutbook.verify.text.references import dangling
from boutbook.verify.text.translation import word_faults
from boutbook.verify.text.typed_numbers import typed_numbers
from boutbook.verify.verdict import verdicts
from boutbook_engine import Stream

_STEPS = 40
"""Of a match. A rule value may rightly make one last far longer."""


def kit(workshop, path):
    """All that `verify` and `build` do. Only a small game is cheap enough."""
    game = _fresh(path)
    report = verify_game(game)
    report.to_json()
    faults = Faults(report.faults)
    with faults.caught():
        for part in parts_of(game):
            if part in RECIPES:
                _as_html(RECIPES[part].render(game, Setup()))
    faults.raise_any()


def manifest(workshop, path):
    game = _fresh(path)
    parts_of(game)
    _as_html(render_sheets(game, Paper.A4))


def rules(workshop, path):
    game = _fresh(path)
    roster(game)
    if game.playable:
        _played(game)


def schema(workshop, path):
    game = _fresh(path)
    _as_html(render_sheets(game, Paper.A4))
    _as_html(render_sheets(game, Paper.A4, roster(game)[:1]))
    # A schema that is sound may leave chance no legal fighter to find.
    with suppress(UsageError):
        game.once(Form).fighter(Chance(game, Stream(0, "fuzz")).complete({}))
    if game.playable:
        _played(game)


def procedures(workshop, path):
    game = _fresh(path)
    Faults(procedure_faults(game)).raise_any()
    narrate(_played(game))


def scripts(workshop, path):
    replayer = workshop.kept(_replayer)
    for script in read_scripts(path):
        replay = replayer.run(script)
        replay.to_json()
        if replay.match:
            narrate(replay.match)
        Faults(replay.faults).raise_any()


def example(workshop, path):
    """An example, or what was approved of one, or of the rules."""
    game = _fresh(path)
    changes, unknown = unapproved_changes(game)
    if unknown:
        raise ContentError(unknown)
    for change in changes:
        change.to_json()
    name = example_names(game)[0] if path.stem == "rules" else path.stem
    (verdict,) = verdicts(game, [name])
    explain(game, verdict, changes)
    if verdict.example and path.suffix == ".yaml":
        script_text({"dice": {"red": [1, 2]}, "start": None}, original=read_text(path))
    Faults(verdict.faults).raise_any()


def narration(workshop, path):
    """Or `board.yaml`, which draws the same examples."""
    game = _fresh(path)
    names = game.once(page_studio).environment.names
    for name in example_names(game)[:3]:
        if match := run_example(game, name).match:
            narrate(match)
            names["example"](name)


def words(workshop, path):
    game = _fresh(path)
    Faults(word_faults(game)).raise_any()
    _as_html(render_sheets(game, Paper.A4))


def experiments(workshop, path):
    """Those that the mutant changed, with a sample of two matches."""
    game, real = _fresh(path), _kept(workshop, path).once(read_experiments)
    for name, each in game.once(read_experiments).items():
        if name not in real or each.says != real[name].says:
            asked = inquiry(game, name)
            with open_bench(1, quietly) as bench:
                asked.contradictions(
                    measure(each, asked.rows, min(each.says.matches, 2), bench).counts
                )


def stored_figures(workshop, path):
    asked = workshop.kept(inquiry, _kept(workshop, path), path.stem)
    if stored := read_stored_counts(asked.game, path.stem, asked.causes):
        asked.contradictions(stored.rows)


def situations(workshop, path):
    situation_faults(_fresh(path)).raise_any()


def chapter(workshop, path):
    """On its own. `kit` follows its links, and sets it in pages."""
    game = _kept(workshop, path)
    game.once(offer_exhibits)
    read_chapter(game.once(page_studio).environment, path.resolve(), 1, {})


def references(workshop, path):
    """`verify` follows a text's Jinja without running it."""
    game = _fresh(path)
    Faults([*dangling(game), *typed_numbers(game)]).raise_any()


def template(workshop, path):
    game = _fresh(path)
    _as_html(render_sheets(game, Paper.A4, roster(game)[:1]))


def cards(workshop, path):
    game = _fresh(path)
    game.once(read_decks)


def maps(workshop, path):
    _as_html(render_maps(_fresh(path), Paper.A4))


def tokens(workshop, path):
    _as_html(RECIPES[Part.TOKENS].render(_fresh(path), Setup()))


def fighters(workshop, path):
    game = _kept(workshop, path)
    _as_html(render_sheets(game, Paper.A4, load_fighters(game, path)[:1]))


def columns(workshop, path):
    load_fighters(_kept(workshop, path), path.with_suffix(".csv"), columns=path)


def drawing(workshop, path):
    """A refusal is a sentence that starts with its place. The press says who asked for it."""
    folders = _kept(workshop, path).folders
    try:
        Resources(folders).get(ROOT + Path(*path.parts[1:]).as_posix())
    except ValueError as error:
        where, _, problem = str(error).partition(" ")
        faults = Faults()
        faults.add(Location.parse(where), problem)
        raise ContentError(*faults) from None


def settings(workshop, path):
    with mock.patch.dict(os.environ, BOUTBOOK_CONFIG_DIR=str(path.parent)):
        read_saved()
        read_trusted()


def lengths(workshop, path):
    """As `map` and `build` take them."""
    size, cell, bleed, offset, *_ = [*_words(path), "", "", "", ""]
    Setup.of("a4", "duplex", bleed, offset)
    entry = {"name": "Grid", "grid": "hex", "size": size, "cell": cell}
    maps = Document.of({"maps": [entry]}, Location("--size"))
    _as_html(render_maps(_kept(workshop, path), Paper.A4, maps))


def option(*command):
    """A reader of lines that are each the value of the command's last option."""

    def read(workshop, path):
        name, *fixed, flag = command
        given = [f"{flag}={word}" for word in _words(path)]
        with CliRunner().isolation():
            arguments = ["--debug", *name.split(), path.parts[0], *fixed, *given]
            boutbook.main(arguments, standalone_mode=False)

    return read


def _words(path):
    """A command line can hold any byte but 0."""
    return list(map(os.fsdecode, path.read_bytes().replace(b"\0", b"").splitlines()))


def _replayer():
    return Replayer({}, allow_code=False)


def _fresh(path):
    game = load_game(path.parts[0])
    game.once(read_schema)
    return game


def _kept(workshop, path):
    return workshop.kept(load_game, path.parts[0])


def _played(game):
    match = line_up(game, [[each] for each in drawn(game, 0)], {})
    players = seat_players(game, ["sensible"])
    table = table_for(game.engine, match.position, players, 0, listening=True)
    while match.position.winner is None and len(match.steps) < _STEPS:
        match.advance(table)
    return match


def _as_html(printable):
    """Everything that the press would measure is 20 mm."""
    layout = Layout(defaultdict(lambda: 1), lambda html: [20.0] * html.count("data-measure"))
    for section in printable.sections:
        printable.wrap(section.markup(layout) if callable(section.markup) else section.markup)
