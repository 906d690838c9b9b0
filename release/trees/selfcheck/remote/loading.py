"""Running a reading's statements in a new host."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..program.dependencies import Step
from ..program.readings import Reading
from .boundary import Data
from .namespace import Order
from .reply import Reply

FOR_AN_EXPERIMENT = 0.05  # Of a call's time.
MOST_LONG_STOPS = 2  # After so many statements have hung, every other one gets an experiment's time.


@dataclass
class Loader:
    reading: Reading
    ask: Callable[[Data, float], Reply]  # With the patience for it.
    errors: dict[str, Reply] = field(default_factory=dict)  # Why a name is not there.

    def first_orders(self, stand_ins: Data) -> list[Data]:
        """What `load` will ask for unless a statement fails, up to the first that gets less than a call's time."""
        orders = [self._begin(stand_ins)]
        for index, step in enumerate(self.reading.steps):
            if step in self.reading.program.stopped or self._patience(step) != 1:
                break
            orders.append(_run(index, step))
        return orders

    def load(self, stand_ins: Data) -> str:
        """Run every statement. Gives what stopped that, or an empty text."""
        begin = self._begin(stand_ins)
        while True:
            if stopped := self.ask(begin, 1).stopped:
                return "loading" if stopped == "total" else stopped
            if not (stopped := self._run_steps()):
                break
            if stopped == "total":
                return "loading"
        for name in self.reading.lesson_variables:
            self.ask({"do": "run", "order": Order(step=-1, text=f"del {name}", file="", is_given=False, binds=[])}, 1)
        return ""

    def _begin(self, stand_ins: Data) -> Data:
        lesson = self.reading.program.lesson
        classes = [name for name, kind in lesson.answers.items() if kind == "class"]
        used = {name for step in self.reading.steps for name in step.statement.uses}.difference(lesson.variables)
        return {"do": "begin", "stand_ins": stand_ins, "classes": classes, "names_used": sorted(used)}

    def _run_steps(self) -> str:
        """Run the steps until one hangs, and say how. It may leave anything half done, so loading must start again."""
        given_up = self.reading.program.stopped
        abandoned = None  # A cell.
        for index, step in enumerate(self.reading.steps):
            statement = step.statement
            if step.cell == abandoned:
                continue
            if step in given_up:
                reply = Reply(stopped=given_up[step], where=(index, 1))
            else:
                reply = self.ask(_run(index, step), self._patience(step))
            if reply.stopped:
                self.errors |= dict.fromkeys(statement.binds, reply)
                abandoned = step.cell if self.reading.stops_at_errors and step.cell >= 0 else None
            if reply.is_costly and reply.stopped not in ("exit", "recursion") and step not in given_up:
                given_up[step] = reply.stopped
                return reply.stopped
        return ""

    def _patience(self, step: Step) -> float:
        program = self.reading.program
        if step.statement.is_plain or step.is_given:
            return 1
        long_stops = sum(not program.is_experiment(each) for each in program.stopped)
        return FOR_AN_EXPERIMENT if program.is_experiment(step) or long_stops >= MOST_LONG_STOPS else 1


def _run(index: int, step: Step) -> Data:
    """The order to run the step at that place in the reading."""
    statement = step.statement
    binds = [] if statement.kind == "import" else list(statement.binds)
    order = Order(step=index, text=statement.text, file=statement.file, is_given=step.is_given, binds=binds)
    return {"do": "run", "order": order}
