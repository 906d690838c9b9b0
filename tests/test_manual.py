"""docs/exercises.md is run as it is written, and so is the tutorial of the last release."""

import inspect
import re

from leafmark import selfcheck

from .kit import ROOT, put, run

PAGE = (ROOT / "docs/exercises.md").read_text()


def followed(course, text):
    said = ""
    for path, language, block in re.findall(r"(?:`(\S+)`:\n\n)?```(python|sh)\n(.*?)```", text, re.S):
        if language == "sh":
            said += "".join(run(course, line) for line in block.splitlines())
        elif path:
            put(course / path, block)
    return said


def test_the_example_of_each_kind(course):
    said = followed(course, PAGE)
    assert "plants: 1 of 1 right answers earn full marks; 1 of 1 wrong ones are caught, and 1 named." in said
    assert "solutions/plants.ipynb: 15 / 15" in said


def test_the_tutorial_of_the_last_release(course):
    said = followed(course, (ROOT / "tests/stored/tutorial_of_0.1.md").read_text())
    assert "knn: 1 of 1 right answers earn full marks; 1 of 1 wrong ones are caught, and 1 named." in said
    assert "solutions/knn.py: 10 / 10" in said


def test_every_helper_is_shown_with_its_signature():
    for name in selfcheck.__all__:
        signature = inspect.signature(getattr(selfcheck, name))
        bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
        assert f"`{name}{inspect.Signature(bare)}`" in PAGE
