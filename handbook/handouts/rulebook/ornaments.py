"""A rulebook's art, in the colours of its theme."""

from functools import lru_cache

from handbook.handouts.assets import data_url, shipped_asset
from handbook.handouts.document import PageSize
from handbook.handouts.rulebook import painting, scenery
from handbook.handouts.theme import Theme

TAILPIECES = ("party", "castle", "camp")
_TAILPIECE_SIZE = (480, 200)
_GOLD = "#dcb868"


@lru_cache(maxsize=16)
def picture(source: str, title: str, page: PageSize, theme: Theme) -> bytes:
    """`art/cover.svg` or a tailpiece, such as `art/camp.svg`."""
    name = source.removeprefix("art/").removesuffix(".svg")
    if name not in TAILPIECES:
        return cover_picture(title, page, theme)
    scene = scenery.vignette(title + name, name, *_TAILPIECE_SIZE)
    return painting.drawn(
        scene, theme.colour("muted"), theme.colour("page"), wash=theme.name != "ink"
    )


def cover_picture(title: str, page: PageSize, theme: Theme) -> bytes:
    scene = scenery.journey(title, *page)
    if theme.name == "ink":
        ink = painting.mix(theme.colour("heading"), "#fff", 0.5)
        return painting.drawn(scene, ink, "#fff", wash=False, frame=theme.colour("rule"))
    return painting.painted(scene, painting.palette(title, theme.colour("cover")), _GOLD)


@lru_cache(maxsize=8)
def ornament_css(theme: Theme) -> str:
    """An SVG used as a background cannot see the theme's variables, so it is tinted here."""

    def tinted(name: str) -> str:
        drawing = (shipped_asset(f"ornaments/{name}.svg") or b"").decode()
        drawing = drawing.replace("currentColor", theme.colour("rule"))
        return f'url("{data_url("ornament.svg", drawing.encode())}")'

    css = (
        f".opener h1, .cover .book-title {{ background-image: {tinted('divider')} }}\n"
        f".initial {{ background-image: {tinted('initial')} }}\n"
    )
    for side in ("left", "right"):
        corner = f"background-image: {tinted(f'footer-{side}')}"
        css += f".footer-rule.on-{side} {{ {corner} }}\n"
        css += f"@page :{side} {{ @bottom-{side}-corner {{ {corner} }} }}\n"
    return css
