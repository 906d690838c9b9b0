"""A marker's comment as HTML. Formgrader promises Markdown; HTML in it stays text, and a picture becomes a link."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

FORMULA = re.compile(r"\$\$.+?\$\$|\$[^\s$](?:[^$\n]*[^\s$])?\$|\\\(.+?\\\)|\\\[.+?\\\]", re.S)


def _formula_as_typed(state: StateInline, silent: bool) -> bool:
    """A Markdown rule that leaves a formula as it is. Its stars and backslashes would be taken as markup."""
    found = FORMULA.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.pending += found[0]
        state.pos = found.end()
    return bool(found)


_MARKDOWN = MarkdownIt("js-default", {"html": False, "breaks": True}).disable("image")
_MARKDOWN.inline.ruler.before("escape", "formula", _formula_as_typed)


def comment_html(text: str) -> str:
    return str(_MARKDOWN.render(text))
