"""The manual's options, command lines, samples and links are real. See also `test_tutorials.py`."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

import boutbook_engine
from boutbook.cli import boutbook

ROOT = Path(__file__).parent.parent
REFERENCE = ROOT / "docs" / "reference"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def tokens(page, kind):
    blocks = MarkdownIt("js-default").parse(page.read_text("utf-8"))
    inline = (child for block in blocks for child in block.children or ())
    return [each for each in (*blocks, *inline) if each.type == kind]


def fenced(page, *languages):
    return [each.content for each in tokens(page, "fence") if each.info in languages]


def commands(group=boutbook, prefix=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


COMMANDS = dict(commands())


# Options

_, *_PARTS = re.split(r"^##+ (.*)", (REFERENCE / "commands.md").read_text("utf-8"), flags=re.M)
SECTIONS = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))


def rows(section):
    """Each option's spellings, the value that it takes, and its default."""
    for names, default in re.findall(r"^\| (`-.*?`) \|(.*?)\|", section, re.M):
        spelt = [each.partition(" ") for each in re.findall("`(.*?)`", names)]
        yield {flag for flag, _, _ in spelt}, spelt[0][2].replace("\\|", "|"), default.strip(" `")


def borrowed(section):
    return re.findall("`(.*?)`", section.partition("\nShared:")[2])


SHARED = {flag: row for row in rows(SECTIONS["Shared options"]) for flag in row[0]}


def test_each_command_has_a_section_and_a_link_to_it():
    assert {name for name in SECTIONS if name.islower()} == set(COMMANDS)
    contents = (REFERENCE / "commands.md").read_text("utf-8").partition("\n## ")[0]
    assert set(re.findall(r"\[`(.*?)`\]\(#", contents)) == set(COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_just_the_options_that_the_manual_gives_it(name):
    section = SECTIONS[name]
    told = [*rows(section), *(SHARED[flag] for flag in borrowed(section))]
    real = {
        frozenset(each.opts + each.secondary_opts): each
        for each in COMMANDS[name].params
        if isinstance(each, click.Option) and each.opts != ["--debug"]
    }
    assert sorted(sorted(flags) for flags, _, _ in told) == sorted(map(sorted, real))
    for flags, value, default in told:
        option = real[frozenset(flags)]
        assert (not value, value.endswith("...")) == (option.is_flag, option.multiple), flags
        if isinstance(option.type, click.Choice):
            assert f"[{value.rstrip('.')}]" == option.make_metavar(click.Context(boutbook))
        usual = str(option.default) if isinstance(option.default, str | int) else ""
        # `defaults` saves only what it is given, and the row of `--seed` says who has which.
        if not option.is_flag and name != "defaults" and flags != {"--seed"}:
            assert default == usual, flags


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_the_arguments_that_the_manual_gives_it(name):
    command = COMMANDS[name]
    _, *arguments = command.collect_usage_pieces(click.Context(command))
    usage = " ".join(["boutbook", name, *arguments]).replace("]...", "...]")
    assert SECTIONS[name].lstrip().startswith(f"`{usage}`")


def test_every_shared_option_is_shared():
    lists = [set(borrowed(section)) for section in SECTIONS.values()]
    assert [flag for flag, row in SHARED.items() if sum(bool(row[0] & s) for s in lists) < 2] == []


@each_page
def test_an_option_that_is_named_in_passing_exists(page):
    """On its command, in a phrase such as `sheet --card`; and otherwise on any."""

    def flags(*takers):
        options = (each for command in takers for each in command.params)
        return {"--help", *(flag for each in options for flag in each.opts + each.secondary_opts)}

    for span in tokens(page, "code_inline"):
        phrase = span.content.removeprefix("boutbook ")
        named = [command for name, command in COMMANDS.items() if phrase.startswith(f"{name} ")]
        if named or phrase.startswith("--"):
            known = flags(*(named or [boutbook, *COMMANDS.values()]))
            assert set(re.findall(r"(?<!\S)--?[a-z][a-z-]*", phrase)) <= known, phrase


# JSON


@pytest.mark.parametrize("command", ["verify", "diff", "playtest"])
def test_the_manual_has_just_the_keys_that_are_promised(command):
    """`tests/released/` holds the program to the same list."""
    promised = (ROOT / "tests/released/promised/json.txt").read_text("utf-8")
    untyped = re.sub(r" \(\w+\)", "", promised)

    def keys(path):
        return set(", ".join(re.findall(rf"^{command}{path}: (.*)", untyped, re.M)).split(", "))

    page = (REFERENCE / "formats.md").read_text("utf-8")
    section = page.partition(f"### {command}\n")[2].partition("\n#")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.M))
    assert set(re.findall(r"`(\w+)`", first_cells)) == keys(r"(?: \[\])?")
    # What follows "as for", or is a link, belongs to something else.
    assert set(re.findall(r"(?<!for )(?<!\[)`(\w+)`", section)) <= keys(".*?")


# Command lines


def typed(page, *languages):
    """The words after `boutbook` in each line of the page's blocks, up to any redirection."""
    lines = re.findall(r"^(?:\$ )?boutbook ([^>\n]*)", "".join(fenced(page, *languages)), re.M)
    return [shlex.split(line, comments=True) for line in lines]


