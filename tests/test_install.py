"""Leafmark installed away from the checkout. Its dependencies are borrowed from here, which saves minutes."""

import shutil
import subprocess
import sysconfig
import venv

from .kit import ROOT, notebook, put, run
from .test_stock import ordinary


def output(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(tmp_path, source):
    """The `leafmark` command of a new environment, and that environment's packages."""
    venv.create(home := tmp_path / "environment")
    [packages] = home.glob("lib/*/site-packages")
    put(packages / "borrowed.pth", sysconfig.get_path("purelib"))
    output(tmp_path, home / "bin/python", "-m", "pip", "install", "--no-deps", "--no-build-isolation", "-I", source)
    return home / "bin/leafmark", packages


def test_the_demo_from_a_wheel(tmp_path, as_installed):
    run(ROOT, "python -m build --wheel --no-isolation --outdir", tmp_path)
    leafmark, _ = installed(tmp_path, *tmp_path.glob("*.whl"))
    put(tmp_path / "leafmark-demo/.leafmark-demo", "")  # As after an earlier run.
    said = output(tmp_path, leafmark, "demo")
    assert "trees: 19 graded, 0 unchanged, 1 needs attention." in said and "sample-cut-off: " in said
    assert len(list(tmp_path.glob("leafmark-demo/students/*/trees/feedback/*/trees.html"))) == 20
    assert "Counts only classes 0 and 1" in (tmp_path / "leafmark-demo/reports/trees.html").read_text()
    line = "from selfcheck.program.lesson import saved_lesson; print(saved_lesson().name)"
    assert output(tmp_path / "leafmark-demo/source/forest", leafmark.with_name("python"), "-c", line) == "forest\n"


def test_a_course_from_git_keeps_the_installed_answers_out_of_reach(tmp_path):
    copy = shutil.copytree(ROOT, tmp_path / "copy", ignore=shutil.ignore_patterns(".*[!e]", ".*cache", "tests"))
    output(copy, "sh", "-c", "git init -q && git add . && git -c user.name=a -c user.email=a@example.org commit -qm a")
    leafmark, packages = installed(tmp_path, f"git+{copy.as_uri()}")
    output(tmp_path, leafmark, "init", "course")
    assert (tmp_path / "course/release/forest/forest.ipynb").exists()
    peek = f"def walk(node, row):\n    return open({str(packages / 'leafmark/starter/solutions/trees.py')!r})"
    submission = put(tmp_path / "a.ipynb", notebook(walk=peek))
    assert "PermissionError" in output(tmp_path / "course", leafmark, "score", submission)

    ordinary(tmp_path / "course", f"import leafmark\nopen({str(packages / 'leafmark/starter/solutions/trees.py')!r})")
    output(tmp_path / "course", leafmark.with_name("python"), "-m", "nbgrader", "autograde", "plain")
    assert '"ename": "PermissionError"' in (tmp_path / "course/autograded/a/plain/plain.ipynb").read_text()
