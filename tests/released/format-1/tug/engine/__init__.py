"""A tug of war, which leans on as many of the engine's names as it can."""

from dataclasses import dataclass, field

from boutbook_engine import (
    SIDES,
    Area,
    Clock,
    Count,
    Engine,
    Event,
    Faces,
    Handful,
    MatchEnded,
    OneOnOne,
    Option,
    Piece,
    Positive,
    Scene,
    Side,
    Sum,
    TimeLimit,
    Track,
    ZoneBoard,
    event,
    remembered,
    require_word,
)

from .player import sensible


@dataclass(frozen=True, eq=False)
class Rules:
    die: Faces
    rope: Positive
    handful: Count
    limit: TimeLimit
    grips: dict[str, int]

    def __post_init__(self):
        for grip in self.grips:
            require_word("grips", grip)


@dataclass(frozen=True, eq=False)
class Profile:
    brawn: int


@dataclass(slots=True)
class Puller:
    side: Side
    profile: Profile = field(compare=False)
    rope: int


@dataclass(slots=True, kw_only=True)
class Tug(OneOnOne[Puller]):
    rules: Rules = field(compare=False)
    slope: int = field(compare=False)
    round: int = field(default=0, compare=False)


@event
class Pull(Event):
    rule: str = "pull"
    side: Side
    effort: Sum
    footing: Handful


@remembered
def grips_of(rules):
    return tuple(rules.grips)


def opening(rules, profiles, options):
    figures = {side: Puller(side, profiles[side], rules.rope) for side in SIDES}
    return Tug(figures=figures, rules=rules, slope=options["slope"])


def step(tug, table):
    rules = tug.rules
    tug.round += 1
    grips = table.choose_in_secret(dict.fromkeys(SIDES, grips_of(rules)), "grip")
    efforts = {}
    for side, puller in tug.figures.items():
        adds = {"brawn": puller.profile.brawn, "grip": rules.grips[grips[side]]}
        adds["slope"] = tug.slope if side is Side.RED else 0
        efforts[side] = Sum.rolled(side, table.roll(side, rules.die, "pull"), rules.die, adds)
    side = max(SIDES, key=lambda each: efforts[each].total)
    dice = sorted(table.roll_handful(side, rules.handful, rules.die, "footing"))
    if table.listening:
        footing = Handful(side, tuple(dice), rules.die, rules.die)
        table.note(Pull(side=side, effort=efforts[side], footing=footing))
    loser = tug.rival(tug.figures[side])
    loser.rope -= 1
    if not loser.rope:
        tug.finish(table, side, "dragged")


def scene(tug):
    pullers = tug.figures.items()
    return Scene(
        ZoneBoard(),
        pieces=tuple(
            Piece("puller", side, "bank") if each.rope else Piece("puller", side, "mud", None, "muddy")
            for side, each in pullers
        ),
        tracks=tuple(Track("rope", side, each.rope, tug.rules.rope) for side, each in pullers),
    )


ENGINE = Engine(
    rules=Rules,
    fighter=Profile,
    options=lambda rules: {"slope": Option(0, range(4))},
    state_keys=("round",),
    figure_keys=("rope",),
    events=(Pull, MatchEnded),
    choice_kinds=grips_of,
    clock=Clock(lambda tug: tug.rules.limit.rounds),
    opening=opening,
    step=step,
    flaws=lambda tug: ["rope is below 0" for each in tug.figures.values() if each.rope < 0],
    sensible=sensible,
    scene=scene,
    overlays={"mud": lambda tug, seat: [Area("mud", ("mud",))]},
)
