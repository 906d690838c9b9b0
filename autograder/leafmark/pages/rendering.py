"""The templates for HTML pages. Every value is escaped, and a page may load and run nothing."""

from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from ..course.assignment import check_cell
from ..gradebook.standing import Status
from ..selfcheck.display import prose


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def _markdown(text: str) -> Markup:
    from .comments import comment_html  # Its library is slow to load, and most pages have no comment.

    return Markup(comment_html(text))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("leafmark.pages"),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"prose": lambda text: Markup(prose(text)), "mark": lambda value: f"{round(value, 2):g}"}
    environment.filters["markdown"] = _markdown
    environment.globals |= {"check_cell": check_cell, "Status": Status}
    return environment
