import pytest

from handbook.problems import ContentError, Problems
from handbook.source.yaml import compose
from tests.rule_files import changed, line_of, loaded


def plain(text):
    problems = Problems()
    tree = compose(text, "x.yaml", problems)
    assert not list(problems)
    return tree.plain()


def complaint(text):
    problems = Problems()
    try:
        compose(text, "x.yaml", problems)
    except ContentError as error:
        problems.extend(error.problems)
    (problem,) = problems
    return problem


def test_values_are_never_guessed_at():
    text = "on: no\ntime: 1:30\noctal: 010\nday: 2024-01-02\nversion: 1.10\nnone: ~\n"
    assert plain(text) == {
        "on": "no",
        "time": "1:30",
        "octal": "010",
        "day": "2024-01-02",
        "version": "1.10",
        "none": None,
    }


def test_aliases_and_merge_keys_are_spelled_out():
    text = "a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}\nc: *a\n"
    assert plain(text) == {
        "a": {"x": "1", "y": "2"},
        "b": {"x": "1", "y": "3"},
        "c": {"x": "1", "y": "2"},
    }


def test_document_marks_around_one_document_are_harmless():
    assert plain("---\na: 1\n---\n") == plain("%YAML 1.1\n---\na: 1\n...\n") == {"a": "1"}


def test_no_break_spaces_and_hashes_inside_a_text_are_kept():
    assert plain('a: DC\u00a015 # why\nb: "table #3"\nc: 4 #four\n') == {
        "a": "DC\u00a015",
        "b": "table #3",
        "c": "4",
    }


def test_every_key_path_has_its_line():
    tree = compose("a:\n  B_b:\n    -\n    - x\n\n    - {c: 1}\n", "x.yaml", Problems())
    paths = [("a",), ("a", "b b"), ("a", "b b", 0), ("a", "b b", 1, "c"), ("a", "missing")]
    assert [tree.place_of(path).line for path in paths] == [1, 2, 4, 6, 1]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("\n  \n", 1, "empty"),
        ("a: 1\nb: 2\nA: 3\n", 3, "given twice: here and on line 1"),
        ("set up: 1\nset-up: 2\n", 2, "given twice"),
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a:\n  b: 1\n\tc: 2\n", 3, "tab"),
        ("a: 1\nb:\u00a02\nc: 3\n", 2, "no-break"),
        ("a: 1\nb:\u00a02\n", 2, "no-break"),
        ("a:\n  b:\u00a02\n", 2, "no-break"),
        ("a:\n\u00a0\u00a0b: 2\n", 2, "no-break"),
        ("a: {x: 1, b:\u00a02}\n", 1, "no-break"),
        ("a:\n  -\u00a0b\n", 2, "no-break"),
        ("a: 1\n---\nb: 2\n", 3, "second YAML document"),
        ("a: !!python/object/apply:os.getcwd []\n", 1, "type tag"),
        ("a: 1\nb: “Rest: then eat”\n", 2, "curly"),
        ("a: 1\nb: “15”\n", 2, "curly"),
        ("a: 1\nb: Rest: then eat\n", 2, "colon in it"),
        ("a: 1\nb: Rest:\n", 2, "colon in it"),
        ("a: 1\nb:2\nc: 3\n", 2, "no space after this colon"),
        ("a:\n  - b\n  -c\n", 3, "no space after this dash"),
        ("a: `= b` miles\n", 1, "cannot start with"),
        ("a: *bold* words\n", 1, "cannot start with"),
        ("a: *bold\n", 1, "alias"),
        ("a: &a [*a]\n", 1, "alias"),
        ('a: "Halt" she said\n', 1, "goes on after"),
        ('a: "open\nb: 2\n', 1, "never closed"),
        ("a: [1, 2\nb: 2\n", 1, "not closed"),
        ('a: "C:\\maps"\n', 1, "backslash"),
        ("a:\n    b: 1\n  c: 2\n", 3, "line up"),
        ("a: 1\n  b: 2\n", 2, "line up"),
        ("a: {{name}}\n", 1, "key must be"),
        ("a: 1\nb: x\x07\n", 2, "control character"),
        ("a: 1\n<<<<<<< HEAD\nb: 2\n", 2, "merge conflict"),
        ("a: Roll on table #3\n", 1, "comment"),
        ("heading: #58180d\n", 1, "comment"),
        ("```yaml\na: 1\n```\n", 1, "code fence"),
        ('a: "this\\and that"\n', 1, "backslash"),
        ("a: {<<: 3}\n", 1, "merges keys"),
    ],
)
def test_a_slip_is_named_at_its_line(text, line, cause):
    problem = complaint(text)
    assert cause in problem.message
    assert problem.place.line == line


@pytest.mark.parametrize("text", ["[" * 500_000, "a: " + "{a: " * 200_000, "- " * 500_000])
def test_deep_nesting_is_refused(text):
    assert "nested over" in complaint(text).message


def test_nesting_through_aliases_is_refused():
    lines = ["a0: &a0 x", *(f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(2000))]
    assert "nested over" in complaint("\n".join(lines)).message


@pytest.mark.parametrize(("seed", "levels"), [("x", 9), ("x" * 20_000, 4)])
def test_an_alias_bomb_is_refused(seed, levels):
    lines = [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(levels)]
    assert "aliases" in complaint("\n".join([f"a0: &a0 {seed}", *lines])).message


def test_slips_that_stop_the_parser_do_not_hide_the_faults_below_them(write):
    text = changed("title: Fen Paths", "title: Fen Paths: A Guide")
    text = changed("    icon: compass", "    icon:\u00a0compass\n    text: *Lead* the way", text)
    text = changed("award: best", "award: bets", text)
    _, problems = loaded(write("fen/ruleset.yaml", text).parent)
    lines = [line_of(words, text) for words in ("Fen Paths", "compass", "*Lead", "bets")]
    assert [problem.place.line for problem in problems] == lines
