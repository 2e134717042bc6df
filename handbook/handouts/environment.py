"""The one Jinja environment, for every handout and site page."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from handbook.handouts.icons import icon
from handbook.handouts.typography import unbroken_html
from handbook.labels import Labels
from handbook.names import rule_anchor, slug, titled
from handbook.shipped_files import TEMPLATES


@cache
def environment() -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(
        slug=slug, titled=titled, unbroken=lambda text: Markup(unbroken_html(str(escape(text))))
    )
    jinja.globals.update(icon=icon, rule_anchor=rule_anchor)
    return jinja


def render_template(name: str, _: Labels, /, **values: object) -> Markup:
    """Fill a template. One that imports macros which use `_` imports them `with context`."""
    return Markup(environment().get_template(name).render(values, _=_))