def parse(words, *, whole):
    """Convert every value, and run nothing. A phrase in a sentence may leave arguments out."""
    name = next((name for name in COMMANDS if words[: name.count(" ") + 1] == name.split()), None)
    assert name, words
    command, rest = COMMANDS[name], words[name.count(" ") + 1 :]
    try:
        command.make_context(name, rest)
    except click.MissingParameter:
        if whole:
            raise


@each_page
def test_every_command_line_parses(page, run):
    Path("FILES...").touch()  # `replay` looks for its files while it parses.
    for words in typed(page, "sh", "console", ""):
        parse(words, whole=True)
    for span in tokens(page, "code_inline"):
        # A usage line's [OPTIONAL] arguments are compared above.
        program, *words = re.sub(r"\[.*?\]", "", span.content).split() or [""]
        if program == "boutbook" and words and words not in (["--help"], ["--version"]):
            parse(words, whole=False)


def runnable():
    """Each page's lines, but for `serve`, which never ends. Reading a built-in book is slow."""
    for page in PAGES:
        if lines := [words for words in typed(page, "sh") if words[0] != "serve"]:
            slow = any(words[0] in ("build", "diff") for words in lines)
            yield pytest.param(lines, id=page.stem, marks=[pytest.mark.slow] * slow)


@pytest.mark.parametrize("lines", list(runnable()))
def test_the_command_lines_of_a_page_run_in_their_order(lines, run):
    if not any(words[0] == "new" for words in lines):
        shutil.copytree(ROOT / "samples" / "saltwick", "my-game")
    for words in lines:
        result = CliRunner().invoke(boutbook, words, input="1\nquit\n")
        if words[0] == "verify" and "--set" in words:
            assert (result.exit_code, "numbers changed" in result.output) == (1, True)
        else:
            assert result.exit_code == 0, f"{words}\n{result.output}"


# Samples


def sample(page, start):
    (block,) = (b for b in fenced(REFERENCE / page, "yaml", "csv") if b.startswith(start))
    return block


def test_the_sample_script_passes(run):
    Path("script.yaml").write_text(sample("examples.md", "title: A slam"), "utf-8")
    assert run("replay", "script.yaml").exit_code == 0


@pytest.mark.parametrize(("file", "start"), [("one.yaml", "name: Rustjaw"), ("club.csv", "Name,")])
def test_the_sample_fighters_are_legal(run, file, start):
    Path(file).write_text(sample("fighters.md", start), "utf-8")
    assert run("check", "deathslam", file).output == "Rustjaw is legal.\n"


def test_the_sample_maps_have_no_faults(run):
    Path("game").mkdir()
    Path("game/game.yaml").write_text("format: 1\ntitle: Samples\n", "utf-8")
    for start in ("maps:\n  - name: The moor", "maps:\n  - name: The barrow"):
        Path("game/maps.yaml").write_text(sample("components.md", start), "utf-8")
        assert run("check", "game").output == "Samples has no faults in its files.\n"


def test_the_sample_programs_run(tmp_path, monkeypatch):
    """A tutorial's Python is run with the tutorial."""
    monkeypatch.chdir(tmp_path)
    for page in PAGES:
        for program in fenced(page, "python") if page.parent.name != "tutorials" else ():
            exec(program, {})
    assert Path("tonight.pdf").read_bytes().startswith(b"%PDF")


@each_page
def test_every_target_of_make_exists(page):
    targets = re.findall(r"^([\w -]+):", (ROOT / "Makefile").read_text("utf-8"), re.M)
    code = [span.content for span in tokens(page, "code_inline")] + fenced(page, "sh")
    named = re.findall(r"^make ([a-z-]+)", "\n".join(code), re.M)
    assert set(named) <= set(" ".join(targets).split())


# Links


def anchors(page):
    """As GitHub makes them."""
    prose = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def links(page):
    found = [each.attrs["href"] for each in tokens(page, "link_open")]
    for link in found + [each.attrs["src"] for each in tokens(page, "image")]:
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", [*PAGES, *ROOT.glob("tests/**/README.md")], ids=lambda p: p.stem)
def test_every_link_leads_to_a_file_and_to_one_heading(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchors(file).count(anchor) == 1, f"{file}#{anchor}"


@pytest.mark.parametrize("page", ["architecture.md", "figures.md"])
def test_every_path_of_the_source_exists(page):
    """It may be given from the root, or from within a package. Other pages name users' files."""
    roots = [ROOT, ROOT / "generator/boutbook", ROOT / "engine/boutbook_engine"]
    for span in tokens(ROOT / "docs" / page, "code_inline"):
        if re.fullmatch(r"[\w.]+/[\w./]*", span.content):
            assert any((root / span.content).exists() for root in roots), span.content


def test_every_name_that_an_engine_may_import_is_explained():
    code = " ".join(each.content for each in tokens(REFERENCE / "engines.md", "code_inline"))
    assert set(boutbook_engine.__all__) - set(re.findall(r"\w+", code)) == set()


def test_the_contents_list_every_page():
    contents = ROOT / "docs" / "README.md"
    assert {file for file, _ in links(contents)} | {contents} >= {page.resolve() for page in PAGES}
