"""The web manifest and its icons, with which a phone can install the site."""

import json
import math
from collections.abc import Callable
from io import BytesIO

from handbook.handouts.theme import Theme
from handbook.site.files import Content, Files
from handbook.site.paths import ASSETS, MANIFEST
from handbook.site.publication import Publication

ICON_SIZES = (192, 512)


def manifest_files(publication: Publication, icon: Callable[[int, str, str], Content]) -> Files:
    """Gives the manifest and its icons. `icon` stands for `compass_rose`."""
    theme = Theme(files=publication.theme.files)
    ground, ink = theme.colour("heading"), theme.colour("on-cover")
    icons = {f"{ASSETS}icon-{size}.png": size for size in ICON_SIZES}
    manifest = {
        "name": publication.title,
        "lang": publication.systems[0].language,
        "start_url": "./",
        "display": "standalone",
        "theme_color": ground,
        "background_color": theme.colour("page"),
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for path, size in icons.items()
        ],
    }
    drawn = {path: icon(size, ground, ink) for path, size in icons.items()}
    return Files({MANIFEST: json.dumps(manifest, ensure_ascii=False).encode(), **drawn})


def compass_rose(size: int, ground: str, ink: str) -> bytes:
    """Draws the icon, inside the circle that a phone may crop it to. Phones want a PNG."""
    from PIL import Image, ImageDraw, ImageOps

    side = 2 * size  # and then halved, which smooths its edges
    picture = Image.new("L", (side, side))
    pen = ImageDraw.Draw(picture)

    def point(eighth: int, radius: float) -> tuple[float, float]:
        angle = eighth * math.pi / 4
        return side * (0.5 + radius * math.sin(angle)), side * (0.5 - radius * math.cos(angle))

    pen.circle(point(0, 0), side * 0.29, outline=255, width=side // 64)
    # The short points go first, to lie under the long ones. Each has a lit and a shaded half.
    for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
        tip = point(eighth, 0.24 if eighth % 2 else 0.39)
        for turn, shade in ((-1, 255), (1, 150)):
            pen.polygon([point(0, 0), tip, point(eighth + turn, 0.085)], fill=shade)
    ImageOps.colorize(picture.reduce(2), ground, ink).save(png := BytesIO(), "PNG")
    return png.getvalue()
