"""Which typed numbers refer to a changed rule value."""

import pytest

from boutbook import built_in_games, load_game
from boutbook.verify.text.intended_numbers import IntendedNumbers
from boutbook.verify.text.number_sources import collect_printed_wordings
from boutbook.verify.text.numerals import Numerals
from boutbook.verify.text.stale_matcher import StaleMatcher
from boutbook.verify.text.stale_numbers import find_stale_numbers
from boutbook.verify.text.stemmer import Stemmer
from boutbook.verify.text.values import values

RULES = """
    summit: 6  # steps
    die: 6
    hand_size: 5
    starting_health: 20
    target_score: 1000
    crit_chance: 0.25
    rounds: 3
    actions: 2
    draw: 1
    rerolls: 1
    attack_roll: 2D6
    zones: [high, mid, low]
    prices: [4, 7, 12]
    moves:
      slam: {cost: 2, to_hit: 4, bonus: 3}
      dive: {cost: 2, to_hit: 5, bonus: -1}
"""
CHANGES = {
    "summit": 9,
    "die": 8,
    "hand_size": 7,
    "starting_health": 25,
    "target_score": 1500,
    "crit_chance": 0.3,
    "rounds": 4,
    "actions": 3,
    "attack_roll": "3D6",
    "zones": ["high", "mid", "low", "floor"],
    "prices": [4, 8, 12],
    "moves.slam.cost": 3,
    "moves.slam.to_hit": 3,
    "moves.dive.bonus": -2,
}


@pytest.fixture
def find_errors(write):
    def find_errors_in_chapter(text, key, *, rules=RULES, language="en"):
        write("g/game.yaml", f"format: 1\ntitle: G\nlanguage: {language}\n")
        write("g/rules.yaml", rules)
        write("g/book/1.md", f"# Rules\n\n{text}\n")
        return find_stale_numbers(load_game("g", overrides={key: CHANGES.get(key, 9)}))

    return find_errors_in_chapter


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("summit", "The summit is 6 steps away."),
        ("summit", "Climb 6 steps to win."),
        ("summit", "Climb six steps to win."),
        ("summit", "Six steps, and you are there."),
        ("summit", "Climb **6** long steps."),
        ("summit", "Climb 6&nbsp;steps."),
        ("summit", "Climb 6\nsteps."),
        ("summit", "It is a 6-step climb."),
        ("summit", "Whoever reaches step 6 wins."),
        ("summit", "You win on the sixth step."),
        ("summit", "You win on the 6th step."),
        ("summit", "The summit is 6 spaces away."),
        ("summit", "Summit: 6"),
        ("summit", "The summit is at\n6. Climb!"),
        ("summit", "## The summit\n\nIt is at 6."),
        ("summit", "## Six steps to glory"),
        ("summit", "| Goal | Steps |\n|---|---|\n| Top | 6 |"),
        ("summit", "| Name | Value |\n|---|---|\n| Summit | 6 |"),
        ("summit", "Name | Steps\n---|---\nTop | 6"),
        ("summit", "::: rule win Six steps\nYou win.\n:::"),
        ("summit", "::: tip Only 6 steps\nGo on.\n:::"),
        ("summit", "Climb `6` steps."),
        ("summit", "Climb {{ 6 }} steps."),
        ("summit", "Climb {{ 6|spelt }} steps."),
        ("summit", 'Climb {{ 6|counted("step") }}.'),
        ("summit", 'Climb {{ "6 steps" if rules.die else "nothing" }}.'),
        ("summit", "{% set summit = 6 %}Go."),
        ("summit", "{% set goal = 6 %}Climb {{ goal }} steps."),
        ("summit", '{% set note = "Climb 6 steps" %}{{ note }}'),
        ("summit", "{% for step in range(1, 7) %}x{% endfor %}"),
        ("die", "Roll a D6."),
        ("die", "Roll 3d6."),
        ("die", "Roll a six-sided die."),
        ("die", "Roll a {{ 6|dice }}."),
        ("hand_size", "Deal each player a hand of 5 cards."),
        ("hand_size", "Draw until you have five cards in your hand."),
        ("rounds", "Play {{ rules.rounds }} turns.\n\nStop after turn 3."),
        ("hand_size", "Draw {{ rules.hand_size }} cards.\n\nDeal 5 cards to each player."),
        ("starting_health", "You start with 20 health."),
        ("starting_health", "Everyone has 20HP."),
        ("starting_health", "Set your dial to twenty."),
        ("target_score", "The first to 1,000 wins."),
        ("crit_chance", "A blow is critical 25% of the time."),
        ("rounds", "Play three rounds."),
        ("rounds", "The game ends after round 3."),
        ("rounds", "The game ends after the third round."),
        ("actions", "Take two actions."),
        ("actions", "Take 2 actions."),
        ("draw", "Draw one card."),
        ("draw", "Draw 1 card."),
        ("rerolls", "You have one reroll."),
        ("rerolls", "Rerolls: 1"),
        ("attack_roll", "Roll 2d6."),
        ("zones", "There are three zones."),
        ("zones", "Pick one of 3 coloured zones."),
        ("prices", "The middle price is 7."),
        ("moves.slam.cost", "A slam costs 2 SP."),
        ("moves.slam.cost", "A slam costs two SP."),
        ("moves.slam.cost", "| Move | Cost |\n|---|---|\n| Slam | 2 |\n| Dive | 2 |"),
        ("moves.slam.to_hit", "A slam needs 4+."),
        ("moves.dive.bonus", "A dive adds −1."),
        ("moves.dive.bonus", "Subtract 1 from a dive."),
    ],
)
def test_find_stale_numbers_reports_former_value(find_errors, key, text):
    (error,) = find_errors(text, key)
    assert f"rules.{key}" in error.message
    assert not error.warning


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("summit", "The summit is 9 steps away."),
        ("summit", "The summit is 16 steps away, or 6.5, or 60."),
        ("summit", "Roll a D6 to climb towards the summit."),
        ("summit", "Roll a six-sided die to climb towards the summit."),
        ("summit", "Deal 6 cards."),
        ("summit", "On a 6, roll again."),
        ("summit", "Roll a 6 to take two steps."),
        ("summit", "## The summit\n\nDeal 6 cards."),
        ("summit", "Up to 6 players race to the summit."),
        ("summit", "For the summit, see page 6 and rule 1.6."),
        ("summit", "5. Rest.\n6. Step to the summit."),
        ("summit", "| Roll | Result |\n|---|---|\n| 6 | Take a step |"),
        ("summit", "Climb [6]{.meant} steps, or [six steps]{.meant}."),
        ("summit", "{# The summit was 6 steps away. #}"),
        ("summit", "{% if rules.summit == 6 %}Climb six steps.{% endif %}"),
        ("summit", "![The summit](art/6-steps.png)"),
        ("summit", "::: rule step-6 Summit\nGo.\n:::"),
        ("die", "Climb 6 steps."),
        ("die", "Take 6 dice."),
        ("hand_size", "A dive hits on 5+."),
        ("hand_size", "Take 5 coins."),
        ("starting_health", "A game takes 20 minutes."),
        ("starting_health", "Roll a D20."),
        ("starting_health", "The box has 20 cards."),
        ("rounds", "A slam adds +3."),
        ("rounds", "There are three zones."),
        ("rounds", "Each round, draw 3 cards."),
        ("actions", "Two players take turns at their actions."),
        ("actions", "A slam costs 2 SP."),
        ("actions", "Your first action may move two pieces."),
        ("draw", "Give one card to your rival."),
        ("draw", "Draw, and then take 1 damage."),
        ("rerolls", "Reroll one die."),
        ("attack_roll", "Roll 12D6, or [2D6]{.meant}."),
        ("zones", "Play three rounds in each zone."),
        ("moves.slam.cost", "A dive costs 2 SP."),
        ("moves.slam.cost", "Two wrestlers slam each other."),
        ("moves.dive.bonus", "After a dive, add +1."),
    ],
)
def test_find_stale_numbers_ignores_unrelated_number(find_errors, key, text):
    assert find_errors(text, key) == []


