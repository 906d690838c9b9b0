"""nbgrader clears the text between the solution delimiters, but not the pictures that were pasted there."""

import re
from typing import Any
from urllib.parse import unquote

from nbgrader.preprocessors import NbGraderPreprocessor


class DropUnusedAttachments(NbGraderPreprocessor):
    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        for name in list(cell.get("attachments", {})):
            link = re.compile(rf"""attachment:{re.escape(name)}(?![^\s)>"'])""")
            if not link.search(cell.source) and not link.search(unquote(cell.source)):
                del cell.attachments[name]
        return cell, resources
