"""The settings at the top of an assignment's test_public.py. The file is read, and not run."""

import ast
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path


def allowed_libraries(public_checks: Path, modules: Collection[str]) -> list[str]:
    """ALLOWED_LIBRARIES, without the released `modules`, which every answer may use anyway."""
    own = {path.removesuffix(".py").partition("/")[0] for path in modules}
    listed = _listed(public_checks, "ALLOWED_LIBRARIES", "pandas")
    libraries = [library for library in listed if library.partition(".")[0] not in own]
    for library in libraries:
        if not all(map(str.isidentifier, library.split("."))):
            raise ValueError(
                f"ALLOWED_LIBRARIES in {public_checks.name} has {library!r}. "
                'Give the name that `import` takes, such as "sklearn" for scikit-learn.'
            )
        if not find_spec(root := library.partition(".")[0]):
            raise ValueError(
                f"ALLOWED_LIBRARIES in {public_checks.name} has {root!r}, which is not installed. "
                "Install it beside Leafmark, or mend the name."
            )
    return libraries


def may_change_arguments(public_checks: Path, answers: Collection[str]) -> list[str]:
    names = _listed(public_checks, "MAY_CHANGE_ARGUMENTS", "step")
    if unknown := [name for name in names if name not in answers]:
        raise ValueError(
            f"MAY_CHANGE_ARGUMENTS in {public_checks.name} has {unknown[0]!r}, "
            f"which is not one of the answers: {', '.join(answers)}."
        )
    return names


def _listed(public_checks: Path, setting: str, example: str) -> list[str]:
    """The names in a setting, which must be a plain list. `example` is for the error message."""
    text = public_checks.read_bytes() if public_checks.exists() else b""
    for node in ast.parse(text, public_checks.name).body:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if name == setting:
                if (names := _strings_in(value)) is None:
                    raise ValueError(
                        f'{setting} in {public_checks.name} must be a plain list of names, such as ["{example}"].'
                    )
                return names
    return []


def _strings_in(value: ast.expr | None) -> list[str] | None:
    """The strings of a list, tuple or set that holds nothing else. None for any other expression."""
    if not isinstance(value, ast.List | ast.Tuple | ast.Set):
        return None
    strings = [item.value for item in value.elts if isinstance(item, ast.Constant) and isinstance(item.value, str)]
    return strings if len(strings) == len(value.elts) else None
