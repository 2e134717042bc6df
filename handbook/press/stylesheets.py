"""Stylesheets, parsed once for all the documents that share them."""

import re
import weakref
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from weasyprint import CSS
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration

from handbook.handouts.assets import CSS_URL, url_target
from handbook.handouts.document import ASSETS, Document
from handbook.handouts.theme import PROJECT_CSS, Theme
from handbook.press.engine import listening
from handbook.press.fetcher import BASE_URL, Fetcher


class Styles:
    """For a theme's own `files`, since a font that is added to a configuration stays in it."""

    def __init__(self, files: tuple[tuple[str, bytes], ...]) -> None:
        self._theme = Theme(files=files)
        self.fonts = FontConfiguration()
        # Its copies of the fonts go when it is collected, which at exit it may never be.
        weakref.finalize(self, self.fonts.__del__)
        self.counters = CounterStyle()
        self._parsed = lru_cache(maxsize=32)(self._parse)

    def of(self, document: Document) -> tuple[list[Any], set[str]]:
        """Gives the sheets that `Document.html` would load, and what is wrong with them."""
        names = [name for name in document.all_stylesheets() if name != PROJECT_CSS]
        # As one sheet, because each element is matched against each sheet in turn.
        shipped = "\n".join(self._from_top_folder(names))
        assets = BASE_URL + ASSETS
        sources = [
            (document.page_css(), assets),
            (shipped, assets),
            (self._theme.project_css.decode(), assets),
            (document.css, BASE_URL),
        ]
        parsed = [self._parsed(css, base) for css, base in sources if css]
        return [sheet for sheet, _ in parsed], {w for _, warnings in parsed for w in warnings}

    def _from_top_folder(self, names: list[str]) -> Iterator[str]:
        for name in names:

            def moved(url: re.Match[str], name: str = name) -> str:
                target = url_target(name, url)
                return f'url("{target}")' if target else url[0]

            css = self._theme.asset(name)
            if css is None:
                raise FileNotFoundError(f"styles/{name}")
            yield CSS_URL.sub(moved, css.decode())

    def _parse(self, css: str, base_url: str) -> tuple[Any, set[str]]:
        with listening() as remarks:
            sheet = CSS(
                string=css,
                base_url=base_url,
                url_fetcher=Fetcher(self._theme, {}),
                font_config=self.fonts,
                counter_style=self.counters,
            )
        return sheet, remarks.warnings


styles_for = lru_cache(maxsize=2)(Styles)
