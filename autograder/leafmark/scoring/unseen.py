"""When an answer that seems not to be started may lie where the grader does not look, so that a person must."""

from ..selfcheck.program.program import RUNS_FILE, STAR_IMPORT, Program
from ..selfcheck.program.statements import statements
from ..selfcheck.remote.libraries import is_standard, is_well_known


def out_of_sight(answer: str, program: Program) -> str:
    """Why to hold an answer that is not started. Empty if nothing points to any work on it."""
    if answer in program.under_magics:
        return "It stands in a cell under a `%%` magic that the grader does not run. It may be right."
    for step in program.steps:
        if step.statement.file and _holds_work(step.statement.text, answer, program):
            return "It is in a file of the student's own, but the notebook does not take it from there by its name."
    # A stub further down would replace whatever a file had defined.
    stubs = [step.place for step in program.stubs if answer in step.statement.binds]
    for step in program.steps:
        if all(stub < step.place for stub in stubs) and _takes_all_of_a_missing_file(step.statement.text, program):
            return "It may be in a file of the student's own that was not handed in."
    return ""


def _holds_work(code: str, answer: str, program: Program) -> bool:
    versions = [statement for statement in statements(code) if answer in statement.binds]
    return any(not version.is_stub and version.text not in program.lesson.given for version in versions)


def _takes_all_of_a_missing_file(text: str, program: Program) -> bool:
    """Whether it is a `%run` or an `import *` of a file that is not there. Program has read those that are."""
    if star := STAR_IMPORT.fullmatch(text):
        module = star[1]
        is_a_library = is_standard(module) or is_well_known(module)
        return not is_a_library and module.replace(".", "/") + ".py" not in program.files
    return bool(RUNS_FILE.fullmatch(text))
