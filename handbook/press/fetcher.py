"""All that a document can read: shipped styles and fonts, its theme's files and its own."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from weasyprint.urls import URLFetcher, URLFetcherResponse

from handbook.handouts.assets import media_type
from handbook.handouts.document import ASSETS
from handbook.handouts.theme import Theme

# Relative addresses need a base. This one names no host, and is never looked up.
BASE_URL = "https://handout.invalid/"


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Answers from memory, so no address reaches the user's files or the network."""

    def __init__(self, theme: Theme, files: Mapping[str, bytes]) -> None:
        super().__init__(allowed_protocols={"data"})
        self._theme = theme
        self._files = files

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url.startswith("data:"):
            return super().fetch(url)
        name = unquote(url.removeprefix(BASE_URL)) if url.startswith(BASE_URL) else ""
        content = self._files.get(name)
        if content is None and name.startswith(ASSETS):
            content = self._theme.asset(name.removeprefix(ASSETS))
        if content is None:
            raise PermissionError("it is not one of the project's files")
        kind = media_type(name) or "application/octet-stream"
        return URLFetcherResponse(url, content, {"Content-Type": kind})
