"""The calls that lead to a failure, as code that a student can paste into their notebook and run."""

import re
from collections import Counter
from collections.abc import Sequence

from ..program.lesson import Lesson
from ..remote.calls import Call
from ..remote.handles import Handle, Request, address_of
from .literals import PUBLIC_MODULE, Literals

FORMS = {"get": "{0}.{1}", "set": "{0}.{1} = {2}", "getitem": "{0}[{1}]", "setitem": "{0}[{1}] = {2}", "read": "{0}"}
ONE_LINE = 80  # Letters. In a longer call, each argument gets a line.


def example(calls: list[Call], lesson: Lesson) -> str:
    """The last call, after those that made and changed the objects that it is about. Its last line is the result."""
    script = _Script(lesson)
    *earlier, last = _needed(calls)
    for call in earlier:
        script.add_earlier(call)
    script.add_last(last)
    return "\n".join([*script.literals.needs, *script.lines])


class _Script:
    """An example while it is being written."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.literals = lesson, Literals()
        self.lines: list[str] = []
        self._methods: dict[int | str, str] = {}  # By handle, such as "Majority.fit".
        self._variables: Counter[str] = Counter()  # How many have been named after each class.

    def add_earlier(self, call: Call) -> None:
        """Add a line for `call` if it may make or change an object."""
        request, result, names = call.request, call.reply.value, self.literals.names
        parameters, start = self._parameters(call), ""
        is_new_object = isinstance(result, Handle) and address_of(result).key not in names
        if is_new_object:
            address = address_of(result)
            if request.operation == "get":  # It needs no line: `model.fit` is written where it is called.
                names[address.key] = _request(request, self.literals, parameters)
                self._methods[address.key] = f"{address_of(request.target).name}.{request.args[0]}"
            else:
                names[address.key] = self._new_variable(address.name)
                start = f"{names[address.key]} = "
        leaves_no_trace = request.operation == "get" or (call.answer and call.reply.is_plain)
        if not leaves_no_trace:
            self.lines.append(_request(request, self.literals, parameters, start))

    def add_last(self, call: Call) -> None:
        request, parameters = call.request, self._parameters(call)
        if _is_read(call):
            reader, *more = map(self.literals.of, request.reader)
            self.lines.append(_request(request, self.literals, parameters, "returned = "))
            self.lines.append(_call(reader, ["returned", *more]))
        else:
            self.lines.append(_request(request, self.literals, parameters))

    def _parameters(self, call: Call) -> list[str]:
        method = self._methods.get(address_of(call.request.target).key, "")
        return self.lesson.parameters.get(call.answer or method, [])

    def _new_variable(self, class_name: str) -> str:
        word = _variable(class_name)
        self._variables[word] += 1
        count = self._variables[word]
        return word if count == 1 else f"{word}{count}"


def printed_in(calls: list[Call]) -> str:
    """What the example's calls printed. Of several that did, the last counts."""
    return next((call.reply.printed for call in reversed(_needed(calls)) if call.reply.printed), "")


def _needed(calls: list[Call]) -> list[Call]:
    """The calls that an example needs: only the last, if that is of an answer and is given no object."""
    last = calls[-1]
    stands_alone = last.answer and not any(isinstance(value, Handle) for value in last.request.given)
    return [last] if stands_alone else calls


def _is_read(call: Call) -> bool:
    """Whether the check looked at the result through a reader that the student has too."""
    reader, reply = call.request.reader, call.reply
    has_result = not call.failure or (reply.stopped == "raised" and reply.where is None)  # The reader itself raised.
    return bool(reader) and has_result and reader[0].__module__ == PUBLIC_MODULE


def _request(request: Request, literals: Literals, parameters: Sequence[str], start: str = "") -> str:
    """One request as code, after `start`."""
    target, texts = literals.of(request.target), [literals.of(arg) for arg in request.args]
    if request.operation in ("get", "set"):
        texts[0] = request.args[0]
    if request.operation in FORMS:
        return start + FORMS[request.operation].format(target, *texts)
    if request.operation != "call":
        return _call(start + request.operation, [target, *texts])
    # The check passes these by position and a student may have renamed them, so a name goes in a comment.
    names = list(parameters[: len(texts)]) if len(texts) > 1 else []
    texts += [f"{name}={literals.of(value)}" for name, value in request.kwargs.items()]
    return _call(start + target, texts, names)


def _call(function: str, arguments: list[str], names: Sequence[str] = ()) -> str:
    """A call as code, on one line if it fits. The parameters' `names` go in comments."""
    line = f"{function}({', '.join(arguments)})" + (f"  # {', '.join(names)}" if names else "")
    if len(line) <= ONE_LINE or len(arguments) <= 1:
        return line
    comments = [f"  # {name}" for name in names] + [""] * len(arguments)
    return "\n".join([f"{function}(", *(f"    {text},{comment}" for text, comment in zip(arguments, comments)), ")"])


def _variable(class_name: str) -> str:
    """A name for an object of that class: `decision_tree` for `DecisionTree`."""
    word = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name).lower()
    return word if word != class_name else f"a_{word}"
