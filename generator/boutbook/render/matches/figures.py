"""What a chapter can ask the engine for: example boxes, a whole match, and diagrams."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from boutbook_engine import Scene, State, ZoneBoard

from ...examples.example import Example, run_example
from ...examples.intent import Intent
from ...examples.match import Match
from ...faults import ContentError, Location, suggest
from ...load.engines import blaming_the_engine
from ...load.vocabulary import Vocabulary
from ..fighter_view import cast_of
from ..templating.environment import Environment
from ..templating.prose import Blocks
from .board import BoardView, Draughtsman
from .narration import Beat, Narrator, Row

_SMALL_BOARD = 33.0
"""The width of each of two diagrams that share a column, in millimetres."""
_LARGE_BOARD = 47.0
_COORDINATES = 4.0
"""The room that a board without coordinates gains."""
_QUOTED_CALLS = 2


@dataclass(frozen=True, slots=True)
class Picture:
    board: BoardView
    caption: str
    subject: str = ""
    """Whose overlay it shows."""


class Figures:
    def __init__(self, environment: Environment, narrator: Narrator) -> None:
        self._environment, self._game, self._narrator = environment, environment.game, narrator
        self._draughtsman = Draughtsman(environment)

    def example(
        self,
        name: str,
        rule: str | None = None,
        overlay: str | None = None,
        seat: str | None = None,
        pictures: bool = True,
    ) -> Markup:
        """A box with commentary, each sum term by term, and diagrams if anything moved.

        It cites the `rule`. With an `overlay`, the opening position has that drawn on it,
        from the `seat`'s view.
        """
        example, match = self._played(name)
        narrator, beats = self._narrator, list(self._narrator.beats(match))
        lines: list[Row | list[Markup]] = []
        told: list[Row | Markup] = [narrator.frame(match, "opening")]
        for beat in beats:
            rows = narrator.rows(beat)
            told += [*rows, narrator.markup(beat, "then" if rows else "say")]
        for item in filter(None, [*told, narrator.frame(match, "closing")]):
            if isinstance(item, Row):
                lines.append(item)
            elif lines and isinstance(lines[-1], list):
                lines[-1].append(item)
            else:
                lines.append([item])

        return self._environment.render(
            "example.html",
            title=example.script.says.title or self._game.once(Vocabulary).language.tidied(name),
            source=Location.of(example.script.path, 1),
            rule=rule or self._rule_shown(example, match),
            calls=self._calls(beats),
            lines=lines,
            pictures=self._pictures(match, overlay, seat) if pictures else [],
            gauges=self._gauges(match),
        )

    def whole_match(self, name: str) -> Blocks:
        """A match told round by round, each with the position that it ends in."""
        example, match = self._played(name)
        narrator, cast, rounds = self._narrator, cast_of(match), Blocks()
        for beats in narrator.passages(match):
            before, after = self._scene(beats[0].step.before), self._scene(beats[-1].step.after)
            told = {
                "heading": narrator.markup(beats[0], "heading"),
                "calls": self._calls(beats),
                "sentences": [narrator.markup(beat, "say") for beat in beats],
                "board": after.board
                and self._draughtsman.view(
                    after, _SMALL_BOARD, cast, before=before, holding=[before, after]
                ),
                "tracks": after.tracks,
                "crowded": len(match.fighters) > len(self._game.engine.sides),
            }
            source = Location.of(example.script.path, 1)
            rounds.append(self._environment.call("match_round", told, cast, source))
        return rounds

    def cast(self, name: str) -> dict[str, dict[str, Any]]:
        """The fighters of an example, by seat."""
        return cast_of(self._played(name)[1])

    def diagram(
        self,
        name: str,
        width: float = 60,
        after: bool = False,
        overlay: str | None = None,
        seat: str | None = None,
        only: bool = False,
        whole: bool = False,
    ) -> BoardView:
        """An example's position before or `after` it is played.

        With `only`, it shows the seat's pieces alone; with `whole`, all of an open table.
        """
        _, match = self._played(name)
        state = match.steps[-1].after if after else match.steps[0].before
        scene = self._scene(state, overlay, seat)
        if scene.board is None:
            raise ValueError("this game's matches have no board, so there is no diagram to draw")
        if only:
            scene = replace(scene, pieces=tuple(p for p in scene.pieces if p.seat == seat))
        holding = () if whole else (scene,)
        return self._draughtsman.view(scene, width, cast_of(match), holding=holding)

    def _played(self, name: str) -> tuple[Example, Match]:
        example = run_example(self._game, name)
        if example.faults or example.match is None:
            raise ContentError(*example.faults)
        if not example.match.events:
            raise ValueError(f'nothing happens in the example "{name}", so it has nothing to tell')
        return example, example.match

    def _calls(self, beats: Sequence[Beat]) -> list[Markup]:
        """The commentator's last few lines, which are those about how it came out."""
        calls = [call for beat in beats if (call := self._narrator.markup(beat, "call"))]
        return calls[-_QUOTED_CALLS:]

    def _rule_shown(self, example: Example, match: Match) -> str:
        """The rule behind the last thing that the example is meant to show."""
        met = list(Intent(self._game, example.script).meetings(match.steps))
        return met[-1].event.rule if met else str(match.events[0]["rule"])

    def _pictures(self, match: Match, overlay: str | None, seat: str | None) -> list[Picture]:
        first, views, draughtsman = match.steps[0].before, cast_of(match), self._draughtsman
        before, after = (
            self._scene(each, overlay, seat) for each in (first, match.steps[-1].after)
        )
        changed = [(p.kind, p.seat) for p in after.pieces if p not in before.pieces]
        if overlay and not changed:
            board = draughtsman.view(before, _LARGE_BOARD, views, holding=[before])
            return [
                Picture(board, board.description, views[seat or next(iter(views))]["short_name"])
            ]
        width = _SMALL_BOARD + _COORDINATES * isinstance(after.board, ZoneBoard)
        return [
            Picture(
                draughtsman.view(scene, width, views, before=earlier, holding=[before, after]),
                " ".join(
                    draughtsman.says(p, views) for p in scene.pieces if (p.kind, p.seat) in changed
                ),
            )
            for scene, earlier in ((before, None), (after, before))
            if changed
        ]

    def _gauges(self, match: Match) -> list[dict[str, Any]]:
        """Those of the tracks that the game wants drawn which changed."""
        before, after = self._scene(match.steps[0].before), self._scene(match.steps[-1].after)
        was, views = {(t.kind, t.seat): t.value for t in before.tracks}, cast_of(match)
        gauges: list[dict[str, Any]] = [
            {
                "track": track,
                "was": was.get((track.kind, track.seat), track.value),
                "fighter": views[track.seat],
            }
            for track in after.tracks
            if track.kind in self._draughtsman.gauges or after.board is None
        ]
        return [gauge for gauge in gauges if gauge["was"] != gauge["track"].value]

    def _scene(
        self, state: State[Any], overlay: str | None = None, seat: str | None = None
    ) -> Scene:
        engine = self._game.engine
        with blaming_the_engine():
            scene = engine.scene(state)
        if overlay is None:
            return scene
        seat = seat or next(iter(state.figures))
        for what, name, known in (
            ("overlay", overlay, engine.overlays),
            ("seat", seat, state.figures),
        ):
            if name not in known:
                raise ValueError(f'there is no {what} "{name}"{suggest(name, known)}')
        with blaming_the_engine():
            return replace(scene, areas=(*scene.areas, *engine.overlays[overlay](state, seat)))
