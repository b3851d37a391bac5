"""A fight: two handfuls of attack dice at once, and then the saves."""

from boutbook_engine import Handful, Sum, Table, Term

from .events import Attack, Fight, Save
from .harm import dice_lost
from .rules import Choice, Rules
from .state import Figure, Skirmish


def pick_a_fight(match: Skirmish, table: Table, figure: Figure, enemies: list[Figure]) -> None:
    offers = {f"{Choice.FIGHT} {each.seat}": each for each in enemies}
    enemy = offers[table.choose(figure.seat, list(offers), "fight")]
    if table.listening:
        spared = tuple(each.seat for each in offers.values() if each is not enemy)
        table.note(Fight(seat=figure.seat, enemy=enemy.seat, spared=spared))
    dealt = _attack(match.rules, table, figure, enemy)
    returned = _attack(match.rules, table, enemy, figure)
    _save(match.rules, table, enemy, dealt)
    _save(match.rules, table, figure, returned)


def pool(rules: Rules, attacker: Figure, defender: Figure) -> dict[str, int]:
    """The attacker's dice, by where they come from."""
    profile = attacker.profile
    dice = {
        "combat": profile.combat,
        "weapon": profile.weapon_dice,
        "weapon_skill": profile.weapon_skill,
        "bare-head": 0 if defender.profile.helmet else rules.helmet.bare_head,
        "hurt": -dice_lost(rules, attacker),
    }
    dice["last-die"] = max(0, rules.melee.fewest_dice - sum(dice.values()))
    return dice


def _attack(rules: Rules, table: Table, attacker: Figure, defender: Figure) -> int:
    seat, sources = attacker.seat, pool(rules, attacker, defender)
    dice = table.roll_handful(seat, sum(sources.values()), rules.die, "attack")
    if table.listening:
        roll = Handful(seat, tuple(dice), rules.die, defender.profile.hit_on)
        counted = Sum.of(seat, *(Term(*source) for source in sources.items()))
        table.note(Attack(seat=seat, enemy=defender.seat, pool=counted, roll=roll))
    return _successes(dice, defender.profile.hit_on)


def _successes(dice: list[int], needs: int) -> int:
    return len([die for die in dice if die >= needs])


def _save(rules: Rules, table: Table, defender: Figure, struck: int) -> None:
    if not struck:
        return
    seat, profile, before = defender.seat, defender.profile, defender.hits
    dice = table.roll_handful(seat, struck + profile.shield_dice, rules.die, "save")
    defender.hits += max(0, struck - _successes(dice, profile.save_on))
    if table.listening:
        table.note(
            Save(
                seat=seat,
                struck=struck,
                shield=profile.shield_dice > 0,
                roll=Handful(seat, tuple(dice), rules.die, profile.save_on),
                before=before,
                after=defender.hits,
                newly_wounded=before < profile.toughness <= defender.hits,
            )
        )
