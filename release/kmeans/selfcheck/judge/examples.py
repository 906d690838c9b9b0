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
    last, literals = calls[-1], Literals()
    names = literals.names
    owners: dict[int | str, str] = {}  # For a method: "Majority.fit".
    made: Counter[str] = Counter()
    lines = []
    for call in _needed(calls):
        request, result = call.request, call.reply.value
        target = address_of(request.target)
        parameters = lesson.parameters.get(call.answer or owners.get(target.key, ""), [])
        start = ""
        if isinstance(result, Handle) and call is not last and (address := address_of(result)).key not in names:
            if request.operation == "get":
                names[address.key] = _request(request, literals, parameters)
                owners[address.key] = f"{target.name}.{request.args[0]}"
                continue
            made[word := _variable(address.name)] += 1
            names[address.key] = word + (str(made[word]) if made[word] > 1 else "")
            start = f"{names[address.key]} = "
        if call is last and _is_read(call):
            reader, *more = map(literals.of, request.reader)
            lines += [_request(request, literals, parameters, "returned = "), _call(reader, ["returned", *more])]
        elif call is last or not (request.operation == "get" or (call.answer and call.reply.is_plain)):
            lines.append(_request(request, literals, parameters, start))
    return "\n".join([*literals.needs, *lines])


def printed_in(calls: list[Call]) -> str:
    """What the example's calls printed. Of several that did, the last counts."""
    return next((call.reply.printed for call in reversed(_needed(calls)) if call.reply.printed), "")


def _needed(calls: list[Call]) -> list[Call]:
    last = calls[-1]
    stands_alone = last.answer and not any(isinstance(value, Handle) for value in last.request.given)
    return [last] if stands_alone else calls


def _is_read(call: Call) -> bool:
    """Whether the check looked at the result through a reader that the student has too."""
    reader, reply = call.request.reader, call.reply
    has_result = not call.failure or (reply.stopped == "raised" and reply.where is None)  # The reader itself raised.
    return bool(reader) and has_result and reader[0].__module__ == PUBLIC_MODULE


def _request(request: Request, literals: Literals, parameters: Sequence[str], start: str = "") -> str:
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
    line = f"{function}({', '.join(arguments)})" + (f"  # {', '.join(names)}" if names else "")
    if len(line) <= ONE_LINE or len(arguments) <= 1:
        return line
    comments = [f"  # {name}" for name in names] + [""] * len(arguments)
    return "\n".join([f"{function}(", *(f"    {text},{comment}" for text, comment in zip(arguments, comments)), ")"])


def _variable(class_name: str) -> str:
    word = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name).lower()
    return word if word != class_name else f"a_{word}"
