import unicodedata
from pathlib import Path

import pytest
import yaml

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"))

SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no last newline": lambda text: text.rstrip("\n"),
    "padded lines": lambda text: text.replace("\n", "   \n"),
}


@pytest.mark.parametrize("name", CASES)
def test_reading(name, read, png):
    case = CASES[name]
    reading = read({"page.md": case["input"], "fen.png": png()})
    assert reading.lines == case["reading"]
    assert not reading.errors
    warnings = case.get("warnings", {})
    assert {problem.place.line for problem in reading.problems} == set(warnings)
    for line, words in warnings.items():
        assert any(words in p.message for p in reading.problems if p.place.line == line)


@pytest.mark.parametrize("way", SAVED_AS)
def test_how_a_file_was_saved_changes_nothing(way, read, png):
    for case in CASES.values():
        if way != "padded lines" or "  \n" not in case["input"]:
            notes = {"page.MD": SAVED_AS[way](case["input"]), "fen.png": png()}
            assert read(notes).lines == case["reading"]
