import ast

from jinja2 import nodes

from handbook.handouts.environment import environment
from handbook.source.label_list import all_labels, label_files
from tests.handouts.invented import POOL

NAMES = ("_", "labels")


def first_arguments(path):
    """Of each call for a label, by the file's parser: its text, or None if it is no literal."""
    text = path.read_text("utf-8")
    if path.suffix == ".py":
        for call in (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)):
            if getattr(call.func, "id", "") == "_" or getattr(call.func, "attr", "") in NAMES:
                yield call.args[0].value if isinstance(call.args[0], ast.Constant) else None
        return
    for call in environment().parse(text).find_all(nodes.Call):
        if getattr(call.node, "name", "") == "_":
            yield call.args[0].value if isinstance(call.args[0], nodes.Const) else None


def test_every_label_is_a_literal_and_is_listed():
    found = {path: list(first_arguments(path)) for path in label_files()}
    assert [path.name for path, labels in found.items() if None in labels] == []
    parsed = {label.casefold() for labels in found.values() for label in labels}
    assert parsed == {label.casefold() for label in all_labels()}


def test_an_unknown_label_and_a_lost_blank_are_warnings(handbook, write):
    labels = 'labels:\n  Succes: Erfolg\n  failure: Pech\n  "Level {n}.": Stufe\n'
    write("pool/ruleset.yaml", labels + POOL)
    call = handbook("check", "pool")
    assert call.status == 0
    first, second = (line for line in call.err.splitlines() if "warning" in line)
    assert first.endswith(":2: warning: No handout has the label 'Succes'. Did you mean 'Success'?")
    assert ":4: warning:" in second
    assert "Keep {n}" in second
