import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from leafmark.build.init import init
from leafmark.build.release import write_release

from .cores import usable_cores, use_cores
from .forking import PROGRAMS, in_a_fork
from .kit import NAMES, STARTERS, command

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")

USUAL_LESSONS = ("trees", "kmeans")
ALL_CORES = usable_cores()
# These start first, so that pytest's workers end together, on short files.
LONGEST_FILES = "fairness selfcheck lessons submissions doubt drafts install upgrade advice term written"


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="Try every sample where a test usually takes some.")


def pytest_collection_modifyitems(items):
    places = {f"test_{name}.py": place for place, name in enumerate(LONGEST_FILES.split())}
    items.sort(key=lambda item: places.get(item.path.name, len(places)))


@pytest.fixture(scope="session")
def exhaustive(request):
    """Whether to try every sample, as `make fairness` does."""
    return request.config.getoption("exhaustive")


@pytest.fixture(scope="session", autouse=True)
def one_core(worker_id):
    """Keep each of pytest's workers to a core. Or each would start a grading process for every core, time and again."""
    if ALL_CORES and worker_id != "master":
        number = int(worker_id.removeprefix("gw"))
        use_cores([ALL_CORES[number % len(ALL_CORES)]])


@pytest.fixture(scope="session", autouse=True)
def forked_commands():
    STARTERS.update(dict.fromkeys(PROGRAMS, in_a_fork))


@pytest.fixture
def as_installed():
    """For this test, commands run as a user's do: by their executables, and on every core."""
    own = usable_cores()
    use_cores(ALL_CORES)
    with patch.dict(STARTERS, clear=True):
        yield
    use_cores(own)


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    """Gives a fresh course with the named lessons, or the usual ones, and a fixed seed."""

    @cache
    def template(lessons):
        course = init(tmp_path_factory.mktemp("template") / "course", only=lessons[0])
        for name in set(NAMES) - set(lessons):
            shutil.rmtree(course.root / "source" / name)
            shutil.rmtree(course.root / "autograder/checks" / name)
            for path in course.solutions.glob(f"{name}.*"):
                path.unlink()
        for name in lessons[1:]:
            write_release(course, course.assignment(name))
        (course.root / ".leafmark-seed").write_text("the seed of the tests\n")
        return course.root

    def copy(*lessons):
        return shutil.copytree(template(lessons or USUAL_LESSONS), tmp_path_factory.mktemp("home") / "course")

    return copy


@pytest.fixture
def course(new_course):
    return new_course()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")) and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    with browser.new_page(viewport={"width": 1100, "height": 900}) as opened:
        yield opened


@pytest.fixture
def jupyter(tmp_path, page):
    """Starts JupyterLab in a folder, logs the page in, and gives its address."""

    @contextmanager
    def serve(folder, *options):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        line = f"jupyter-lab --no-browser --allow-root --ip=127.0.0.1 --port={port} --IdentityProvider.token=test"
        quiet = "--LabApp.news_url=None --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
        environment = os.environ | {"HOME": str(tmp_path)}
        with subprocess.Popen(command(f"{line} {quiet}", *options), cwd=folder, env=environment) as server:
            try:
                while server.poll() is None:
                    with socket.socket() as probe:
                        if probe.connect_ex(("127.0.0.1", port)) == 0:
                            break
                    time.sleep(0.2)
                page.request.get(f"http://127.0.0.1:{port}/lab?token=test")
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()

    return serve