@pytest.mark.parametrize(
    ("language", "rules", "stale", "unrelated"),
    [
        ("de", "x: 6  # Schritte", "Nach sechs Schritten gewinnst du.", "Nimm sechs Karten."),
        ("de", "x: 1.5  # Zoll", "Ziehe 1,5 Zoll weit.", "Ziehe 1 Karte und 5 Marker."),
        ("de", "x: 6  # Würfel", "Wirf einen W6.", "Nimm 6 Karten."),
        ("de", "x: 6", "Wirf {{ rules.x|dice }}.\n\nWirf 2W6.", "Wirf W{{ rules.x }}. 6 Karten."),
        ("es", "x: 6  # pasos", "Sube seis pasos.", "Roba seis cartas."),
        ("fr", "x: 6", "Il y a {{ rules.x }} cases.\n\nAvance de six cases.", "Six cartes."),
        ("ru", "x: 6  # шаги", "До вершины шесть шагов.", "Возьмите шесть карт."),
        ("ja", "x: 6  # 歩", "頂上まで6歩です。", "カードを6枚引く。"),
    ],
)
def test_find_stale_numbers_reads_other_languages(find_errors, language, rules, stale, unrelated):
    assert len(find_errors(stale, "x", rules=rules, language=language)) == 1
    assert find_errors(unrelated, "x", rules=rules, language=language) == []


@pytest.mark.parametrize("name", [*built_in_games(), "samples/saltwick", "templates/starter"])
def test_stale_matcher_reports_nothing_when_any_built_in_value_changes(name, pytestconfig):
    game = load_game(pytestconfig.rootpath / name if "/" in name else name)
    known, intended = game.once(values), game.once(IntendedNumbers)
    wordings = collect_printed_wordings(game)
    matcher = StaleMatcher(wordings, known, game.once(Numerals), game.once(Stemmer))
    errors = [
        f"{match.wording.where(match.numeral.start)}: {value.key}"
        for value in known
        for match in matcher.find_matches({value.key: [value.quantity]})
        if not intended.is_intended(match.wording, match.numeral)
    ]
    assert errors == []
