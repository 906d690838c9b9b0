"""Values and calls, written the way a student would type them."""

from collections.abc import Sequence
from dataclasses import is_dataclass
from types import FunctionType
from typing import Any

import numpy as np

WIDTH = 400


def show(value: Any, width: int = WIDTH) -> str:
    """`value` as Python source, cut after a whole item once it is about `width` long."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float):
        return repr(float(f"{value:.8g}"))
    if isinstance(value, list | tuple):
        texts: list[str] = []
        for item in value:
            if width <= 0:
                texts.append(f"… {len(value)} in all")
                break
            texts.append(show(item, width - 2))
            width -= len(texts[-1]) + 2
        return ("[{}]" if isinstance(value, list) else "({},)" if len(value) == 1 else "({})").format(", ".join(texts))
    if isinstance(value, np.random.Generator):
        return "rng"
    text = str(value.__name__) if callable(value) else repr(value)
    return text if len(text) <= WIDTH else text[:WIDTH] + "…"


def show_call(answer: str, parameters: Sequence[str], args: Sequence[Any], kwargs: dict[str, Any]) -> str:
    texts = [show(arg) for arg in args]
    if len(args) > 1:
        texts[: len(parameters)] = [f"{name}={text}" for name, text in zip(parameters, texts, strict=False)]
    texts += [f"{name}={show(value)}" for name, value in kwargs.items()]
    separator = ", " if sum(map(len, texts)) < 70 else ",\n" + " " * (len(answer) + 1)
    # A student cannot work the call by hand without knowing what the course's own functions and objects do.
    own: list[Any] = [arg for arg in args if isinstance(arg, FunctionType)]
    own += [type(arg[0]) for arg in args if isinstance(arg, list) and arg and is_dataclass(arg[0])]
    told = [f"\n# {each.__name__}: {each.__doc__}" for each in own if each.__doc__]
    return f"{answer}({separator.join(texts)})" + "".join(told)
