"""Leafmark installed away from the checkout. Its dependencies are borrowed from here, which saves minutes."""

import shutil
import subprocess
import sysconfig
import venv

import pytest

from .kit import ROOT, notebook, put, run


def output(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_demo_and_init_work_when_installed(tmp_path, origin):
    if origin == "wheel":
        run(ROOT, "python -m build --wheel --no-isolation --outdir", tmp_path)
        [source] = tmp_path.glob("*.whl")
    else:
        copy = shutil.copytree(ROOT, tmp_path / "copy", ignore=shutil.ignore_patterns(".*[!e]", ".*cache", "tests"))
        output(
            copy, "sh", "-c", "git init -q && git add . && git -c user.name=a -c user.email=a@example.org commit -qm a"
        )
        source = f"git+{copy.as_uri()}"
    venv.create(home := tmp_path / "environment")
    [packages] = home.glob("lib/*/site-packages")
    put(packages / "borrowed.pth", sysconfig.get_path("purelib"))
    output(tmp_path, home / "bin/python", "-m", "pip", "install", "--no-deps", "--no-build-isolation", "-I", source)
    leafmark = home / "bin/leafmark"
    output(tmp_path, leafmark, "init", "course")
    assert (tmp_path / "course/release/forest/forest.ipynb").exists()
    peek = f"def walk(node, row):\n    return open({str(packages / 'leafmark/starter/solutions/trees.py')!r})"
    assert "PermissionError" in output(
        tmp_path / "course", leafmark, "score", put(tmp_path / "a.ipynb", notebook(walk=peek))
    )
    put(tmp_path / "leafmark-demo/.leafmark-demo", "")  # As after an earlier run.
    said = output(tmp_path, leafmark, "demo")
    assert "trees: 20 graded" in said and "sample-cut-off: " in said
    assert len(list(tmp_path.glob("leafmark-demo/students/*/trees/feedback/*/trees.html"))) == 20
    assert "Counts only classes 0 and 1" in (tmp_path / "leafmark-demo/reports/trees.html").read_text()
