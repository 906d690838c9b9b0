"""Formgrader's web handlers: a deadline that cannot be read is refused aloud, and marks are shown and typed afresh."""

from contextlib import suppress
from functools import cache
from typing import Any

from nbgrader.api import MissingEntry
from nbgrader.server_extensions.formgrader import apihandlers, handlers

from ..report.times import UnclearTime
from .deadlines import zone_for_dialog
from .listings import bring_up_to_date

# Formgrader's dialog ignores a refusal, and would say "Saving..." for ever.
SHOW_REFUSAL = """<script>
$(document).ajaxError(function (event, request) {
    if (request.responseJSON && request.responseJSON.refused) {
        alert(request.responseJSON.refused);
        location.reload();
    }
});
</script>"""


@cache
def take_over_handlers() -> None:
    vars(handlers)["to_numeric_tz"] = zone_for_dialog
    _refuse_unclear_deadlines(apihandlers.AssignmentHandler, handlers.ManageAssignmentsHandler)
    _refresh_before_marking(apihandlers.GradeCollectionHandler, apihandlers.GradeHandler)


def _refuse_unclear_deadlines(assignment: Any, page: Any) -> None:
    stock_put, stock_render = assignment.put, page.render

    def put(self: Any, assignment_id: str) -> None:
        try:
            stock_put(self, assignment_id)
        except UnclearTime as error:
            self.set_status(400)
            self.write({"refused": f"The deadline was not saved. {error}"})

    def render(self: Any, name: str, **values: Any) -> Any:
        return stock_render(self, name, **values).replace("</body>", SHOW_REFUSAL + "</body>")

    assignment.put, page.render = put, render


def _refresh_before_marking(grades: Any, grade: Any) -> None:
    stock_get, stock_put = grades.get, grade.put

    def get(self: Any) -> None:
        with suppress(MissingEntry):
            if self.current_user:
                _refresh(self, self.gradebook.find_submission_notebook_by_id(self.get_argument("submission_id")))
        stock_get(self)

    def put(self: Any, grade_id: str) -> None:
        with suppress(MissingEntry):
            if self.current_user:
                _refresh(self, self.gradebook.find_grade_by_id(grade_id).notebook)
        stock_put(self, grade_id)

    grades.get, grade.put = get, put


def _refresh(handler: Any, notebook: Any) -> None:
    bring_up_to_date(handler.api, notebook.assignment.name, notebook.student.id)
    handler.gradebook.db.expire_all()  # Its session would go on showing, and comparing with, what it read before.
