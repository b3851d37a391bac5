"""`boutbook serve` as a writer uses it: the real command, in real Chromium."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from boutbook.cli import serve as command
from boutbook.serve.builder import Builder

CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
ON_A_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
PATIENCE = 180_000
"""In milliseconds. It only keeps a failure from hanging."""

expect.set_options(timeout=PATIENCE)


@pytest.fixture
def serve(tmp_path):
    """Start the command on a free port. Its temporary files go in `scratch`."""
    started = []
    (tmp_path / "scratch").mkdir()

    def start(*arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", "boutbook", "serve", "--port", "0", *arguments],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"TMPDIR": str(tmp_path / "scratch")},
            # A job in the background ignores Ctrl-C, and would hand that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        url = process.stdout.readline().strip()
        assert url.startswith("http://127.0.0.1:")
        return process, url

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def page():
    found = next(filter(None, map(shutil.which, (*CHROMIUM, ON_A_MAC))), None)
    assert found, "This test needs Chromium or Chrome, which `make browser` installs."
    with sync_playwright() as playwright:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=found, args=[offline])
        page = browser.new_page(viewport={"width": 1200, "height": 800})
        page.set_default_timeout(PATIENCE)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        browser.close()
    assert errors == []


def picture(page, number):
    return page.get_by_alt_text(f"Page {number}", exact=True)


def loaded(image):
    """Its address, once it has at least a pixel for each of the screen's."""
    sharp = """async (image) => {
        while (!(image.complete && image.naturalWidth >= image.width && image.naturalWidth))
            await new Promise(requestAnimationFrame);
        return image.src;
    }"""
    expect(image).to_have_attribute("src", re.compile("png$"))
    return image.evaluate(sharp)


@pytest.mark.slow
def test_a_writer_reads_saves_errs_and_mends(small, serve, page, write, edit, tmp_path):
    title = "<b>Small</b> & Co"
    write("small/game.yaml", "format: 1\ntitle: [")
    process, url = serve("small", "--paper", "letter")
    page.goto(url)
    mistakes, state = page.get_by_role("alert"), page.locator("body")
    expect(mistakes).to_contain_text("small/game.yaml:2")

    write("small/game.yaml", f"format: 1\ntitle: {title}\nparts: [rulebook, tokens]")
    expect(state).to_have_attribute("data-state", "ready")
    expect(mistakes).to_be_hidden()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Rulebook", "Tokens"])

    # The cover is a right-hand page, and the next two face each other.
    cover, left, right = (picture(page, number).bounding_box() for number in (1, 2, 3))
    assert (left["y"], cover["x"]) == (right["y"], right["x"])
    assert left["x"] + left["width"] == pytest.approx(right["x"], abs=1)
    assert cover["height"] / cover["width"] == pytest.approx(11 / 8.5, abs=0.01)

    # A saved sentence fetches one picture, and moves nothing.
    ending = picture(page, 4)
    ending.scroll_into_view_if_needed()
    _, _, old, _ = (loaded(picture(page, number)) for number in (2, 3, 4, 5))
    place, fetched = ending.bounding_box(), []
    page.on("request", lambda request: fetched.append(request.url))
    write("small/book/.2.md.tmp", "# Ending\n\nBow.\n").replace(small / "book/2.md")
    expect(page.locator(".changed")).to_have_text("4")
    assert [each for each in fetched if "/pages/" in each] == [new := loaded(ending)]
    assert (new != old, ending.bounding_box()) == (True, place)

    # A mistake shows over those pages.
    line = edit(small / "book/2.md", "Bow.", "<img src=x> {{ bow }}")
    expect(mistakes.locator(".where")).to_have_text(f"small/book/2.md:{line}")
    expect(mistakes.locator(".at-fault code")).to_have_text("<img src=x> {{ bow }}")
    page.keyboard.press("Escape")
    expect(mistakes).to_be_hidden()
    assert (loaded(ending), ending.bounding_box()) == (new, place)

    # Two more chapters above push the page down by a spread, and the window follows it.
    write("small/book/0a.md", "# Before\n\nFind a friend.\n")
    write("small/book/0b.md", "# Still before\n\nFind a table.\n")
    edit(small / "book/2.md", "<img src=x> {{ bow }}", "Bow.")
    expect(page.locator("figure")).to_have_count(7)
    expect(state).to_have_attribute("data-state", "ready")
    ending = picture(page, 6)
    assert ending.bounding_box() == pytest.approx(place, abs=2)

    # Zoomed, it is drawn anew. Another part and a reload lose neither the zoom nor the place.
    small_picture = loaded(ending)
    for _ in range(2):
        page.get_by_role("button", name="Zoom in").click()
    ending.scroll_into_view_if_needed()
    assert loaded(ending) != small_picture
    zoomed = ending.bounding_box()
    assert zoomed["width"] == pytest.approx(2 * place["width"], abs=1)
    page.get_by_role("link", name="Tokens").click()
    expect(page.locator("figure")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    assert download.value.suggested_filename == "small-tokens-letter.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")
    page.get_by_role("link", name="Rulebook").click()
    page.reload()
    assert ending.bounding_box() == pytest.approx(zoomed, abs=2)

    # Ctrl-C, in the middle of a build, leaves nothing behind.
    write("small/style.css", "p { color: black }")
    expect(state).to_have_attribute("data-state", "busy")
    process.send_signal(signal.SIGINT)
    assert process.wait(PATIENCE / 1000) == 0
    assert list((tmp_path / "scratch").iterdir()) == []
    expect(page.get_by_text("The server has stopped")).to_be_visible()


def test_a_stale_example_is_redlined(write, serve, page):
    write("duel/game.yaml", "format: 1\ntitle: Duel\nextends: troopers")
    write("duel/rules.yaml", "damage: {counter: {higher: 2}}")
    page.goto(serve("duel")[1])
    stale = page.get_by_role("listitem").filter(has_text='"counter" is stale')
    expect(stale.locator("del").first).to_have_text("1")
    expect(stale.locator("ins").first).to_have_text("2")
    expect(stale).to_contain_text("boutbook examples")


@pytest.mark.parametrize(
    ("attended", "options", "opens"), [(True, [], 1), (True, ["--no-open"], 0), (False, [], 0)]
)
def test_a_browser_opens_only_for_somebody_at_the_keyboard(
    small, run, monkeypatch, attended, options, opens
):
    opened = []
    monkeypatch.setattr(command, "is_attended", lambda: attended)
    monkeypatch.setattr(command, "_open_a_browser", opened.append)
    monkeypatch.setattr(Builder, "build", lambda *_: sys.exit())
    result = run("serve", "small", "--port", 0, *options)
    assert (result.exit_code, opened) == (0, [result.stdout.strip()] * opens)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["nothing"], "no built-in game"), (["small", "--booklet", "--large-print"], "not both")],
)
def test_wrong_usage_starts_no_server(small, run, arguments, said):
    result = run("serve", *arguments)
    assert (result.exit_code, result.stdout, said in result.stderr) == (2, "", True)
