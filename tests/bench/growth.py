"""Time for each submission, and memory, as a class grows."""

import subprocess
import time
import zipfile
from contextlib import suppress

import psutil

from ..kit import as_bytes, command, put, run
from .classes import sample_class


def measured(folder, line, *more):
    """Seconds, and the peak memory of the command and its children in MB, with shared pages counted once and often."""
    started, used, resident = time.perf_counter(), 0, 0
    process = psutil.Popen(command(line, *more), cwd=folder, stdout=subprocess.DEVNULL)
    while True:
        with suppress(psutil.Error):
            sizes = [each.memory_full_info() for each in [process, *process.children(recursive=True)]]
            used = max(used, sum(size.pss for size in sizes))
            resident = max(resident, sum(size.rss for size in sizes))
        with suppress(psutil.TimeoutExpired):
            assert process.wait(0.5) == 0
            return time.perf_counter() - started, used / 1e6, resident / 1e6


def growth(scratch, name, smaller):
    for size in (smaller, 10 * smaller):
        run(scratch, "leafmark init", course := scratch / str(size))
        sheet = [f"Student,ID,{name} (1)"]
        with zipfile.ZipFile(download := scratch / f"{size}.zip", "w") as archive:
            for number, (_, made) in enumerate(sample_class(name, size), 1000):
                archive.writestr(f"sample_{number}_{number + 90000}_{name}.ipynb", as_bytes(made))
                sheet.append(f"Sample,{number},")
        steps = {
            "import": [download],
            "grade": ["--jobs", 2],
            "report": [],
            "fill": [put(scratch / "sheet.csv", "\n".join(sheet)), "--out", scratch / "filled.csv"],
        }
        for step, more in steps.items():
            seconds, used, resident = measured(course, f"leafmark {step} {name}", *more)
            times = f"{seconds:7.1f} s{1000 * seconds / size:7.1f} ms each"
            print(f"{size:5} {step:7}{times}{used:6.0f} MB PSS{resident:6.0f} MB RSS", flush=True)
