"""An instructor's own assignment, made in a course from a few lines."""

import json
import re

from .kit import code_cell, put, scores

SETUP = "import numpy as np\nfrom selfcheck.notebook import check, check_saved"
IMPORTS = "import numpy as np\nimport pytest\nfrom selfcheck import close, expect, for_each\n"


def _cell(text, name, **kind):
    about = {"grade_id": name, "grade": False, "solution": False, "locked": False, "schema_version": 3} | kind
    return code_cell(text) | {"metadata": {"nbgrader": about}}


def _notebook(answers, setup, read_only, given):
    cells = [_cell(f"{SETUP}\n{setup}", "setup", locked=True), _cell(read_only, "fixed", locked=True), code_cell(given)]
    for name, text in answers.items():
        cells.append(_cell(text, name, solution=True))
        cells.append(_cell(f'check("{name}")', f"check_{name}", grade=True, locked=True, points=10))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}


def _with_delimiters(text):
    if not re.search(r"^ *def ", text, re.M):
        return f"### BEGIN SOLUTION\n{text}\n### END SOLUTION"
    body = r"^( *)(def .*:\n)((?:\1 +.*\n)+)"
    return re.sub(body, r"\1\2\1    ### BEGIN SOLUTION\n\3\1    ### END SOLUTION\n", text + "\n", flags=re.M)


class Own:
    """The assignment `own`, whose answers are worth 10 points each."""

    def __init__(self, course, answers, hidden, public="", setup="", read_only="", given="", files=None):
        self.course, self.answers, self.cells = course, answers, (setup, read_only, given)
        source = {name: _with_delimiters(text) for name, text in answers.items()}
        put(course / "source/own/own.ipynb", json.dumps(_notebook(source, *self.cells)))
        put(course / "source/own/test_public.py", IMPORTS + public)
        put(course / "autograder/checks/own/test_hidden.py", IMPORTS + hidden)
        for name, content in (files or {}).items():
            put(course / "source/own" / name, content)

    def notebook(self, **answers):
        return _notebook(self.answers | answers, *self.cells)

    def scored(self, *changes):
        """For each dict of answers that differ from the reference, what `score --json` says."""
        files = [put(self.course / f"{n}/own.ipynb", self.notebook(**each)) for n, each in enumerate(changes)]
        return scores(self.course, "--assignment", "own", *files)


def losses(line):
    """The message of each answer that lost marks."""
    return {name: found["message"] for name, found in line["exercises"].items() if found["outcome"] != "passed"}
