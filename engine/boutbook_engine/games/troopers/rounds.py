"""One round: choose, reveal, pay or recharge, roll, take damage, and check for exhaustion."""

from collections.abc import Mapping, Sequence

from boutbook_engine import DRAW, SIDES, Sum, Table, Term, remembered

from .events import Blows, Revealed, Standoff, Tallied
from .exchanges import Card, Exchange, blows_of, compare, exchange_of, hand_of
from .rules import Rules, Stance
from .state import Duel, Trooper

# An enum is slow to give up its members, and every round asks for this.
_DEFEND = Stance.DEFEND


def play_round(duel: Duel, table: Table) -> None:
    duel.round += 1
    red, blue = duel.figures["red"], duel.figures["blue"]
    red.face_up, blue.face_up = red_card, blue_card = _reveal(duel, table)
    red_takes, blue_takes = _exchange_blows(duel, table, red_card, blue_card)
    _tally(duel.rules, table, red, red_card.stance, red_takes)
    _tally(duel.rules, table, blue, blue_card.stance, blue_takes)

    if red.stamina <= 0 or blue.stamina <= 0:
        standing = [trooper.side for trooper in (red, blue) if trooper.stamina > 0]
        duel.finish(table, standing[0] if standing else DRAW, "exhaustion")


def _reveal(duel: Duel, table: Table) -> tuple[Card, Card]:
    hand, offers = _dealt(duel.rules)
    picks = table.choose_in_secret(offers, "card")
    red, blue = hand[picks["red"]], hand[picks["blue"]]
    if table.listening:
        table.note(
            Revealed(
                round=duel.round,
                red_stance=red.stance,
                red_zone=red.zone,
                blue_stance=blue.stance,
                blue_zone=blue.zone,
                exchange=exchange_of(red, blue),
            )
        )
    return red, blue


@remembered
def _dealt(rules: Rules) -> tuple[Mapping[str, Card], Mapping[str, Sequence[str]]]:
    """Every card by its choice, and each side's choices: both always hold them all."""
    hand = hand_of(rules.zones)
    return hand, dict.fromkeys(SIDES, tuple(hand))


def _exchange_blows(
    duel: Duel, table: Table, red_card: Card, blue_card: Card
) -> tuple[float, float]:
    """Roll, unless both defend, and give the damage that each trooper takes."""
    if red_card.stance is blue_card.stance is _DEFEND:
        if table.listening:
            table.note(Standoff())
        return 0, 0

    red, blue = duel.figures["red"], duel.figures["blue"]
    red_roll = table.roll(red.side, red.dice[red_card.stance], red_card.stance)
    blue_roll = table.roll(blue.side, blue.dice[blue_card.stance], blue_card.stance)
    taken = blows_of(duel.rules, red_card, blue_card, red_roll - blue_roll)
    if table.listening:
        table.note(_account(duel, (red_card, blue_card), (red_roll, blue_roll), taken))
    return taken


def _account(
    duel: Duel, cards: tuple[Card, Card], rolls: tuple[int, int], taken: tuple[float, float]
) -> Blows:
    """The exchange as the striker saw it or, if both struck, the higher roller. Red is first."""
    exchange = exchange_of(*cards)
    striking = Stance.DEFEND if exchange is Exchange.COUNTER else Stance.ATTACK
    me = max((i for i, card in enumerate(cards) if card.stance is striking), key=rolls.__getitem__)
    rival = 1 - me
    roll, rival_roll = (
        Sum.rolled(SIDES[i], rolls[i], duel.figures[SIDES[i]].dice[cards[i].stance])
        for i in (me, rival)
    )
    return Blows(
        rule=exchange,
        exchange=exchange,
        side=SIDES[me],
        zone=cards[me].zone,
        roll=roll,
        rival_roll=rival_roll,
        rolled=compare(rolls[me], rolls[rival]),
        dealt=taken[rival],
        taken=taken[me],
    )


def _tally(rules: Rules, table: Table, trooper: Trooper, stance: Stance, damage: float) -> None:
    """The recharge comes before the damage, so a trooper at its maximum gets nothing from it."""
    before, defending = trooper.stamina, stance is _DEFEND
    cost = 0 if defending else rules.attack.cost
    recharge = min(rules.defend.recharge, trooper.maximum - before) if defending else 0
    left = before - cost + recharge - damage
    trooper.stamina = left if left > 0 else 0.0
    if table.listening:
        terms = {"stamina": before, "cost": -cost, "recharge": recharge, "damage": -damage}
        table.note(
            Tallied(
                side=trooper.side,
                stance=stance,
                stamina=Sum.of(trooper.side, *(Term(*term) for term in terms.items())),
                before=before,
                after=trooper.stamina,
                capped=defending and recharge < rules.defend.recharge,
            )
        )
