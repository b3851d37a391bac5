"""Figures for engines whose play depends on more than `==` compares, or on hidden state."""

from fractions import Fraction
from pathlib import Path
from textwrap import dedent

import pytest

from boutbook import ContentError, built_in_games, load_game, odds, play, simulate
from boutbook.examples.play import line_up
from boutbook.examples.players import seat_players
from boutbook.examples.purity import CallSample
from boutbook.lab.chances import chances
from boutbook.lab.odds import first_pairing

# Round 1 stores a D6, and round 2 reads it: red wins on a 5 or 6, which is 1 in 3.
STORE_THEN_READ = """
{declarations}
def step(game, table):
    game.round += 1
    red = game.figures["red"]
    if not game.score:
        game.score, die = 1, table.roll("red", 6, "die")
        {store}
    else:
        game.finish(table, "red" if {test} else "blue", "end")
"""
STATE_FIELD = "@dataclass(kw_only=True)\nclass Game(Base):\n    memo: object = field({})"
HIDDEN_FIELD = "field(default=0, compare=False)"
STORAGE_CASES = {
    "state": (STATE_FIELD.format("default=0, compare=False"), "game.memo = die", "game.memo > 4"),
    "accumulated": (
        STATE_FIELD.format("default=0, compare=False"),
        "game.memo += die",
        "game.memo + 1 > 5",
    ),
    "none": (
        STATE_FIELD.format("default=None, compare=False"),
        "game.memo = die if die > 4 else None",
        "game.memo is not None",
    ),
    "identity": (
        "HIGH, LOW = object(), object()\n" + STATE_FIELD.format("default=None, compare=False"),
        "game.memo = HIGH if die > 4 else LOW",
        "game.memo is HIGH",
    ),
    "joined": (
        STATE_FIELD.format("default='', compare=False"),
        "game.memo = str(die)",
        "''.join([game.memo]) in '56'",
    ),
    "vars": (
        STATE_FIELD.format("default=0, compare=False"),
        "game.memo = die",
        "vars(game)['memo'] > 4",
    ),
    "figure": (
        f"@dataclass(slots=True)\nclass Figure:\n    memo: int = {HIDDEN_FIELD}",
        "red.memo = die",
        "red.memo > 4",
    ),
    "frozen figure": (
        f"@dataclass(frozen=True, slots=True)\nclass Figure:\n    memo: int = {HIDDEN_FIELD}",
        "game.figures['red'] = replace(red, memo=die)",
        "red.memo > 4",
    ),
    "nested": (
        f"@dataclass(frozen=True)\nclass Box:\n    memo: int = {HIDDEN_FIELD}\n"
        + STATE_FIELD.format("default=(Box(),)"),
        "game.memo = (Box(die),)",
        "game.memo[0].memo > 4",
    ),
    "custom eq": (
        "class Box:\n    def __init__(self, die): self.die = die\n"
        "    def __eq__(self, other): return True\n    def __hash__(self): return 0\n"
        + STATE_FIELD.format("default=Box(0)"),
        "game.memo = Box(die)",
        "game.memo.die > 4",
    ),
    "new plain object": (
        "class Box:\n    def __init__(self, die): self.die = die\n"
        + STATE_FIELD.format("default=None"),
        "game.memo = Box(die)",
        "game.memo.die > 4",
    ),
    "undeclared": ("", "game.memo = die", "game.memo > 4"),
}


def find_line(text):
    lines = Path("toy/engine/__init__.py").read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


@pytest.mark.parametrize("case", STORAGE_CASES)
def test_odds_are_correct_when_step_reads_uncompared_value(write_engine, case):
    declarations, store, test = STORAGE_CASES[case]
    game = write_engine(STORE_THEN_READ.format(declarations=declarations, store=store, test=test))
    assert odds(game).wins["red"] == pytest.approx(1 / 3)


def test_odds_are_correct_when_player_reads_uncompared_field(write_engine):
    declarations, store, _ = STORAGE_CASES["state"]
    player = "\nsensible = lambda game, question, stream: question.choices[game.memo <= 4]"
    test = "table.choose('red', ['left', 'right'], 'side') == 'left'"
    source = STORE_THEN_READ.format(declarations=declarations + player, store=store, test=test)
    assert odds(write_engine(source)).wins["red"] == pytest.approx(1 / 3)


