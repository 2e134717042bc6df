"""The service worker, which keeps the rules readable with no connection."""

import json
from collections.abc import Mapping
from hashlib import sha256
from urllib.parse import quote

from handbook.shipped_files import STYLES
from handbook.site.paths import ROLLER_ASSETS
from handbook.site.search import SEARCH

WORKER = "offline.js"
LARGEST_STORED_PICTURE = 100_000  # bytes; a larger one is stored once it has been seen
_ON_DEMAND = (SEARCH, ROLLER_ASSETS)
_READING = (".html", ".css", ".js", ".woff")
_PICTURES = (".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")


def offline_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The worker's text changes with any file of the site, which makes browsers replace it."""
    digest = sha256()
    for path in sorted(files):
        digest.update(path.encode() + sha256(files[path]).digest())
    stored = {
        "version": digest.hexdigest()[:16],
        "reading": [quote(p) for p in sorted(files) if _is_for_reading(p, len(files[p]))],
        "search": [quote(path) for path in sorted(files) if path.startswith(SEARCH)],
    }
    script = (STYLES / "site" / WORKER).read_bytes()
    return {WORKER: f"const SITE = {json.dumps(stored)};\n\n".encode() + script}


def _is_for_reading(path: str, size: int) -> bool:
    small_picture = path.endswith(_PICTURES) and size <= LARGEST_STORED_PICTURE
    return not path.startswith(_ON_DEMAND) and (path.endswith(_READING) or small_picture)
