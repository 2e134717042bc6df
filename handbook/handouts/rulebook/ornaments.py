"""A rulebook's art, in the colours of its theme."""

from functools import lru_cache
from typing import NamedTuple

from handbook.handouts.assets import data_url, shipped_asset
from handbook.handouts.document import PageSize
from handbook.handouts.rulebook import painting, scenery
from handbook.handouts.theme import Theme

TAILPIECES = 3
TAILPIECE_SIZE = PageSize(480, 200)
_LEAST_TAILPIECE_SCALE = 0.62
_TAILPIECE_CLEARANCE = 26  # points, under the text
_FOOT = 60  # the bottom margin in styles/rulebook.css
_GOLD = "#dcb868"


class Stamp(NamedTuple):
    """A page of the stationery, scaled, with its top left corner moved right and down."""

    page: int
    scale: float = 1
    right: float = 0
    down: float = 0


def cover_picture(title: str, page: PageSize, theme: Theme) -> bytes:
    scene = scenery.journey(title, *page)
    if theme.name == "ink":
        ink = theme.colour("heading")
        return painting.drawn(scene, ink, "#fff", wash=False, frame=ink)
    return painting.painted(scene, painting.palette(title, theme.colour("cover")), _GOLD)


def tailpiece_pictures(title: str, theme: Theme) -> dict[str, bytes]:
    return {
        f"art/tailpiece-{motif}.svg": painting.drawn(
            scenery.vignette(f"{title} {motif}", motif, *TAILPIECE_SIZE),
            theme.colour("muted"),
            theme.colour("page"),
            wash=theme.name != "ink",
        )
        for motif in range(TAILPIECES)
    }


def tailpiece_stamp(picture_page: int, free_from: float, page: PageSize) -> Stamp | None:
    """A picture in the space that a chapter leaves on its last page, if there is enough."""
    top = free_from + _TAILPIECE_CLEARANCE
    room = page.height - _FOOT - top
    scale = min(1, room / TAILPIECE_SIZE.height)
    if scale < _LEAST_TAILPIECE_SCALE:
        return None
    spare = room - scale * TAILPIECE_SIZE.height
    right = (page.width - scale * TAILPIECE_SIZE.width) / 2
    return Stamp(picture_page, round(scale, 3), round(right, 1), round(top + spare * 0.5, 1))


@lru_cache(maxsize=8)
def ornament_css(theme: Theme, *, footers: bool) -> str:
    """An SVG used as a background cannot see the theme's variables, so it is tinted here."""

    def tinted(name: str) -> str:
        drawing = (shipped_asset(f"ornaments/{name}.svg") or b"").decode()
        drawing = drawing.replace("currentColor", theme.colour("rule"))
        return f'url("{data_url("ornament.svg", drawing.encode())}")'

    css = (
        f".opener h1 {{ background-image: {tinted('divider')} }}\n"
        f".initial {{ background-image: {tinted('initial')} }}\n"
    )
    for side in ("left", "right") if footers else ():
        picture = f"background-image: {tinted(f'footer-{side}')}"
        css += f"@page :{side} {{ @bottom-{side}-corner {{ {picture} }} }}\n"
    return css
