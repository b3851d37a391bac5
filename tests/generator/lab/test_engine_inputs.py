"""The build cache, `serve` and stored figures follow every file that an engine reads."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from boutbook import ContentError, built_in_games, load_game
from boutbook.lab.chances import chances
from boutbook.lab.experiments import inquiry
from boutbook.lab.experiments.code_digests import digest_engine
from boutbook.load.folders import BUILT_IN
from boutbook.print.stock import Order, Survey
from boutbook.progress import quietly
from boutbook.scaffold.copied import copied_files
from boutbook.serve.watcher import Watcher
from boutbook.verify.experiments import measured_in_full, unmeasured

# Red wins if a D6 is at most the limit.
STEP = '''
def step(game, table):
    """Play the only round."""
    game.round += 1
    game.finish(table, "red" if table.roll("red", 6, "die") <= get_limit() else "blue", "end")
'''
EXPERIMENT = {"experiments.yaml": "race: {matches: 60}\n"}
STORED = Path("toy/approved/experiments/race.json")
READ_AT_IMPORT = "LIMIT = int((HERE / {!r}).read_text())\nget_limit = lambda: LIMIT"
READ_IN_PLAY = "get_limit = functools.cache(lambda: int((HERE / {!r}).read_text()))"
ADD_PATH = "sys.path.insert(0, str(HERE / '../../library'))\n"
# Each has the engine's source, the file that holds the limit, and that file's template.
INPUT_CASES = {
    "import, in package": (READ_AT_IMPORT.format("limit.txt"), "engine/limit.txt", "{}"),
    "import, hidden": (READ_AT_IMPORT.format(".limit"), "engine/.limit", "{}"),
    "import, in game": (READ_AT_IMPORT.format("../limit.txt"), "limit.txt", "{}"),
    "import, outside": (READ_AT_IMPORT.format("../../limit.txt"), "../limit.txt", "{}"),
    "play, in package": (READ_IN_PLAY.format("limit.txt"), "engine/limit.txt", "{}"),
    "play, outside": (READ_IN_PLAY.format("../../limit.txt"), "../limit.txt", "{}"),
    "module": (
        ADD_PATH + "from toy_limits import LIMIT\nget_limit = lambda: LIMIT",
        "../library/toy_limits.py",
        "LIMIT = {}",
    ),
    "module in play": (
        ADD_PATH + "get_limit = lambda: __import__('toy_late_limits').LIMIT",
        "../library/toy_late_limits.py",
        "LIMIT = {}",
    ),
}


def load_toy(directory="toy"):
    return load_game(directory, allow_code=True)


def write_case(write_engine, case):
    """Write the game with a limit of 2, and return a function that changes the limit."""
    source, name, template = INPUT_CASES[case]
    write_engine(source + STEP, {name: template.format(2), **EXPERIMENT})
    return lambda limit: Path("toy", name).write_text(template.format(limit))


def store_figures(directory="toy", worker_count=1):
    (content,) = measured_in_full(load_toy(directory), ["race"], worker_count, quietly).values()
    STORED.parent.mkdir(parents=True, exist_ok=True)
    STORED.write_bytes(content)


def is_current(directory="toy"):
    return not list(unmeasured(load_toy(directory)))


class CachedOdds:
    """Computes red's chance in sixths through the build cache, and counts the cache misses."""

    miss_count = 0

    def compute(self, game, progress):
        self.miss_count += 1
        return chances(game, "start", "winner", {})["red"] * 6

    def __call__(self):
        return Order.of(load_toy(), "odds", self.compute).filled(Survey(), quietly)


@pytest.mark.parametrize("case", INPUT_CASES)
def test_cache_misses_only_when_engine_input_changes(write_engine, case):
    set_limit, get_sixths = write_case(write_engine, case), CachedOdds()
    assert (get_sixths(), get_sixths(), get_sixths.miss_count) == (2, 2, 1)
    set_limit(5)
    assert get_sixths() == 5


def test_cache_tracks_file_when_engine_read_it_before_cached_work(write_engine):
    set_limit, get_sixths = write_case(write_engine, "play, outside"), CachedOdds()
    chances(load_toy(), "start", "winner", {})
    assert get_sixths() == 2
    set_limit(5)
    assert get_sixths() == 5


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("get_limit = lambda: 2 + (HERE / '../../bonus').exists()", "bonus"),
        ("get_limit = lambda: 2 + len(list((HERE / '../../extras').glob('*')))", "extras/one"),
        (
            ADD_PATH + "try:\n    import toy_option\nexcept ImportError:\n    toy_option = None\n"
            "get_limit = lambda: 2 + bool(toy_option)",
            "library/toy_option.py",
        ),
    ],
)
def test_cache_misses_when_optional_file_appears(write_engine, source, name):
    Path(name).parent.mkdir(exist_ok=True)
    write_engine(source + STEP)
    get_sixths = CachedOdds()
    assert get_sixths() == 2
    Path(name).write_text("")
    assert get_sixths() == 3


