"""Run any command with some paths out of its reach: `python fence.py PLAN COMMAND...`, on Linux.

This is a script, and imports nothing of Leafmark's. It calls Landlock itself because nono-py cannot let a folder be
listed without letting all in it be read, which Python needs for a site-packages that holds the answers.
"""

import ctypes
import json
import os
import stat
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446  # The same on every architecture.
PR_SET_NO_NEW_PRIVS = 38
WRITE_FILE, READ_FILE, READ_DIR, MAKE_SYM, REFER, TRUNCATE = (1 << bit for bit in (1, 2, 3, 12, 13, 14))
MAKE_AND_REMOVE = sum(1 << bit for bit in range(4, 13))
READ = READ_FILE | READ_DIR
WRITE = WRITE_FILE | MAKE_AND_REMOVE | REFER | TRUNCATE
CAPABILITY_VERSION = 0x20080522
OVER_FILES = 0b1011  # CAP_CHOWN, CAP_DAC_OVERRIDE and CAP_FOWNER.


def main() -> None:
    plan = {key: list(map(Path, paths)) for key, paths in json.loads(Path(sys.argv[1]).read_text()).items()}
    disks = [path for path in Path("/dev").iterdir() if path.is_block_device()]
    hidden = [*plan["hidden"], *disks]
    _restrict(
        [
            *((path, READ) for path in [*_all_but(hidden), *plan["readable"]]),
            *((path, WRITE) for path in _all_but([*hidden, *plan["read_only"]])),
            *((path, READ_DIR) for path in [*plan["listable"], Path("/dev")]),
            *((path, READ | WRITE) for path in plan["scratch"]),
            *((path, READ | WRITE & ~MAKE_SYM) for path in plan["own"]),  # nbgrader would follow a link there.
        ]
    )
    os.execvp(sys.argv[2], sys.argv[2:])


def _all_but(closed: list[Path]) -> Iterator[Path]:
    """Landlock only allows, so this gives all that lies beside the way to each closed path."""
    ends = set(closed)
    way = {folder for path in ends for folder in path.parents}
    for folder in way:
        if ends.isdisjoint([folder, *folder.parents]):
            with suppress(OSError):
                yield from (path for path in folder.iterdir() if path not in way and path not in ends)


def _restrict(rules: list[tuple[Path, int]]) -> None:
    libc = ctypes.CDLL(None, use_errno=True)

    def call(number: int, *arguments: bytes | int | None) -> int:
        wide = [ctypes.c_long(value) if isinstance(value, int) else value for value in (number, *arguments)]
        if (result := int(libc.syscall(*wide))) < 0:
            sys.exit(f"Landlock: {os.strerror(ctypes.get_errno())}")
        return result

    version = call(CREATE_RULESET, None, 0, 1)
    known = (READ | WRITE) & ~(REFER if version < 2 else 0) & ~(TRUNCATE if version < 3 else 0)
    ruleset = call(CREATE_RULESET, struct.pack("Q", known), 8, 0)
    for path, rights in rules:
        with suppress(OSError):  # It has gone meanwhile, or was out of reach anyway.
            handle = os.open(path, os.O_PATH | os.O_NOFOLLOW)  # A link must not open the way to its target.
            if not stat.S_ISDIR(os.fstat(handle).st_mode):
                rights &= READ_FILE | WRITE_FILE | TRUNCATE
            if rights & known:
                libc.syscall(ADD_RULE, ruleset, 1, struct.pack("=Qi", rights & known, handle), 0)
            os.close(handle)
    libc.prctl(PR_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    if os.geteuid() == 0:  # Root's other powers lead round Landlock, such as into the grader's memory.
        header, sets = ctypes.create_string_buffer(struct.pack("Ii", CAPABILITY_VERSION, 0)), (ctypes.c_uint32 * 6)()
        libc.capget(header, sets)
        libc.capset(header, struct.pack("6I", sets[0] & OVER_FILES, sets[1] & OVER_FILES, 0, 0, 0, 0))
    call(RESTRICT_SELF, ruleset, 0)


if __name__ == "__main__":
    main()
