import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from leafmark.build.init import init

from .kit import ROOT, command

# So that the grader's workers find the tests' own tasks.
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    template = init(tmp_path_factory.mktemp("template") / "course").root
    (template / ".leafmark-seed").write_text("the seed of the tests\n")
    return lambda: shutil.copytree(template, tmp_path_factory.mktemp("home") / "course")


@pytest.fixture
def course(new_course):
    return new_course()


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")) and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 1100, "height": 900})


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
