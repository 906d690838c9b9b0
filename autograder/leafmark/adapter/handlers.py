"""Formgrader's web handlers: true totals, the marking guide, and a refusal for a deadline that cannot be read."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2.utils import htmlsafe_json_dumps
from nbgrader.api import MissingEntry
from nbgrader.server_extensions.formgrader import apihandlers, base, handlers

from ..submissions.times import UnclearTime
from .deadlines import zone_for_dialog
from .guides import marking_guides
from .listings import bring_up_to_date
from .totals import TrueTotals

PAGES_OF_AVERAGES = ("gradebook_assignments.tpl", "gradebook_notebooks.tpl")
ABOUT_AVERAGES = (
    "These averages are of the marks typed or stored for each cell. They take off no late penalty, and count excused "
    "and unfinished marking too, so they can differ from the export. Each submission's own total is the export's."
)


@cache
def take_over_handlers() -> None:
    vars(handlers)["to_numeric_tz"] = zone_for_dialog
    _correct_lists(base.BaseHandler)
    _refuse_unclear_deadlines(apihandlers.AssignmentHandler)
    _prepare_marking(handlers.SubmissionHandler)


def _correct_lists(handler: Any) -> None:
    stock_api, stock_render = handler.api.fget, handler.render

    def render(self: Any, name: str, **values: Any) -> str:
        note = ABOUT_AVERAGES if name in PAGES_OF_AVERAGES else ""
        return _with_script(stock_render(self, name, **values), note=note)

    handler.api, handler.render = property(lambda self: TrueTotals(stock_api(self))), render


def _refuse_unclear_deadlines(assignment: Any) -> None:
    stock_put = assignment.put

    def put(self: Any, assignment_id: str) -> None:
        try:
            stock_put(self, assignment_id)
        except UnclearTime as error:
            self.set_status(400)
            self.write({"refused": f"The deadline was not saved. {error}"})

    assignment.put = put


def _prepare_marking(page: Any) -> None:
    stock_get, stock_write = page.get, page.write

    def get(self: Any, submission_id: str) -> None:
        with suppress(MissingEntry):
            if self.current_user:
                notebook = self.gradebook.find_submission_notebook_by_id(submission_id)
                name, student, api = notebook.assignment.name, notebook.student.id, self.api
                bring_up_to_date(api, name, student)
                whose = f"{quote(student, safe='')}/{quote(name, safe='')}"
                self.for_script = {
                    "submission": submission_id,
                    "total_url": f"{self.base_url}/formgrader/api/student_notebook_submissions/{whose}",
                    "guides": marking_guides(api, name, notebook.name),
                }
                self.gradebook.db.expire_all()  # Its session would go on showing what it read before.
        stock_get(self, submission_id)

    def write(self: Any, html: str) -> None:
        is_notebook = self.get_status() == 200 and hasattr(self, "for_script")
        stock_write(self, _with_script(html, **self.for_script) if is_notebook else html)

    page.get, page.write = get, write


def _with_script(html: str, **values: Any) -> str:
    """The page with formgrader.css and formgrader.js, which reads `values`."""
    style, script = (Path(__file__).with_name(f"formgrader.{kind}").read_text("utf-8") for kind in ("css", "js"))
    added = f"<style>{style}</style><script>var leafmark = {htmlsafe_json_dumps(values)};\n{script}</script>"
    before, end, after = html.rpartition("</body>")
    return before + added + end + after if end else html
