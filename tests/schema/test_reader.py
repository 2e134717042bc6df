from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

import pytest

from handbook.schema import Between, Name, Ref, Use, read
from handbook.schema.descriptions import descriptions
from handbook.schema.reader import MOST_FAULTS


@dataclass(frozen=True)
class Boat:
    SHORT: ClassVar[str] = "oars"

    oars: Annotated[int, Between(0, 8)]
    """How many
    it has."""
    name: str = ""
    title: str = ""
    like: Name = ""
    hull: Literal["flat", "clinker built"] = "flat"
    crew: tuple[Annotated[str, Ref(("sailor",))], ...] = ()


@dataclass(frozen=True)
class Harbour:
    REST: ClassVar[str] = "stores"

    boats: Mapping[Name, Boat] = field(default_factory=dict)
    stores: Mapping[Name, float] = field(default_factory=dict)
    tides: Mapping[int, bool] = field(default_factory=dict)


def test_shorthand_is_spelled_out():
    boats = {
        "Old_Punt": "2",
        "skiff": {"LIKE": "old punt", "hull": "Clinker-Built", "crew": "Al, Bo"},
    }
    reading = read(Harbour, {"boats": boats, "Tar": "−1.5", "tides": {"1": "on"}})
    assert reading.faults == []
    assert reading.value.boats["skiff"] == Boat(
        2, "skiff", "Skiff", "old punt", "clinker built", ("al", "bo")
    )
    assert (reading.value.stores, reading.value.tides) == ({"tar": -1.5}, {1: True})
    assert reading.uses[-1] == Use(("boats", "skiff", "crew", 1), ("sailor",), "bo")


@pytest.mark.parametrize(
    ("tree", "path", "words"),
    [
        ({"boats": {"a": "9"}}, ("boats", "a"), "from 0 to 8"),
        ({"boats": {"a": {"hull": "flat"}}}, ("boats", "a"), "'oars' is missing"),
        ({"boats": {"a": {"oar": "1"}}}, ("boats", "a", "oar"), "Did you mean 'oars'?"),
        ({"boats": {"a": {"oars": ["1"]}}}, ("boats", "a", "oars"), "not a list"),
        ({"boats": "many"}, ("boats",), "Keys with values"),
        ({"boat": {"a": "1"}}, ("boat",), "Did you mean 'boats'?"),
        ({"tides": {"1": "no", "01": "no"}}, ("tides", "01"), "given twice"),
        (
            {"boats": {"a": {"like": "b"}, "b": {"like": "a", "oars": "1"}}},
            ("boats", "a", "like"),
            "circle",
        ),
    ],
)
def test_a_fault_is_reported_once_at_its_path(tree, path, words):
    (fault,) = read(Harbour, tree).faults
    assert fault.path == path
    assert words in f"{fault.message} {fault.fix}"


def test_reading_stops_after_too_many_faults():
    faults = read(Harbour, {f"store {n}": "lots" for n in range(5000)}).faults
    assert len(faults) == MOST_FAULTS + 1


def test_a_field_is_described_by_the_docstring_under_it():
    assert descriptions(Boat) == {"oars": "How many it has."}