def test_cache_misses_when_experiment_is_measured(write_engine, monkeypatch):
    monkeypatch.setattr(inquiry, "_ROUGH_MATCHES", 30)
    write_case(write_engine, "import, in game")

    def get_match_count():
        order = Order.of(load_toy(), "race", lambda game, _: inquiry.quoted(game, "race").matches)
        return order.filled(Survey(), quietly)

    assert get_match_count() == 30
    store_figures()
    assert get_match_count() == 60


def test_watcher_reports_change_when_file_is_outside_game(write_engine):
    set_limit = write_case(write_engine, "play, outside")
    with closing(Watcher(Path("toy").resolve())) as watcher:
        chances(load_toy(), "start", "winner", {})
        assert not watcher._heard()
        set_limit(55)
        assert watcher._heard()
        watcher.wait()
        assert not watcher._heard()


@pytest.mark.parametrize("case", INPUT_CASES)
def test_stored_figures_are_rough_when_input_changes_but_results_do_not(write_engine, case):
    set_limit = write_case(write_engine, case)
    set_limit(6)
    store_figures()
    assert is_current()
    set_limit(77)
    assert not is_current()
    set_limit(6)
    assert is_current()


def test_stored_figures_list_file_when_only_worker_reads_it(write_engine, monkeypatch):
    monkeypatch.setattr("boutbook.lab.bench._SECONDS_TO_JUDGE_BY", 0)
    monkeypatch.setattr("boutbook.lab.bench._SECONDS_WORTH_SHARING", 0)
    source = """
import multiprocessing
def get_limit():
    return int((HERE / "../limit.txt").read_text()) if multiprocessing.parent_process() else 2
"""
    write_engine(source + STEP, {"limit.txt": "2", **EXPERIMENT})
    store_figures(worker_count=2)
    assert list(json.loads(STORED.read_text())["data_files"]) == ["../limit.txt"]


def test_stored_figures_are_rough_when_engine_reads_changed_text_field(write_engine, edit):
    source = "@dataclass\nclass Profile:\n    name: str\nget_limit = lambda: 2"
    write_engine(source + STEP, EXPERIMENT)
    store_figures()
    edit(Path("toy/roster/ann.yaml"), "Ann", "Annie")
    assert not is_current()


def test_stored_figures_stay_current_when_only_presentation_changes(write_engine, edit):
    write_engine(READ_IN_PLAY.format("../limit.txt") + STEP, {"limit.txt": "2\n", **EXPERIMENT})
    store_figures()
    moved = Path(shutil.move("toy", "other/moved"))
    edit(moved / "engine/__init__.py", "Play the only round.", "Roll once.")
    edit(moved / "engine/__init__.py", "game.round += 1", "game.round+=1  # The counter.")
    (moved / "engine/README.md").write_text("Notes.")
    for path in (moved / "engine/__init__.py", moved / "limit.txt"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert is_current(moved)


@pytest.fixture
def edit_rare_branch(write_engine, edit):
    """Store figures, and return a function that changes the result of a roll that no probe has."""
    source = """
        def step(game, table):
            die = table.roll("red", 20, "die")
            game.finish(table, "red" if die == 0 else "blue", "end")
    """
    write_engine(source, EXPERIMENT)
    store_figures()
    fingerprint = inquiry.inquiry(load_toy(), "race").causes

    def change_result():
        edit(Path("toy/engine/__init__.py"), "die == 0", "die == 10")
        assert inquiry.inquiry(load_toy(), "race").causes == fingerprint

    return change_result


def test_stored_figures_are_rough_when_probes_miss_engine_edit(edit_rare_branch):
    edit_rare_branch()
    assert not is_current()


@pytest.mark.parametrize("removed_keys", [("engine", "simulator", "data_files"), ("simulator",)])
def test_stored_figures_are_replayed_when_digests_are_missing(edit_rare_branch, removed_keys):
    stored = json.loads(STORED.read_text())
    STORED.write_text(json.dumps({k: v for k, v in stored.items() if k not in removed_keys}))
    assert is_current()
    assert not inquiry.inquiry(load_toy(), "race").has_current_digests
    edit_rare_branch()
    assert not is_current()


def test_rough_sample_is_repeated_when_probes_miss_engine_edit(edit_rare_branch):
    STORED.unlink()
    assert inquiry.quoted(load_toy(), "race").wins["red"].count == 0
    edit_rare_branch()
    assert inquiry.quoted(load_toy(), "race").wins["red"].count > 0


def test_measuring_is_refused_when_engine_changes_after_loading(write_engine):
    set_limit, game = write_case(write_engine, "import, in game"), load_toy()
    set_limit(5)
    with pytest.raises(ContentError, match="changed after the game was loaded"):
        measured_in_full(game, ["race"], 1, quietly)


@pytest.mark.slow_but_for("troopers")
@pytest.mark.parametrize("name", built_in_games())
def test_copy_of_built_in_game_has_same_engine_digest(name, tmp_path):
    original = load_game(name)
    for file_name, content in copied_files(original).items():
        (tmp_path / file_name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file_name).write_bytes(content)
    experiment = next(BUILT_IN.glob(f"{name}/approved/experiments/*.json")).stem
    expected, actual = (inquiry.inquiry(it, experiment) for it in (original, load_toy(tmp_path)))
    assert digest_engine(actual.rows) == digest_engine(expected.rows)
    assert actual.has_current_digests