def test_odds_merge_positions_when_uncompared_fields_are_only_written(write_engine):
    game = write_engine("""
        @dataclass(kw_only=True)
        class Game(Base):
            total: int = field(default=0, compare=False)
            log: tuple = field(default=(), compare=False)
            last: object = field(default=None, compare=False)

        def step(game, table):
            game.round += 1
            die = table.roll("red", 6, "die")
            game.total += die
            game.log += (die,)
            game.last = frozenset([die])
            if die > 3:
                game.finish(table, "red" if die == 6 else "blue", "end")
    """)
    result = odds(game)
    assert (result.wins["red"], result.positions) == (pytest.approx(1 / 3), 1)
    state = line_up(game, first_pairing(game), {}).position
    assert type(state).total == 0


# Red wins if it chooses the same side twice in a row.
CHOOSE_TWICE = """
def step(game, table):
    game.round += 1
    side = 1 + (table.choose("red", ["left", "right"], "side") == "left")
    if game.score:
        game.finish(table, "red" if side == game.score else "blue", "end")
    game.score = side
"""
STATEFUL_PLAYERS = {
    "global": """
        last = "left"
        def sensible(game, question, stream):
            global last
            choice, last = last, stream.pick(question.choices)
            return choice""",
    "closure": """
        def create_player():
            history = ["left"]
            def sensible(game, question, stream):
                history.append(stream.pick(question.choices))
                return history[-2]
            return sensible
        sensible = create_player()""",
    "object": """
        class Bot:
            last = "left"
            def __call__(self, game, question, stream):
                choice, self.last = self.last, stream.pick(question.choices)
                return choice
        sensible = Bot()""",
    "function attribute": """
        def sensible(game, question, stream):
            sensible.calls += 1
            return question.choices[sensible.calls % 3 == 0]
        sensible.calls = 0""",
    "mutable default": """
        def sensible(game, question, stream, used=[]):
            used.append(1)
            return question.choices[len(used) == 1]""",
    "iterator": """
        sides = itertools.cycle(["left", "left", "right"])
        def sensible(game, question, stream):
            return next(sides)""",
    "random": """
        def sensible(game, question, stream):
            return random.choice(question.choices)""",
}


@pytest.mark.parametrize("compute", [odds, simulate])
@pytest.mark.parametrize("case", STATEFUL_PLAYERS)
def test_figures_are_refused_when_player_keeps_state(write_engine, case, compute):
    game = write_engine(CHOOSE_TWICE + dedent(STATEFUL_PLAYERS[case]))
    name, definition = ("Bot", "def __call__") if case == "object" else ("sensible", "def sensible")
    expected = rf"toy.engine.__init__\.py:{find_line(definition)}: .*the player `{name}`"
    with pytest.raises(ContentError, match=expected):
        compute(game)


@pytest.mark.parametrize(
    "player",
    [
        """
        plan = {}
        def sensible(game, question, stream):
            if game.round == 1:
                plan["side"] = stream.pick(question.choices)
            return plan["side"]""",
        """
        def sensible(game, question, stream):
            if game.round == 1:
                game.plan = stream.pick(question.choices)
            return game.plan""",
        """
        plans = {}
        def sensible(game, question, stream):
            return plans.setdefault(stream, stream.pick(question.choices))""",
    ],
    ids=["reset in round 1", "stored on the state", "keyed by stream"],
)
def test_only_odds_are_refused_when_player_keeps_state_within_one_match(write_engine, player):
    game = write_engine(CHOOSE_TWICE + dedent(player))
    assert simulate(game, matches=50).wins["red"] == 50
    with pytest.raises(ContentError, match=rf":{find_line('def sensible')}: .*player `sensible`"):
        odds(game)


def test_odds_ignore_stateful_player_when_it_is_not_seated(write_engine):
    game = write_engine(CHOOSE_TWICE + dedent(STATEFUL_PLAYERS["global"]))
    assert odds(game, players=["random"]).wins["red"] == pytest.approx(1 / 2)


