"""The stamp on a card that says "passed": which code it was about. A stamp can ask for a review, and earns nothing."""

import hashlib
import re

from .program.cells import Cell, joined, member
from .program.dependencies import Step
from .program.program import Program, latest
from .program.readings import slice_of

STAMP = re.compile(r'data-passed="(\w+):([\w,]*)"')
PASSED = re.compile(r"^✓ (\w+): passed", re.M)


def stamp_in(program: Program, answer: str) -> str:
    """The HTML attribute that says which of the program's statements make `answer`."""
    digests = _digests(slice_of(program).own_steps(answer))
    return f'data-passed="{answer}:{",".join(sorted(digests))}"'


def passed_at_home(answer: str, steps: list[Step], cells: list[Cell]) -> bool:
    """Whether a saved card says that `answer` passed, when it was made of these very steps."""
    ours = _digests(latest(steps))
    for data in (member(output, "data", dict) for cell in cells for output in cell.outputs):
        stamps = STAMP.findall(joined(data.get("text/html")))
        if any(name == answer and ours <= set(digests.split(",")) for name, digests in stamps):
            return True
        if not stamps and answer in PASSED.findall(joined(data.get("text/plain"))):
            return True  # A card of release 0.1 has no stamp, so it may have been about this code.
    return False


def _digests(steps: list[Step]) -> set[str]:
    """A digest of each of the student's statements.

    Comments and spaces do not count, since a statement that the grader cannot parse takes them along.
    """
    texts = [step.statement.text for step in steps if not step.is_given and step.statement.kind != "import"]
    squeezed = ["".join(re.sub(r"#.*", "", text).split()) for text in texts]
    return {hashlib.sha256(text.encode()).hexdigest()[:10] for text in squeezed}
