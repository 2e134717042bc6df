"""The kinds of YAML file that authors write, and the JSON Schema of each."""

import json

from handbook.journey.plan import Journey
from handbook.rules.party import Party
from handbook.rules.ruleset import Ruleset
from handbook.rules.world import World
from handbook.schema.json_schema import json_schema
from handbook.settings import Settings

FILE_KINDS: dict[str, type] = {
    "ruleset": Ruleset,
    "house-rules": Ruleset,
    "world": World,
    "party": Party,
    "journey": Journey,
    "settings": Settings,
}


def schema_text(kind: str) -> str:
    changes = (World, Ruleset) if kind == "house-rules" else (World,)
    schema = json_schema(FILE_KINDS[kind], changes=changes)
    return (
        json.dumps({"title": f"Travel Handbook: {kind}", **schema}, ensure_ascii=False, indent=1)
        + "\n"
    )
