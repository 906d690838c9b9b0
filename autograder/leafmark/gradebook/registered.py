"""An assignment's cells as the gradebook knows them."""

import json
from typing import Any

from nbformat import from_dict
from nbformat.v4 import new_code_cell
from nbgrader import api, utils

from ..course.assignment import Assignment, check_cell
from ..errors import LeafmarkError

NOT_PLUGGED_IN = (
    "Leafmark is not plugged in, so this assignment cannot be graded. "
    "Run `leafmark grade`, or load the course's nbgrader_config.py."
)


def is_registered(gradebook: api.Gradebook, assignment: Assignment) -> bool:
    notebook = _notebook(gradebook, assignment)
    return bool(notebook) and {cell.name: cell.max_score for cell in notebook.grade_cells} == assignment.points


def bar_stock_autograding(gradebook: api.Gradebook, assignment: Assignment) -> None:
    """Make nbgrader's own autograding fail, since it would give full marks to every self-check cell.

    It takes a submission's kernel and test cells from the gradebook, whatever the student's files say. A kernel that
    does not exist stops it before any code runs; where its settings name a kernel, the cells raise instead.
    """
    notebook = _notebook(gradebook, assignment)
    if notebook is None:  # GenerateAssignment.no_database
        return
    notebook.kernelspec = json.dumps({"name": f"({NOT_PLUGGED_IN})", "display_name": "Leafmark", "language": "python"})
    checks = set(map(check_cell, assignment.lesson.answers))
    for stored in notebook.source_cells:
        if stored.name in checks:
            about = assignment.metadata[stored.name]
            cell = new_code_cell(f"raise RuntimeError({NOT_PLUGGED_IN!r})", metadata={"nbgrader": about})
            stored.source, stored.checksum = cell.source, utils.compute_checksum(from_dict(cell))
    gradebook.db.commit()


def reshape(gradebook: api.Gradebook, assignment: Assignment) -> None:
    """Add and drop cells to match the source, which nbgrader refuses once there are submissions.

    A cell that has manual marks or comments is never dropped.
    """
    notebook, db = _notebook(gradebook, assignment), gradebook.db
    if notebook is None or not notebook.submissions:
        return
    kinds = {cell.grade_id: cell.kind for cell in assignment.cells}
    for stored, model, flags in [
        (notebook.grade_cells, api.GradeCell, ["grade"]),
        (notebook.solution_cells, api.SolutionCell, ["solution"]),
        (notebook.source_cells, api.SourceCell, ["grade", "solution", "locked"]),
    ]:
        wanted = {name for name, about in assignment.metadata.items() if any(map(about.get, flags))}
        for name in wanted - {cell.name for cell in stored}:
            columns = {"cell_type": kinds[name], "max_score": 0}
            db.add(model(name=name, notebook_id=notebook.id, **{k: v for k, v in columns.items() if hasattr(model, k)}))
        for cell in [cell for cell in stored if cell.name not in wanted]:
            _drop_cell(db, cell, assignment)
    db.commit()


def _drop_cell(db: Any, cell: Any, assignment: Assignment) -> None:
    """Delete a cell with its grades and comments. If a person gave any, undo the whole change and raise."""
    for table, by_hand in [(api.Grade, api.Grade.manual_score), (api.Comment, api.Comment.manual_comment)]:
        rows = db.query(table).filter(table.cell_id == cell.id)
        if rows.filter(by_hand.is_not(None), by_hand != "").count():
            db.rollback()
            raise LeafmarkError(
                f"The cell {cell.name!r} has left {assignment.name}, but it has manual marks or comments that "
                "would be lost. Put it back with 0 points, or clear them in formgrader first."
            )
        rows.delete()
    db.delete(cell)


def _notebook(gradebook: api.Gradebook, assignment: Assignment) -> Any:
    try:
        return gradebook.find_notebook(assignment.name, assignment.name)
    except api.MissingEntry:
        return None
