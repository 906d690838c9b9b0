"""Formgrader's web handlers: a deadline that cannot be read is refused aloud, and no stale mark is shown."""

from contextlib import suppress
from functools import cache
from typing import Any

from nbgrader.api import MissingEntry
from nbgrader.server_extensions.formgrader import apihandlers, handlers

from ..submissions.times import UnclearTime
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
    _refresh_before_marking(handlers.SubmissionHandler)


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


def _refresh_before_marking(page: Any) -> None:
    stock_get = page.get

    def get(self: Any, submission_id: str) -> None:
        with suppress(MissingEntry):
            if self.current_user:
                notebook = self.gradebook.find_submission_notebook_by_id(submission_id)
                bring_up_to_date(self.api, notebook.assignment.name, notebook.student.id)
                self.gradebook.db.expire_all()  # Its session would go on showing what it read before.
        stock_get(self, submission_id)

    page.get = get
