"""Where everything is in the site. Printed QR codes lead here, so these paths must last."""

from urllib.parse import quote

from handbook.names import slug

HOME = "index.html"
NOT_FOUND = "404.html"
ROLLER = "roller.html"
ASSETS = "assets/"
ART = "cover.svg"
FONT_STYLESHEET = f"{ASSETS}fonts.css"
ROLLER_ASSETS = f"{ASSETS}roller/"
DOWNLOADS = ("rulebook", "cards", "dc-tables", "gm-screen", "camp-sheet", "travel-log")
LONGEST_NAME = 60  # characters: at four bytes each, a file name still fits in 255


def file_name(name: str) -> str:
    return slug(name)[:LONGEST_NAME] or "untitled"


def system_path(system: str, path: str) -> str:
    return f"{file_name(system)}/{path}"


def card_path(system: str, name: str) -> str:
    """The page of an activity, or of a rule that has a kind."""
    return system_path(system, f"cards/{file_name(name)}.html")


def download_path(system: str, kind: str) -> str:
    return system_path(system, f"downloads/{kind}.pdf")


def preview_path(system: str, kind: str) -> str:
    return system_path(system, f"downloads/{kind}.webp")


def address_of(site_address: str, path: str) -> str:
    """A page's full address, for a sitemap or a QR code."""
    return f"{site_address.rstrip('/')}/{quote(path)}"


def root_of(page: str) -> str:
    """The way up to the top of the site. Links are relative, to work on disk or any sub-path."""
    return "../" * page.count("/")
