"""Results kept between builds. Losing or damaging them costs only time.

They are pickles, so they live in the user's own cache folder and never beside a project, which
may have come from a stranger.
"""

import os
import pickle
import re
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from handbook.pipeline.fingerprints import digest
from handbook.pipeline.input_state import machine_state, product_state
from handbook.pipeline.pickling import pickled
from handbook.pipeline.writing import write_file

MOST_CACHE_BYTES = 300 * 2**20

_SEAL_BYTES = sha256().digest_size
_ENTRY_NAME = re.compile(r"\.?[0-9a-f]{64}\.result.*")


def cache_folder() -> Path:
    return Path(os.environ.get("HANDBOOK_CACHE") or user_cache_path("travel-handbook", False))


@dataclass(frozen=True)
class Cache:
    """Stores results by key. Those of another state of the product or machine are not found."""

    folder: Path
    product: str
    machine: str

    @classmethod
    def of_user(cls) -> "Cache":
        return cls(cache_folder(), product_state(), machine_state())

    def get(self, key: str) -> Any:
        """Gives the stored result, or None if there is no sound one."""
        path = self._path(key)
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        seal, content = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
        if seal != _seal(path, content):
            return None
        with suppress(OSError):
            os.utime(path)
        return pickle.loads(content)

    def put(self, key: str, result: object) -> None:
        path, content = self._path(key), pickled(result)
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_file(path, _seal(path, content) + content)

    def trim(self, most_bytes: int = MOST_CACHE_BYTES) -> None:
        """Forgets what was used longest ago."""
        with suppress(OSError):
            ours = (e for e in os.scandir(self.folder) if _ENTRY_NAME.fullmatch(e.name))
            kept = 0
            for entry in sorted(ours, key=lambda entry: -entry.stat().st_mtime_ns):
                kept += entry.stat().st_size
                if kept > most_bytes:
                    Path(entry).unlink()

    def _path(self, key: str) -> Path:
        return self.folder / f"{digest(f'{self.product} {self.machine} {key}'.encode())}.result"


def _seal(path: Path, content: bytes) -> bytes:
    return sha256(path.name.encode() + content).digest()
