"""Pickles values that other threads are using.

Our dataclasses never change, but their cached properties are filled in by whichever thread first
asks. Those are left out, since pickle fails on a dictionary that grows while it is being read.
"""

import copyreg
import pickle
from dataclasses import is_dataclass
from functools import cache, cached_property
from io import BytesIO
from typing import Any


def pickled(value: object) -> bytes:
    _Pickler(output := BytesIO(), pickle.HIGHEST_PROTOCOL).dump(value)
    return output.getvalue()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        kind: type = type(value)
        if not (cached := _cached_properties(kind)):
            return NotImplemented
        state = {name: part for name, part in vars(value).copy().items() if name not in cached}
        return copyreg.__newobj__, (kind,), state  # type: ignore[attr-defined]


@cache
def _cached_properties(kind: type) -> frozenset[str]:
    classes = kind.__mro__ if is_dataclass(kind) else ()
    members = (member for one in classes for member in vars(one).copy().items())
    return frozenset(name for name, member in members if isinstance(member, cached_property))
