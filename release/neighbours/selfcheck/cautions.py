"""Cards for when the checks alone would give a false picture of the notebook."""

from .display import Card, caution_card
from .program.statement import Statement


def stopped_card(answer: str, error: str, passes: bool) -> Card:
    lines = ["Mend the error that is shown under that cell, run it again, then run this one."]
    if passes:
        lines.append(f"The grader skips a line that fails, and the last `{answer}` that it can read passes the checks.")
    return caution_card(f"{answer}: its cell stopped with {error}", *lines)


def replaced_card(answer: str, by: Statement, passes: bool) -> Card:
    lines = [f"`{_opening(by)}` took the name. Choose another name there, then run the cell of `{answer}` again."]
    if passes:
        lines.append(f"Your own `{answer}` passes the public checks, and the grader goes by that.")
    return caution_card(f"{answer}: the name now stands for something else", *lines)


def replaced_data_card(name: str, by: Statement) -> Card:
    return caution_card(
        f"This cell needs the lesson's `{name}`, which `{_opening(by)}` replaced",
        f"Choose another name there, then run the lesson's cell that makes `{name}` again. This costs no marks.",
    )


def _opening(statement: Statement) -> str:
    line = statement.text.split("\n")[0][:70]
    return line if line == statement.text else f"{line} …"
