"""Which cores a test's processes may use. Only Linux lets a process choose."""

import os
import sys


def usable_cores():
    return sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


def use_cores(cores):
    if sys.platform == "linux":
        os.sched_setaffinity(0, cores)
