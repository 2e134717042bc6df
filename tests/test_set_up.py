import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from handbook import shipped_files

CHECKOUT = Path(__file__).resolve().parents[1]


def test_a_checkout_uses_its_own_files_and_not_the_copies_made_when_it_was_installed():
    folders = (shipped_files.TEMPLATES, shipped_files.STYLES, shipped_files.CONTENT)
    assert {folder.parent for folder in folders} == {CHECKOUT}


def test_every_dependency_is_pinned_within_its_bounds():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    constraints = (CHECKOUT / "constraints.txt").read_text("utf-8")
    pins = dict(re.findall(r"^([\w-]+)==(\S+)", constraints, re.MULTILINE))
    assert "://" not in constraints
    for line in (*project["dependencies"], *project["optional-dependencies"]["dev"]):
        wanted = Requirement(line)
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier
