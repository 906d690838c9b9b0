"""Escaping a student's id and name for formgrader, which prints them as HTML. A student chooses their own id."""

from html import escape
from typing import Any

from nbconvert.preprocessors import Preprocessor


class EscapeNames(Preprocessor):
    def preprocess(self, notebook: Any, resources: Any) -> tuple[Any, Any]:
        for key in ("student", "first_name", "last_name", "notebook_path"):
            if isinstance(resources.get(key), str):
                resources[key] = escape(resources[key])
        return notebook, resources
