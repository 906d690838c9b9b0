"""Keeping the rest of a library out of reach, even through sys.modules, where one class of it is allowed."""

import sys
import sysconfig
from types import FrameType, ModuleType
from typing import Any

from ..selfcheck.remote.libraries import Guard, is_standard
from ..selfcheck.remote.placeholder import Placeholder


def hide_libraries(guard: Guard) -> None:
    caller, attribute = sys._getframe, ModuleType.__getattribute__

    def is_students(frame: FrameType) -> bool:
        return frame.f_builtins is guard.builtins or frame.f_globals.get("__name__") in ("__main__", None)

    class Hidden(ModuleType):
        def __getattribute__(self, name: str) -> Any:
            # scikit-learn comes here hundreds of times for each tree, so its way through is kept short.
            if not is_students(caller(1)) or name.startswith("__"):
                return attribute(self, name)
            return guard.find(f"{self.__name__}.{name}")

    class Finder:
        def find_spec(self, name: str, *_: Any) -> None:
            frame = caller(1)
            while frame.f_back and str(frame.f_globals.get("__name__")).startswith("importlib"):
                frame = frame.f_back
            if is_students(frame) and not is_standard(name):
                guard.asked(name)
                raise ImportError(f"{name} is not there when the checks run")

    for name, module in list(sys.modules.items()):
        is_free = is_standard(name) or name == "__main__" or guard.allows(name)
        if type(module) is ModuleType and not is_free:
            module.__class__ = Hidden
    if pandas := sys.modules.get("pandas"):  # Its plots would need the real Matplotlib.
        for table in (pandas.DataFrame, pandas.Series):
            table.plot = table.hist = table.boxplot = table.style = Placeholder("matplotlib", guard, ())
    sys.meta_path.insert(0, Finder())
    # A package that a fork may not read must look absent: NumPy copes with that, but not with a PermissionError.
    standard = sysconfig.get_path("stdlib")
    sys.path[:] = [path for path in sys.path if path.startswith(standard) and not path.endswith("-packages")]
