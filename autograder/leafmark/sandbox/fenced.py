"""A fence leaves a process all that it could do, less some paths. This is its trusted end."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

# With these, a process could ask the instructor's Jupyter server for any file.
TOKENS = ["JUPYTER_TOKEN", "JUPYTER_TOKEN_FILE", "JUPYTERHUB_API_TOKEN", "JPY_API_TOKEN"]


@dataclass
class Fence:
    hidden: list[Path]
    read_only: list[Path] = field(default_factory=list)
    # The exceptions to those two.
    listable: list[Path] = field(default_factory=list)
    readable: list[Path] = field(default_factory=list)
    own: list[Path] = field(default_factory=list)


@contextmanager
def fenced(fence: Fence) -> Iterator[list[str]]:
    """What to put before a command."""
    # A fence does not stop chmod, which would open a folder to the student's own account.
    modes = {path: path.stat().st_mode for path in fence.hidden if os.path.exists(path)}
    with tempfile.TemporaryDirectory(prefix="leafmark-", ignore_cleanup_errors=True) as folder:
        scratch, plan_file = Path(folder, "scratch"), Path(folder, "plan.json")
        scratch.mkdir()
        paths = vars(fence) | {"scratch": [scratch]}
        plan = {key: [str(path.resolve()) for path in found if os.path.exists(path)] for key, found in paths.items()}
        command = ["env", *(word for name in TOKENS for word in ("-u", name)), f"TMPDIR={scratch}"]
        if sys.platform == "darwin":
            command += ["/usr/bin/sandbox-exec", "-p", _seatbelt_profile(plan)]
        else:
            plan["read_only"].append(str(plan_file.resolve()))
            plan_file.write_text(json.dumps(plan))
            # -E and -P: it starts in the student's folder, and must import nothing from there.
            command += [sys.executable, "-E", "-P", str(Path(__file__).with_name("fence.py")), str(plan_file)]
        try:
            yield command
        finally:
            for path, mode in modes.items():
                if path.exists() and path.stat().st_mode != mode:
                    path.chmod(mode)


def why_no_fence() -> str:
    """Empty if fenced code can read one file that was made for the purpose, and not another."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("open", "secret")]
        for file in files:
            file.write_text(file.name)
        with fenced(Fence(hidden=files[1:])) as command:
            done = subprocess.run([*command, "cat", *files], capture_output=True, text=True)
    if "secret" in done.stdout:
        return "confined code could still read a file"
    return "" if done.stdout == "open" else f"the confined code did not run ({done.stderr.strip()})"


def _seatbelt_profile(plan: dict[str, list[str]]) -> str:
    """Of two rules that match, the later one counts."""
    actions = {
        "hidden": "deny file-read-data file-write*",
        "read_only": "deny file-write*",
        "readable": "allow file-read-data",
        "own": "allow file-read-data file-write*",
    }
    rules = [
        f"({action} (subpath {json.dumps(path, ensure_ascii=False)}))"
        for key, action in actions.items()
        for path in plan[key]
    ]
    return "\n".join(["(version 1)", "(allow default)", *rules])
