"""pytest as a service: it collects the checks once, then runs any of them as often as asked."""

import contextlib
import inspect
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

import pytest

from ..program.lesson import PUBLIC_CHECKS, Lesson
from ..remote.failure import CourseFault, Disturbed, Failure
from ..remote.runner import Runner, fixture
from .blaming import blame
from .cases import generator, must_assert
from .expecting import is_instance
from .verdict import Group

T = TypeVar("T")
PUBLIC_SEED = "public"
# Each of these costs time on every check, or takes over the streams and hooks of a running kernel.
UNUSED_PLUGINS = "terminal capture cacheprovider faulthandler logging warnings unraisableexception threadexception"
UNUSED_PLUGINS += " junitxml pastebin stepwise doctest unittest setuponly setupplan subtests terminalprogress"


@dataclass(frozen=True)
class Check:
    answer: str
    name: str
    rule: str  # The line that the student sees.
    group: Group
    item: pytest.Item


class Suite:
    """A pytest plugin. Once the checks are collected it calls `work(self)` instead of running them."""

    runner: Runner  # The code under test.
    _running: Check
    reference: Any = None  # The grader sets this to the reference answers.
    right: Runner | None = None  # And this to a runner that has them as the code under test.

    def __init__(self, lesson: Lesson, work: Callable[["Suite"], Any]) -> None:
        self.lesson, self.work = lesson, work
        self.seed, self.thorough, self.shrinks = PUBLIC_SEED, True, True
        self.checks: dict[str, list[Check]] = {answer: [] for answer in lesson.answers}
        self.tips: list[str] = []
        self.errors: list[str] = []
        self.strays: list[pytest.Function] = []  # Checks that belong to no answer.
        self.fixtures = {"request"}  # Those that hold nothing of a student's.
        self._raised: BaseException | None = None
        self._foreign: set[str] = set()  # The names of fixtures that a course has made, perhaps in place of ours.
        self._resolved: dict[pytest.Item, dict[str, Any]] = {}  # The arguments of the checks that need no pytest.

    def run(self, check: Check, runner: Runner, thorough: bool = True, shrink: bool = True) -> Failure | None:
        """Run one check, and give its failure if it has one. Raises CourseFault if the check crashes or is skipped.

        A `thorough` run tries every case, and may then `shrink` the first that fails.
        """
        self.runner, self._running, self._raised = runner, check, None
        self.thorough, self.shrinks = thorough, thorough and shrink
        with runner.recording() as calls:
            if self.is_self_contained(check):
                self._call_directly(check.item)
            else:
                self._call_through_pytest(check.item)
        error = self._raised
        if error is None:
            return None
        if failure := blame(error, calls):
            return failure
        if isinstance(error, CourseFault | Disturbed | KeyboardInterrupt):
            raise error
        if isinstance(error, pytest.skip.Exception | pytest.xfail.Exception):
            raise CourseFault("it is skipped")
        if isinstance(error, pytest.FixtureLookupError):
            raise CourseFault(f"its parameter {error.argname!r} is neither an answer nor a fixture")
        raise CourseFault(f"{type(error).__name__}: {error}")

    def right_answer_passes(self, try_case: Callable[[], Failure | None]) -> bool:
        """Whether a case is fair. Shrinking can make one that no code passes. Where that cannot be tried, all are.

        A check that is not self-contained could hand the reference's results to an object of the student's.
        """
        if self.right is None or not self.is_self_contained(self._running):
            return True
        tested, self.runner = self.runner, self.right
        try:
            with self.right.trial():
                return try_case() is None
        except Exception:
            return False
        finally:
            self.runner = tested

    def is_self_contained(self, check: Check) -> bool:
        """Whether a check that has run once is known to need nothing but the answers and Leafmark's own fixtures."""
        return check.item in self._resolved

    def _call_through_pytest(self, item: pytest.Item) -> None:
        # With the session as the next item, our fixtures outlive the check. Others may hold a student's result.
        may_outlive = self.fixtures.issuperset(getattr(item, "fixturenames", ()))
        item.ihook.pytest_runtest_protocol(item=item, nextitem=item.session if may_outlive else None)

    def _call_directly(self, item: Any) -> None:
        """Call a check with the fixtures that pytest gave it before. pytest's protocol can outlast the check itself."""
        arguments = self._resolved[item]
        if "rng" in arguments:
            arguments = arguments | {"rng": generator(self.seed, item.name)}
        try:
            must_assert(item.obj(**arguments))
        except BaseException as error:  # As pytest does.
            self._raised = error

    def _needs_pytest(self, item: pytest.Function, arguments: dict[str, Any]) -> bool:
        """Whether a check has marks, a class or others' fixtures. Set-up functions and parameters count as fixtures."""
        has_only_ours = (self.fixtures - self._foreign).issuperset(item.fixturenames) and "request" not in arguments
        return not has_only_ours or item.cls is not None or any(mark.name != "main" for mark in item.iter_markers())

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line("markers", "main: checks the main behaviour, which carries most of the points")
        fixtures = ModuleType("leafmark_fixtures")

        def add(name: str, make: Callable[..., Any], scope: Any = "session") -> None:
            self.fixtures.add(name)
            setattr(fixtures, f"fixture_{name}", pytest.fixture(name=name, scope=scope)(make))

        def current(name: str) -> Callable[[], Any]:
            return lambda: fixture(name, lambda: self.runner)

        for answer in self.lesson.answers:
            add(answer, current(answer))
        self.fixtures -= {name for name, kind in self.lesson.answers.items() if kind == "value"}
        add("suite", lambda: self)
        add("reference", lambda: self.reference)
        add("tip", lambda: self.tips.append)
        add("rng", lambda request: generator(self.seed, request.node.name), "function")
        config.pluginmanager.register(fixtures)

    @pytest.hookimpl(tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> None:
        if getattr(fixturedef.func, "__module__", None) != __name__:
            self._foreign.add(fixturedef.argname)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.errors.append(f"{report.nodeid} cannot be loaded:\n{report.longreprtext[-1500:]}")
        elif report.skipped:
            self.errors.append(f"{report.nodeid} is skipped, and a check that does not run proves nothing.")

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool:
        names = inspect.signature(pyfuncitem.obj).parameters.keys() & pyfuncitem.funcargs.keys()
        arguments = {name: pyfuncitem.funcargs[name] for name in names}
        if not self._needs_pytest(pyfuncitem, arguments):
            self._resolved[pyfuncitem] = arguments
        must_assert(pyfuncitem.obj(**arguments))
        return True

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        for item in session.items:
            self._add(item)
        folders = {str(item.path.parent) for item in session.items}
        for module in list(sys.modules.values()):
            if type(module) is ModuleType and _is_in(module, folders):
                vars(module)["isinstance"] = is_instance
        for checks in self.checks.values():
            checks.sort(key=lambda check: ["main", "public", "edge"].index(check.group))
        self.work(self)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> pytest.TestReport:
        """Keep the exception, and spare pytest the work of drawing a traceback that nobody may see."""
        if call.excinfo:
            self._raised = self._raised or call.excinfo.value
        when: Any = call.when
        return pytest.TestReport(item.nodeid, ("", 0, ""), {}, "failed" if call.excinfo else "passed", None, when)

    def _add(self, item: Any) -> None:
        """A check belongs to the first graded function among its parameters, or else among its fixtures' ones."""
        names = [*inspect.signature(item.obj).parameters, *item.fixturenames]
        answer = next((name for name in names if name in self.checks), None)
        if answer is None:
            self.strays.append(item)
            return
        group: Group = "main" if item.get_closest_marker("main") else "edge"
        if item.path.name == PUBLIC_CHECKS:
            group = "public"
        about = item.obj.__doc__ or item.name.replace("_", " ")
        first_paragraph, _, _ = about.strip().partition("\n\n")
        rule = " ".join(first_paragraph.split())
        self.checks[answer].append(Check(answer, f"{item.path.name}::{item.name}", rule, group, item))


def _is_in(module: ModuleType, folders: set[str]) -> bool:
    """Whether it is a file of checks, or a helper right beside one."""
    return os.path.dirname(vars(module).get("__file__") or "") in folders


def with_checks(lesson: Lesson, paths: list[Path], work: Callable[[Suite], T], *options: str) -> T:
    """Collect the checks in `paths`, and return `work(suite)`. Both happen in the first one's folder, by its data."""
    folder, paths = paths[0].parent, [path for path in paths if path.exists()]
    results: list[T] = []
    errors: list[BaseException] = []

    def guarded(suite: Suite) -> None:
        try:
            if not suite.errors:
                results.append(work(suite))
        except BaseException as error:  # pytest would swallow it.
            errors.append(error)

    suite = Suite(lesson, guarded)
    # pytest refuses a path with [ in it, so it is given only the part that lies inside the course.
    arguments = [os.path.relpath(path, folder) for path in paths]
    arguments += ["-c", os.devnull, f"--rootdir={folder}", "--assert=plain", *options]
    # Otherwise pytest lists every folder above, which an account may not be allowed to do.
    arguments.append(f"--confcutdir={os.path.commonpath([folder, *paths])}")
    arguments += [f"-pno:{plugin}" for plugin in UNUSED_PLUGINS.split()]
    if not paths:  # Values need no public checks.
        return work(suite)
    with pytest.MonkeyPatch.context() as patch, contextlib.chdir(folder):
        patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        patch.setenv("PYTEST_ADDOPTS", "")
        patch.setenv("PYTEST_PLUGINS", "")
        patch.setattr(sys, "path", [*sys.path, str(folder)])  # For the released modules.
        status = pytest.main(arguments, plugins=[suite])
    if errors:
        raise errors[0]
    if status == pytest.ExitCode.INTERRUPTED and not results and not suite.errors:
        raise KeyboardInterrupt
    if not results:
        raise CourseFault("\n".join(suite.errors) or f"pytest could not load the checks ({status!r}).")
    return results[0]
