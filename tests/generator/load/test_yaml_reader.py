import pytest

from boutbook import ContentError
from boutbook.load import text
from boutbook.load.yaml_reader import read_document, read_documents


@pytest.fixture
def read(write):
    return lambda yaml: read_document(write("f.yaml", yaml))


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("no", "no"),
        ("on", "on"),
        ("true", True),
        ("null", None),
        ("010", 10),
        ("-1.5", -1.5),
        ("0x1F", "0x1F"),
        ("1:30", "1:30"),
        ("2024-01-02", "2024-01-02"),
        (".inf", ".inf"),
        ("1e999", "1e999"),
        (r'"\ud83e\udd3c"', "🤼"),
        ("1.5E+3", 1500.0),
        ("!!str 3", "3"),
        ("!!bool yes", "yes"),
        ("!!null word", "word"),
    ],
)
def test_only_null_flags_and_plain_numbers_are_anything_but_text(read, typed, value):
    found = read(f"key: {typed}").data["key"]
    assert (found, type(found)) == (value, type(value))


def test_a_file_that_declares_an_older_yaml_reads_like_any_other(read):
    text = "words: [yes, no, on, y]\nflags: [true, False]"
    assert read(f"%YAML 1.1\n---\n{text}").data == read(text).data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_alike_however_an_editor_saved_it(tmp_path, encoding, line_end):
    path = tmp_path / "f.yaml"
    path.write_bytes(f"speed: 3{line_end}name: Señor “Café”{line_end}".encode(encoding))
    document = read_document(path)
    assert document.data == {"speed": 3, "name": "Señor “Café”"}
    assert document.where("name").line == 2


def test_no_break_spaces_from_a_web_page_indent_but_stay_within_text(read):
    pasted = "finisher:\n\xa0\xa0name:\xa0Mr\xa0Big\n"
    assert read(pasted).data == {"finisher": {"name": "Mr\xa0Big"}}


def test_values_know_their_lines_and_a_missing_one_points_at_its_holder(read):
    document = read("# Moves\nmoves:\n  slam:\n    - 1\n    - 2\n")
    assert str(document.where("moves", "slam", 1)) == "f.yaml:5"
    assert str(document.where("moves", "kick")) == "f.yaml:2"


def test_a_written_key_wins_over_a_merged_one_wherever_it_stands(read):
    assert read("a: &a {x: 1, y: 1}\nb: {x: 2, <<: *a}").data["b"] == {"x": 2, "y": 1}


def test_empty_documents_are_passed_over(write):
    documents = read_documents(write("f.yaml", "---\na: 1\n---\n# nothing\n---\nb: 2\n---\n"))
    assert [document.data for document in documents] == [{"a": 1}, {"b": 2}]


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        ("a: 1\nb: 2\na: 3", '3: "a" is already on line 1'),
        ("a:\n\tb: 1", "2: .*indent with spaces"),
        ("a: 1\nb: Act: Two", "2: .*put quotes round"),
        ("a:1\nb: 2", "2: .*space after each colon"),
        ("a: 'open\nb: 2\nc: 3\n", "1: .*quote is never closed"),
        ("a: 1\nb: [1, 2\nc: 3\n", "2: .*bracket is never closed"),
        ("a: {{ name }}", "1: put quotes round text that starts with {"),
        ("a: *star*", r"1: .*put quotes round text that starts with \*"),
        ("a: 1\nb: ![A bear](art/bear.svg)", "2: put quotes round text that starts with !"),
        ("a: !Kapow Kid", "1: put quotes round text that starts with !"),
        ("a: !set [1]", "1: put quotes round text that starts with !"),
        ("!odd key: 1", "1: put quotes round text that starts with !"),
        ("a: !!python/name:os.getcwd word", "1: put quotes round text that starts with !"),
        ('a: "\\UFFFFFFFF"', "1: this is not valid YAML"),
        ("```yaml\na: 1\n```", "1: .*remove the ``` lines"),
        ("a: 1\n---\nb: 2", "3: this file holds one document"),
        ("a: 1\nb: \x00", r"2: U\+0000 is not text"),
        ('a: "\\e"', r"1: U\+001B is not text"),
        ("a: {<<: 3}", "1: << takes one other mapping"),
        ("a: &a {x: 1}\nb: {<<: *a, <<: *a}", '2: "<<" is already on line 2'),
        ("a: &a [*a]", "1: nests more than 40 deep"),
        pytest.param("[" * 600 + "]" * 600, "1: nests more than 40 deep", id="deep brackets"),
    ],
)
def test_a_slip_is_located_and_explained(read, yaml, message):
    with pytest.raises(ContentError, match=rf"^f\.yaml:{message}"):
        read(yaml)


@pytest.mark.parametrize(
    ("seed", "limit"), [("[]", "200,000 values"), ("x" * 9999, "16 MB")], ids=["values", "text"]
)
def test_aliases_cannot_expand_without_limit(read, seed, limit):
    levels = [f"v{n}: &v{n} [{', '.join([f'*v{n - 1}'] * 10)}]" for n in range(1, 12)]
    with pytest.raises(ContentError, match=f"expands to more than {limit}"):
        read("\n".join([f"v0: &v0 {seed}", *levels]))


@pytest.mark.parametrize("stray", ["\x07", "\udce9"])
def test_an_option_that_is_not_text_is_refused(run, stray):
    result = run("verify", "deathslam", "--set", f"a={stray}")
    assert result.exit_code == 2
    assert f"U+{ord(stray):04X} is not text" in result.stderr


@pytest.mark.parametrize(
    ("yaml", "said"),
    [
        ("a: 1\nb: {\n", "2: .*a bracket is never closed"),
        ("[1][0]\n", "1: .*check the indent and the brackets"),
        ('a: "C:\\art"\nb: "C:\\q"\n', "2: .*use single quotes"),
        ('a: "\\U99999999"\n', "1: .*use single quotes"),
    ],
)
def test_the_parsers_own_terms_and_its_line_after_the_last_are_never_shown(read, yaml, said):
    with pytest.raises(ContentError, match=rf"^f\.yaml:{said}"):
        read(yaml)


def test_a_file_over_the_limit_is_refused(read):
    with pytest.raises(ContentError, match=r"f\.yaml: is over the limit of 16 MB"):
        read("#" * (text.MAX_BYTES + 1))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ContentError, match=r"gone\.yaml: can't be read"):
        read_document(tmp_path / "gone.yaml")
