"""The shipped icons, as inline SVG."""

from functools import cache

from markupsafe import Markup, escape

from handbook.names import slug
from handbook.shipped_files import STYLES


@cache
def icon_names() -> frozenset[str]:
    return frozenset(path.stem for path in (STYLES / "icons").glob("*.svg"))


def icon_for(*wanted: str) -> str:
    """The first of these that is an icon, or else the first word in them that is."""
    names = [slug(name) for name in wanted]
    found = (word for name in names for word in (name, *name.split("-")) if word in icon_names())
    return next(found, "scroll")


@cache
def icon(name: str, colour: str = "") -> Markup:
    """An icon one em square. In a PDF it cannot inherit a colour, so give one in hex."""
    drawing = (STYLES / "icons" / f"{icon_for(name)}.svg").read_text("utf-8").strip()
    painted = f' color="{escape(colour)}"' if colour else ""
    opening = f'<svg class="icon" width="1em" height="1em" aria-hidden="true"{painted}'
    return Markup(drawing.replace("<svg", opening, 1))
