"""Long runs of sheets, cut into batches and shared among processes."""

import pickle
from pathlib import Path
from threading import Event, Thread

import pytest

from boutbook import (
    ContentError,
    build_event,
    crew,
    load_fighters,
    load_game,
    write_sheet_each,
    write_sheets,
)
from boutbook.print import batches
from boutbook.print.press import Press
from boutbook.progress import quietly

NAMES = ["Al", "Bo", "Cy"]
WRITERS = {
    "sheets": lambda *club, **how: write_sheets(*club, "out/all.pdf", **how),
    "cards": lambda game, fighters, **how: write_sheets(
        game, fighters * 4, "out/all.pdf", style="card", **how
    ),
    "forms": lambda *club, **how: write_sheets(*club, "out/all.pdf", style="fillable", **how),
    "each": lambda *club, **how: write_sheet_each(*club, "out", **how),
    "event": lambda *club, **how: build_event(*club, "out", **how),
}


@pytest.fixture
def club(tiny, monkeypatch):
    """Three fighters, who are a batch each, on a sheet of this markup."""
    monkeypatch.setattr(batches, "BATCH", 1)

    def with_sheet(markup="<p>{{ fighter.name if fighter }}</p>"):
        tiny.write("fighter.yaml", "fields: {might: {type: number, default: 1}}")
        tiny.write("style.css", "p { margin-left: 20mm }")
        tiny.write("templates/sheet.html", markup)
        roster = tiny.write("club.yaml", "".join(f"- name: {name}\n" for name in NAMES))
        game = load_game("tiny")
        return game, load_fighters(game, roster)

    return with_sheet


@pytest.fixture
def stand_in(monkeypatch):
    """In place of workers: each batch is pickled and unpickled, and the last is done first."""

    def hire(self):
        while self._spare and self._waiting:
            task = self._waiting.pop()
            crew.Task(task.name, pickle.loads(pickle.dumps(task.job)), task.outcome).do()

    monkeypatch.setattr(crew.Crew, "_hire", hire)


def written():
    return {path: path.read_bytes() for path in Path("out").rglob("*.pdf")}


@pytest.mark.parametrize("total", [0, 1, 18, 19, 200, 2000])
def test_cuts_take_everything_once_and_in_order(total):
    cuts = list(batches.cuts(total, 18))
    assert [index for cut in cuts for index in cut] == list(range(total))
    assert all(0 < len(cut) <= 18 for cut in cuts)
    assert len(cuts) == min(total, 1) if total <= 18 else len(cuts[-1]) <= 18 // 3


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
@pytest.mark.slow
def test_the_bytes_are_the_same_whoever_prints_and_in_whatever_order(club, stand_in, write):
    game, fighters = club()
    write(game, fighters)
    alone = written()
    write(game, fighters, workers=2)
    assert written() == alone != {}


def test_warnings_come_in_the_fighters_order(club, stand_in):
    size = "{{ 3 + ['Al', 'Bo', 'Cy'].index(fighter.name) }}pt"
    game, fighters = club(f'<p style="font-size: {size}">{{{{ fighter.name }}}}</p>')
    alone, shared = [], []
    write_sheets(game, fighters, "all.pdf", warn=alone.append)
    write_sheets(game, fighters, "all.pdf", warn=shared.append, workers=2)
    assert shared == alone
    assert [name for each in shared for name in NAMES if f'"{name}"' in each.message] == NAMES


def test_the_first_batch_to_fail_is_told_of_and_nothing_is_written(club, stand_in):
    game, fighters = club(
        "<p>A{% if fighter.name != 'Al' %}<img src='{{ fighter.name }}.png'>{% endif %}</p>"
    )
    with pytest.raises(ContentError, match=r"Bo\.png") as caught:
        write_sheet_each(game, fighters, "out", workers=2)
    assert "Cy.png" not in str(caught.value)
    assert not written()


def test_progress_counts_every_sheet_once(club, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", 3)
    (game, fighters), heard = club(), []
    write_sheets(game, fighters * 3, "all.pdf", progress=lambda *step: heard.append(step))
    assert heard == [("sheets", done, 9) for done in range(10)]


def test_one_batch_starts_no_process(club, monkeypatch):
    monkeypatch.setattr(batches, "BATCH", len(NAMES))
    monkeypatch.setattr(crew, "pool_of", lambda _: pytest.fail("a pool was made"))
    write_sheets(*club(), "out/all.pdf", workers=8)
    assert written()


def test_this_process_prints_later_batches_while_it_waits_for_a_worker(club, monkeypatch):
    order, overtaken = [], Event()

    def work(press, items, step):
        if items == ["Bo"]:
            overtaken.wait(60)
        order.extend(items)
        if items == ["Cy"]:
            overtaken.set()
        return items

    def hire(self):
        if self._spare:
            self._spare = 0
            Thread(target=self._next().do).start()

    monkeypatch.setattr(crew.Crew, "_hire", hire)
    with batches.in_batches(Press(club()[0]), work, NAMES, "sheets", quietly, workers=2) as done:
        assert list(done) == [[name] for name in NAMES]
    assert order == ["Al", "Cy", "Bo"]


def test_a_real_worker_prints_what_this_process_would(club, run, monkeypatch):
    club()
    command = ["sheet", "tiny", "tiny/club.yaml", "-o", "out/all.pdf", "--workers"]
    assert run(*command, "1").exit_code == 0
    alone, helped, do = written(), Event(), crew.Task.do

    def after_the_worker(task, *arguments, pool=None):
        assert pool or helped.wait(300)
        do(task, *arguments, pool=pool)
        helped.set()

    monkeypatch.setattr(crew.Task, "do", after_the_worker)
    assert run(*command, "2").exit_code == 0
    assert written() == alone
