"""Where the templates, styles and rulesets are: inside the wheel, or beside a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STYLES = _ROOT / "styles"
CONTENT = _ROOT / "content"
COMMON_TRAITS = CONTENT / "common-traits.yaml"
CONSTRAINTS = _ROOT / "constraints.txt"


def shipped_names() -> list[str]:
    """Lists the rulesets that are ours. In a clone, the same folder may hold a GM's own too."""
    return (CONTENT / "shipped.txt").read_text("utf-8").split()
