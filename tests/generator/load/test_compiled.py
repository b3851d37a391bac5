import pytest
from jinja2 import TemplateAssertionError, pass_context
from jinja2.ext import Extension

from boutbook.faults import ContentError, Location
from boutbook.load import compiled
from boutbook.load.sandbox import Sandbox, located
from boutbook.load.text import Source

LARGE = "{{ n }}" * 20


@pytest.fixture(autouse=True)
def compilings(monkeypatch, tmp_path):
    """Each template that is really compiled, from an empty memory and an empty shelf."""
    monkeypatch.setenv("BOUTBOOK_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(compiled, "_in_memory", {})
    made, usual = [], Sandbox._generate
    monkeypatch.setattr(Sandbox, "_generate", lambda *a, **k: made.append(a) or usual(*a, **k))
    return made


def rendered(text, jinja=None, where=("f.md", 1), **names):
    with located(Location("elsewhere")):
        return (jinja or Sandbox()).snippet(Source(text, Location(*where))).render(names)


def test_a_second_sandbox_compiles_nothing(compilings):
    assert [rendered("{{ n + 1 }}", n=n) for n in (1, 2)] == ["2", "3"]
    assert len(compilings) == 1


def test_a_new_process_finds_a_large_template_on_disk_and_remakes_a_damaged_one(
    compilings, tmp_path
):
    rendered(LARGE, n=1)
    compiled._in_memory.clear()
    assert (rendered(LARGE, n=2), len(compilings)) == ("2" * 20, 1)

    (entry,) = (tmp_path / "cache" / compiled.SHELF).iterdir()
    entry.write_bytes(entry.read_bytes()[:-9])
    compiled._in_memory.clear()
    assert (rendered(LARGE, n=3), len(compilings)) == ("3" * 20, 2)


def test_another_release_of_a_library_compiles_afresh(compilings, monkeypatch):
    monkeypatch.setattr(compiled, "_compiler", compiled._compiler.__wrapped__)
    for release in ("old", "new"):
        monkeypatch.setattr("boutbook.cache.libraries", release.strip)
        compiled._in_memory.clear()
        rendered(LARGE, n=1)
    assert len(compilings) == 2


def test_code_from_the_disk_is_metered_and_blames_its_own_line():
    text = LARGE + "\n{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"
    for line in (3, 3, 8):
        compiled._in_memory.clear()
        with pytest.raises(ContentError, match=f"f.md:{line + 1}: this takes over 1,000,000 steps"):
            rendered(text, where=("f.md", line), n=1)


def test_options_and_extensions_are_not_mixed_up():
    class Shouting(Extension):
        def preprocess(self, source, name, filename=None):
            return source.replace("hey", "HEY")

    kinds = Sandbox(), Sandbox(autoescape=True), Sandbox(extensions=[Shouting])
    assert [rendered("hey {{ n }}", k, n="<") for k in kinds] == ["hey <", "hey &lt;", "HEY <"]


def test_each_sandbox_applies_its_own_filter_even_to_a_constant():
    def with_filter(function):
        jinja = Sandbox()
        jinja.filters["spelt"] = function
        return rendered("{{ 3|spelt }}", jinja, word="tres")

    assert with_filter(lambda n: "three") == "three"
    assert with_filter(lambda n: "drei") == "drei"
    assert with_filter(pass_context(lambda context, n: context["word"])) == "tres"
    with pytest.raises(TemplateAssertionError, match="No filter named 'spelt'"):
        Sandbox().snippet(Source("{{ 3|spelt }}", Location("f.md", 1)))
