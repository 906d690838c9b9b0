"""The .py files beside a notebook as modules: the student's own, and those that the course released."""

import __future__

import ast
import os
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from types import ModuleType
from typing import Any, NamedTuple

IMPORTING = re.compile(r"^.*(?:import|%run|run_line_magic).*$", re.M)
THE_LESSONS = {"selfcheck", "pictures.py", "probes.py", "conftest.py", "test_public.py"}
# As from Python 3.14. A type hint may name a class that is not there yet, or one of a library that is never there.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


class NoLibrary(ImportError):
    """A statement asked a placeholder for a value. In a kernel it would have run."""


def named_in(code: str, paths: Iterable[str], read: Callable[[str], str]) -> dict[str, str]:
    """The source of each of `paths` that `code` may import or run, directly or through another of them."""
    waiting = {path: PurePosixPath(path) for path in paths if THE_LESSONS.isdisjoint(path.split("/"))}
    found: dict[str, str] = {}
    texts = [code]
    for text in texts:
        words = set(re.findall(r"\w+", " ".join(IMPORTING.findall(text))))
        for path, parts in list(waiting.items()):
            if (parts.parent.name if parts.stem == "__init__" else parts.stem) in words:
                found[path] = read(path)
                texts.append(found[path])
                del waiting[path]
    return found


class Source(NamedTuple):
    text: str
    label: str  # Its name in a traceback.
    builtins: dict[str, Any]  # These decide what it may import.


class OwnModules:
    def __init__(self, builtins: dict[str, Any]) -> None:
        self._builtins = builtins
        self._files: dict[str, Source] = {}  # By path, with a slash before it.
        self.loaded: dict[str, ModuleType] = {}

    def write(self, path: str, source: Source) -> None:
        self._files[f"/{path}"] = source
        self.loaded = {name: module for name, module in self.loaded.items() if self._path(name) != f"/{path}"}

    def has(self, name: str) -> bool:
        folder = f"/{name.replace('.', '/')}/"
        if not self._path(name) and (path := Path(f"{name}.py")).is_file():  # A statement has written it.
            self._files[f"/{path}"] = Source(path.read_text(errors="replace"), f"<{path}>", self._builtins)
        return bool(self._path(name)) or any(folder in path for path in self._files)

    def import_(self, name: str, fromlist: Iterable[str]) -> ModuleType:
        """Import one of these modules, and give what `__import__` would."""
        module = self._load(name)
        for member in fromlist:
            if member not in vars(module) and self.has(f"{name}.{member}"):
                self._load(f"{name}.{member}")
        return module if fromlist else self._load(name.partition(".")[0])

    def reload(self, module: ModuleType) -> ModuleType:
        if isinstance(module, ModuleType) and "__builtins__" in vars(module) and module.__spec__ is None:
            self._execute(module)
        return module

    def _load(self, name: str) -> ModuleType:
        parent, _, last = name.rpartition(".")
        package = self._load(parent) if parent else None
        if name not in self.loaded:
            module = self.loaded[name] = sys.modules[name] = ModuleType(name)
            module.__file__ = os.getcwd() + self._path(name)  # It may look for data beside itself.
            module.__package__ = parent if module.__file__.endswith(f"/{last}.py") else name
            try:
                self._execute(module)
            except BaseException:
                del self.loaded[name], sys.modules[name]
                raise
            if package:
                setattr(package, last, module)
        return self.loaded[name]

    def _execute(self, module: ModuleType) -> None:
        """Run a module's statements. One that needs a library is passed over, and so is whatever fails after it."""
        source = self._files.get(self._path(module.__name__))
        if source is None:  # It is a mere folder.
            return
        vars(module)["__builtins__"] = source.builtins
        has_lacked_a_library = False
        for statement in ast.parse(source.text, source.label).body:
            code = compile(ast.Module([statement], []), source.label, "exec", LAZY_ANNOTATIONS, dont_inherit=True)
            try:
                exec(code, vars(module))
            except NoLibrary:
                has_lacked_a_library = True
            except Exception:
                if not has_lacked_a_library:
                    raise

    def _path(self, name: str) -> str:
        """The nearest file of that name. It may lie in a folder that the student added to sys.path."""
        stem = name.replace(".", "/")
        found = [path for path in self._files if path.endswith((f"/{stem}.py", f"/{stem}/__init__.py"))]
        return min(found, key=len, default="")
