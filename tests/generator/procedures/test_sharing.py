import pickle

from boutbook.fighters.roster import roster
from boutbook.lab.series import Fixture, Series, result


def test_a_series_that_has_begun_here_can_be_sent_to_a_worker(duel):
    game = duel("{roll: it, dice: D6}", "{if: it > 4, then: [{end: win}]}")
    series = Series(game, [Fixture(roster(game), ["random"])], matches=8)
    here = series.play(range(8), result)
    assert len(set(here)) > 1
    assert pickle.loads(pickle.dumps(series)).play(range(8), result) == here
