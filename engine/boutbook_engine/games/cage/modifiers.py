"""What is added to the die in each kind of roll, term by term."""

from collections.abc import Mapping
from dataclasses import dataclass

from boutbook_engine import remembered

from .gameplans import Declaration, declarations
from .rules import Ability, Effect, Gameplan, Position, Profile, Rules, Skill
from .state import Fight, Fighter

type Terms = dict[str, int]


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """How a fighter begins a minute, which holds for every roll in it."""

    rules: Rules
    profile: Profile
    gassed: bool
    dominant: bool
    set_up: bool

    def declarations(self, position: Position, gas: int) -> Mapping[str, Declaration]:
        return declarations(self.rules, position, self.profile.ability, self.dominant, gas)

    @remembered
    def will(self, declared: Declaration, takedown: bool) -> Terms:
        """`takedown` is whether either fighter has declared one."""
        return {
            **(self._skill(declared.gameplan.skill) if declared.gameplan else {}),
            "hard": self.rules.hard.will * declared.hard,
            **self._strong(self.rules.crazy_strong.takedown * takedown),
            **self._artist(declared.effect),
            **self._set_up(),
            **self._dominant(),
            **self._gassed(),
        }

    @remembered
    def test(self, gameplan: Gameplan) -> Terms:
        takedown = gameplan.effect is Effect.TAKEDOWN
        stat = self.profile.linked[gameplan.skill]
        return {
            stat: self.profile.stats[stat],
            **self._strong(self.rules.crazy_strong.takedown * takedown),
            **self._artist(gameplan.effect),
            **self._dominant(),
            **self._gassed(),
        }

    def damage(self, gameplan: Gameplan) -> Terms:
        return {"gameplan": gameplan.damage, "dominant": gameplan.dominant_damage * self.dominant}

    def scramble(self, skill: Skill) -> Terms:
        return self._skill(skill) | self._strong(self.rules.crazy_strong.takedown) | self._gassed()

    def knockout_attack(self) -> Terms:
        strong = self._strong(self.rules.crazy_strong.finish)
        return {"power": self.profile.power} | strong | self._gassed()

    def knockout_defence(self) -> Terms:
        return {"heart": self.profile.heart} | self._gassed()

    def submission_attack(self) -> Terms:
        return {
            **self._skill(Skill.SUBMISSIONS),
            **self._strong(self.rules.crazy_strong.finish),
            **self._artist(Effect.SUBMISSION),
            **self._set_up(),
            **self._dominant(),
            **self._gassed(),
        }

    def submission_defence(self) -> Terms:
        stronger = self.profile.power > self.profile.trained[Skill.SUBMISSIONS]
        best = {"power": self.profile.power} if stronger else self._skill(Skill.SUBMISSIONS)
        return best | self._dominant() | self._gassed()

    def _skill(self, skill: Skill) -> Terms:
        return {skill: self.profile.trained[skill]}

    def _strong(self, bonus: int) -> Terms:
        return {Ability.CRAZY_STRONG: bonus} if self.profile.ability is Ability.CRAZY_STRONG else {}

    def _artist(self, effect: Effect | None) -> Terms:
        if effect is Effect.SUBMISSION and self.profile.ability is Ability.SUBMISSION_ARTIST:
            return {Ability.SUBMISSION_ARTIST: self.rules.submission_artist.bonus}
        return {}

    def _set_up(self) -> Terms:
        return {"set-up": self.rules.modifiers.set_up} if self.set_up else {}

    def _dominant(self) -> Terms:
        return {"dominant": self.rules.modifiers.dominant} if self.dominant else {}

    def _gassed(self) -> Terms:
        return {"gassed": self.rules.modifiers.gassed} if self.gassed else {}


_form = remembered(Form)


def form_of(fight: Fight, fighter: Fighter) -> Form:
    """The same form is the same object, so what it has worked out serves the next minute too."""
    dominant = fight.dominant is fighter.side
    return _form(fight.rules, fighter.profile, fighter.gas == 0, dominant, fighter.set_up)
