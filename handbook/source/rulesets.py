"""A ruleset's folder to its model."""

from pathlib import Path
from typing import Any

import yaml

from handbook.rules.quoting import with_quotes_filled
from handbook.rules.ruleset import Ruleset
from handbook.schema import read
from handbook.shipped_files import CONTENT


def _merged(paths: list[Path]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for path in paths:
        for key, part in yaml.load(path.read_text("utf-8"), yaml.CBaseLoader).items():
            tree[key] = tree[key] | part if key in tree else part
    return tree


def load_ruleset(name: str | Path) -> Ruleset:
    """A shipped ruleset by its name, or any ruleset by its folder."""
    folder = CONTENT / name
    world = _merged(sorted((CONTENT / "world").glob("*.yaml")))
    tree = _merged(sorted(folder.glob("*.yaml"))) | {"name": folder.name, "world": world}
    reading = read(Ruleset, tree)
    ruleset, faults = with_quotes_filled(reading.value)
    if reading.faults or faults:
        raise ValueError(reading.faults + faults)
    return ruleset
