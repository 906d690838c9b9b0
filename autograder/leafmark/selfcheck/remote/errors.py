"""What the commonest errors say about a mistake: its name, and a question."""

import re

# Each pattern is searched for in "Type: text".
KINDS = [
    ("^ZeroDivisionError", "Divides by zero", "For which input is that divisor 0?"),
    ("^(Type|Attribute)Error.*NoneType", "Computes with None", "Which earlier step can give None for this input?"),
    (
        "^TypeError.*(multiply sequence|unsupported operand.*'(list|tuple)'|only concatenate (list|tuple))",
        "Does arithmetic on a list",
        "Arithmetic works entry by entry on an array, but not on a list or a tuple. Which value on that line is one?",
    ),
    (
        "^ValueError.*(broadcast|not aligned|mismatch|reshape|2D array|2-D)|^AxisError|too many indices|boolean index",
        "Has an array of the wrong shape",
        "What is the shape of each array on that line, and what should it be?",
    ),
    (
        "^(Index|Key)Error(?!.*valid indices)",
        "Reads an entry that is not there",
        "Which entries are there for this input, and which does that line ask for?",
    ),
    ("math domain error|expected a positive input", "Takes a logarithm or root that does not exist", "Can that be 0?"),
    (
        "^ValueError.*(empty|zero-size)",
        "Looks for the best of nothing",
        "For this input there is nothing to choose from. What should happen then?",
    ),
    ("^ValueError.*to unpack", "Expects another number of parts", "How many parts does that value have?"),
    (
        "^ValueError.*truth value",
        "Asks a whole array for one yes or no",
        "Should that hold for all of its entries, or for any?",
    ),
    ("^UnboundLocalError", "Reads a variable before it has a value", "Which way through the code skips that step?"),
]


def kind_of(error_type: str, error_text: str) -> tuple[str, str]:
    """The name and the question, or two empty strings."""
    error = f"{error_type}: {error_text}"
    return next(((name, hint) for pattern, name, hint in KINDS if re.search(pattern, error)), ("", ""))
