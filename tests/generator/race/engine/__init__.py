"""A race. Both runners pick a gait in secret, and each gait beats the next by `rules.upset`."""

from dataclasses import dataclass, field

from boutbook_engine import DRAW, Engine, Event, MatchEnded, Scene, State, event, random_player

SIDES = ("red", "blue")


@dataclass
class Rules:
    gaits: dict[str, int]
    upset: int
    stats: dict[str, int]
    head_start: int
    rounds: int
    cramp_on: int


@dataclass
class Profile:
    legs: int
    lungs: int


@dataclass
class Runner:
    profile: Profile = field(compare=False)
    run: int = 0


@dataclass(kw_only=True)
class Race(State[Runner]):
    rules: Rules = field(compare=False)
    round: int = 0


@event
class Cramp(Event):
    rule: str = "cramp"


def opening(rules, profiles, options):
    figures = {seat: Runner(profile) for seat, profile in profiles.items()}
    figures["red"].run = rules.head_start
    return Race(figures=figures, rules=rules)


def step(race, table):
    rules, gaits = race.rules, list(race.rules.gaits)
    race.round += 1
    picks = table.choose_in_secret(dict.fromkeys(race.figures, gaits), "gait")
    for seat, runner in race.figures.items():
        roll = table.roll(seat, 20, "run")
        if roll >= rules.cramp_on and table.listening:
            table.note(Cramp())
        runner.run += roll + rules.gaits[picks[seat]]
        runner.run += sum(getattr(runner.profile, key) * n for key, n in rules.stats.items())
        runner.run += rules.upset * (gaits[gaits.index(picks[seat]) - 1] in picks.values())
    if race.round == rules.rounds:
        far = max(runner.run for runner in race.figures.values())
        first = [seat for seat, runner in race.figures.items() if runner.run == far]
        race.finish(table, first[0] if len(first) == 1 else DRAW, "tape")


ENGINE = Engine(
    rules=Rules,
    fighter=Profile,
    sides={side: (side,) for side in SIDES},
    state_keys=("round",),
    figure_keys=("run",),
    events=(Cramp, MatchEnded),
    choice_kinds=lambda rules: list(rules.gaits),
    opening=opening,
    step=step,
    flaws=lambda race: (),
    sensible=random_player,
    scene=lambda race: Scene(None),
)