@pytest.mark.parametrize(
    "cached",
    [
        "weigh = remembered(weigh)",
        "weigh = functools.cache(weigh)",
        "def weigh(key, compute=weigh, memo={}): return memo.setdefault(key, compute(key))",
        "def weigh(key, compute=weigh, log=[]): return log.append(key) or compute(key)",
    ],
)
def test_figures_are_computed_when_player_only_caches_or_logs(write_engine, cached):
    player = f"""
        def weigh(key):
            return [3, 1]
        {cached}
        def sensible(game, question, stream):
            return stream.pick_weighted(question.choices, weigh(game.score))"""
    game = write_engine(CHOOSE_TWICE + dedent(player))
    assert odds(game).wins["red"] == pytest.approx((3 / 4) ** 2 + (1 / 4) ** 2)
    assert simulate(game, matches=20).matches == 20


STATEFUL_STEP = """
    last = [1]
    def step(game, table):
        game.round += 1
        previous, last[0] = last[0], table.roll("red", 6, "die")
        game.finish(table, "red" if previous > 3 else "blue", "end")
"""


@pytest.mark.parametrize(
    "compute", [odds, simulate, lambda game: chances(game, "start", "winner", {})]
)
@pytest.mark.parametrize(
    "source",
    [STATEFUL_STEP, STATEFUL_STEP.replace("previous > 3", "random.random() < 0.5")],
    ids=["global", "random"],
)
def test_figures_are_refused_when_step_keeps_state(write_engine, source, compute):
    game = write_engine(source)
    with pytest.raises((ContentError, ValueError), match=rf":{find_line('def step')}: .*`step`"):
        compute(game)


def test_odds_are_refused_when_only_rare_roll_sets_hidden_state(write_engine):
    game = write_engine("""
        seen = set()
        def step(game, table):
            if table.roll("red", 100, "first") == 37 == table.roll("red", 100, "second"):
                seen.add("jackpot")
            game.finish(table, "red" if seen else "blue", "end")
    """)
    with pytest.raises(ContentError, match="the step `step`"):
        odds(game)


def test_odds_error_names_field_when_step_mutates_shared_value(write_engine):
    game = write_engine("""
        @dataclass(kw_only=True)
        class Game(Base):
            hits: list = field(default_factory=list, compare=False)

        def step(game, table):
            game.hits.append(table.roll("red", 6, "die"))
            if len(game.hits) % 2 == 0:
                game.finish(table, "red" if game.hits[-2] > 4 else "blue", "end")
    """)
    with pytest.raises(ContentError, match="modifies the value of the field `hits` in place"):
        odds(game)


def test_search_is_refused_when_step_keeps_state_within_one_match(write_engine):
    game = write_engine("""
        total = [0]
        def step(game, table):
            game.round += 1
            total[0] = table.roll("red", 6, "die") + (total[0] if game.round > 1 else 0)
            table.choose("red", ["left", "right"], "side")
            if game.round == 3:
                game.finish(table, "red" if total[0] > 10 else "blue", "end")
    """)
    assert simulate(game, matches=20).matches == 20
    with pytest.raises(ContentError, match="search player's playouts: the step `step`"):
        simulate(game, matches=1, players=["search:2"])
    with pytest.raises(ContentError, match="search player's playouts: the step `step`"):
        play(game, seed=0, players=["search:2"])


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ("dice[0] >= 5", Fraction(1, 3)),
        ("dice[0] > dice[1]", Fraction(15, 36)),
        ("sum(dice) >= 17", Fraction(4, 216)),
    ],
)
def test_odds_are_correct_when_step_indexes_handful(write_engine, test, expected):
    game = write_engine(f"""
        def step(game, table):
            dice = table.roll_handful("red", 3, 6, "dice")
            game.finish(table, "red" if {test} else "blue", "end")
    """)
    assert odds(game).wins["red"] == pytest.approx(float(expected))
    assert chances(game, "start", "winner", {})["red"] == expected


@pytest.mark.slow_but_for("troopers")
@pytest.mark.parametrize("name", built_in_games())
def test_built_in_engine_passes_checks_that_it_skips_at_run_time(name):
    game = load_game(name)
    opening = line_up(game, first_pairing(game), {}).position
    sample = CallSample(game, opening, seat_players(game, ["sensible"]), "exact odds")
    sample.require_pure()
    assert sample.find_ordered_purposes(()) == set()


@pytest.mark.parametrize("compute", [odds, simulate])
def test_figures_are_refused_when_player_returns_illegal_choice(write_engine, compute):
    game = write_engine(CHOOSE_TWICE + "def sensible(game, question, stream): return 'Left'")
    with pytest.raises(ContentError, match="returned 'Left', but must return left or right"):
        compute(game)
