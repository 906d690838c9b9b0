"""Formgrader's page prints a student's id and name as HTML, and a student chooses their id when they submit."""

from html import escape
from typing import Any

from nbconvert.preprocessors import Preprocessor


class EscapeNames(Preprocessor):
    def preprocess(self, notebook: Any, resources: Any) -> tuple[Any, Any]:
        for key in ("student", "first_name", "last_name", "notebook_path"):
            if isinstance(resources.get(key), str):
                resources[key] = escape(resources[key])
        return notebook, resources
