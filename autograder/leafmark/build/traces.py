"""Clearing what an answer left in the notebook. nbgrader clears only the text between the solution delimiters."""

import re
from typing import Any
from urllib.parse import unquote

from nbgrader.preprocessors import NbGraderPreprocessor


class DropTraces(NbGraderPreprocessor):
    """Drops the pictures that were pasted into a solution, all outputs, and the outputs that widgets keep."""

    def preprocess(self, notebook: Any, resources: Any) -> Any:
        notebook.metadata.pop("widgets", None)
        return super().preprocess(notebook, resources)

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        for name in list(cell.get("attachments", {})):
            link = re.compile(rf"""attachment:{re.escape(name)}(?![^\s)>"'])""")
            if not link.search(cell.source) and not link.search(unquote(cell.source)):
                del cell.attachments[name]
        if cell.get("outputs"):  # A course may have taken ClearOutput off nbgrader's list.
            cell.outputs = []
        return cell, resources
