"""The templates for HTML pages. Every value is escaped, and a page may load and run nothing."""

from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from ..course.assignment import check_cell
from ..gradebook.standing import STATUSES
from ..selfcheck.display import prose


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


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
    environment.globals |= {"check_cell": check_cell, "STATUSES": STATUSES}
    return environment
