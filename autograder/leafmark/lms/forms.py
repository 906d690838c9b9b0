"""Feedback pages as a notebook, a script, text or a zip. Canvas serves feedback under the submitted file's name."""

import json
import re
from collections.abc import Callable
from pathlib import PurePosixPath

from bs4 import BeautifulSoup, Tag

from ..course.files import zipped
from ..text import printable

Pages = dict[str, bytes]  # HTML, by file name.
BLOCKS = ["p", "div", "section", "pre", "li", "tr", "br", "summary", "h1", "h2", "h3", "h4", "h5", "h6"]


def as_notebook(pages: Pages) -> bytes:
    cells = [{"cell_type": "markdown", "metadata": {}, "source": _markdown(page)} for page in pages.values()]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}, indent=1).encode()


def as_zip(pages: Pages) -> bytes:
    return zipped(pages.items())


def as_script(pages: Pages) -> bytes:
    """The feedback as Python comments, so that running it does nothing."""
    lines = ["Your feedback", "", *as_text(pages).decode().splitlines()]
    return "".join(f"# {line}".rstrip() + "\n" for line in lines).encode()


def as_page(pages: Pages) -> bytes:
    return b"\n".join(pages.values())


def as_text(pages: Pages) -> bytes:
    return "\n\n".join(map(_text, pages.values())).encode()


# By the end of the submitted file's name. Of several files, the one that comes first here carries the feedback.
FORMS: dict[str, Callable[[Pages], bytes]] = {
    ".ipynb": as_notebook,
    ".zip": as_zip,
    ".html": as_page,
    ".py": as_script,
    ".json": as_notebook,
    ".txt": as_text,
    ".md": as_text,
}


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _body(page: bytes) -> Tag:
    soup = BeautifulSoup(page.decode(errors="replace"), "html.parser")
    for unseen in soup.select("head, script, style, a.anchor-link"):
        unseen.extract()
    for left_and_right in soup.select("h3 > span + span, span.pull-right"):  # Only the page's style parts them.
        left_and_right.insert_before(" · ")
    return soup.body or soup


def _markdown(page: bytes) -> str:
    """One line of HTML, in which Markdown finds nothing of its own to interpret."""
    body = _body(page)
    for link in body.select("a[href^='#']"):
        link.unwrap()
    inner = re.sub(r"[\r\n$\\`]", lambda found: f"&#{ord(found[0])};", body.decode_contents())
    return f"<div>{inner}</div>"


def _spell_out_markup(body: Tag) -> None:
    """Write into the text what plain text would lose: links, items' numbers, and what is struck out."""
    for link in body.select("a[href]:not([href^='#'])"):
        if link["href"] != link.get_text():
            link.append(f" ({link['href']})")
    for numbered in body.find_all("ol"):
        start = str(numbered.get("start"))  # On nbgrader's own pages, a student may have written it.
        first = int(start) if re.fullmatch(r"[0-9]{1,9}", start) else 1
        for number, item in enumerate(numbered.find_all("li", recursive=False), first):
            item.insert(0, f"{number}. ")
    for item in body.select("ul > li"):
        item.insert(0, "- ")
    for struck in body.find_all(["s", "del"]):
        struck.insert(0, "~~")
        struck.append("~~")


def _text(page: bytes) -> str:
    body = _body(page)
    _spell_out_markup(body)
    for block in body.find_all(BLOCKS):
        block.insert_before("\n")
        block.insert_after("\n")
    for cell in body.find_all(["td", "th"]):
        cell.insert_after(" ")
    lines = [line.rstrip() for line in body.get_text().expandtabs(4).replace("\xa0", " ").splitlines()]
    return printable(re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()) + "\n"
